import re

import pytest

from engines.core.results import Forfeit
from engines.games import GAMES
from engines.store.models.log import EntryKind
from engines.tables.people import voting
from engines.tables.records import record
from engines.tables.timing.deadlines import HOUR
from engines.tables.timing.timekeeping import BEAT
from tests.support.server import answer, labels, words


def reminders(table):
    return [post for post in table.posts if words(post).startswith("⏰")]


async def timeouts(table):
    return sum(
        e.kind is EntryKind.TIMEOUT for e in await table.server.env.bot.tables._store.log(table.id, 0, 10**6)
    )


@pytest.mark.parametrize(
    ("pace", "hours", "counts"),
    [
        ("daily", 7, [0, 1, 2, 3, 3, 3]),
        ("live", 0.045, [0, 1, 2, 3, 3, 3]),
        ("none", 40, [0, 1, 1, 1, 1, 1]),
        ("hourly", 0.3, [0, 1, 2, 3, 3]),
        ("two-days", 15.5, [0, 1, 2, 3, 3]),
        ("three-days", 17.5, [0, 0, 1, 2, 3, 3]),
    ],
)
async def test_a_few_reminders_and_then_the_table_just_waits(server, pace, hours, counts):
    table, seen = await server.start(server.ann, server.bob, settings={"pace": pace}), []
    for _ in counts:
        await server.wait(hours)
        seen.append(len(reminders(table)))
    assert (seen, await timeouts(table)) == (counts, 0)
    assert table.pinged(reminders(table)[0]) == [table.awaited[0].id]


async def test_reminders_are_removed_once_answered_also_after_a_restart(server):
    table = await server.start(server.ann, server.bob, game="rococo")
    for _ in range(2):
        await server.wait(10.5)
    assert len(reminders(table)) == 4
    await server.restart()
    while server.ann in table.awaited:
        await table.move_by_clicks(server.ann)
    assert [table.pinged(post) for post in reminders(table)] == [[server.bob.id]] * 2


async def test_no_reminder_comes_in_quiet_hours(server):
    table = await server.start(server.ann, server.bob)
    # 16:00 to 23:00 in Tokyo is 7:00 to 14:00 on the wall.
    await table.awaited[0].slash(
        server.channel, "settings", time_zone="Asia/Tokyo", quiet_from=16, quiet_until=23
    )
    await server.wait(9)
    assert reminders(table) == []
    await server.wait(5.5)
    assert len(reminders(table)) == 1


async def test_a_refused_direct_message_stops_no_reminder_and_no_timeout(server):
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=40003, times=None)
    table = await server.start(server.ann, server.bob, settings={"timeout": "computer"})
    await table.play(table.move_by_clicks, moves=4)
    await server.wait(9)
    assert len(reminders(table)) == 1
    await server.wait(16)
    assert await timeouts(table) == 1
    assert "The computer decides for" in "".join(map(words, table.posts))


async def test_the_computer_makes_one_decision_and_downtime_is_not_counted(server):
    table = await server.start(server.ann, server.bob, server.cy, settings={"timeout": "computer"})
    [first] = table.awaited
    assert f"<t:{round(server.wall.now) + 86400}:R>" in words(table.board)
    await server.wait(20)
    await server.restart(hours_down=100)
    await server.wait(3.9)
    assert (table.awaited, await timeouts(table)) == ([first], 0)
    await server.wait(0.2)
    assert (table.awaited != [first], await timeouts(table)) == (True, 1)


async def test_someone_who_left_the_server_is_replaced_by_the_computer(server):
    table = await server.start(server.ann, server.bob)
    [gone] = table.awaited
    server.guild.remove_member(gone)
    await server.wait(9)
    assert "has left the server" in "".join(map(words, table.posts))
    assert (table.awaited != [gone], reminders(table)) == (True, [])
    assert any(label.startswith("Take seat") for label in labels(table.board))


async def test_a_lobby_that_never_starts_expires(server):
    table = await server.open(server.ann)
    await server.wait(71)
    assert "Join" in labels(table.lobby)
    await server.wait(2)
    assert ("expired" in words(table.lobby), labels(table.lobby)) == (True, [])
    assert "no table" in words(answer(await server.ann.slash(server.channel, "tables")))


