"""What the home post, the set-up panel and a spectator's board lead to."""

from datetime import date, timedelta
from types import SimpleNamespace

import discord
import pytest

from bot.features.home import delivery
from bot.render import covers
from bot.render.weeks import Week, weeks_sheet
from engines.core.languages import Language
from engines.core.writer import Writer
from engines.games import GAMES
from engines.tables.people import seats
from tests.bot.features.test_history import bob_resigns
from tests.bot.features.test_home import deny, post_in, set_up
from tests.bot.features.test_league import League
from tests.bot.features.test_league_reports import play_a_round, started
from tests.bot.features.test_setup_panel import Panel
from tests.support.server import answer, labels, parts, pictures, words


@pytest.fixture
async def hall(server, monkeypatch):
    """A channel with a home post that is never worked out merely because time has passed."""
    monkeypatch.setattr(delivery, "_REFRESH_SECONDS", 10**15)
    channel = server.guild.create_text_channel("hall")
    await set_up(server, home_channel=channel.id)
    return channel


async def test_a_seat_for_a_substitute_comes_and_goes_within_a_sweep(server, hall):
    table = await server.start(server.ann, server.bob)
    await server.wait(0)
    assert "No open seat" in words(post_in(hall))
    await server.env.bot.tables.moves.act(table.id, server.bob.id, seats.offer)
    await server.wait(0)
    assert "**1 open seat**\n-# 1 in a running game" in words(post_in(hall))
    listed = answer(await server.cy.click(post_in(hall), label="Seats"))
    assert labels(listed) == ["Join", "New table", "Find opponents"]
    await server.cy.click(listed, label="Join")
    await server.wait(0)
    assert ("No open seat" in words(post_in(hall)), pictures(post_in(hall))) == (True, ["banner.jpg"])


async def test_a_new_days_challenge_shows_within_a_sweep(server, hall):
    await server.bob.click(answer(await server.bob.slash(server.channel, "daily")), label="Start my attempt")
    question = answer(await server.bob.slash(server.channel, "peloponnes resign", table=1))
    await server.bob.click(question, label="Resign")
    await server.wait(1)
    assert "par " in words(post_in(hall))
    await server.wait(24)
    assert "par " not in words(post_in(hall))


async def test_the_games_are_named_where_no_picture_can_be_sent(server, hall):
    await deny(server, hall, discord.Permissions.attach_files.flag)
    assert (pictures(post_in(hall)), "Playmobattle" in words(post_in(hall))) == ([], True)
    send = server.env.bot.http.send_message

    def limited(channel_id, *, params):
        if params.files:
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 400001})
        return send(channel_id, params=params)

    server.env.bot.http.send_message = limited
    await set_up(server, home_channel=server.channel.id)
    assert (pictures(post_in(server.channel)), "Playmobattle" in words(post_in(server.channel))) == ([], True)


@pytest.mark.parametrize("count", range(1, covers.ON_A_BANNER + 1))
def test_the_banner_takes_any_number_of_games(count):
    assert covers.draw_banner(Writer(), [GAMES["wroth"]] * count).canvas.flaws() == []


async def test_a_league_ends_in_order_and_its_champion_is_named_at_home(server, hall):
    league = await started(server, 2, "knockout")
    await league.moderator.slash(server.channel, "gm results", channel=server.channel)
    await play_a_round(league)
    await server.wait(0)
    result, report, winner = [each for each in server.channel.history() if not each.flags.ephemeral][-3:]
    assert ("🏁" in words(result), ", results" in words(report), "has won it" in words(winner)) == (True,) * 3
    assert (labels(report), labels(winner)) == ([], ["Standings", "Games"])
    assert "**P0** is champion\n-# Winter cup" in words(post_in(hall))
    audit = words(answer(await league.moderator.slash(server.channel, "gm audit")))
    assert ("Started league 1." in audit, ":f>" in audit) == (True, False)


async def test_a_spectators_board_offers_only_what_a_spectator_can_do(server, hall):
    await bob_resigns(server, 0)
    await server.start(server.ann, server.bob)
    await server.wait(0)
    for person, played in ((server.ann, True), (server.cy, False)):
        assert ("Rematch" in labels(answer(await person.click(post_in(hall), label="Board")))) == played
    listed = answer(await server.cy.click(post_in(hall), label="Watch"))
    await server.cy.click(listed, label="Follow")
    assert "I will tell you by direct message" in words(listed)
    board = answer(await server.cy.click(listed, label="Board"))
    assert labels(board) == ["Unfollow", "Visit", "Explain", "More"]


async def test_set_up_links_to_the_home_post_and_opens_the_other_panels_beside_itself(server):
    panel, hall = await Panel.open(server, server.moderator()), server.guild.create_text_channel("hall")
    for label in ("Leagues", "Tables", "Stats", "Audit"):
        assert answer(await panel.person.click(panel.message, label=label)).id != panel.message.id
    await panel.press("Home post")
    assert "Pin it" in await panel.pick("Keep it in", hall)
    assert f"/{hall.id}/{post_in(hall).id}" in str(parts(panel.message, 2))


async def test_the_audit_names_whom_a_ban_unseated_except_at_a_hidden_table(server):
    mo = server.moderator()
    await server.start(server.ann, server.bob)
    await server.bob.slash(server.channel, "wroth new", access="private")
    await mo.click(answer(await mo.slash(server.channel, "gm ban", member=server.bob)), label="Ban")
    audit = words(answer(await mo.slash(server.channel, "gm audit")))
    assert (audit.count("Removed **Bob**, who is banned."), audit.count("who is banned.")) == (1, 2)
    assert "take over from the computer" in words(answer(await server.cy.slash(server.channel, "lobbies")))


async def test_a_sign_up_says_why_its_rounds_and_their_time_do_not_add_up(server):
    await League(server).set_up(3, "robin")
    said = " ".join(map(words, server.channel.history()))
    assert "With 3 players: 3 rounds. The rounds overlap. No game is cut short in its first" in said


def test_the_chart_of_weeks_names_each_month_where_it_begins(monkeypatch):
    named = []
    monkeypatch.setattr(Language, "month", lambda _, number: named.append(number) or "May")
    mondays = [date(2026, 11, 30) + timedelta(weeks=n) for n in range(8)]
    sheet = weeks_sheet(Writer(), [Week(monday, 1, 1, 1) for monday in mondays])
    assert (named, sheet.canvas.flaws()) == ([11, 12, 1], [])
