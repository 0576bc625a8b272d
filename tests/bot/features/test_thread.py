"""What a game leaves behind: its thread's name, a board for each round, and its result in the channel."""

import re

import pytest

from bot.delivery import thread_names
from bot.playground.simulation import until
from engines.core.writer import Writer
from engines.games import GAMES
from engines.store.models.table import Seat, Status, Table
from engines.tables.moderation import Moderator
from engines.tables.opening import ArrangedGame, start_arranged
from tests.support import hidden
from tests.support.server import answer, labels, pictures, words

TITLE = "Peloponnes · table 1"


async def delivered(server):
    await until(lambda: not server.env.bot.courier.backlog)
    await server.env.settle()


def renames(server):
    patches = (r.json for r in server.env.http_requests if r.method == "PATCH" and r.json)
    return [body["name"] for body in patches if "name" in body]


def kept(table):
    return [post for post in table.posts if pictures(post) and not labels(post)]


async def passes(table, times):
    for _ in range(times):
        await table.slash(table.people[(await table.stored()).awaited[0]], "move", move="pass")


async def to_round(table, number):
    while (sitting := await table.stored()).round < number:
        await table.move_by_typing(table.people[sitting.awaited[0]])


async def resign(table, person):
    await table.server.env.bot.tables.moves.resign(table.id, person.id)
    await delivered(table.server)


async def test_a_thread_is_named_for_its_people_and_renamed_only_when_they_change(server):
    table = await server.start(server.ann, server.bob, server.cy, computers=1)
    assert table.place.name == f"Ann, Bob and Cy · {TITLE}"
    await passes(table, 1)
    moderator = Moderator(server.env.bot.tables, server.guild.id, server.moderator().id)
    await moderator.replace(table.id, 2, 0, (server.member("Di").id, "Di"))
    await delivered(server)
    await server.env.bot.tables.privacy.forget(server.ann.id)
    await delivered(server)
    await server.restart()
    assert renames(server) == [f"Ann, Di and Cy · {TITLE}", f"Di and Cy · {TITLE}"]


async def test_a_private_thread_gets_its_players_names_at_the_start(server):
    await server.ann.slash(server.channel, "peloponnes new", access="private", computers=1)
    [thread] = server.channel.threads
    assert thread.name == TITLE
    await server.ann.click(next(m for m in thread.history() if "Start" in labels(m)), label="Start")
    assert renames(server) == [f"Ann · {TITLE}"]


async def test_a_name_that_the_server_forbids_does_not_cost_the_thread(server):
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    assert (await server.start(server.ann, server.bob)).place.name == TITLE


@pytest.mark.parametrize("letter", ["W", "😀", "א"])
def test_the_longest_names_all_fit(letter):
    seats = [Seat(f"{n}{letter * 31}", n) for n in range(5)]
    table = Table(10**9, "empires", 1, 1, 5, "", b"", Status.RUNNING, seats=seats)
    name = thread_names.name(Writer(), GAMES["empires"], table)
    assert len(name.encode("utf-16-le")) <= 200
    assert re.findall(rf"(\d){letter}", name) == list("01234")
    assert name.endswith("Playground Empires · table 1000000000")


async def test_each_round_keeps_one_overview_without_its_question(server):
    table = await server.start(server.ann, server.bob)
    await to_round(table, 3)
    await server.restart()
    await passes(table, 1)
    assert [re.findall(r"Round (\d) of 8", words(post)) for post in kept(table)] == [["1"], ["2"], ["3"]]
    for number, post in enumerate(kept(table), 1):
        assert pictures(post) == ["board.jpg"]
        assert f"Round {number}" in post.attachments[0].description
        assert "<@" not in words(post)


async def test_a_round_that_is_taken_back_gives_up_its_picture_and_gets_another(server):
    table = await server.start(server.ann, server.bob)
    start = await table.revision()
    await to_round(table, 2)
    await passes(table, 1)
    undone = kept(table)[1]
    await Moderator(server.env.bot.tables, server.guild.id, server.moderator().id).rewind(table.id, start)
    await delivered(server)
    await to_round(table, 2)
    await passes(table, 1)
    assert undone.id not in [post.id for post in kept(table)]
    assert [re.findall(r"Round (\d)", p.attachments[0].description)[0] for p in kept(table)] == ["1", "2"]


