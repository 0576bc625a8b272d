"""The parts that all games' pictures share, such as the title bar, the standings and the marks on options."""

from collections.abc import Callable, Container, Sequence

from bot.render import fonts, seats
from bot.render.canvas import IN_ENGLISH, Canvas
from bot.render.colours import WHITE, mix, sheer
from bot.render.fonts import BOLD
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import TALLEST, PhoneCanvas
from bot.render.theme import Theme
from engines.core.messages import Text, Value
from engines.core.writer import Writer

TITLE_BAR = 100
TOP = TITLE_BAR + 22
SIZE = 40  # of ordinary text
KEY_ROW = 54
OPTION_HEIGHT = 60
STANDINGS = 62  # their height
OPTION_EDGE, _OPTION_INK = "#5865f2", "#1c1e3a"  # the edge has the colour of Discord's buttons
_KEY_INDENT, _KEY_GAP = 60, 10

# A sign and its meaning. The sign is a piece, an icon with its colour, or a function that draws it around a point.
KeyEntry = tuple[Piece | tuple[str, str] | Callable[[Canvas, int, int], object], Text]


def sheet(
    theme: Theme,
    title: Text,
    status: Text = "",
    height: int = TALLEST,
    *,
    say: Writer = IN_ENGLISH,
    backdrop: Piece | None = None,
) -> PhoneCanvas:
    """A canvas with the ground and the title bar. Where the height is known only at the end, finish with `trimmed`.

    To have messages in the reader's language, pass the artist's `writer(names)` as `say`.
    A `backdrop` is laid on the ground, from the top left corner.
    """
    canvas = PhoneCanvas.blank(height, theme.ground, say=say)
    if backdrop:
        canvas.place(backdrop, backdrop.width / 2, backdrop.height / 2)
    title_bar(canvas, theme, title, status)
    return canvas


def title_bar(canvas: Canvas, theme: Theme, title: Text, status: Text = "") -> None:
    canvas.fill(Box(0, 0, WIDTH, TITLE_BAR), theme.shadow)
    canvas.fill(Box(0, TITLE_BAR - 4, WIDTH, 4), theme.accent)
    used = canvas.text(status, WIDTH - MARGIN, 48, SIZE, theme.paper, BOLD, "right", room=640)
    canvas.text(title, MARGIN, 48, 56, theme.accent, theme.face, room=WIDTH - 3 * MARGIN - used)


