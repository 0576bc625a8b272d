"""Any part of the playground, as large as its room allows, with the patrol and the latest marches."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import edges, pieces, style, territory
from bot.render.games.empires.art import school
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import Marking
from bot.render.games.empires.tiles import CORNERS, Spot
from bot.render.layout import WIDTH, Point, between
from engines.games.empires import hexes
from engines.games.empires.state import Phase, State, Trail

_ACROSS, _WIDEST = WIDTH - 28, 330
_TALLEST, _FLATTEST = 1.28, 0.8  # a hex's height, as a share of its width
_LARGE = 208  # the least size of a hex that counts its units by kind
_LEAST_HEIGHT = 136  # at which a hex's name, army and badges keep apart
_STEP = 8  # between the heights that a hex can have: each is painted afresh


def in_play(state: State) -> list[int]:
    whole, outer = state.players > 3, state.ground.layout.outer
    return [place for place, tile in enumerate(state.ground.tiles) if tile or whole or place not in outer]


def around(state: State, place: int, more: Iterable[int] = ()) -> list[int]:
    """The place, its neighbours and some others, without holes: also whatever touches three of those."""
    near = state.ground.layout.near
    wanted = {place, *near[place], *more}
    return [other for other in in_play(state) if other in wanted or len(wanted.intersection(near[other])) > 2]


class HexMap:
    def __init__(self, state: State, places: Sequence[int], *, plain: bool, across: int = _ACROSS) -> None:
        self._plain = plain  # its hexes have no more than small ones do, whatever their size
        self.state, self.places, self.layout = state, places, state.ground.layout
        cells = [cell for place in places for cell in self.layout.cells[place]]
        columns, rows = [hexes.point(cell)[0] for cell in cells], [cell[1] for cell in cells]
        self._middle, self._first_row = (max(columns) + min(columns)) / 2, min(rows)
        self._tall = 1 + 0.75 * (max(rows) - min(rows))  # in hex heights
        self.width = min(_WIDEST, int(across / (max(columns) - min(columns) + 1)))
        self.height, self.top, self.centre = round(self.width * _TALLEST), 0, WIDTH // 2
        self.large = False

    @property
    def least_room(self) -> int:
        return round(self._tall * _LEAST_HEIGHT) + 8

    @property
    def bottom(self) -> int:
        return self.top + round(self._tall * self.height) + 8

    def fit(self, top: int, room: int) -> int:
        """Settles the map's place and size, and returns where it ends."""
        height = min(self.height, int((room - 8) / self._tall))
        self.top, self.height = top, max(_LEAST_HEIGHT, height - height % _STEP)
        self.width = min(self.width, round(self.height / _FLATTEST))
        self.large = not self._plain and min(self.width, self.height) >= _LARGE
        return self.bottom

    def _point(self, cell: hexes.Cell) -> Point:
        return (
            self.centre + (hexes.point(cell)[0] - self._middle) * self.width,
            self.top + (0.5 + 0.75 * (cell[1] - self._first_row)) * self.height,
        )

    def spot(self, place: int) -> Spot:
        points = [self._point(cell) for cell in self.layout.cells[place]]
        if len(points) == 1:
            return Spot(round(points[0][0]), round(points[0][1]), self.width, self.height, self.large)
        x, y = (round(sum(axis) / len(points)) for axis in zip(*points, strict=True))
        return Spot(x, y, self.width * 8 // 5, self.height * 3 // 2, self.large)

    def _corner(self, cell: hexes.Cell, number: int) -> Point:
        (x, y), (across, down) = self._point(cell), CORNERS[number % 6]
        return x + across * self.width / 2, y + down * self.height / 4

    def _border(self, places: Iterable[int]) -> list[tuple[hexes.Cell, int]]:
        cells = {cell for place in places for cell in self.layout.cells[place]}
        return [
            (cell, way) for cell in sorted(cells) for way in range(6) if hexes.beside(cell, way) not in cells
        ]

    def draw(
        self,
        canvas: Canvas,
        trails: Collection[Trail] = (),
        markings: Mapping[int, Marking] | None = None,
        subject: int | None = None,
    ) -> None:
        state, fought, shot = self.state, fights(self.state, trails), shots(trails)
        marked = dict.fromkeys(self.places, Marking()) | dict(markings or {})
        for place in (fought | shot).intersection(self.places):
            marked[place] = marked[place]._replace(fought=place in fought, shot_at=place in shot)
        spots = {place: self.spot(place) for place in self.places}
        for place, spot in spots.items():
            territory.ground(canvas, state, place, spot, self._outline(place, spot))
        self._frontiers(canvas)
        if state.phase not in (Phase.BUILD, Phase.OVER):
            self._mark_out(canvas, {state.teacher, *self.layout.near[state.teacher]}, WHITE)
        for place in [subject] if subject is not None else placed(state, trails):
            self._mark_out(canvas, [place], pieces.SUBJECT)
        for place, spot in spots.items():
            territory.figures(canvas, state, place, spot)
        self._trails(canvas, trails)
        for draw in (territory.heading, territory.counts):
            for place, spot in spots.items():
                draw(canvas, state, place, spot, marked[place])

    def doodle(self, canvas: Canvas) -> None:
        """Chalks on the asphalt, in those corners that the map leaves free."""
        right, spots = (
            2 * self.centre - 92,
            [self._point(cell) for p in self.places for cell in self.layout.cells[p]],
        )
        for piece, x, y in (
            (school.chalk_sun(), 92, self.top + 76),
            (school.noughts_and_crosses(), right, self.top + 76),
            (school.hopscotch(), 92, self.bottom - 104),
            (school.ball_and_rope(), right, self.bottom - 84),
        ):
            if all(dist((x, y), spot) > self.width / 2 + 80 for spot in spots):
                canvas.place(piece, x, y)

    def _outline(self, place: int, spot: Spot) -> tuple[Point, ...]:
        """The corners of a place of several hexes, from its middle."""
        if len(self.layout.cells[place]) == 1:
            return ()
        corners = [self._corner(cell, way) for cell, way in self._border([place])]
        shifted = [(round(x - spot.x), round(y - spot.y)) for x, y in corners]
        return tuple(sorted(shifted, key=lambda corner: atan2(corner[1], corner[0])))

    def _frontiers(self, canvas: Canvas) -> None:
        owners = {
            cell: self.state.owners[place] for place in self.places for cell in self.layout.cells[place]
        }
        for cell, owner in owners.items():
            if owner is None:
                continue
            look, middle = style.look_of(self.state, owner), self._point(cell)
            for way, (across, down) in enumerate(hexes.DIRECTIONS):
                if owners.get((cell[0] + across, cell[1] + down)) != owner:
                    edges.frontier(look, way, self.width, self.height).lay(canvas, middle)

    def _mark_out(self, canvas: Canvas, places: Collection[int], colour: str) -> None:
        """Draws a line around the places. A part of the map gets only the edges that it has."""
        shown = {cell for place in self.places for cell in self.layout.cells[place]}
        real = set(in_play(self.state)).intersection(places)
        border = [
            (self._point(cell), way)
            for cell, way in self._border(real)
            if cell in shown or hexes.beside(cell, way) in shown
        ]
        for thickness, paint in ((13, THEME.ink), (8, colour)):
            for middle, way in border:
                edges.line(paint, thickness, way, self.width, self.height).lay(canvas, middle)

    def _trails(self, canvas: Canvas, trails: Collection[Trail]) -> None:
        """Draws an arrow on each edge that was crossed. Those that share an edge stand side by side."""
        crossings: dict[tuple[int, int], dict[tuple[int, int, bool], None]] = {}
        for seat, places, retreat, _ in trails:
            for start, end in pairwise(places):
                if start in self.places and end in self.places:
                    crossings.setdefault((min(start, end), max(start, end)), {})[seat, start, retreat] = None
        zoom = 1 if self.width < 200 else 1.3
        for (low, high), arrows in crossings.items():
            cell, way = next(
                (cell, way)
                for cell in self.layout.cells[low]
                for way in range(6)
                if hexes.beside(cell, way) in self.layout.cells[high]
            )
            (ax, ay), (bx, by) = self._point(cell), self._point(hexes.beside(cell, way))
            latest, onward = list(arrows)[-3:], 60 * round(degrees(atan2(by - ay, bx - ax)) / 60)
            for number, (seat, start, retreat) in enumerate(latest, 1):
                share = 0.5 + (number - (len(latest) + 1) / 2) * 0.8 / len(latest)
                x, y = between(self._corner(cell, way), self._corner(cell, way + 1), share)
                arrow = pieces.arrow(None if retreat else style.look_of(self.state, seat))
                canvas.place(arrow, x, y, zoom, turn=(onward if start == low else onward + 180) % 360)


def fights(state: State, trails: Iterable[Trail]) -> set[int]:
    return (
        set()
        if state.phase is Phase.BUILD
        else {t.places[0] for t in trails if len(t.places) == 1 and not t.shot}
    )


def shots(trails: Iterable[Trail]) -> set[int]:
    return {trail.places[0] for trail in trails if trail.shot}


def placed(state: State, trails: Iterable[Trail]) -> list[int]:
    return [trail.places[0] for trail in trails] if state.phase is Phase.BUILD else []
