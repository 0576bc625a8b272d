"""A region's name plate: a banner in its controller's colour, with its token and any bonus that it would pay."""

from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style
from bot.render.games.wroth.land import PLATE
from bot.render.games.wroth.style import IVORY, OBSIDIAN, SMALL, THEME, Legible
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import control
from engines.games.wroth.scenarios import Hold
from engines.games.wroth.state import State

GOAL = "padlock"
_SIGN, _SHAPE, _NAME, _END, _SLATE = 46, 31, 44, 14, "#3d4246"


class Plate(NamedTuple):
    name: str
    look: int | None  # its controller's
    points: int
    bonus: int  # for being alone, and for stars
    spoils: Face | None
    to_hold: bool


def must_be_held(state: State, region: int) -> bool:
    return bool(state.scenario and isinstance(goal := state.scenario.goal, Hold) and region in goal.hold)


def of(state: State, say: Writer, region: int) -> Plate:
    holder, token = control.controller(state, region), state.tokens[region - 1]
    return Plate(
        say(state.pack.names[region]),
        None if holder is None else style.look_of(state, holder),
        token.points,
        0 if holder is None else sum(control.pay(state, holder, region)) - token.points,
        token.action,
        must_be_held(state, region),
    )


@lru_cache(maxsize=512)
def piece(plate: Plate, room: int, option: str = "") -> Piece:
    """Where the region can be chosen, its button's name stands in place of its own."""
    bonus = f"+{plate.bonus}" if plate.bonus else ""
    signs = _SIGN * (bool(plate.spoils) + plate.to_hold) + 50 + fonts.width(bonus, SMALL, BOLD) + 10
    own = fonts.width(plate.name, _NAME, THEME.face) + _END + 8
    # The controller's shape stands before the name, if both have room.
    shaped = plate.look is not None and not option and own + _SHAPE + signs <= room
    indent = _SHAPE if shaped else 0
    named = min(room - signs, fonts.width(option, frame.SIZE, BOLD) + 26 if option else own + indent)
    face, y = Legible(named + signs, PLATE), PLATE // 2
    seat = None if plate.look is None else seats.LOOKS[plate.look]
    colour, ink, right = seat.colour if seat else _SLATE, seat.ink if seat else IVORY, named + signs - 2
    banner = [(2, 5), (right, 5), (right - 5, y), (right, PLATE - 5), (2, PLATE - 5), (8, y)]
    face.shape(banner, style.lit(colour), Edge(OBSIDIAN, 2))
    if option:
        face.place(button(option, named), named / 2, y)
    else:
        face.text(
            plate.name,
            _END + indent,
            y - 1,
            _NAME,
            ink,
            THEME.face,
            room=named - _END - indent - 2,
            may_cut=True,
        )
    if plate.look is not None and shaped:
        face.shape(seats.outline(plate.look, _END + 13, y, 28), ink)
    left = named + 1
    if plate.to_hold:
        face.place(counters.seal(GOAL), left + 22, y)
        left += _SIGN
    if plate.spoils:
        face.place(counters.die(plate.spoils), left + 22, y, 0.4)
        left += _SIGN
    face.place(counters.coin(plate.points), left + 25, y)
    face.text(bonus, left + 50, y, SMALL, ink, BOLD)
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