def standings(
    canvas: Canvas,
    theme: Theme,
    top: int,
    names: Sequence[str],
    scores: Sequence[int],
    to_move: Container[int] = (),
) -> int:
    """Draws a row with each seat's shape and score, and its name where there is room. Returns the row's end."""
    row = Box(MARGIN // 2, top, WIDTH - MARGIN, STANDINGS)
    for seat, box in enumerate(row.cells(len(scores), gap=10)):
        ink = theme.ink if seat in to_move else theme.paper
        canvas.rounded(box, theme.paper if seat in to_move else sheer(theme.shadow, 0.85), STANDINGS // 2)
        seats.mark(canvas, seat, box.x + 34, box.middle, 48, theme)
        used = canvas.text(str(scores[seat]), box.right - 20, box.middle, 44, ink, BOLD, "right")
        if (room := box.width - used - 98) >= 90:
            canvas.text(names[seat], box.x + 66, box.middle, SIZE, ink, room=room, may_cut=True)
    return row.bottom


def caption(canvas: Canvas, theme: Theme, y: int, title: Text, remark: Text = "") -> None:
    """Writes a heading on the ground, with a remark at the right."""
    used = canvas.text(title, MARGIN + 4, y, 44, theme.accent, theme.face)
    canvas.text(
        remark, WIDTH - MARGIN - 4, y, SIZE, theme.paper, align="right", room=WIDTH - 4 * MARGIN - used
    )


def key(canvas: Canvas, theme: Theme, top: int, entries: Sequence[KeyEntry], rows: int | None = None) -> int:
    """Names signs in as many rows as they need, or in the first `rows`. Returns the `y` at which it ends."""
    for row in _key_rows(entries, canvas.say)[:rows]:
        widths = [key_width(entry, canvas.say) for entry in row]
        x = (WIDTH - sum(widths) - _KEY_GAP * (len(row) - 1)) // 2
        for entry, width in zip(row, widths, strict=True):
            key_plate(canvas, theme, Box(x, top + 2, width, KEY_ROW - 4), entry)
            x += width + _KEY_GAP
        top += KEY_ROW
    return top


def key_height(entries: Sequence[KeyEntry], say: Writer = IN_ENGLISH) -> int:
    return KEY_ROW * len(_key_rows(entries, say))


def key_width(entry: KeyEntry, say: Writer) -> int:
    return min(WIDTH - 2 * MARGIN, _KEY_INDENT + fonts.width(say(entry[1]), SIZE) + 12)


def key_plate(canvas: Canvas, theme: Theme, box: Box, entry: KeyEntry) -> None:
    (sign, meaning), size = entry, box.height - 6
    indent = _KEY_INDENT + box.height - KEY_ROW + 4
    x = box.x + indent // 2
    canvas.rounded(box, mix(theme.shadow, theme.paper, 0.2), 12)
    if isinstance(sign, Piece):
        canvas.fit(sign, Box.around(x, box.middle, size + 8, size))
    elif callable(sign):
        sign(canvas, x, box.middle)
    else:
        canvas.token(sign[0], x, box.middle, size, sign[1])
    canvas.text(meaning, box.x + indent, box.middle, SIZE, theme.paper, room=box.width - indent)


def _key_rows(entries: Sequence[KeyEntry], say: Writer) -> list[list[KeyEntry]]:
    rows: list[list[KeyEntry]] = []
    free = 0
    for entry in entries:
        if (width := key_width(entry, say) + _KEY_GAP) > free:
            rows.append([])
            free = WIDTH - 2 * MARGIN + _KEY_GAP
        rows[-1].append(entry)
        free -= width
    return rows


def option(canvas: Canvas, name: Value, x: int, y: int, room: int = WIDTH) -> Box:
    """Marks something that can be chosen with the name on its button, around the point. Nothing else looks so."""
    name = canvas.fitting(name, SIZE, room - 16, BOLD)
    width = min(room, fonts.width(name, SIZE, BOLD) + 32)
    box = Box(min(max(4, x - width // 2), WIDTH - 4 - width), y - OPTION_HEIGHT // 2, width, OPTION_HEIGHT)
    canvas.rounded(box, OPTION_EDGE, 16)
    canvas.rounded(box.inset(6), WHITE, 11)
    canvas.text(name, box.centre, y, SIZE, _OPTION_INK, BOLD, "centre", width - 16)
    return box


def nameplate(
    canvas: Canvas,
    seat: int,
    name: str,
    x: int,
    y: int,
    colour: str,
    room: int,
    size: int = SIZE,
    *,
    theme: Theme | None = None,
) -> int:
    """Draws the seat's shape and name. Returns the width used."""
    seats.mark(canvas, seat, x + size * 2 // 3, y, size * 4 // 3, theme)
    indent = size * 3 // 2
    return indent + canvas.text(name, x + indent, y, size, colour, BOLD, room=room - indent, may_cut=True)


def tag(canvas: Canvas, text: Value, right: int, y: int, colour: str, ink: str, size: int = SIZE) -> int:
    """Draws a small label that ends at `right`. Returns its width."""
    box = Box(0, y - size * 2 // 3, canvas.width(text, size, BOLD) + size * 3 // 4, size * 4 // 3)
    box = box.moved(right - box.width, 0)
    canvas.rounded(box, colour, box.height // 2)
    canvas.text(text, box.centre, y, size, ink, BOLD, "centre")
    return box.width


def race(
    canvas: Canvas,
    theme: Theme,
    track: Box,
    seat: int,
    points: int,
    end: int,
    *,
    coming: int = 0,
    step: int = 5,
) -> None:
    """Draws a bar of the points scored, and paler beyond them those to come."""
    colour = seats.look(seat, theme).colour
    canvas.rounded(track, mix(theme.paper, theme.ink, 0.14), 8)
    for reach, paint in ((points + coming, mix(theme.paper, colour, 0.45)), (points, colour)):
        if reach:
            canvas.rounded(track._replace(width=max(16, track.width * min(reach, end) // end)), paint, 8)
    for mark in range(step, end, step):
        canvas.fill(Box(track.x + track.width * mark // end - 1, track.y, 3, track.height), theme.paper)
