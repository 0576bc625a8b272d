import pytest

from bot.features.league import news, panel, pictures
from bot.messages.limits import breaches
from bot.messages.writer import MarkdownWriter
from bot.render import league as render
from engines.core.languages import ENGLISH
from engines.games import GAMES
from engines.store.models.league import Format, Stage
from tablekeeper.contract.made_up import MadeUp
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
