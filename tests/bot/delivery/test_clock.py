import pytest

from engines.games import GAMES
from engines.store.records import Kind
from engines.tables import record, voting
from tests.support.server import answer, labels, words


def reminders(table):
    return [post for post in table.posts if words(post).startswith("⏰")]


async def timeouts(table):
    return sum(
        e.kind is Kind.TIMEOUT for e in await table.server.env.bot.tables.store.log(table.id, 0, 10**6)
    )


@pytest.mark.parametrize(
    ("pace", "hours", "counts"),
    [("daily", 7, [0, 1, 2, 3, 3, 3]), ("live", 0.045, [0, 1, 2, 3, 3, 3]), ("none", 40, [0, 1, 1, 1, 1, 1])],
)
async def test_a_few_reminders_and_then_the_table_just_waits(server, pace, hours, counts):
    table, seen = await server.start(server.ann, server.bob, settings={"pace": pace}), []
    for _ in counts:
        await server.wait(hours)
        seen.append(len(reminders(table)))
    assert (seen, await timeouts(table)) == (counts, 0)
    assert table.pinged(reminders(table)[0]) == [table.awaited[0].id]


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
    await table.press(server.bob, "More", "Find a substitute")
    await table.press(server.cy, "Take seat 2")
    table.people = [server.ann, server.cy]
    await server.restart(hours_down=30)
    mover = table.awaited[0]
    await table.move_by_clicks(mover)
    await table.press(mover, "Undo")
    for seat in voting.unheard((await table.stored()).table):
        await table.press(table.people[seat], "Agree")
    assert "takes back a move" in words(table.board)
    for _ in range(6):
        await server.wait(20)
        await table.play(table.move_by_clicks, moves=2)
    await table.play(table.move_by_clicks)
    assert "Unrated" in words(table.board)
    kept = record.read(await (await table.press(server.ann, "Record")).attachments[0].read())
    *_, last = record.replay(kept)
    assert last.entry.totals == (await table.stored()).result().totals
