"""The key to a picture's signs: under it for a learner, and behind Explain for everyone."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.render import frame
from bot.render.artist import Section, Sheet, artist_for
from engines.games import GAMES
from tests.support.server import Table, labels, pictures, words

ARTIST = type(artist_for(GAMES["peloponnes"]))


@pytest.fixture(autouse=True)
def square_sheets(drawn_here, monkeypatch):
    """Each sheet's key says which it is, and whose view it shows."""

    def sheet(artist, name, view):
        key = [(("trophy-cup", "#000000"), f"{name} of {view.seat}")]
        return Sheet(name, frame.sheet(artist.theme, name, height=1080), [Section(name, ["words"])], key)

    monkeypatch.setattr(ARTIST, "draw_board", lambda artist, view, _: [sheet(artist, "board", view)])
    monkeypatch.setattr(ARTIST, "draw_step", lambda artist, view, *_: sheet(artist, "step", view))


async def have_keys(message):
    sizes = [Image.open(io.BytesIO(await each.read())).size for each in message.attachments]
    return [height > width for width, height in sizes]


def key_in(message):
    return [each.description for each in message.attachments]


async def test_only_a_learners_boards_and_steps_have_a_key(server):
    lobby = (await server.ann.slash(server.channel, "peloponnes learn")).response
    learning = Table(server, "peloponnes", server.channel, lobby, [server.ann], 1)
    for table, expected in ((learning, True), (await server.start(server.ann, computers=1), False)):
        assert await have_keys(table.board) == [expected, expected]
        assert "Board" in labels(table.board)
        assert await have_keys(await table.press(server.ann, "More", "My move")) == [expected]
        assert await have_keys(await table.press(server.ann, "Plan ahead")) == [expected]


async def test_explain_shows_the_key_of_the_picture_that_it_stands_under(server):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    own = [f"Key: step of {table.people.index(first)}"]
    assert key_in(await table.press(server.cy, "Explain")) == ["Key: step of None"]
    assert key_in(await table.press(server.cy, "More", "Explain")) == ["Key: step of None"]
    assert key_in(await table.press(server.cy, "Board", "Explain")) == ["Key: board of None"]
    for way in ([], ["More"], ["More", "My move"], ["Plan ahead"]):
        assert key_in(await table.press(first, *way, "Explain")) == own


async def test_a_board_that_asks_nothing_has_its_key_behind_explain(server):
    table = await server.start(server.ann, computers=1)
    await table.press(server.ann, "More", "Pause")
    assert labels(table.board) == ["Explain", "Board", "More", "Resume"]
    assert key_in(await table.press(server.cy, "Explain")) == ["Key: board of None"]


async def test_explain_loses_no_words_to_a_key_and_goes_without_where_there_is_none(server, monkeypatch):
    table = await server.start(server.ann, computers=1)

    async def explained():
        page = await table.press(server.cy, "Explain")
        shown, lines = pictures(page), words(page).splitlines()
        while onward := [label for label in labels(page) if "more page" in label]:
            await server.cy.click(page, label=onward[0])
            shown, lines = shown + pictures(page), lines + words(page).splitlines()
        return shown, lines

    shown, lines = await explained()
    assert shown == ["key.jpg"]
    with_key = ARTIST.draw_step
    monkeypatch.setattr(ARTIST, "draw_step", lambda *arguments: replace(with_key(*arguments), key=()))
    assert await explained() == ([], lines)
