"""What things lie on: a step's sheet of dark wood, the dice tray, a slip of parchment."""

from itertools import cycle

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.games.wroth import land, standings
from bot.render.games.wroth.style import LINE, SMALL, THEME
from bot.render.layout import WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games.wroth.state import State

HEADER = standings.BRIEF
MAP_END = HEADER + land.HEIGHT
GAP = 12
INNER = WIDTH - 2 * GAP
OAK = "#a97b48"
_PLANKS, _SEAM, _PLANK = ("#46301f", "#3d2a1d", "#4b3423", "#412d1e"), "#281a11", 170


def sheet(state: State, say: Writer, seat: int, header: int = HEADER) -> PhoneCanvas:
    """A step's sheet of planks, under a header of that height."""
    canvas = PhoneCanvas.blank(TALLEST, _SEAM, say=say)
    for y, colour in zip(range(header, TALLEST, _PLANK), cycle(_PLANKS)):
        canvas.fill(Box(0, y, WIDTH, _PLANK - 4), colour)
    standings.draw(canvas, state, seat, header)
    return canvas


def sea(state: State, say: Writer, seat: int, header: int = HEADER) -> PhoneCanvas:
    """The sheet of a step that shows the island."""
    canvas = PhoneCanvas.blank(TALLEST, THEME.ground, say=say)
    standings.draw(canvas, state, seat, header)
    return canvas


def mat(canvas: Canvas, seat: int, box: Box) -> None:
    """Draws parchment with a hem in the seat's colour."""
    canvas.rounded(box, seats.LOOKS[seat].colour, 18)
    canvas.rounded(box.inset(5), THEME.paper, 14)


def dice_tray(canvas: Canvas, box: Box) -> None:
    canvas.rounded(box, OAK, 26)
    canvas.rounded(box.inset(8), "#0c2226", 19)
    canvas.rounded(Box(box.x + 11, box.y + 14, box.width - 22, box.height - 24), "#215655", 17)


def in_pairs(box: Box, number: int, gap: int) -> list[Box]:
    """So many equal cells, two to a row. One that is left over stands in the middle."""
    cells = box.cells(2, (number + 1) // 2, gap)[:number]
    if number % 2:
        cells[-1] = cells[-1].moved(box.centre - cells[-1].centre, 0)
    return cells


def slip(canvas: Canvas, box: Box) -> None:
    canvas.card(box, THEME.paper, _SEAM, 14)


def text_height(say: Writer, text: Text, room: int) -> int:
    return LINE * len(fonts.wrapped(say(text), SMALL, room))


def write(canvas: Canvas, text: Text, box: Box, ink: str) -> None:
    """Writes small text from the top of the box. What it has no room for is cut."""
    lines, most = fonts.wrapped(canvas.say(text), SMALL, box.width), max(1, box.height // LINE)
    for number, line in enumerate((*lines[: most - 1], " ".join(lines[most - 1 :]))[: len(lines)]):
        canvas.text(line, box.x, box.y + LINE * number + LINE // 2, SMALL, ink, room=box.width)
