"""The scene of a finished game: the winners' armies before Kidopolis, among the ground that they hold."""

from collections.abc import Sequence
from functools import cache

from bot.render import seats
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.empires import pieces, style
from bot.render.games.empires.art import kids, props, school
from bot.render.games.empires.art.pen import CREAM, Pen
from bot.render.painting import Piece
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.state import State
from engines.games.empires.units import Unit

_HORIZON, _FEET = 380, 770
_PLOTS = ((225, 420), (855, 420), (80, 450), (1000, 450))
_FRONT_ROW, _BACK_ROW = 7, 8


@cache
def schoolyard() -> Piece:
    yard = Canvas.blank(SCENE.height, Gradient(("#8fd05a", "#b4e272", "#7cc550")), SCENE.width)
    yard.place(school.horizon(SCENE.width, _HORIZON), SCENE.centre, _HORIZON / 2)
    yard.place(school.schoolhouse(), SCENE.centre, 270, 0.95)
    yard.oval(SCENE.centre, 690, 1060, 330, "#fde6a6")
    return yard.cut()


def _bunting(looks: Sequence[int]) -> Piece:
    pen = Pen(SCENE.width, 160)
    for edge, way in ((0, 1), (SCENE.width, -1)):
        pen.stroke(f"M{edge} 20 Q{edge + way * 250} 130 {SCENE.centre} 50", 3, CREAM)
        for number in range(7):
            share = (number + 0.6) / 8
            x = edge + way * (500 * share * (1 - share) + 540 * share**2)
            y = 20 * (1 - share) ** 2 + 260 * share * (1 - share) + 50 * share**2
            pen.solid(
                f"M{x - 22} {y} h44 l-22 46 Z",
                CREAM if number % 2 else seats.LOOKS[looks[number // 2 % len(looks)]].colour,
            )
    return pen.cut()


def _crowd(state: State, winners: Sequence[int]) -> list[Piece]:
    """The winners' leaders, and then their other units on the map, kind by kind in turn."""
    crowd = [kids.kid(Unit.LEADER, style.look_of(state, seat)) for seat in winners]
    for number in range(_FRONT_ROW + _BACK_ROW):
        for seat in winners:
            on_map = state.empires[seat].side.units.minus(state.supply(seat))
            there = on_map._replace(leaders=on_map.leaders - 1)
            crowd += [
                kids.kid(kind, style.look_of(state, seat)) for kind in pieces.RANKS if there[kind] > number
            ]
    return crowd[: _FRONT_ROW + _BACK_ROW]


def draw(state: State, winners: Sequence[int]) -> Piece:
    scene, points = Canvas(SCENE.width, SCENE.height), [empire.points for empire in state.empires]
    if not winners and len(points) > state.players and points[-1] == max(points):
        winners = [state.players]
    looks = [style.look_of(state, seat) for seat in winners]
    scene.fit(schoolyard(), SCENE)
    if looks:
        scene.place(_bunting(looks), SCENE.centre, 180)
    held = {
        state.ground[place]: seat
        for seat in winners
        for place in state.territories(seat)
        if place != KIDOPOLIS
    }
    best = sorted(held, key=lambda tile: (tile.kind not in (Kind.PLAYGROUND, Kind.TREE), -tile.popularity))
    for tile, (x, y) in zip(best, _PLOTS, strict=False):
        scene.place(props.prop(style.icon(state.pack, tile)), x, y, 1.4)
        scene.place(pieces.flag(style.look_of(state, held[tile])), x + 56, y + 36, 0.6)
    if (keeper := state.owners[KIDOPOLIS]) is not None:
        scene.place(pieces.flag(style.look_of(state, keeper)), SCENE.centre + 39, 196)
    scene.place(props.prop(style.icon(state.pack, state.pack.centre)), SCENE.centre, 400, 3)
    _people(scene, state, winners)
    return scene.cut()


def _people(scene: Canvas, state: State, winners: Sequence[int]) -> None:
    """The crowd spreads out from the middle. The others sit dazed at the sides, or around the teacher if nobody won."""
    crowd = _crowd(state, winners)
    for number, figure in enumerate(crowd[_FRONT_ROW:]):
        way = 1 if number % 2 else -1
        scene.place(figure, SCENE.centre + way * (120 + 84 * (number // 2)), 560, 1.05, flip=way > 0)
    for number, figure in reversed(list(enumerate(crowd[:_FRONT_ROW]))):
        way, rank = 1 if number % 2 else -1, (number + 1) // 2
        x = SCENE.centre + way * (40 + 106 * rank) if rank else SCENE.centre
        # The first figures are the winners' leaders. Those who share a victory are equally large.
        zoom = 1.35 if number >= len(winners) else 2 if len(winners) == 1 else 1.6
        scene.place(figure, x, _FEET - kids.HEIGHT * zoom / 2, zoom, flip=bool(rank) and way > 0)
    if not winners:
        scene.place(kids.teacher(), SCENE.centre, 620, 1.8)
    for number, seat in enumerate(seat for seat in range(state.players) if seat not in winners):
        way = 1 if number % 2 else -1
        x, y = (
            (484 - 14 * (number // 2), 560 + 76 * (number // 2))
            if winners
            else (190 + 130 * (number // 2), 690)
        )
        scene.place(kids.dizzy(seat), SCENE.centre + way * x, y, 0.8 if winners else 1.2, flip=way > 0)
