"""What a phone is told, and what that costs."""

from bot.messages import text
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, WithSign
from engines.core.words import who
from engines.games import GAMES
from engines.store.models.table import Seat, Table
from tests.support.server import SILENT, labels, parts, words


def pinging(server):
    """The text of each message that was posted with a ping that makes a sound."""
    posted = [r.json for r in server.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    sounding = (body for body in posted if not body.get("flags", 0) & SILENT)
    return [body.get("content") for body in sounding if body["allowed_mentions"].get("users")]


def counted(server):
    return [r for r in server.env.http_requests if r.path.startswith("/channels")]


async def test_a_call_to_move_names_the_game_the_table_and_the_question(server):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    prompt = parts(table.board, 10)[-1]["content"].split("> ", 1)[1]
    assert pinging(server)[-1].startswith(f"Peloponnes · table {table.id}: Your move. {prompt[:10]}")
    assert first.mention in pinging(server)[-1]
    assert not table.board.content


async def test_a_secret_question_is_called_by_its_phase(server):
    table = await server.start(server.ann, server.bob, game="rococo")
    status = (await table.stored()).status
    assert pinging(server) == [
        f"Rococo · table 1: Your move. {status}. {server.ann.mention} {server.bob.mention}"
    ]


async def test_a_call_to_several_makes_no_sound_for_one_in_quiet_hours(server):
    await server.bob.slash(server.channel, "settings", quiet_from=22, quiet_until=7)
    await server.start(server.ann, server.bob, server.cy, game="rococo")
    assert sorted(server.pings()) == [(server.ann.id, True), (server.bob.id, False), (server.cy.id, True)]


async def test_every_ping_of_a_game_has_words(server):
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    table = await server.start(server.ann, server.bob)
    await server.wait(9)
    await table.press(server.ann, "More", "Ask to pause")
    await table.press(server.bob, "Decline")

    async def move_after_a_while(person):
        await server.wait(0.1)
        await table.move_by_clicks(person)

    await table.play(move_after_a_while)
    said = pinging(server)
    assert all(said)
    for news in ("cannot send you direct", "waits for you", "Do you agree?", "The game is over."):
        assert any(news in words for words in said), news


async def test_a_call_that_could_not_become_the_board_is_replaced_by_one(server):
    table = await server.open(server.ann, server.bob)
    server.env.inject_error("PATCH", f"/channels/{table.lobby.id}/messages/*", status=500, code=0)
    await server.ann.click(table.lobby, label="Start")
    assert len(table.boards) == 1
    assert [post for post in table.posts if "Your move." in (post.content or "")] == []


async def test_a_board_that_was_clicked_is_retired_without_a_counted_request(server):
    table = await server.start(server.ann, server.bob)
    old, before = table.board, len(counted(server))
    await table.move_by_clicks(table.awaited[0])
    assert old.id not in [board.id for board in table.boards]
    assert [r for r in counted(server)[before:] if r.path.endswith(str(old.id))] == []


async def test_the_aim_is_told_once_and_stays_in_the_thread(server):
    table, aim = await server.start(server.ann, computers=1), str(GAMES["peloponnes"].aim)
    await table.play(table.move_by_clicks, moves=4)
    assert [aim in words(post) for post in table.posts] == [True, *[False] * (len(table.posts) - 1)]


def test_an_emoji_stands_only_by_its_sign_once_a_line_and_while_there_is_room():
    table = Table(1, "any", 1, 1, 1, "", b"", seats=[Seat("coins")])
    say, coins = (
        MarkdownWriter(emoji={"any": {"coins": "<:coin:11>"}}).at(table),
        WithSign("coins", "3 coins"),
    )
    pays = Message(
        "{player} coins a word, pays {price} and keeps {rest}.", player=who(0), price=coins, rest=coins
    )
    assert say(pays) == "🔴 **coins** coins a word, pays <:coin:11> 3 coins and keeps 3 coins."
    assert text.finished(say, Post([say.lines([coins] * 400)])).parts == ["\n".join(["3 coins"] * 400)]


async def test_emoji_are_uploaded_once_and_words_serve_without_them(server):
    def uploads():
        return sum(r.method == "POST" and r.path.endswith("/emojis") for r in server.env.http_requests)

    table, first = await server.start(server.ann, server.bob), uploads()
    await table.slash(table.awaited[0], "move", move="pass")
    assert "<:coin" in str(parts(table.board, 10))
    await server.restart()
    assert uploads() == first
    server.env.inject_error("GET", "/applications/*/emojis", status=500, code=0)
    await server.restart()
    await table.slash(table.awaited[0], "move", move="pass")
    assert ("<:" in str(parts(table.board, 10)), "coins" in words(table.board)) == (False, True)
    assert labels(table.board)


async def test_a_clicked_board_that_told_no_outcome_is_deleted_without_a_counted_request(server):
    table = await server.start(server.ann, server.bob, server.cy)
    for _ in range(2):  # a bid is a step, so the second board tells nothing that stays
        old, before = table.board, len(counted(server))
        tile = next(lot.tile for lot in (await table.stored()).view(None).known.lots if lot.bidder is None)
        await table.press(table.awaited[0], "Explain")
        await table.slash(table.awaited[0], "move", move=f"{tile.id} {tile.minimum}")
    assert old.id not in [post.id for post in table.posts]
    assert [r for r in counted(server)[before:] if r.path.endswith(str(old.id))] == []