@pytest.mark.parametrize("key", GAMES)
async def test_a_week_long_game(server, key):
    short = {"rounds": "3"} if key == "playmobattle" else {}
    table = await server.start(server.ann, server.bob, game=key, settings={"timeout": "computer", **short})
    await table.play(table.move_by_clicks, moves=5)
    await server.wait(25)
    assert await timeouts(table)
    mover = table.awaited[0]
    await table.move_by_clicks(mover)
    await table.press(mover, "Undo")
    for seat in voting.unheard((await table.stored()).table):
        await table.press(table.people[seat], "Agree")
    assert "takes back a move" in words(table.board)
    await table.press(server.bob, "More", "Find a substitute")
    await table.press(server.cy, "Take seat 2")
    table.people = [server.ann, server.cy]
    await server.restart(hours_down=30)
    for _ in range(6):
        await server.wait(20)
        await table.play(table.move_by_clicks, moves=2)
    await table.play(table.move_by_clicks)
    assert "Bob’s rating 1000 → 927 (−73)" in words(table.board)
    assert (await table.stored()).result().forfeit_of(1) is Forfeit.ABSENT
    kept = record.read(await (await table.press(server.ann, "Record")).attachments[0].read())
    *_, last = record.replay(kept)
    assert last.entry.totals == (await table.stored()).result().totals


async def test_a_sleeping_host_costs_no_time_and_moves_the_deadline(server):
    table = await server.start(server.ann, server.bob, settings={"timeout": "computer"})
    deadline = round(server.wall.now) + 86400
    await server.wait(7)
    await server.sleep(100)
    assert (reminders(table), await timeouts(table)) == ([], 0)
    assert f"<t:{deadline + 100 * 3600 - BEAT}:R>" in words(table.board)
    await server.wait(2)
    assert f"<t:{deadline + 100 * 3600 - BEAT}:R>" in words(reminders(table)[0])


async def test_an_idle_table_is_warned_in_its_thread_and_then_ends(server):
    table = await server.start(server.ann, server.bob)
    [late] = table.awaited
    await server.wait(30 * 24)
    assert "In 7 days the game ends with a last place for whoever it waits for" in words(table.board)
    assert table.pinged(table.board) == [late.id]
    await server.wait(7 * 24)
    [line] = [line for line in words(table.board).splitlines() if f"**{late.name}**: " in line]
    assert (table.over, "rating 1000 → 927" in line) == (True, True)


def deadline(table):
    return int(re.search(r"<t:(\d+):R>", words(table.board))[1])


async def test_a_time_bank_is_spent_once_for_the_whole_game(server):
    settings = {"pace": "hourly", "bank": "2", "timeout": "computer"}
    table = await server.start(server.ann, computers=1, settings=settings)
    assert deadline(table) == server.wall.now + 3 * HOUR
    await server.wait(2.5)
    assert await timeouts(table) == 0
    await table.slash(server.ann, "move", move="pass")
    assert deadline(table) == server.wall.now + 1.5 * HOUR
    assert "30 minutes in your time bank" in words(await table.press(server.ann, "More"))
    await server.wait(1.6)
    assert await timeouts(table) == 1


@pytest.mark.parametrize(("pace", "hours"), [("hourly", 7 + 1), ("daily", 24)])
async def test_quiet_hours_stop_only_a_quick_clock(server, pace, hours):
    await server.ann.slash(server.channel, "settings", quiet_from=22, quiet_until=7)
    table = await server.start(server.ann, server.bob, settings={"pace": pace, "timeout": "computer"})
    assert deadline(table) == server.wall.now + hours * HOUR
    await server.wait(hours - 0.1)
    assert await timeouts(table) == 0
    await server.wait(0.2)
    assert await timeouts(table) == 1


