"""The real process against a fake Discord: whatever fails, the game goes on and shows one current board."""

import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from bot.features.gm.controls import EndTable
from bot.features.hand.controls import HandAsText
from bot.features.help.controls import ShowRules
from bot.features.lobby.controls import SetOption
from bot.features.log.controls import CatchUp, ShowLog
from bot.features.move.controls import Choose, ChooseFromList
from bot.features.queue.controls import OpenQueueForm
from bot.features.reports.controls import ReportProblem
from bot.features.table_actions.controls import Agree, TakeSeat
from tests.support.controls import all_routes, custom_id
from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to
from tests.support.wire.world import CHANNEL, components, words


async def passes(party, **more):
    return words(await answer_to(await party.slash(party.awaited[0], "move", move="pass", **more)))


async def shows_one_pass(host, party, mover):
    await host.settled()
    assert len(party.boards) == 1
    assert party.awaited == [user_id for user_id in party.people if user_id != mover]
    assert (
        sum(words(post).count("passes") for post in party.discord.world.messages[party.place].values()) == 1
    )


@pytest.mark.parametrize(
    ("status", "times", "done"),
    [(429, 2, False), (500, 1, False), (502, 1, True), (503, 1, True), (None, 1, False), (None, 1, True)],
    ids=["429", "500", "502 after posting", "503 after posting", "cut off", "cut off after posting"],
)
async def test_a_post_that_fails(discord, host, party, status, times, done):
    [mover], fault = (
        party.awaited,
        discord.fail("POST", f"/channels/{party.place}/messages", status, times=times, done=done),
    )
    assert "✓" in await passes(party)
    await shows_one_pass(host, party, mover)
    assert not fault.times


async def test_an_upload_that_is_cut_off_pings_no_second_time(discord, host, party):
    [mover], pinged = party.awaited, len(discord.world.pings)
    fault = discord.fail("PATCH", f"/channels/{party.place}/messages/.*", None)
    await passes(party)
    await shows_one_pass(host, party, mover)
    assert (fault.times, sum(sounds for *_, sounds in discord.world.pings[pinged:])) == (0, 1)


async def test_a_post_that_timed_out_is_not_doubled_once_its_nonce_is_forgotten(discord, host, party):
    [mover], fault = (
        party.awaited,
        discord.fail("*", f"/channels/{party.place}/messages", 503, times=1, done=True),
    )
    discord.fail("*", f"/channels/{party.place}/messages", 503, times=1)
    await passes(party)
    await until(lambda: not fault.times)
    discord.world.nonces.clear()
    await shows_one_pass(host, party, mover)


@pytest.mark.parametrize("resumable", [True, False])
async def test_the_gateway_drops(discord, host, party, resumable):
    [mover], gateway = party.awaited, discord.gateway
    await gateway.drop(resumable=resumable)
    await until(gateway.connected.is_set)
    assert (gateway.identified, gateway.resumed) == ((1, 1) if resumable else (2, 0))
    await passes(party)
    await shows_one_pass(host, party, mover)


async def test_an_interaction_delivered_twice_is_played_once(discord, host):
    await host.start()
    party = await Party(discord, "rococo", [11, 12]).open()
    move = await party.slash(
        11, "move", move="cutter runner sweeper", times=2
    )  # a pick may be changed, so twice is legal
    assert "✓" in words(await answer_to(move))
    await host.settled()
    assert host.rows("SELECT count(*) FROM log WHERE entry ->> 'kind' = 'move'") == [(1,)]


async def test_a_move_counts_even_if_its_token_has_run_out(discord, host, party):
    [mover], discord.token_life = party.awaited, 0
    await party.slash(mover, "move", move="pass")
    await until(lambda: party.awaited != [mover])
    await shows_one_pass(host, party, mover)


async def test_a_permission_is_taken_away_and_given_back(discord, host, party):
    [mover], fault = party.awaited, discord.fail("*", f"/channels/{party.place}/.*", 403, 50013, times=1000)
    assert "✓" in await passes(party)
    await asyncio.sleep(4)  # a dozen sweeps
    assert fault.times == 999, discord.refusals
    fault.times = 0
    await shows_one_pass(host, party, mover)


