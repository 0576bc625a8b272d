"""One territory: its ground, and inside it its name, its terrain and its armies.

A small hex has its army's gear in a row, above its terrain and a counter. A large one has a child for each kind of
unit.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import edges, pieces, style, tiles
from bot.render.games.empires.art import kids, props
from bot.render.games.empires.style import THEME
from bot.render.games.empires.tiles import Light, Spot
from bot.render.layout import Box, Point
from bot.render.painting import Piece
from engines.core.messages import Text, name_of
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.state import Phase, State
from engines.games.empires.units import Squad

_MOST_IN_A_ROW = 4  # on a large hex. Beyond that its terrain makes way
_PIP = 26  # from one dot of popularity to the next
_CALM = 0.8  # the opacity of terrain that should not catch the eye
# Where a small hex's badges stand, as shares of its width and height from its middle.
_BADGES = ((-0.08, 0.385), (-0.34, 0.28), (0.14, 0.42))


class Marking(NamedTuple):
    option: Text = ""  # the name on its button
    odds: Text = ""
    fought: bool = False
    shot_at: bool = False
    patrolled: bool = False
    faded: bool = False  # unless it is an option

    @property
    def light(self) -> Light:
        return Light.OPTION if self.option else Light.FADED if self.faded else Light.DAY


def patrol(state: State) -> frozenset[int]:
    return frozenset() if state.phase in (Phase.BUILD, Phase.OVER) else state.patrolled()


class Territory:
    def __init__(self, canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
        self._canvas, self._state, self._place, self._spot, self._marking = (
            canvas,
            state,
            place,
            spot,
            marking,
        )
        owner = state.owners[place]
        self._look = None if owner is None else style.look_of(state, owner)
        self._stunned = sum(state.stunned[place])
        self._has_teacher = place == state.teacher and state.phase is not Phase.BUILD
        self._is_landmark = place == KIDOPOLIS or place in state.ground.homes
        self._armies: list[tuple[Squad, int]] = []  # each with its look: the invaders, and then the owner's
        if (invaders := state.invaders.get(place)) and any(invaders):
            self._armies.append((invaders, style.look_of(state, state.turn)))
        if self._look is not None and any(state.active[place]):
            self._armies.append((state.active[place], self._look))

    def draw_ground(self, outline: tuple[Point, ...]) -> None:
        spot, marking = self._spot, self._marking
        if self._state.ground.tiles[self._place] or marking.option:
            self._put(tiles.ground(outline, self._look, marking.light), 0, 0)
        else:
            self._put(tiles.gap(spot.width, spot.height), 0, 0)
        if marking.patrolled:
            self._put(tiles.stripes(outline), 0, 0)
        for way in self._state.ground.muddy_edges(self._place):
            edges.mud(way, spot.width, spot.height).lay(self._canvas, (spot.x, spot.y))

    def draw_in_brief(self, outline: tuple[Point, ...]) -> None:
        """Draws no more than whose it is, its name, its number of units, and a home or Kidopolis."""
        self._put(tiles.ground(outline, self._look), 0, 0)
        self._write(self._state.ground.layout.names[self._place], -0.2, 40)
        row = [(pieces.counter(sum(squad), look), 0.86) for squad, look in self._armies]
        if self._look is not None and not row:
            row.append((seats.token(self._look, 38), 1))
        if self._is_landmark:
            row.insert(0, (props.prop(style.icon(self._state.pack, self._state.ground[self._place])), 0.44))
        for number, (piece, zoom) in enumerate(row):
            self._put(piece, (2 * number + 1 - len(row)) * 0.2, 0.16, zoom)

    def draw_contents(self) -> None:
        spot, tile = self._spot, self._state.ground.tiles[self._place]
        if tile:
            prop = props.prop(style.icon(self._state.pack, tile))
            if spot.large:
                self._large(prop)
            else:
                self._small(prop)
        name = self._marking.option or self._state.ground.layout.names[self._place]
        if spot.large:
            self._write(name, -0.32, 48, on_a_tag=bool(self._marking.option))
        elif tile or self._marking.option:
            self._write(name, -0.285 if spot.height > 160 else -0.27, 40, on_a_tag=bool(self._marking.option))
        else:
            self._write(name, 0, 40)

    def _put(self, piece: Piece, across: float, down: float, zoom: float = 1, opacity: float = 1) -> None:
        """Places a piece at shares of the hex's width and height from its middle."""
        x, y, width, height, _ = self._spot
        self._canvas.place(piece, x + across * width, y + down * height, zoom, opacity=opacity)

    def _write(self, words: Text, down: float, size: int, *, on_a_tag: bool = False) -> None:
        canvas, spot = self._canvas, self._spot
        size = max(canvas.smallest, round(size * spot.zoom))
        y, room = spot.y + down * spot.height, spot.width - 16
        if on_a_tag:
            width = min(room, canvas.width(words, size, THEME.face)) + 22
            canvas.rounded(Box.around(spot.x, round(y), width, size + 2), THEME.ink, 14)
        ink = WHITE if on_a_tag else THEME.ink
        canvas.text(words, spot.x, y, size, ink, THEME.face, "centre", room, may_cut=True)

    def _badges(self, *, stunned: bool) -> list[Piece]:
        badges = [pieces.badge(style.TOKENS[token]) for at, token in self._state.tokens if at == self._place]
        if self._marking.fought:
            badges.insert(0, pieces.fought())
        elif self._marking.shot_at:
            badges.append(pieces.badge(style.SHOT))
        if stunned:
            badges.append(pieces.badge(style.STUNNED, style.STUN))
        return badges

    def _small(self, prop: Piece) -> None:
        zoom, armies, odds = self._spot.zoom, self._armies, self._marking.odds
        calm = not self._is_landmark and bool(armies or self._marking.light is Light.FADED)
        left, left_zoom, opacity = (
            (pieces.teacher(), 0.56, 1) if self._has_teacher else (prop, 0.46, _CALM if calm else 1)
        )
        if len(armies) > 1:
            if self._has_teacher:
                self._put(left, 0, 0.05, left_zoom * zoom)
            for (squad, look), across in zip(armies, (-0.2, 0.2), strict=True):
                self._put(pieces.counter(sum(squad), look), across, 0.08, min(zoom, 0.88))
        elif armies:
            squad, look = armies[0]
            self._put(left, -0.25, 0.18, left_zoom * zoom, opacity)
            if not odds:
                down = -0.065 if self._spot.height > 160 else -0.04  # clear of the name
                self._put(pieces.gear_of(pieces.members(squad)), 0, down, zoom)
            self._put(pieces.counter(sum(squad), look), 0.155, 0.215, zoom)
        elif self._stunned or self._has_teacher:
            self._put(left, -0.22, 0.06, left_zoom * zoom, opacity)
            if self._stunned and self._look is not None:
                self._put(kids.dizzy(self._look), 0.2, 0.05, 0.6 * zoom)
            else:
                self._put(prop, 0.22, 0.06, 0.46 * zoom)
        else:
            self._put(prop, 0, 0.03, 0.64 * zoom, opacity)
        if odds:
            self._put(pieces.odds(self._canvas.say(odds)), 0, -0.08 if len(armies) == 1 else 0.34)
        if not odds or len(armies) == 1:
            self._small_foot()

    def _small_foot(self) -> None:
        """Draws what matters most of the badges, the owner's shape and what a free hex pays."""
        zoom, beside_a_counter = self._spot.zoom, len(self._armies) == 1
        across, down = (-0.11, 0.37) if beside_a_counter else (0, 0.35)
        if badges := self._badges(stunned=bool(self._stunned and self._armies)):
            for badge, place in zip(badges, _BADGES, strict=False):
                self._put(badge, *place, zoom)
        elif self._look is not None:
            self._put(seats.token(self._look, 30 if beside_a_counter else 38), across, down, zoom)
        elif pays := self._state.ground.popularity[self._place]:
            pitch = min(_PIP, 3 * _PIP // pays)
            self._row([pieces.popularity(None)] * pays, down, pitch, 0.56, 1.5 * across)

    def _row(self, row: Sequence[Piece], down: float, pitch: float, zoom: float, middle: float = 0) -> None:
        spot = self._spot
        for number, piece in enumerate(row):
            across = (2 * number + 1 - len(row)) * pitch / 2 * spot.zoom / spot.width
            self._put(piece, middle + across, down, zoom * spot.zoom)

    def _large(self, prop: Piece) -> None:
        zoom, tile = self._spot.zoom, self._state.ground[self._place]
        contested = len(self._armies) > 1
        if contested:
            self._put(pieces.teacher() if self._has_teacher else prop, 0, 0.12, 0.46 * zoom)
            for (squad, look), across in zip(self._armies, (-0.27, 0.27), strict=True):
                self._put(pieces.gear_of(pieces.members(squad)), across, -0.08, 0.7 * zoom)
                self._put(pieces.counter(sum(squad), look), across, 0.13, zoom)
        elif self._armies or self._stunned or self._has_teacher:
            self._line_up(prop)
        else:
            self._put(prop, 0, -0.06, 0.8 * zoom)
            self._write(name_of(tile), 0.18, 36)
        foot = [pieces.popularity(tile.popularity)] if tile.popularity else []
        foot += [pieces.defence(tile.defence)] if tile.defence else []
        foot += [pieces.badge(style.HIGH, style.STUN)] if tile.high else []
        odds = self._marking.odds
        self._row([pieces.odds(self._canvas.say(odds))] if odds else foot, 0.34, 50, 0.9 if zoom > 1 else 1)
        if self._look is not None:
            self._put(seats.token(self._look, 34), -0.27, -0.26, zoom)
        for number, badge in enumerate(self._badges(stunned=contested and bool(self._stunned))):
            self._put(badge, 0.27 + 0.1 * number, -0.27 + 0.07 * number, zoom)

    def _line_up(self, prop: Piece) -> None:
        """Draws the terrain, the teacher, and a child above a counter for each kind of unit, side by side."""
        zoom = self._spot.zoom
        row: list[tuple[Piece, float, Piece | None]] = [
            (kids.kid(kind, look), 0.66, pieces.counter(squad[kind], look))
            for squad, look in self._armies
            for kind in pieces.members(squad)
        ]
        if self._stunned and self._look is not None:
            row.append((kids.dizzy(self._look), 0.66, pieces.number(self._stunned)))
        if self._has_teacher:
            row.insert(0, (pieces.teacher(), 0.72, None))
        if len(row) < _MOST_IN_A_ROW:
            row.insert(0, (prop, 0.66 if len(row) < 3 else 0.48, None))
        pitch = min(0.34, 0.88 / len(row))
        for number, (figure, size, count) in enumerate(row):
            across = (2 * number + 1 - len(row)) * pitch / 2
            self._put(figure, across, -0.06 if count else 0.02, size * zoom)
            if count:
                self._put(count, across, 0.16, 0.8 * zoom if count.width == pieces.COUNTER else zoom)


def alone(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    """Draws one territory, away from the map."""
    territory = Territory(canvas, state, place, spot, Marking(patrolled=place in patrol(state)))
    territory.draw_ground(tiles.corners(spot.width, spot.height))
    territory.draw_contents()
