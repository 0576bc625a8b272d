"""The small pieces that several pictures share. A `look` is the number of a side's colour and shape."""

from functools import cache, lru_cache
from math import cos, radians, sin

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, sheer
from bot.render.games.empires import style
from bot.render.games.empires.art import gear, kids
from bot.render.games.empires.art.pen import GOLD, INK, WOOD, Pen, lit
from bot.render.games.empires.style import POPULARITY, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.empires.units import Squad, Unit

SUBJECT = "#3df0ff"  # of the line around the hex that a question is about
COUNTER = 70  # its width
# From left to right.
RANKS = (Unit.THROWER, Unit.KNIGHT, Unit.LEADER, Unit.SLUGGER)
_ARROW = ((-17, -5), (-1, -5), (-1, -13), (17, 0), (-1, 13), (-1, 5), (-17, 5))
_HITS = (("#e9e4d8", THEME.faint), (GOLD, INK), (INK, WHITE))  # a miss, a stun and a knockout


def _pill(width: int, height: int, colour: str, edge: str) -> Canvas:
    pill = Canvas(width, height)
    pill.rounded(pill.bounds, edge, height // 2)
    pill.rounded(pill.bounds.inset(3), colour, height // 2 - 3)
    return pill


def members(squad: Squad) -> tuple[Unit, ...]:
    """The kinds of unit that an army has."""
    return tuple(kind for kind in RANKS if squad[kind])


@lru_cache(maxsize=512)
def counter(units: int, look: int) -> Piece:
    """A number of units, on their side's colour."""
    face, colours = Canvas(COUNTER, COUNTER), seats.LOOKS[look]
    middle = COUNTER / 2
    for size, colour in ((COUNTER, INK), (COUNTER - 4, WHITE), (COUNTER - 10, colours.colour)):
        face.disc(middle, middle, size, colour)
    face.text(str(units), middle, middle, 56 if units < 10 else 50, colours.ink, THEME.face, "centre")
    return face.cut()


@cache
def gear_of(kinds: tuple[Unit, ...]) -> Piece:
    """The gear of those kinds, side by side on a pale tray that lets the ground show."""
    pitch, zoom = (41, 0.8) if len(kinds) < 4 else (34, 0.7)
    tray = Canvas(pitch * len(kinds) + 8, 42)
    tray.rounded(tray.bounds, sheer(WHITE, 0.35), 16)
    for number, kind in enumerate(kinds):
        tray.place(gear.of(kind), 4 + pitch * (number + 0.5), 21, zoom)
    return tray.cut()


@cache
def fought() -> Piece:
    """Two crossed swords, plain enough to be seen at the foot of a small hex."""
    face = Canvas(50, 50)
    face.disc(25, 25, 50, INK)
    face.stroke("M14 36 L37 13 M36 36 L13 13", 4.5, WHITE)
    face.stroke("M12 28 L22 38 M38 28 L28 38", 3.5, GOLD)
    return face.cut()


@cache
def teacher() -> Piece:
    """The teacher, with a white edge that sets her off from the stripes of her patrol."""
    figure = kids.teacher()
    face = Canvas(figure.width, figure.height)
    face.fit(figure, face.bounds)
    return face.cut(edge=Edge(WHITE, 6))


@lru_cache(maxsize=128)
def number(units: int) -> Piece:
    pill = _pill(max(46, fonts.width(str(units), 40, THEME.face) + 16), 46, WHITE, INK)
    pill.text(str(units), pill.bounds.centre, 23, 40, INK, THEME.face, "centre")
    return pill.cut()


@lru_cache(maxsize=256)
def line_up(squad: Squad, look: int) -> Piece:
    """Each kind of unit, with its number beside it."""
    line, x = Canvas(1, 70), 0
    for kind in RANKS:
        if squad[kind]:
            line.place(kids.kid(kind, look), x + 28, 35, 0.5)
            x += 74 + line.text(str(squad[kind]), x + 60, 38, 46, INK, THEME.face)
    line.bounds = Box(0, 0, max(1, x), 70)
    return line.cut()


@cache
def flag(look: int) -> Piece:
    pen = Pen(96, 130)
    pen.solid("M12 10 Q34 2 52 9 Q72 15 92 8 V76 Q72 83 52 77 Q34 70 12 78 Z", WHITE)
    pen.bar("M9 7 V124", 6, WOOD)
    pen.shape(seats.outline(look, 53, 43, 62), seats.LOOKS[look].colour, Edge(INK, 2))
    return pen.cut()


@lru_cache(maxsize=64)
def badge(icon: str, colour: str = INK) -> Piece:
    face = Canvas(40, 40)
    face.disc(20, 20, 40, WHITE)
    face.token(icon, 20, 20, 36, colour)
    return face.cut()


@lru_cache(maxsize=32)
def defence(amount: int) -> Piece:
    """What the ground does to an attacker's rolls."""
    pen = Pen(56, 56)
    pen.solid("M4 6 Q28 0 52 6 V30 Q50 46 28 53 Q6 46 4 30 Z", "#dfe6ee")
    pen.text(f"{-amount:+}" if amount else "", 28, 26, 39, INK, THEME.face, "centre")
    return pen.cut()


@lru_cache(maxsize=128)
def popularity(amount: int | None) -> Piece:
    face = Canvas(50, 50)
    face.disc(25, 25, 50, WHITE)
    face.disc(25, 25, 44, lit(POPULARITY))
    if amount is not None:
        face.text(str(amount), 25, 25, 39, WHITE, THEME.face, "centre")
    return face.cut()


@lru_cache(maxsize=128)
def odds(figure: str) -> Piece:
    pill = _pill(fonts.width(figure, 42, THEME.face) + 26, 50, INK, WHITE)
    pill.text(figure, pill.bounds.centre, 25, 42, THEME.accent, THEME.face, "centre")
    return pill.cut()


@cache
def arrow(look: int | None, heading: int = 0) -> Piece:
    """In its side's colour for a march, and white for a retreat. `heading` is in degrees, clockwise from the right."""
    face, east, south = Canvas(44, 44), cos(radians(heading)), sin(radians(heading))
    colour, edge = (WHITE, INK) if look is None else (seats.LOOKS[look].colour, seats.LOOKS[look].ink)
    face.shape(
        [(22 + x * east - y * south, 22 + x * south + y * east) for x, y in _ARROW], colour, Edge(edge, 3)
    )
    return face.cut(edge=Edge(INK, 2.5) if edge == WHITE else None)


@cache
def ring() -> Piece:
    """A corner of the line around a subject, for the key."""
    pen = Pen(48, 48)
    pen.bar("M8 32 L24 18 L40 32", 9, SUBJECT)
    return pen.cut()


@lru_cache(maxsize=128)
def die(face: int | None, hit: int, *, rolled: bool) -> Piece:
    """A face that misses, stuns or knocks out. One that has been rolled stands out with an edge."""
    side, (colour, ink) = Canvas(56, 60), _HITS[hit]
    box = Box(2, 6, 52, 52)
    side.rounded(box, INK if rolled else colour, 12)
    side.rounded(box.inset(3), colour, 9)
    if face is not None:
        side.text(str(face), box.centre - 2, box.middle + 1, 40, ink, THEME.face, "centre")
    if hit:
        icon, paint = ("round-star", WHITE) if hit == 1 else (style.KNOCKOUT, "#ff7a4a")
        side.icon(icon, 45, 12, 20, paint, Edge(INK, 1.5))
    return side.cut()
