import sqlite3
from contextlib import closing

from engines.store.models.table import DIRECT
from engines.tables import opening
from tests.support.server import answer, labels, pictures, words


async def say(server, person, name, **options):
    return answer(await person.slash(server.channel, name, **options))


async def forget(server, person):
    await person.click(await say(server, person, "forget-me"), label="Forget me")


async def test_direct_messages_and_pings_can_be_switched_off(server):
    for person in (server.ann, server.bob):
        shown = words(await say(server, person, "settings", direct_messages=False, pings=False))
        assert "by direct message: **off**\nPings: **off**" in shown
    table = await server.start(server.ann, server.bob)
    assert (table.pinged(table.board), server.ann.user.dm_channel.history()) == ([], [])
    assert "cannot send" not in "".join(map(words, table.posts))


async def test_a_time_zone_is_found_by_its_city_and_never_guessed(server):
    assert "America/New York, where it is now" in words(
        await say(server, server.ann, "settings", time_zone=" new york")
    )
    assert "I know no time zone" in words(await say(server, server.ann, "settings", time_zone="europe"))
    assert "need both" in words(await say(server, server.ann, "settings", quiet_from=22))


async def test_being_forgotten_leaves_nothing_in_the_database(server, tmp_path):
    person = server.member("Zebediah")
    await say(server, person, "settings", pings=False)
    finished = await server.start(person, server.bob)
    await finished.press(server.bob, "More", "Resign", "Resign")
    lent = await server.start(person, server.bob)
    await lent.press(person, "More", "Find a substitute")
    await lent.press(server.cy, "Take seat 1")
    running, lobby = await server.start(person, server.bob), await server.open(server.bob, person)
    question = await say(server, person, "forget-me")
    assert f"1 running game: Peloponnes · table {running.id}" in words(question)
    await person.click(question, label="Forget me")
    assert "Zebediah" not in words(lobby.lobby) + words(running.board)
    assert running.awaited == [server.bob]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
    for trace in (b"Zebediah", str(person.id).encode(), person.id.to_bytes(8, "big")):
        assert trace not in stored
    assert str(server.bob.id).encode() in stored


async def test_someone_forgotten_is_told_of_the_bar_and_meets_it(server):
    table = await server.start(server.ann, server.bob)
    assert "You cannot rejoin it" in words(await say(server, server.ann, "forget-me"))
    await forget(server, server.ann)
    assert "used /forget-me" in words(await table.press(server.ann, "Take seat 1"))
    await table.press(server.cy, "Take seat 1")
    assert (await table.stored()).table.names == ["Cy", "Bob"]


async def test_a_lesson_ends_when_its_learner_is_forgotten(server):
    await say(server, server.ann, "peloponnes learn")
    await forget(server, server.ann)
    [thread] = server.channel.threads
    assert "No player is left" in words(thread.last_message)
    assert "Take seat 1" not in labels(thread.last_message)
    assert await server.env.bot.tables.directory.count_open() == 0


async def test_a_game_in_direct_messages_is_deleted_with_its_channel(server, tmp_path):
    tables, channel = server.env.bot.tables, server.ann.user.dm_channel
    wish, opener = (
        opening.TableRequest(2, 1, learning=True),
        opening.Requester(DIRECT, channel.id, server.ann.id, "Ann"),
    )
    table = await opening.create(tables, tables.loader.game("peloponnes"), opener, wish)
    await tables.lobby.start(table.id, server.ann.id)
    await server.wait(0)
    assert channel.history()
    await forget(server, server.ann)
    await server.wait(0)
    with closing(sqlite3.connect(tmp_path / "test.db")) as database:
        assert str(channel.id) not in "".join(database.iterdump())
    assert await tables.directory.count_open() == 0


async def test_a_holiday_names_the_tables_that_go_on(server):
    tables, opened = server.env.bot.tables, {}
    for pace in ("live", "hourly", "daily"):
        wish = opening.TableRequest(2, 1, {"pace": pace})
        opener = opening.Requester(server.guild.id, server.channel.id, server.ann.id, "Ann")
        opened[pace] = await opening.create(tables, tables.loader.game("peloponnes"), opener, wish)
        await tables.lobby.start(opened[pace].id, server.ann.id)
    said = words(await say(server, server.ann, "holiday", days=3))
    assert "tables whose pace is a day or more" in said
    assert [pace for pace, table in opened.items() if f"table {table.id}" in said] == ["live", "hourly"]


async def test_text_first_is_a_setting_that_replaces_pictures(server):
    assert "pictures: **off**" in words(await say(server, server.ann, "settings"))
    assert "pictures: **on**" in words(await say(server, server.ann, "settings", text_first=True))
    table = await server.start(server.ann, server.bob)
    assert pictures(await table.slash(server.ann, "board")) == []
    assert pictures(await table.slash(server.bob, "board"))
    await say(server, server.ann, "settings", text_first=False)
    assert pictures(await table.slash(server.ann, "board"))
