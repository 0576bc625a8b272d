"""Any part of the playground, as large as its room allows, with the patrol and the latest marches."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, dist

from bot.render import masks
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.empires import pieces, style, territory
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import HEX, Colours, Detail, Marking, Spot
from bot.render.layout import WIDTH, Point, between
from engines.games.empires import hexes
from engines.games.empires.state import Phase, State, Trail

_ACROSS, _WIDEST = WIDTH - 28, 350
_TALLEST, _FLATTEST = 1.15, 0.8  # a hex's height, as a share of its width
_LARGE, _MEDIUM = 255, 180  # the least size of a hex with that much detail
_LEAST_HEIGHT = 142  # at which a hex's name, army and badges keep apart
_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))  # in half widths and quarter heights


def in_play(state: State) -> list[int]:
    whole, outer = state.players > 3, state.ground.layout.outer
    return [place for place, tile in enumerate(state.ground.tiles) if tile or whole or place not in outer]


def around(state: State, place: int, more: Iterable[int] = ()) -> list[int]:
    """The place, its neighbours and some others, without holes: also whatever touches three of those."""
    near = state.ground.layout.near
    wanted = {place, *near[place], *more}
    return [other for other in in_play(state) if other in wanted or len(wanted.intersection(near[other])) > 2]


class HexMap:
    def __init__(self, state: State, places: Sequence[int], *, plain: bool) -> None:
        self._plain = plain  # its hexes have no more than small ones do, whatever their size
        self.state, self.places, self.layout = state, places, state.ground.layout
        cells = [cell for place in places for cell in self.layout.cells[place]]
        across, rows = [hexes.point(cell)[0] for cell in cells], [cell[1] for cell in cells]
        self._middle, self._first_row = (max(across) + min(across)) / 2, min(rows)
        self._tall = 1 + 0.75 * (max(rows) - min(rows))  # in hex heights
        self.width = min(_WIDEST, int(_ACROSS / (max(across) - min(across) + 1)))
        self.height, self.top = round(self.width * _TALLEST), 0

    @property
    def least_room(self) -> int:
        return round(self._tall * _LEAST_HEIGHT) + 8

    @property
    def detail(self) -> Detail:
        size = 0 if self._plain else min(self.width, self.height)
        return Detail.LARGE if size >= _LARGE else Detail.MEDIUM if size >= _MEDIUM else Detail.SMALL

    def fit(self, top: int, room: int) -> int:
        """Settles the map's place and size, and returns where it ends."""
        self.top, self.height = top, max(_LEAST_HEIGHT, min(self.height, int((room - 8) / self._tall)))
        self.width = min(self.width, round(self.height / _FLATTEST))
        return top + round(self._tall * self.height) + 8

    def _point(self, cell: hexes.Cell) -> Point:
        return (
            WIDTH / 2 + (hexes.point(cell)[0] - self._middle) * self.width,
            self.top + (0.5 + 0.75 * (cell[1] - self._first_row)) * self.height,
        )

    def spot(self, place: int) -> Spot:
        points = [self._point(cell) for cell in self.layout.cells[place]]
        x, y = (round(sum(axis) / len(points)) for axis in zip(*points, strict=True))
        return Spot(x, y, self.width, self.height, self.detail)

    def _corner(self, cell: hexes.Cell, number: int, share: float = 1.0) -> Point:
        (x, y), (across, down) = self._point(cell), _CORNERS[number % 6]
        return x + share * across * self.width / 2, y + share * down * self.height / 4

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
        marked = {
            p: (markings or {}).get(p, Marking())._replace(fought=p in fought, shot_at=p in shot)
            for p in self.places
        }
        for place in self.places:
            self._ground(canvas, place)
        if state.phase not in (Phase.BUILD, Phase.OVER):
            self._outline(canvas, {state.teacher, *self.layout.near[state.teacher]}, WHITE, 7)
        for place in [subject] if subject is not None else placed(state, trails):
            self._outline(canvas, [place], THEME.accent, 12)
        self._trails(canvas, trails)
        for draw in (territory.heading, territory.contents):
            for place in self.places:
                draw(canvas, state, place, self.spot(place), marked[place])

    def _ground(self, canvas: Canvas, place: int) -> None:
        spot, cells = self.spot(place), self.layout.cells[place]
        if len(cells) == 1:
            tile(canvas, self.state, place, spot)
            return
        corners = [self._corner(cell, way) for cell, way in self._border([place])]
        corners.sort(key=lambda corner: atan2(corner[1] - spot.y, corner[0] - spot.x))
        for inset, down, colour in _layers(territory.colours(self.state, place)):
            inside = [between(c, spot[:2], 1.2 * inset / dist(c, spot[:2])) for c in corners]
            canvas.shape([(x, y + down) for x, y in inside], colour)

    def _outline(self, canvas: Canvas, places: Collection[int], colour: str, thickness: int) -> None:
        """Outlines the places. A part of the map gets only the edges that it has."""
        shown = {cell for place in self.places for cell in self.layout.cells[place]}
        real = set(in_play(self.state)).intersection(places)
        edges = [
            (self._corner(cell, way), self._corner(cell, way + 1))
            for cell, way in self._border(real)
            if cell in shown or hexes.beside(cell, way) in shown
        ]
        for width, paint in ((thickness + 7, THEME.shadow), (thickness, colour)):
            for edge in edges:
                canvas.line(*edge, width, paint, round_ends=True)

    def _trails(self, canvas: Canvas, trails: Collection[Trail]) -> None:
        """Draws an arrow on each edge that was crossed. Those that share an edge stand side by side."""
        crossings: dict[tuple[int, int], dict[tuple[int, int, bool], None]] = {}
        for seat, places, retreat, _ in trails:
            for start, end in pairwise(places):
                if start in self.places and end in self.places:
                    crossings.setdefault((min(start, end), max(start, end)), {})[seat, start, retreat] = None
        thickness = min(18, max(11, self.width // 14))
        for (low, high), arrows in crossings.items():
            cell, way = next(
                (cell, way)
                for cell in self.layout.cells[low]
                for way in range(6)
                if hexes.beside(cell, way) in self.layout.cells[high]
            )
            (ax, ay), (bx, by) = self._point(cell), self._point(hexes.beside(cell, way))
            reach, latest = 1.45 * thickness / dist((ax, ay), (bx, by)), list(arrows)[-3:]
            for number, (seat, start, retreat) in enumerate(latest, 1):
                share = 0.5 + (number - (len(latest) + 1) / 2) * 0.8 / len(latest)
                x, y = between(self._corner(cell, way), self._corner(cell, way + 1), share)
                dx, dy = (
                    (far - near) * reach * (1 if start == low else -1) for near, far in ((ax, bx), (ay, by))
                )
                look = style.look(self.state, seat)
                pieces.arrow(canvas, (x - dx, y - dy), (x + dx, y + dy), thickness, look, retreat=retreat)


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


def _layers(paint: Colours) -> list[tuple[int, int, str]]:
    """A tile's side, its rim and its face: how far in and how far down each lies."""
    return [(2, 4, mix(paint.rim, THEME.shadow, 0.6)), (2, -1, paint.rim), (8, -1, paint.ground)]


def tile(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    """Draws one hex's ground, with its mud."""
    for inset, down, colour in _layers(territory.colours(state, place)):
        mask = masks.polygon(HEX, spot.width - 2 * inset, spot.height - 5 * inset // 2 - 2)
        canvas.centred(mask, spot.x, spot.y + down, colour)
    mud(canvas, spot, state.ground.muddy_edges(place))


def mud(canvas: Canvas, spot: Spot, ways: Collection[int]) -> None:
    corners = [(spot.x + 0.43 * a * spot.width, spot.y + 0.215 * b * spot.height) for a, b in _CORNERS]
    for grow, colour in ((5, style.MUD_EDGE), (0, style.MUD)):
        for way in ways:
            canvas.line(
                corners[way], corners[(way + 1) % 6], spot.width // 14 + grow, colour, round_ends=True
            )


def alone(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    """Draws one territory, away from the map."""
    tile(canvas, state, place, spot)
    for draw in (territory.heading, territory.contents):
        draw(canvas, state, place, spot, Marking())
