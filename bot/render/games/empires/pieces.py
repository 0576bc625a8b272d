"""The pieces and marks that several pictures share. Each is drawn around a point."""

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.empires import style
from bot.render.games.empires.style import POPULARITY, STUN, THEME
from bot.render.layout import Box, Point
from bot.render.seats import Look
from engines.games.empires.units import Squad

SQUAD_HEIGHT, DIE = 58, 54
HITS = (style.RULE, STUN, THEME.ink)  # a miss, a stun and a knockout
_UNIT, _PADDING = 42, 10


def army(canvas: Canvas, x: int, y: int, size: int, units: int, look: Look) -> None:
    """Draws a counter with the number of units."""
    canvas.disc(x, y + size // 14, size, THEME.shadow)
    canvas.disc(x, y, size, WHITE)
    canvas.disc(x, y, size - 6, look.colour)
    canvas.text(
        str(units), x, y, max(SIZE, size * (7 if units > 9 else 8) // 11), look.ink, THEME.face, "centre"
    )


def squad_width(squad: Squad) -> int:
    return _PADDING + sum(_UNIT + fonts.width(str(n), SIZE, BOLD) + _PADDING for n in squad if n)


def squad(canvas: Canvas, x: int, y: int, units: Squad, look: Look) -> None:
    """Draws a counter with the number of each kind of unit."""
    ink, width = look.ink, squad_width(units) + 4
    box = Box(x - width // 2, y - SQUAD_HEIGHT // 2, width, SQUAD_HEIGHT)
    canvas.rounded(box._replace(height=box.height + 4), THEME.shadow, 22)
    canvas.rounded(box, WHITE, 22)
    canvas.rounded(box.inset(3), look.colour, 19)
    left = box.x + _PADDING + 2
    for icon, number in zip(style.UNITS, units, strict=True):
        if number:
            canvas.icon(icon, left + _UNIT // 2 - 2, y, _UNIT - 10, ink)
            left += _UNIT + canvas.text(str(number), left + _UNIT, y, SIZE, ink, BOLD) + _PADDING


def badge(canvas: Canvas, x: int, y: int, icon: str, size: int = 46, colour: str = THEME.shadow) -> None:
    canvas.disc(x, y, size, WHITE)
    canvas.token(icon, x, y, size - 4, colour)


def popularity(canvas: Canvas, x: int, y: int, amount: int | None = None, size: int = 50) -> None:
    canvas.disc(x, y, size, WHITE)
    canvas.disc(x, y, size - 4, POPULARITY)
    if amount is not None:
        canvas.text(str(amount), x, y, max(SIZE, size * 2 // 3), WHITE, THEME.face, "centre")


def arrow(canvas: Canvas, tail: Point, tip: Point, thickness: int, look: Look, *, retreat: bool) -> None:
    """Draws an arrow: in its side's colour for a march, and white for a retreat."""
    canvas.arrow(tail, tip, thickness, *((WHITE, THEME.shadow) if retreat else (look.colour, look.ink)))


def die(canvas: Canvas, x: int, y: int, face: int | None, hit: int, size: int = DIE) -> None:
    colour, ink = HITS[hit], WHITE if hit else THEME.faint
    box = Box(x - size // 2, y - size // 2, size, size)
    canvas.rounded(box, mix(colour, WHITE if hit else THEME.ink, 0.35), 12)
    canvas.rounded(box.inset(2), colour, 10)
    if face is not None:
        canvas.text(str(face), x, y, SIZE, ink, BOLD, "centre")
