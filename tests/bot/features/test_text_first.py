"""Playing without pictures."""

import re

import pytest

from engines.games import GAMES
from tests.support.server import answer, labels, offers, parts, pictures, words

SEAT_EMOJI = re.compile("[🔴🟦⭐]")


def is_in_words(message):
    said = "\n".join(part["content"] for part in parts(message, 10))
    return not pictures(message) and not SEAT_EMOJI.search(said) and "<:" not in said


async def ask_for_words(server, person):
    settings = answer(await person.slash(server.channel, "settings"))
    await person.click(settings, label="Words in place of pictures")
    assert labels(settings) == ["Show pictures again", "Ping me one turn ahead"]


@pytest.mark.parametrize("key", GAMES)
async def test_alone_with_computers_every_board_step_and_hand_is_words(server, key):
    await ask_for_words(server, server.ann)
    table = await server.start(server.ann, game=key, computers=2)
    for _ in range(4):
        looks = [await table.press(server.ann, "More", label) for label in ("Board", "Hand", "My move")]
        for message in (table.posts[-1], *looks, *server.ann.user.dm_channel.history()):
            assert is_in_words(message), words(message)
        assert str((await table.stored()).status).split(" · ")[0] in words(looks[0])
        await table.move_by_typing(server.ann)


async def test_among_others_the_board_keeps_its_picture_and_the_question_comes_in_words(server):
    table = await server.start(server.ann, server.bob)
    [first], board = table.awaited, table.board
    [second] = (person for person in table.people if person is not first)
    await ask_for_words(server, second)
    assert offers(board)
    await table.slash(first, "move", move="pass")
    assert (bool(pictures(table.board)), offers(table.board), "My move" in labels(table.board)) == (
        True,
        [],
        True,
    )
    panel = answer(await second.click(table.board, label="My move"))
    assert (is_in_words(panel), bool(offers(panel))) == (True, True)
    for lot in (await table.stored()).view(None).known.lots:
        assert lot.tile.name in words(panel)
