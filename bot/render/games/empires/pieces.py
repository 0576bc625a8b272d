"""The small pieces that several pictures share. A `look` is the number of a side's colour and shape."""

from functools import cache, lru_cache

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import style
from bot.render.games.empires.art import kids
from bot.render.games.empires.art.pen import GOLD, INK, WOOD, Pen, lit
from bot.render.games.empires.style import POPULARITY, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.empires.units import Squad, Unit

SUBJECT = "#3df0ff"  # of the line around the hex that a question is about
HALO = Edge("#ffffffd0", 3)  # of dark print on a tile
KID = 0.48  # the zoom of a figure on a small hex
# From left to right, so that the thrower's ball and the slugger's bat stand free.
RANKS = (Unit.THROWER, Unit.KNIGHT, Unit.LEADER, Unit.SLUGGER)
_HITS = (("#e9e4d8", THEME.faint), (GOLD, INK), (INK, WHITE))  # a miss, a stun and a knockout


def _pill(width: int, height: int, colour: str, edge: str) -> Canvas:
    pill = Canvas(width, height)
    pill.rounded(pill.bounds, edge, height // 2)
    pill.rounded(pill.bounds.inset(3), colour, height // 2 - 3)
    return pill


def members(squad: Squad) -> tuple[Unit, ...]:
    """The figures that stand for an army: one of each kind, and two if it is large and all of one kind."""
    kinds = tuple(kind for kind in RANKS if squad[kind])
    return (*kinds, *kinds) if len(kinds) == 1 and sum(squad) > 2 else kinds


@lru_cache(maxsize=512)
def gang(kinds: tuple[Unit, ...], look: int) -> Piece:
    """Figures shoulder to shoulder, with any leader in front."""
    pitch = 46 if len(kinds) < 4 else 38
    group = Canvas(kids.WIDTH + pitch * (len(kinds) - 1), kids.HEIGHT)
    for row, kind in sorted(enumerate(kinds), key=lambda each: each[1] is Unit.LEADER):
        group.place(kids.kid(kind, look), kids.WIDTH / 2 + pitch * row, kids.HEIGHT / 2)
    return group.cut(edge=Edge(WHITE, 5))


@lru_cache(maxsize=512)
def strength(units: int, look: int, *, shaped: bool = True) -> Piece:
    """The number of units in an army, beside its side's shape or, where there is no room, in its colour."""
    width, colours = fonts.width(str(units), 44, THEME.face), seats.LOOKS[look]
    pill = (
        _pill(width + 54, 46, WHITE, INK) if shaped else _pill(max(48, width + 14), 46, colours.colour, INK)
    )
    if shaped:
        seats.mark(pill, look, 23, 23, 34)
    x, ink = (42 + width / 2, INK) if shaped else (pill.bounds.centre, colours.ink)
    pill.text(str(units), x, 23, 44, ink, THEME.face, "centre")
    return pill.cut()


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


@lru_cache(maxsize=512)
def banner(name: str, look: int | None) -> Piece:
    """A hex's name: on its owner's colour, or on the bare ground."""
    width = fonts.width(name, 39, THEME.face) + 18
    face = Canvas(max(54, width), 42)
    if look is None:
        face.text(name, face.bounds.centre, 21, 39, INK, THEME.face, "centre", edge=HALO)
    else:
        face.rounded(face.bounds, seats.LOOKS[look].colour, 12)
        face.text(name, face.bounds.centre, 21, 39, seats.LOOKS[look].ink, THEME.face, "centre")
    return face.cut()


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
def arrow(look: int | None) -> Piece:
    """It points right: in its side's colour for a march, and white for a retreat."""
    face = Canvas(42, 36)
    colour, edge = (WHITE, INK) if look is None else (seats.LOOKS[look].colour, seats.LOOKS[look].ink)
    face.shape("M4 13 H20 V5 L38 18 L20 31 V23 H4 Z", colour, Edge(edge, 3))
    return face.cut()


@lru_cache(maxsize=8)
def line(colour: str) -> Piece:
    pen = Pen(48, 48)
    pen.bar("M8 32 L24 18 L40 32", 9, colour)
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
