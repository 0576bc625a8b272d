"""A cold sea, parchment and ember; and the signs for dice, Corra and points."""

from bot.render import seats
from bot.render.artist import Theme
from bot.render.canvas import WHITE, Box, Canvas, mix
from bot.render.fonts import BOLD
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State

THEME = Theme(
    face="Grenze-ExtraBold.ttf",
    ground="#1d4653",
    shadow="#102a33",
    paper="#f7f0de",
    ink="#22262a",
    faint="#666258",
    accent="#f6b84c",
)
SAND, LAND, CORRA, EYE = "#ecd9a4", "#cfccbb", "#13897f", "#5b3a8e"
FACES = {
    Face.MINE: ("mining", CORRA),
    Face.EXTEND: ("flying-flag", "#4d7d22"),
    Face.MANEUVER: ("boot-prints", "#2c5f9e"),
    Face.BATTLE: ("crossed-swords", "#b3322a"),
    Face.STRIKE: ("focused-lightning", "#a85c00"),
    Face.ASSAULT: ("battle-axe", "#7d1f3c"),
    Face.DOUBLE: ("cycle", EYE),
}


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def die(canvas: Canvas, face: Face, x: int, y: int, size: int, *, all_seeing: bool = False) -> None:
    """An action die is a coloured square. The all-seeing die is pale, in a purple frame."""
    (icon, colour), box = FACES[face], Box(x - size // 2, y - size // 2, size, size)
    body = EYE if all_seeing else colour
    canvas.rounded(box.moved(0, size // 14), mix(body, "#000000", 0.45), size // 5)
    canvas.rounded(box, body, size // 5)
    if all_seeing:
        canvas.disc(x, y, size * 7 // 8, WHITE)
    canvas.icon(icon, x, y, size * (10 if all_seeing else 12) // 16, EYE if all_seeing else WHITE)


def points(canvas: Canvas, number: int, x: int, y: int, size: int) -> None:
    canvas.disc(x, y, size, THEME.ink)
    canvas.disc(x, y, size - 6, THEME.accent)
    canvas.text(str(number), x, y, size * 2 // 3, THEME.ink, BOLD, "centre")
