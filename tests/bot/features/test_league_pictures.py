import pytest
from pydantic import TypeAdapter

from bot.features.league import matches, news, panel, pictures, rules
from bot.messages.limits import breaches
from bot.messages.post import items
from bot.messages.writer import MarkdownWriter
from bot.render import league as render
from engines.core.languages import ENGLISH
from engines.core.messages import Message
from engines.games import GAMES
from engines.store.models.league import Format, League, Stage
from tablekeeper.contract.made_up import MadeUp, bypassed
from tests.engines.club.test_pairing import season

DRAW = {render.standings: render.draw_standings, render.bracket: render.draw_bracket}


@pytest.mark.parametrize(
    ("kind", "people", "size"),
    [
        *((Format.KNOCK_OUT, people, size) for people in (2, 11, 33, 200) for size in (2, 3, 6)),
        (Format.SWISS, 33, 2),
        (Format.ROUND_ROBIN, 32, 2),
    ],
)
@pytest.mark.parametrize("language", [ENGLISH, MadeUp()], ids=["english", "made-up"])
def test_every_entrant_is_on_a_page_that_a_phone_can_read(kind, people, size, language):
    say = MarkdownWriter(language)
    league = season(kind, people, size, leavers=1, repeats=True, division=16)
    for entrant in league.entrants:
        entrant.name = "W_" * 16
    for played in (len(league.rounds), 2, 1):
        league.rounds = league.rounds[:played]
        pages = pictures.pages(say.plain, league)
        assert {n for page in pages for n in page.entrants} == set(range(people))
        for page in (pages[0], pages[-1]):
            assert (
                DRAW[page.paint.func](*page.paint.args, **page.paint.keywords).flaws(
                    may_cut=language is not ENGLISH
                )
                == []
            )
        assert breaches(panel.post(say, GAMES, league)) == []
        assert (
            len(news.latest(say, league).notice.parts[0]) + 25 * len(news.latest(say, league).entrants)
            <= 2000
        )
        league.stage = Stage.RUNNING


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("size", [2, 4])
def test_no_word_of_a_league_bypasses_the_catalogue(kind, size):
    say, league = MarkdownWriter(MadeUp()), season(kind, 13, size, leavers=1, repeats=True, division=6)
    for number, entrant in enumerate(league.entrants):
        entrant.name = f"P{number}"
    said = [matches.entry(say, GAMES, league, *pair, "https://a.b") for pair in matches.in_order(league, 0)]
    said += [
        line
        for part in pictures.pages(say.plain, league)[0].paint().text
        for line in (part.title, *part.lines)
    ]
    for league.stage in Stage:
        posts = panel.post(say, GAMES, league), rules.post(say, league), news.latest(say, league).notice
        said += [part for post in posts for part in post.parts if isinstance(part, str)]
        said += [button.label for post in posts for button in items(post.parts)]
    assert bypassed(" ".join(said), *(game.title for game in GAMES.values())) == []


def test_a_stored_league_keeps_its_messages_and_an_earlier_releases_english():
    league, stored = season(Format.SWISS, 4, 2), TypeAdapter(League)
    for ending in ("Fewer than 2 signed up.", Message("Fewer than {n} signed up.", n=2)):
        league.ending = ending
        assert stored.validate_json(stored.dump_json(league)).ending == ending
