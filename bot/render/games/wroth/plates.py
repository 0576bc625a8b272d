"""A region's name plate: a banner in its controller's colour, with its token and any bonus that it would pay."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style
from bot.render.games.wroth.land import PLATE
from bot.render.games.wroth.standing import Group, Part
from bot.render.games.wroth.style import IVORY, OBSIDIAN, SMALL, THEME, Legible
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import control
from engines.games.wroth.scenarios import Hold
from engines.games.wroth.state import State

GOAL = "padlock"
_NAME, _LONGEST_NAME, _SLATE = 44, 240, "#3d4246"
_END, _PAD = 6, 4  # the margins of a banner, and of its name
_LENGTHS = 16  # between two lengths of banner, so that few are painted


class Plate(NamedTuple):
    name: str
    look: int | None  # its controller's
    points: int
    bonus: int  # its controller's, for being alone and for elites
    spoils: Face | None
    to_hold: bool


def must_be_held(state: State, region: int) -> bool:
    return bool(state.scenario and isinstance(goal := state.scenario.goal, Hold) and region in goal.hold)


def of(state: State, say: Writer, region: int) -> Plate:
    holder, token = control.controller(state, region), state.tokens[region - 1]
    _, alone, stars = (0, 0, 0) if holder is None else control.pay(state, holder, region)
    look = None if holder is None else style.look_of(state, holder)
    name = say(state.pack.names[region])
    return Plate(name, look, token.points, alone + stars, token.action, must_be_held(state, region))


@lru_cache(maxsize=512)
def group(plate: Plate, room: int, option: str = "") -> Group:
    """Where the region can be chosen, its button's name stands in place of its own."""
    inside, signs = room - 2 * _END, _signs(plate)
    if option:
        if _width([button(option, inside), *signs]) > inside:
            signs = _signs(plate._replace(bonus=0))
        row = [button(option, inside - _width(signs)), *signs]
    else:
        ink = IVORY if plate.look is None else seats.LOOKS[plate.look].ink
        crown = [] if plate.look is None else [crowned(plate.look)]
        if _width([*crown, *signs]) + fonts.width(plate.name, SMALL, THEME.face) + 2 * _PAD > inside:
            crown = []
        row = [*crown, _name(plate.name, ink, min(_LONGEST_NAME, inside - _width([*crown, *signs]))), *signs]
    width = min(room, _LENGTHS * ceil((_width(row) + 2 * _END) / _LENGTHS))
    left, parts = (width - _width(row)) / 2, [Part(_ribbon(plate.look, width), width / 2, PLATE / 2)]
    for piece in row:
        parts.append(Part(piece, left + piece.width / 2, PLATE / 2))
        left += piece.width
    return Group(width, PLATE, tuple(parts))


def _width(row: Sequence[Piece]) -> int:
    return sum(piece.width for piece in row)


def _signs(plate: Plate) -> list[Piece]:
    signs = [counters.seal(GOAL)] if plate.to_hold else []
    if plate.spoils:
        signs.append(counters.spoils(plate.spoils))
    points = (
        counters.coin_with_bonus(plate.points, plate.bonus) if plate.bonus else counters.coin(plate.points)
    )
    return [*signs, points]


@lru_cache(maxsize=32)
def start(words: str, points: int, room: int) -> Group:
    """In place of the banner of the region that troops leave: words on white, like its outline."""
    coin = counters.coin(points)
    name = _name(words, THEME.ink, room - 2 * _END - coin.width)
    face = Canvas(name.width + coin.width + 2 * _END, PLATE)
    face.rounded(face.bounds, OBSIDIAN, 12)
    face.rounded(face.bounds.inset(2), WHITE, 10)
    face.place(name, _END + name.width / 2, PLATE / 2)
    face.place(coin, _END + name.width + coin.width / 2, PLATE / 2)
    return Group.of(face.cut())


@lru_cache(maxsize=128)
def _ribbon(look: int | None, width: int) -> Piece:
    face = Canvas(width, PLATE)
    face.rounded(Box(0, 1, width, PLATE - 2), OBSIDIAN, 12)
    face.rounded(
        Box(2, 3, width - 4, PLATE - 6), style.lit(_SLATE if look is None else seats.LOOKS[look].colour), 10
    )
    return face.cut()


@lru_cache(maxsize=256)
def _name(name: str, ink: str, room: int) -> Piece:
    face = Legible(min(room, fonts.width(name, _NAME, THEME.face) + 2 * _PAD), PLATE)
    room = face.bounds.width - 2 * _PAD
    face.text(name, _PAD, PLATE // 2 - 1, _NAME, ink, THEME.face, room=room, may_cut=True)
    return face.cut()


@cache
def crowned(look: int) -> Piece:
    """The sign of control: a crown on a seat's shape."""
    face, ink = Canvas(44, PLATE), seats.LOOKS[look].ink
    face.shape(seats.outline(look, 22, 41, 28), ink)
    face.place(counters.crown(), 22, 13)
    return face.cut()


@lru_cache(maxsize=64)
def button(name: str, room: int) -> Piece:
    """An option's mark, as tall as a plate."""
    width = min(room, fonts.width(name, frame.SIZE, BOLD) + 26)
    # `frame.option` keeps a margin from a picture's edge, which the piece's own width leaves out.
    mark, face = Legible(width + 8, PLATE), Canvas(width, PLATE)
    frame.option(mark, name, mark.bounds.centre, PLATE // 2, width)
    face.place(mark.cut(), width / 2, PLATE / 2)
    return face.cut()


@lru_cache(maxsize=8)
def on_sand(name: str) -> Piece:
    """The name of the shores."""
    face = Canvas(min(150, fonts.width(name, 42, THEME.face) + 4), 44)
    face.text(name, 2, 22, 42, "#6b5a35", THEME.face, room=146, may_cut=True)
    return face.cut()