async def test_a_game_without_headlines_keeps_its_boards_too(server, monkeypatch):
    monkeypatch.setattr("engines.core.events.Referee.announce", lambda *_: None)
    table = await server.start(server.ann, server.bob)
    await to_round(table, 2)
    await passes(table, 1)
    assert [re.findall(r"-# Round (\d)", words(post)) for post in kept(table)] == [["1"], ["2"]]


async def test_a_table_without_pictures_keeps_its_boards_and_gets_its_result_in_words(server):
    for person in (server.ann, server.bob):
        await person.slash(server.channel, "settings", text_first=True)
    table = await server.start(server.ann, server.bob)
    await passes(table, 1)
    tile = (await table.stored()).view(None).known.lots[0].tile
    assert (tile.name in words(table.posts[1]), labels(table.posts[1]), kept(table)) == (True, [], [])
    await resign(table, server.bob)
    assert ("**Ann** wins" in words(table.lobby), pictures(table.lobby)) == (True, [])


async def test_the_lobby_becomes_the_result_and_follows_a_void(server):
    table = await server.start(server.ann, server.bob)
    before = [message.id for message in server.channel.history()]
    await resign(table, server.bob)
    assert "**Ann** wins" in words(table.lobby)
    assert f"Played in <#{table.place.id}>" in words(table.lobby)
    assert (pictures(table.lobby), labels(table.lobby)) == (["final.jpg"], [])
    assert [message.id for message in server.channel.history()] == before
    await Moderator(server.env.bot.tables, server.guild.id, server.moderator().id).void(table.id)
    await delivered(server)
    assert "This game was voided" in words(table.lobby)


async def test_a_game_that_was_called_off_names_no_winner(server):
    table, mo = await server.start(server.ann, server.bob), server.moderator()
    await mo.click(answer(await mo.slash(server.channel, "gm end", table=table.id)), label="End")
    assert ("A moderator ended the game." in words(table.lobby), "wins" in words(table.lobby)) == (
        True,
        False,
    )


async def test_the_result_of_a_table_that_was_moved_out_of_sight_stays_there(server):
    table = await server.start(server.ann, server.bob)
    staff = hidden.hidden_channel(server, server.ann, server.bob)
    await Moderator(server.env.bot.tables, server.guild.id, server.moderator().id).move(table.id, staff.id)
    await delivered(server)
    await resign(table, server.bob)
    assert "wins" in words(staff.history()[-1])
    assert "Played in" in words(table.lobby)
    assert ("wins" in words(table.lobby), pictures(table.lobby)) == (False, [])


async def test_a_private_tables_result_stays_in_its_thread(server):
    await server.ann.slash(server.channel, "peloponnes new", access="private", computers=1)
    [thread] = server.channel.threads
    lobby = next(message for message in thread.history() if "Start" in labels(message))
    await server.ann.click(lobby, label="Start")
    await server.env.bot.tables.moves.resign(1, server.ann.id)
    await delivered(server)
    assert [pictures(message) for message in thread.history() if message.id == lobby.id] == [["final.jpg"]]
    assert [m for m in server.channel.history() if not m.flags.ephemeral and m.components] == []


async def test_the_post_of_an_arranged_match_becomes_its_result(server):
    people = [(server.ann.id, "Ann"), (server.bob.id, "Bob")]
    tables, where = server.env.bot.tables, {"guild_id": server.guild.id, "channel_id": server.channel.id}
    match = ArrangedGame(**where, people=people, options={}, origin="cup 1", occasion="Winter cup")
    await start_arranged(tables, GAMES["peloponnes"], match)
    await delivered(server)
    await tables.moves.resign(1, server.bob.id)
    await delivered(server)
    [post] = [message for message in server.channel.history() if message.components]
    assert server.channel.threads[0].name == f"Ann and Bob · {TITLE}"
    assert ("Winter cup" in words(post), "**Ann** wins" in words(post)) == (True, True)
    assert pictures(post) == ["final.jpg"]
