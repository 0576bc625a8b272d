from tests.support.server import answer, words


async def say(server, person, name, **options):
    return answer(await person.slash(server.channel, name, **options))


async def test_direct_messages_and_pings_can_be_switched_off(server):
    for person in (server.ann, server.bob):
        assert (
            words(await say(server, person, "settings", direct_messages=False, pings=False)).count("**off**")
            == 2
        )
    table = await server.start(server.ann, server.bob)
    assert (table.pinged(table.board), server.ann.user.dm_channel.history()) == ([], [])
    assert "cannot send" not in "".join(map(words, table.posts))


async def test_a_time_zone_is_found_by_its_city_and_never_guessed(server):
    assert "America/New\\_York" in words(await say(server, server.ann, "settings", time_zone=" new york"))
    assert "names no one time zone" in words(await say(server, server.ann, "settings", time_zone="europe"))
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
    assert f"1 running game: table {running.id}" in words(question)
    await person.click(question, label="Forget me")
    assert "Zebediah" not in words(lobby.lobby) + words(running.board)
    assert running.awaited == [server.bob]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))
    for trace in (b"Zebediah", str(person.id).encode(), person.id.to_bytes(8, "big")):
        assert trace not in stored
    assert str(server.bob.id).encode() in stored
