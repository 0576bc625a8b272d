"""The home post."""

from dataclasses import replace
from functools import partial

import discord
import pytest
from discord import ui
from simcord.backend.models import Overwrite

from bot.features.home import overview, panel
from bot.messages import screen
from bot.messages.limits import breaches
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from engines.core.languages import ENGLISH
from engines.core.messages import Message
from engines.games import GAMES
from engines.store.database import Database
from engines.store.models.league import Format, Stage, Terms
from engines.store.models.results import Outcome
from engines.store.models.table import Seat, Table
from engines.store.server_posts import PostKind, ServerPostStore
from engines.tables.moderation import Moderator
from engines.tables.service import Tables
from engines.tables.timing import appointments
from tablekeeper.contract.made_up import MadeUp, bypassed
from tests.bot.features.test_history import bob_resigns
from tests.bot.test_restore import back_up, restore
from tests.engines.club.test_pairing import season
from tests.engines.tables.support import move, started
from tests.support.server import SILENT, answer, labels, parts, words

GALLERY = 12
VIEW, SEND = discord.Permissions.view_channel.flag, discord.Permissions.send_messages.flag


def moderator(server):
    return Moderator(server.env.bot.tables, server.guild.id, server.ann.id, "Ann")


async def set_up(server, **settings):
    await moderator(server).set_up(Message("set the server up"), lambda old: replace(old, **settings))
    await server.wait(0)


@pytest.fixture
async def hall(server):
    """A channel with the home post."""
    channel = server.guild.create_text_channel("hall")
    await set_up(server, home_channel=channel.id)
    return channel


def post_in(channel):
    [post] = [message for message in channel.history() if not message.flags.ephemeral]
    return post


def requests(server, channel):
    return [r.method for r in server.env.http_requests if r.path.startswith(f"/channels/{channel.id}/")]


def obstacle(server):
    return MarkdownWriter()(server.env.bot.courier.server_posts.obstacle(PostKind.HOME, server.guild.id))


async def deny(server, channel, permissions):
    server.env.backend.set_overwrite(channel.id, Overwrite(server.guild.id, 0, 0, permissions))
    await server.env.settle()


async def league_in(server, channel, name):
    now = server.wall.now
    terms = Terms(name, Format.SWISS, ("wroth",), 2, "daily", now + 86400, now + 60 * 86400)
    await server.env.bot.club.leagues.create(moderator(server), channel.id, terms)


async def test_it_shows_what_is_going_on_and_each_button_answers_in_private(server, hall):
    first = post_in(hall)
    await bob_resigns(server, 0)
    await server.start(server.ann, server.bob, game="wroth")
    await server.open(server.bob, game="rococo", players=4)
    await league_in(server, server.channel, "Spring_cup")
    await server.wait(0)
    post = post_in(hall)
    shown = words(post)
    for expected in ("3 open seats", "1 game running", "Wroth: ", r"Spring\_cup", "challenge", "**Ann** won"):
        assert expected in shown
    assert all(game.title in str(parts(post, GALLERY)) for game in GAMES.values())  # in its alt text
    assert labels(post) == ["Learn", "Play", "Seats", "Join", "Watch", "Open", "Try it", "Board"]
    for label in labels(post):
        said = answer(await server.cy.click(post, label=label))
        assert said.flags.ephemeral, label
        assert not words(said).startswith("⛔"), label
    assert (post_in(hall).id, words(post_in(hall))) == (first.id, shown)
    await server.wait(0)
    assert "2 open seats" in words(post_in(hall))
    [posting] = [
        r for r in server.env.http_requests if (r.method, r.path) == ("POST", f"/channels/{hall.id}/messages")
    ]
    assert posting.json["flags"] & SILENT


async def test_changes_share_an_edit_and_neither_moves_nor_time_nor_a_restart_cause_any(
    server, hall, monkeypatch
):
    before = requests(server, hall)
    table = await server.start(server.ann, server.bob)
    await server.open(server.cy)
    await server.wait(0)
    with monkeypatch.context() as patch:
        patch.delattr(overview, "gather")
        await table.play(table.move_by_clicks, moves=2)
        await server.wait(0)
    await server.wait(1)
    await server.restart()
    await server.wait(0)
    assert requests(server, hall) == [*before, "PATCH"]


async def test_it_shows_nothing_that_some_of_its_readers_may_not_see(server, hall):
    staff = server.guild.create_text_channel("staff")
    await bob_resigns(server, 0, channel=staff)
    await server.start(server.ann, server.bob, channel=staff)
    await server.open(server.cy, channel=staff)
    await league_in(server, staff, "Secret")
    await server.ann.slash(server.channel, "wroth new", access="private")
    await server.bob.click(answer(await server.bob.slash(server.channel, "daily")), label="Start my attempt")
    await server.wait(0)
    assert all(each in words(post_in(hall)) for each in ("1 game running", "Cy", "Secret", "won", "par "))
    assert labels(post_in(hall)).count("Join") == 1

    await deny(server, staff, VIEW)
    assert labels(post_in(hall)) == ["Learn", "Play", "Seats", "Watch", "Try it"]
    assert not any(each in words(post_in(hall)) for each in ("Ann", "Bob", "Cy", "Secret", "running"))


async def test_it_drops_a_forgotten_name_a_voided_win_and_a_game_that_is_switched_off(server, hall):
    await bob_resigns(server, 0)
    await server.start(server.ann, server.bob, server.cy)
    await server.wait(0)
    assert "**Ann** won" in words(post_in(hall))
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    await set_up(server, closed_games=("rococo",))
    assert not any(each in words(post_in(hall)) for each in ("Ann", "won", "Rococo"))
    assert "Rococo" not in str(parts(post_in(hall), GALLERY))

    server.ann = server.member("Di")
    table = await bob_resigns(server, 18)
    await server.wait(0)
    assert "**Di** won" in words(post_in(hall))
    await moderator(server).void(table.id)
    await server.wait(0)
    assert "won" not in words(post_in(hall))


