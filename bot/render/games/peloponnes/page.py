"""What every picture for a phone is laid out with: the sky, the standings, and tablets of notes and sums."""

from collections.abc import Iterable, Sequence

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods
from bot.render.games.peloponnes.art import scenery
from bot.render.games.peloponnes.goods import Sum
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import LINE, SAND, SIZE, THEME
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games.peloponnes.phases import news
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import State

LEFT, GAP, PAD = 14, 14, 18
INNER = WIDTH - 2 * LEFT
SKY = 76
TOP = SKY + frame.STANDINGS + 24  # of a step, beneath the standings
END = TALLEST_WITH_KEY
LOW = 1000  # up to which a picture leaves a phone room for several rows of buttons
OPTION = 76  # the height of a tablet with only an option on it


def start(say: Writer, title: Text, status: Text = "") -> PhoneCanvas:
    canvas = PhoneCanvas.blank(TALLEST, THEME.ground, say=say)
    canvas.place(scenery.sky(WIDTH, SKY), WIDTH / 2, SKY / 2)
    used = canvas.text(status, WIDTH - 22, 36, SIZE, THEME.shadow, BOLD, "right", room=640)
    canvas.text(title, 22, 36, 54, THEME.shadow, THEME.face, room=WIDTH - 66 - used)
    return canvas


def step(say: Writer, title: Text, state: State, seat: int) -> PhoneCanvas:
    canvas = start(say, title, news.round_of(state))
    scores = [score(city, state.pack.numbers).total for city in state.cities]
    frame.standings(canvas, THEME, SKY + 8, say.names, scores, [seat])
    return canvas


def tablet(canvas: Canvas, box: Box, colour: str = THEME.paper) -> Box:
    """Draws a slab of marble to write on."""
    canvas.rounded(box, colour, 12)
    return box


def option(canvas: Canvas, name: Text, left: int, y: int, room: int = 480) -> int:
    """Marks an option from its left end. Returns its width."""
    width = min(room, canvas.width(canvas.fitting(name, SIZE, room - 16, BOLD), SIZE, BOLD) + 32)
    return frame.option(canvas, name, left + width // 2, y, room).width


def lines_of(say: Writer, remarks: Iterable[Note], most: int, room: int = INNER - 2 * PAD) -> list[Note]:
    """The notes, wrapped into so many lines at most. If there is more, the last line ends in “…”."""
    lines = [(line, colour) for text, colour in remarks for line in fonts.wrapped(say(text), SIZE, room)]
    if 0 < most < len(lines):
        last, colour = lines[most - 1]
        lines[most - 1] = (fonts.fitted(f"{last}…", SIZE, fonts.TEXT, room, SIZE)[0], colour)
    return [*lines[: max(0, most)]]


def write(canvas: Canvas, lines: Iterable[Note], x: int, y: int, room: int = INNER - 2 * PAD) -> None:
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, x, y + row * LINE, SIZE, colour, room=room)


def height_of(lines: Sequence[Note]) -> int:
    """Of their tablet, and the gap after it."""
    return len(lines) * LINE + 16 + GAP if lines else 0


def notes(canvas: Canvas, top: int, remarks: Iterable[Note], end: int) -> int:
    """Draws a tablet of notes, cut short if it would pass `end`. Returns the top of what follows."""
    if lines := lines_of(canvas.say, remarks, (end - top - 16 - GAP) // LINE):
        tablet(canvas, Box(LEFT, top, INNER, height_of(lines) - GAP))
        write(canvas, lines, LEFT + PAD, top + 32)
    return top + height_of(lines)


def answer(canvas: Canvas, room: Box, choice: Choice, sums: Sequence[Sum], remarks: Iterable[Note]) -> int:
    """Draws an option with its arithmetic and notes, at the top of the room. Returns the top of what follows."""
    left, width = room.x + PAD, room.width - 2 * PAD
    x, y, places = left + canvas.width(choice.label, SIZE, BOLD) + 50, room.y + OPTION // 2, []
    for each in sums:
        if x + goods.sum_width(each) > left + width:
            x, y = left, y + 56
        places.append((x, y))
        x += goods.sum_width(each) + 28
    lines = lines_of(canvas.say, remarks, (room.bottom - GAP - y - OPTION // 2) // LINE, width)
    box = room._replace(height=y + OPTION // 2 + len(lines) * LINE - room.y)
    tablet(canvas, box, SAND if choice.blocked else THEME.paper)
    if choice.blocked:
        canvas.text(choice.label, left, room.y + OPTION // 2, SIZE, THEME.faint, BOLD, room=width)
    else:
        option(canvas, choice.label, left - 8, room.y + OPTION // 2, width)
    for each, place in zip(sums, places, strict=True):
        goods.draw_sum(canvas, each, *place)
    write(canvas, lines, left, y + 56, width)
    return box.bottom + GAP
