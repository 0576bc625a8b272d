"""A league's reports of its rounds, its winner's announcement, and the hall of fame."""

from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.features.league import news, pictures, round_report
from bot.messages.writer import MarkdownWriter
from bot.render import champion
from engines.club.leagues import champions
from engines.core.languages import ENGLISH
from engines.store.leagues import LeagueStore
from engines.store.models.league import Format, Match, Stage
from tablekeeper.contract.made_up import MadeUp, bypassed
from tests.bot.features.test_league import League
from tests.engines.club.test_pairing import season
from tests.support import hidden
from tests.support.server import SILENT, answer, labels, words
from tests.support.server import pictures as attached


async def started(server, entrants, kind):
    league = await League(server).set_up(entrants, kind)
    await league.moderator.slash(server.channel, "league start", league=1)
    return league


async def play_a_round(league):
    """Whoever signed up later resigns."""
    server = league.server
    for table in await server.env.bot.tables.directory.tables_in(server.guild.id):
        *_, loser = (person for person in league.people if table.seat_of(person.id) is not None)
        question = answer(await loser.slash(server.channel, "peloponnes resign", table=table.id))
        await loser.click(question, label="Resign")


def reports(league):
    return [message for message in league.said if ", results" in words(message)]


async def stats(server, person):
    return answer(await person.slash(server.channel, "stats"))


async def test_each_round_is_reported_once_and_the_winner_enters_the_hall_of_fame(server):
    league = await started(server, 3, "swiss")
    winner = league.people[0]
    await play_a_round(league)
    await server.restart()
    await server.env.bot.club.leagues.post_anew()
    await server.wait(0)
    [first] = reports(league)
    assert words(first).splitlines() == [
        "**Winter cup**: Round 1, results",
        "**P0** beat **P1** (forfeit).",
        "Top of the table: **P2** 1, **P0** 1, **P1** 0",
    ]
    assert (bool(first.flags.value & SILENT), "Hall of fame" in words(await stats(server, winner))) == (
        True,
        False,
    )

    await play_a_round(league)
    await server.restart()
    [announcement] = [message for message in league.said if "**P0** has won it!" in message.content]
    assert (len(reports(league)), attached(announcement)) == (2, ["champion.jpg"])
    assert "🏆 **P0** · Winter cup\n**P0** has won 1 league." in words(await stats(server, winner))

    posts = len(league.said)
    await winner.click(answer(await winner.slash(server.channel, "forget-me")), label="Forget me")
    hall = words(await stats(server, server.ann))
    assert ("P0" in hall, "**Former player** · Winter cup" in hall, len(league.said)) == (False, True, posts)


async def test_rounds_that_an_earlier_release_decided_are_not_reported(server):
    league = await started(server, 3, "swiss")
    await play_a_round(league)
    store, stored = LeagueStore(server.env.bot.database), await league.stored()
    await store.save(replace(stored, decided_rounds=[]))
    await store.record_post(1, replace(await store.posted(1), reports=0))
    await play_a_round(league)
    assert [words(message).count("Round 1") for message in reports(league)] == [1, 0]


async def test_a_game_that_was_moved_out_of_sight_is_left_out_and_a_cancelled_league_has_no_winner(server):
    league = await started(server, 3, "swiss")
    room = hidden.hidden_channel(server, *league.people, league.moderator)
    await league.moderator.slash(server.channel, "gm move", table=1, channel=room)
    await play_a_round(league)
    [report] = map(words, reports(league))
    assert ("beat" in report, "1 game is not listed here." in report) == (False, True)
    question = answer(await league.moderator.slash(server.channel, "league cancel", league=1))
    await league.moderator.click(question, label="Cancel the league")
    await play_a_round(league)
    assert (len(reports(league)), "Hall of fame" in words(await stats(server, server.ann))) == (1, False)


async def test_the_winner_is_announced_where_uploads_are_limited(server):
    league = await started(server, 2, "knockout")
    send = server.env.bot.http.send_message

    def limited(channel_id, *, params):
        if params.files:
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 400001})
        return send(channel_id, params=params)

    server.env.bot.http.send_message = limited
    await play_a_round(league)
    assert ("**P0** has won it!" in words(league.said[-1]), attached(league.said[-1])) == (True, [])


