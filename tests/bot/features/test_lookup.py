"""The faces that `lookup` shows."""

import pytest

from bot.render import faces
from bot.render.artist import artist_for
from bot.render.canvas import Canvas
from engines.games import GAMES
from tests.support.server import answer, pictures, words

GAME = GAMES["peloponnes"]


def blank_face(width, height):
    return Canvas.blank(height, "#ffffff", width).cut()


async def test_lookup_shows_a_face_if_there_is_one_and_its_words_in_any_case(server, drawn_here, monkeypatch):
    async def shown(face, typed="acropolis"):
        monkeypatch.setattr(type(artist_for(GAME)), "draw_component", lambda *_: face())
        found = answer(await server.ann.slash(server.channel, "peloponnes lookup", name=typed))
        assert words(found).lower().startswith(f"**{typed}")
        return pictures(found)

    assert await shown(lambda: blank_face(200, 300)) == ["faces.jpg"]
    assert await shown(lambda: blank_face(200, 300), "win") == []
    assert await shown(lambda: None) == []
    server.errors_expected = True
    assert await shown(lambda: 1 / 0) == []
    await server.ann.slash(server.channel, "settings", text_first=True)
    assert await shown(lambda: blank_face(200, 300)) == []


@pytest.mark.parametrize(
    ("size", "number"), [((200, 300), 1), ((200, 300), 3), ((900, 100), 1), ((10, 900), 2)]
)
def test_faces_of_any_shape_make_a_sheet_of_under_half_a_screen(size, number, monkeypatch):
    artist, pack = artist_for(GAME), GAME.house_pack
    monkeypatch.setattr(artist, "draw_component", lambda *_: blank_face(*size), raising=False)
    picture = faces.draw(artist, pack, list(pack.components.values())[:number]).picture(())
    assert picture.size[1] * 277 / picture.size[0] < 160