async def test_a_holiday_stops_the_clock_at_every_table_until_it_is_ended(server):
    tables = [await server.start(server.ann, server.bob, settings={"timeout": "computer"}) for _ in range(2)]
    await server.wait(4)
    assert "25 days left" in words(answer(await server.ann.slash(server.channel, "holiday", days=5)))
    assert f"<t:{int(server.wall.now) + 140 * HOUR}:R>" in words(
        answer(await server.ann.slash(server.channel, "next"))
    )
    await server.wait(0)
    assert [deadline(table) for table in tables] == [server.wall.now + (5 * 24 + 20) * HOUR] * 2
    assert "counting a holiday" in words(tables[0].board)
    await server.wait(48)
    assert not any(map(reminders, tables))
    assert "28 days left" in words(answer(await server.ann.slash(server.channel, "holiday", days=0)))
    await server.wait(0)
    assert [deadline(table) for table in tables] == [server.wall.now + 20 * HOUR] * 2


async def test_holidays_run_out(server):
    for days, told in ((14, "16 days left"), (14, "2 days left"), (3, "⛔ You have 2 days of holiday left")):
        assert told in words(answer(await server.ann.slash(server.channel, "holiday", days=days)))
        await server.wait(15 * 24)


async def test_someone_who_comes_every_day_is_reminded_only_when_time_is_up(server):
    await server.start(server.ann, server.bob, settings={"pace": "none"})
    for _ in range(2):
        await server.ann.slash(server.channel, "next")
        await server.wait(0)
        await server.wait(23)
    await server.ann.slash(server.channel, "next")
    table, seen = await server.start(server.ann, server.bob), []
    for hours in (0, 9, 12, 3.1):
        await server.wait(hours)
        seen.append(len(reminders(table)))
    assert seen == [0, 0, 0, 1]


async def test_a_nudge_comes_once_for_each_limit_past_the_time_bank(server):
    table = await server.start(server.ann, server.bob, settings={"pace": "hourly", "bank": "6"})
    await server.wait(7.1)
    panels = [await table.press(server.bob, "More") for _ in range(2)]
    told = [words(answer(await server.bob.click(panel, label="Nudge")) or panel) for panel in panels]
    assert [each.startswith("⛔") for each in told] == [False, True]


@pytest.mark.parametrize(
    ("pace", "told"),
    [
        ("live", "about 15 minutes"),
        ("hourly", "hours of play"),
        ("daily", "come daily"),
        ("two-days", "2 days"),
    ],
)
async def test_the_lobby_says_how_long_the_game_will_take(server, pace, told):
    table = await server.open(server.ann, server.bob)
    await table.set(pace=pace)
    [line] = [line for line in words(table.lobby).splitlines() if "expect about" in line]
    assert told in line


@pytest.mark.parametrize("outage", ["server", "shard"])
async def test_time_in_which_discord_keeps_a_server_from_the_bot_does_not_count(server, outage):
    table = await server.start(server.ann, server.bob, settings={"pace": "live", "timeout": "strict"})
    bot, guild = server.env.bot, server.env.bot.get_guild(server.guild.id)
    if outage == "server":
        guild.unavailable = True
    else:
        await bot.on_shard_disconnect(0)
    await server.wait(BEAT / HOUR)
    for _ in range(4):
        await server.wait(1 / 6)
    guild.unavailable = False
    await bot.on_shard_connect(0)
    await server.wait(0)
    seats = (await table.stored()).table.seats
    assert [seat.missed for seat in seats] == [0, 0]
    assert f"<t:{round(server.wall.now + 600)}:R>" in words(table.board)


async def test_a_player_who_could_not_be_called_loses_no_time(server):
    table = await server.start(server.ann, server.bob, settings={"pace": "live", "timeout": "strict"})
    server.env.inject_error(
        "POST", f"/channels/{table.place.id}/messages", status=403, code=50013, times=None
    )
    await table.slash(table.awaited[0], "move", move="pass")
    await server.wait(1)
    assert [seat.missed for seat in (await table.stored()).table.seats] == [0, 0]
    server.env.backend.faults.clear()
    await server.restart()
    await server.wait(0)
    assert f"<t:{round(server.wall.now + 600)}:R>" in words(table.board)
