"""The parts that all games' pictures share: the title bar, captions and a seat's name."""

from collections.abc import Sequence

from bot.render import fonts, seats
from bot.render.artist import Theme
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, mix
from bot.render.fonts import BOLD

TITLE_BAR = 100
TOP = TITLE_BAR + 22


def page(theme: Theme, height: int, title: str, status: str = "") -> Canvas:
    canvas = Canvas.blank(height, theme.ground)
    canvas.fill(Box(0, 0, WIDTH, TITLE_BAR), theme.shadow)
    canvas.fill(Box(0, TITLE_BAR - 4, WIDTH, 4), theme.accent)
    used = canvas.text(status, WIDTH - MARGIN, 48, 36, theme.paper, BOLD, "right", room=600)
    canvas.text(title, MARGIN, 48, 56, theme.accent, theme.face, room=WIDTH - 3 * MARGIN - used)
    return canvas


def caption(canvas: Canvas, theme: Theme, y: int, title: str, remark: str = "") -> None:
    """A heading on the ground, with a remark at the right."""
    used = canvas.text(title, MARGIN + 4, y, 36, theme.accent, theme.face)
    canvas.text(remark, WIDTH - MARGIN - 4, y, 30, theme.paper, align="right", room=WIDTH - 4 * MARGIN - used)


def legend(canvas: Canvas, theme: Theme, y: int, entries: Sequence[tuple[str, str, str]]) -> None:
    """A row that names the signs: an icon, its colour and its meaning each."""
    widths = [46 + fonts.width(meaning, 28) for _, _, meaning in entries]
    gap = (WIDTH - 2 * MARGIN - sum(widths)) // len(entries)
    x = MARGIN + gap // 2
    for (icon, colour, meaning), width in zip(entries, widths, strict=True):
        canvas.token(icon, x + 20, y, 40, colour)
        canvas.text(meaning, x + 46, y, 28, theme.paper)
        x += width + gap


def nameplate(
    canvas: Canvas, seat: int, name: str, x: int, y: int, colour: str, room: int, size: int = 36
) -> int:
    """The seat's shape and name. Returns the width used."""
    seats.mark(canvas, seat, x + size * 2 // 3, y, size * 4 // 3)
    indent = size * 3 // 2
    return indent + canvas.text(name, x + indent, y, size, colour, BOLD, room=room - indent)


def tag(canvas: Canvas, text: str, right: int, y: int, colour: str, ink: str, size: int = 28) -> int:
    """A small label that ends at `right`. Returns its width."""
    box = Box(0, y - size * 3 // 4, fonts.width(text, size, BOLD) + size, size * 3 // 2)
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
    """A bar of the points scored, and paler beyond them those to come."""
    colour = seats.LOOKS[seat].colour
    canvas.rounded(track, mix(theme.paper, theme.ink, 0.14), 8)
    for reach, paint in ((points + coming, mix(theme.paper, colour, 0.45)), (points, colour)):
        if reach:
            canvas.rounded(track._replace(width=max(16, track.width * min(reach, end) // end)), paint, 8)
    for mark in range(step, end, step):
        canvas.fill(Box(track.x + track.width * mark // end - 1, track.y, 3, track.height), theme.paper)
