"""Pictures look as they did. After a change on purpose, run this with REMAKE_PICTURES=1 and look at what it writes."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from bot.render.artist import artist_for
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match
from tablekeeper import BOLD, Box, Theme, frame, grid, mix

FOLDER = Path(__file__).parent / "references"
THEME = Theme("Baloo2-ExtraBold.ttf", "#24443c", "#152b26", "#fbf4e2", "#2b2118", "#7a6a55", "#ffc857")
SIZE, PATCH = (360, 456), 12
TOLERANCE = 24  # of 255, as a patch's mean. Versions of FreeType differ by less


def compare(name, data):
    drawn, file = Image.open(io.BytesIO(data)).convert("RGB"), FOLDER / f"{name}.jpg"
    drawn = drawn.resize(SIZE, Image.Resampling.BOX)
    if os.environ.get("REMAKE_PICTURES"):
        drawn.save(file, quality=85, subsampling="4:4:4")
    patches = [picture.reduce(PATCH) for picture in (drawn, Image.open(file).convert("RGB"))]
    assert max(most for _, most in ImageChops.difference(*patches).getextrema()) <= TOLERANCE


def test_everything_that_a_plug_in_can_draw_with():
    canvas = frame.sheet(THEME, "Market", "Round 2 of 5")
    first, second, third = grid(frame.TOP, 3, 260, 3)
    canvas.rounded(first, THEME.paper, 40)
    canvas.rounded(first._replace(height=80), THEME.accent, 40, bottom=False)
    canvas.icon("wheat", first.centre, first.y + 170, 150, THEME.ground)
    canvas.card(second, THEME.paper, THEME.shadow, ring=THEME.accent)
    canvas.token("anvil", second.centre, second.y + 90, 140, THEME.faint)
    frame.option(canvas, "Anvil", second.centre, second.bottom - 46)
    canvas.card(third, mix(THEME.paper, "#ff0000", 0.3), THEME.shadow)
    canvas.passage("Words that need more than a line", third.inset(16), 44, THEME.ink, "centre")
    frame.caption(canvas, THEME, 440, "Shapes", "and lines")
    canvas.disc(120, 580, 160, "#d6362f")
    canvas.shape([(240, 660), (330, 500), (420, 660)], THEME.accent)
    canvas.line((470, 510), (640, 650), 24, THEME.paper, round_ends=True)
    canvas.arrow((700, 640), (900, 520), 30, THEME.accent, THEME.ink)
    canvas.fill(Box(950, 500, 100, 160), "#2a74d4")
    for seat, box in enumerate(grid(700, 2, 70, 6)):
        frame.nameplate(canvas, seat, f"Player {seat + 1}", box.x, box.middle, THEME.paper, 280)
        frame.race(canvas, THEME, Box(box.x + 290, box.y + 15, 200, 40), seat, 2 * seat, 15, coming=3)
    canvas.text("Left", 24, 1010, 60, THEME.paper, BOLD)
    canvas.text("Centre", 540, 1010, 60, THEME.accent, THEME.face, "centre")
    frame.tag(canvas, "Right", 1056, 1010, THEME.paper, THEME.ink)
    canvas.paragraph("A paragraph wraps where its room ends, and goes on.", 24, 1110, 44, THEME.paper, 700)
    frame.key(canvas, THEME, 1260, [(("wheat", "#b07a1e"), "food"), (("log", "#7a4a22"), "wood")])
    compare("kit", canvas.png())


@pytest.mark.parametrize("key", ["peloponnes", "rococo", "wroth", "empires", "playmobattle"])
def test_a_board(key):
    game = GAMES[key]
    view = game.view(Match(game, Setup(3), ["random"] * 3, 1).play(40).state, None)
    compare(key, artist_for(game).draw_board(view, ["Ann", "Bob", "Cy"])[0].canvas.png())