async def test_a_lobby_with_a_set_time_comes_first_and_says_when(server, hall):
    evening, at = await server.open(server.ann, game="wroth"), int(server.wall.now) + 86400
    set_time = partial(appointments.set_time, user_id=server.ann.id, at=at, wall=server.wall.now)
    await server.env.bot.tables.lobby.change(evening.id, set_time)
    await server.open(server.bob, game="rococo")
    await server.wait(0)
    assert f"Ann\n-# Starts <t:{at}:F> · 24 hours for each decision\nRococo · " in words(post_in(hall))


async def test_it_keeps_its_id_when_discord_limits_edits_and_is_posted_anew_if_deleted(server, hall):
    first = post_in(hall)
    server.env.inject_error("PATCH", f"/channels/{hall.id}/messages/*", status=429, code=30046)
    await server.open(server.ann)
    await server.wait(0)
    assert ("Join" in labels(post_in(hall)), "limits my edits" in obstacle(server)) == (False, True)
    await server.wait(1 / 60)
    assert (post_in(hall).id, "Join" in labels(post_in(hall)), obstacle(server)) == (first.id, True, "")

    server.env.backend.delete_message(hall.id, first.id)
    await server.open(server.bob)
    await server.wait(0)
    assert labels(post_in(hall)).count("Join") == 2


async def test_it_follows_its_channel_and_goes_when_switched_off(server, hall):
    await set_up(server, home_channel=server.channel.id)
    assert (hall.history(), len(server.channel.history())) == ([], 1)
    await set_up(server, home_channel=None)
    assert server.channel.history() == []


async def test_it_says_why_it_cannot_be_posted_and_asks_discord_nothing_until_it_may(server):
    hall = server.guild.create_text_channel("hall")
    await deny(server, hall, SEND)
    await set_up(server, home_channel=hall.id)
    await server.wait(1)
    assert ("Send Messages" in obstacle(server), requests(server, hall)) == (True, [])
    await deny(server, hall, 0)
    assert ("Play" in labels(post_in(hall)), obstacle(server)) == (True, "")
    server.env.backend.delete_channel(hall.id)
    await server.env.settle()
    assert "deleted" in obstacle(server)


async def test_a_refused_edit_is_not_tried_again_with_each_change(server, hall):
    before = requests(server, hall)
    server.env.inject_error("PATCH", f"/channels/{hall.id}/messages/*", status=403, code=50001, times=None)
    for person in (server.ann, server.bob):
        await server.open(person)
        await server.wait(1 / 60)
    assert requests(server, hall) == [*before, "PATCH"]


@pytest.mark.parametrize("reposted", [False, True])
async def test_after_a_restore_the_one_post_shows_what_was_restored(server, hall, reposted):
    await back_up("command")
    if reposted:
        server.env.backend.delete_message(hall.id, post_in(hall).id)
    await server.open(server.ann)
    await server.wait(0)
    later = post_in(hall)
    assert "Join" in labels(later)
    await restore(server)
    assert (post_in(hall).id, "Join" in labels(post_in(hall))) == (later.id, False)


async def test_the_activity_of_a_server_changes_when_a_game_starts_and_not_with_a_move(location):
    async with Database(location) as database:
        tables, store = Tables(database), ServerPostStore(database)
        await Moderator(tables, 1, 1, "Ann").set_up(Message("set the server up"), lambda old: old)
        assert await store.moderated_after(0) == {1: await store.last_audit_id()}
        empty = await store.activity([1])
        await started(tables)
        running = await store.activity([1])
        await move(tables)
        assert empty != running == await store.activity([1])
        assert await tables.directory.latest_results(1, GAMES, 3) == []


def crowded(name):
    """A server at its limits."""
    games, league = list(GAMES.values()), season(Format.SWISS, 8, 2)
    league.terms, league.stage = replace(league.terms, name=name * 2), Stage.RUNNING
    tables = [Table(n, "empires", 1, 2, 7, "", b"", seats=[Seat(name)] * 6) for n in range(1, 201)]
    outcomes = [
        Outcome(n, 1, 2, "empires", 1e9, (), contest=True, private=False, rated=True) for n in (1, 2, 3)
    ]
    wins = [overview.Win(outcome, [name] * 6) for outcome in outcomes]
    return overview.Overview(
        games * 3, tables, tables, [league] * 10, overview.DailyOffer(games[0], 99), wins
    )


@pytest.mark.parametrize("name", ["Jo", "Alexandra Richardson", "W_" * 16, "W" * 32])
def test_it_fits_a_phone_with_200_tables(name):
    for banner in (None, Picture("banner.jpg", b"x", "Games", (), (831, 523))):
        post = panel.home(MarkdownWriter(ENGLISH), GAMES, crowded(name), banner)
        assert (breaches(post), screen.height(post.parts) <= screen.HEIGHT) == ([], True)


def test_no_word_bypasses_the_catalogue():
    shown = list(panel.home(MarkdownWriter(MadeUp()), GAMES, crowded("P1")).layout().walk_children())
    said = [each.content for each in shown if isinstance(each, ui.TextDisplay)]
    said += [each.label for each in shown if isinstance(each, ui.Button)]
    assert bypassed(" ".join(said), *(game.title for game in GAMES.values())) == []