async def test_closed_direct_messages_are_tried_once(discord, host):
    fault = discord.fail("POST", "/channels/11/messages", 403, 50007, times=1000)
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12]).open()
    for _ in range(4):
        await answer_to(await party.type_move())
        await host.settled()
    assert fault.times == 999
    assert sum("cannot send you" in words(post) for post in discord.world.messages[party.place].values()) == 1


@pytest.mark.parametrize("locked", [True, False], ids=["locked", "deleted"])
async def test_a_thread_is_lost(discord, host, party, locked):
    [mover] = party.awaited
    if locked:
        discord.fail("*", f"/channels/{party.place}/.*", 403, 160005, times=1000)
    else:
        del discord.world.channels[party.place]
    await passes(party)
    party.place = CHANNEL
    await shows_one_pass(host, party, mover)


async def test_the_database_is_locked_by_a_backup(host, party):
    [mover] = party.awaited
    with closing(sqlite3.connect(host.database, timeout=20)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        assert "cannot save just now" in await passes(party)
    assert "✓" in await passes(party)
    await shows_one_pass(host, party, mover)


async def test_the_disk_is_full(host, party):
    """The process may not write past the first byte of any file, which SQLite meets as it would a full disk."""
    resource, [mover] = pytest.importorskip("resource"), party.awaited
    if not hasattr(resource, "prlimit"):
        pytest.skip("this system cannot limit another process's files")
    usual = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    assert "nothing was changed" in await passes(party)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, usual)
    assert "✓" in await passes(party)
    await shows_one_pass(host, party, mover)


async def test_a_flood_is_refused_quickly_and_others_play_on(host, party):
    [mover] = party.awaited
    flood = [await party.slash(99, "board") for _ in range(40)]
    assert "✓" in await passes(party)
    answers = [words(await answer_to(interaction)) for interaction in flood]
    assert sum("still busy" in answer for answer in answers) >= 20
    await shows_one_pass(host, party, mover)


async def test_any_custom_id_gets_an_answer_and_changes_no_game(host, party):
    """From a stranger, every action but a pop-up; from the awaited player, those that only look or choose."""
    # The clock's first beat saves the table, and anyone may begin the daily challenge.
    stored = "SELECT json_remove(body, '$.writes', '$.wake_at') FROM tables WHERE NOT json_extract(body, '$.daily')"
    whim, [board], before = random.Random(1), party.boards, host.rows(stored)
    harmless = [
        Choose,
        ChooseFromList,
        ShowLog,
        ShowRules,
        CatchUp,
        HandAsText,
    ]
    harmless += [SetOption, Agree, TakeSeat, EndTable]
    pop_ups = (OpenQueueForm, ReportProblem)  # the others refuse a stranger
    routes = [route for route in all_routes() if route.control not in pop_ups]
    own = [route for route in routes if route.control in harmless and not route.in_plan]
    for user_id, route in [(99, route) for route in routes] * 2 + [
        (party.awaited[0], each) for each in own
    ] * 4:
        numbers = [whim.choice([0, 1, 7, 10**14]) for _ in range(3)]
        key = "".join(whim.choices("abz09-", k=whim.randrange(1, 12)))
        pressed = str(custom_id(route, whim.choice([party.table] * 4 + [0, 10**14]), *numbers, key=key))
        assert words(
            await answer_to(await party.click(user_id, board, pressed, whim.choice([None, "x"])), 10)
        )
    assert host.rows(stored) == before
    assert "reference" not in host.log.read_text()


async def test_a_burst_drops_pictures_and_never_moves(discord, host, party):
    before, first = len(discord.world.pictures[party.place]), party.awaited[0]
    discord.flowing.clear()
    for user_id in [first, *set(party.people) - {first}] * 2:
        assert "✓" in words(await answer_to(await party.slash(user_id, "move", move="pass")))
    discord.flowing.set()
    await host.settled()
    assert len(party.boards) == 1
    posts = discord.world.messages[party.place].values()
    kept_for_rounds = [post for post in posts if components(post, 12) and not components(post, 2)]
    assert len(discord.world.pictures[party.place]) - before - len(kept_for_rounds) <= 2
    # The live board repeats its player's news, so the count is of the posts that have been retired.
    assert "✓" in await passes(party)
    await host.settled()
    retired = [post for post in discord.world.messages[party.place].values() if post not in party.boards]
    assert sum(words(post).count("passes") for post in retired) == 4