async def test_a_failure_in_the_results_channel_does_not_repeat_the_announcement(server):
    league, results = await started(server, 2, "knockout"), server.guild.create_text_channel("results")
    await league.moderator.slash(server.channel, "gm results", channel=results)
    server.env.inject_error("POST", f"/channels/{results.id}/messages", status=503, times=3)
    await play_a_round(league)
    for _ in range(4):
        await server.wait(1)
    for channel in (server.channel, results):
        assert sum("has won it!" in words(message) for message in channel.history()) == 1


async def test_the_hall_of_fame_lists_only_leagues_that_one_may_see_the_latest_first(server):
    store, room = LeagueStore(server.env.bot.database), hidden.hidden_channel(server, server.bob)
    for number, channel in enumerate([*[server.channel] * 4, room]):
        league = season(Format.SWISS, 2, 2)
        league.rounds[0].matches[0].places = {0: 1, 1: 2}
        league.entrants[0].name = f"Winner {number}"
        await store.save(
            replace(league, id=0, guild_id=server.guild.id, channel_id=channel.id, ended_at=9 - number)
        )
        await store.record_post(number + 1, await store.posted(number + 1), settled=1)
    for person, winners in ((server.ann, 4), (server.bob, 5)):
        summary = await stats(server, person)
        assert (words(summary).count("🏆"), labels(summary)) == (3, ["All winners"])
        hall = words(answer(await person.click(summary, label="All winners"))).splitlines()[1:]
        assert [line.split("**")[1] for line in hall] == [f"Winner {n}" for n in range(winners)]


@pytest.mark.parametrize(
    ("places", "forfeits", "line"),
    [
        ({0: 2, 1: 1, 2: 3}, [], "**P1** beat **P0** and **P2**."),
        ({0: 1, 1: 1, 2: 3}, [2], "**P0** and **P1** beat **P2** (forfeit)."),
        ({0: 1, 1: 1}, [], "**P0** and **P1** tied."),
        ({0: 2, 1: 2}, [0, 1], "**P0** and **P1** forfeited."),
    ],
)
def test_a_result_is_told_as_it_counts(places, forfeits, line):
    league = replace(season(Format.SWISS, 3, 3), stage=Stage.RUNNING)
    league.rounds[0].matches = [match := Match([*places], "wroth", places=places, forfeits=forfeits)]
    assert round_report.report(MarkdownWriter(), league, 0, [match]).notice.parts[0].splitlines()[1] == line


def test_each_lower_division_has_its_winner_named():
    league = season(Format.ROUND_ROBIN, 8, 2, division=4)
    for match in league.matches:
        match.places = {n: 1 + (n != max(match.players)) for n in match.players}
    said = news.latest(MarkdownWriter(), league).notice.parts[0]
    assert ("**P3** has won it!" in said, "**P7** has won division 2." in said) == (True, True)
    assert champions.runners_up(league) == [2, 1]


@pytest.mark.parametrize(
    ("kind", "size"), [(Format.KNOCK_OUT, 2), (Format.ROUND_ROBIN, 2), (Format.ROUND_ROBIN, 6)]
)
@pytest.mark.parametrize("language", [ENGLISH, MadeUp()], ids=["english", "made-up"])
def test_the_longest_names_fit_the_report_and_the_picture(kind, size, language):
    say, league = MarkdownWriter(language), season(kind, 48, size, repeats=True)
    league.terms = replace(league.terms, name="W" * 32)
    for entrant in league.entrants:
        entrant.name = "_" * 32
    assert (
        champion.draw(*pictures.podium(say.plain, league).args).flaws(may_cut=language is not ENGLISH) == []
    )
    league.stage = Stage.RUNNING
    shown = round_report.games_of(league, 0)[: round_report.most_games(league)]
    for match in shown:
        match.forfeits = match.players[1:]
    said = round_report.report(say, league, 0, shown).notice.parts[0]
    assert len(said) <= 2000
    assert language is ENGLISH or bypassed(said) == []
