"""What things lie on: a step's sheet of dark wood, the dice tray, a slip of parchment."""

from functools import cache, lru_cache
from random import Random

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, sheer
from bot.render.games.wroth import land, race
from bot.render.games.wroth.style import GOLD, LARGE, LINE, PARCHMENT, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games.wroth.phases import flow
from engines.games.wroth.state import State

HEADER = 76
MAP_END = HEADER + land.HEIGHT
GAP = 12
INNER = WIDTH - 2 * GAP
OAK = Gradient(("#a97b48", "#7a5230"))


def header(canvas: Canvas, left: int = 0, top: int = 0) -> None:
    canvas.fill(Box(left, top, WIDTH, HEADER), THEME.shadow)
    canvas.fill(Box(left, top + HEADER - 3, WIDTH, 3), GOLD)


def sheet(state: State, say: Writer, seat: int, wood_from: int = HEADER) -> PhoneCanvas:
    """A step's sheet, headed by the round and everyone's points. Above `wood_from` it is sea."""
    canvas, y = PhoneCanvas.blank(TALLEST, THEME.ground, say=say), HEADER // 2 - 2
    canvas.fit(_planks(), Box(0, wood_from, WIDTH, TALLEST))
    header(canvas)
    room = race.scores(canvas, state, y, seat) - MARGIN - 12
    canvas.text(flow.status(state), MARGIN, y, LARGE, THEME.accent, THEME.face, room=room, may_cut=True)
    return canvas


@cache
def _planks() -> Piece:
    top, luck = Canvas.blank(TALLEST, "#3d2a1d"), Random(4)
    for y in range(0, TALLEST, 170):
        top.fill(Box(0, y, WIDTH, 170), sheer("#d89a58", luck.uniform(0, 0.1)))
        for _ in range(5):
            grain = Box(luck.randrange(-300, WIDTH), y + luck.randrange(170), luck.randrange(400, 900), 3)
            top.fill(grain, Gradient(("#00000000", "#00000030", "#00000000"), "across"))
        top.fill(Box(0, y, WIDTH, 4), "#00000060")
    return top.cut()


@lru_cache(maxsize=16)
def dice_tray(width: int, height: int) -> Piece:
    tray = Canvas(width, height)
    tray.rounded(tray.bounds, OAK, 26)
    tray.rounded(tray.bounds.inset(9), "#0c2226", 19)
    tray.rounded(
        Box(12, 16, width - 24, height - 27), Gradient(("#2a6462", "#1d4d4e", "#143a3d"), "outward"), 17
    )
    return tray.cut()


def in_pairs(box: Box, number: int, gap: int) -> list[Box]:
    """So many equal cells, two to a row. One that is left over stands in the middle."""
    cells = box.cells(2, (number + 1) // 2, gap)[:number]
    if number % 2:
        cells[-1] = cells[-1].moved(box.centre - cells[-1].centre, 0)
    return cells


def slip(canvas: Canvas, box: Box) -> None:
    canvas.card(box, PARCHMENT, "#00000070", 14)


def text_height(say: Writer, text: Text, room: int) -> int:
    return LINE * len(fonts.wrapped(say(text), SMALL, room))


def write(canvas: Canvas, text: Text, box: Box, ink: str) -> None:
    """Writes small text from the top of the box. What it has no room for is cut."""
    lines, most = fonts.wrapped(canvas.say(text), SMALL, box.width), max(1, box.height // LINE)
    for number, line in enumerate((*lines[: most - 1], " ".join(lines[most - 1 :]))[: len(lines)]):
        canvas.text(line, box.x, box.y + LINE * number + LINE // 2, SMALL, ink, room=box.width)
