"""Any part of the playground, as large as its room allows, with the patrol and the latest marches."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import atan2, degrees
from operator import itemgetter

from bot.render.canvas import Canvas
from bot.render.games.empires import edges, pieces, style, territory
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import Marking, Territory
from bot.render.games.empires.tiles import CORNERS, LARGE, Spot, corners
from bot.render.layout import WIDTH, Point, between
from engines.games.empires import hexes
from engines.games.empires.state import Phase, State, Trail
from engines.games.empires.text import recent_moves

_ACROSS = WIDTH - 16
_TALLEST, _FLATTEST = 1.34, 0.78  # a hex's height, as a share of its width
# The sizes that a hex can have. There are few, since each is painted afresh.
_WIDTHS, _HEIGHTS = (133, 152, 168, 176, 192, 212, 264, 304), (136, 152, 168, 176, 192, 200, 216, 240, 304)
_LOW_IN_BRIEF = 122  # a further height, for a hex that holds only a name and a counter
# How far down an edge its arrows stand. The first is where it is clear of names and counters.
_UPRIGHT, _SLANTING_ON_LARGE = (0.62, 0.95, 0.25), (0.3, 0.68, 0.95)
_RISING, _FALLING = (0.76, 0.16, 0.46), (0.58, 0.2, 0.92)  # from left to right


def in_play(state: State) -> list[int]:
    whole, outer = state.players > 3, state.ground.layout.outer
    return [place for place, tile in enumerate(state.ground.tiles) if tile or whole or place not in outer]


def around(state: State, place: int, more: Iterable[int] = ()) -> list[int]:
    """The place, its neighbours and some others, without holes: also whatever touches three of those."""
    near = state.ground.layout.near
    wanted = {place, *near[place], *more}
    return [other for other in in_play(state) if other in wanted or len(wanted.intersection(near[other])) > 2]


def _largest(sizes: Sequence[int], room: float) -> int:
    """The largest size that fits, or else the least."""
    return max((size for size in sizes if size <= room), default=sizes[0])


class HexMap:
    def __init__(self, state: State, places: Sequence[int], *, plain: bool, across: int = _ACROSS) -> None:
        self._plain = plain  # its hexes have no more than small ones do, whatever their size
        self.state, self.places, self.layout = state, places, state.ground.layout
        cells = [cell for place in places for cell in self.layout.cells[place]]
        columns, rows = [hexes.point(cell)[0] for cell in cells], [cell[1] for cell in cells]
        self._middle, self._first_row = (max(columns) + min(columns)) / 2, min(rows)
        self._tall = 1 + 0.75 * (max(rows) - min(rows))  # in hex heights
        self.width = _largest(_WIDTHS, across / (max(columns) - min(columns) + 1))
        self.height, self.top, self.centre = round(self.width * _TALLEST), 0, WIDTH // 2
        self.large = False
        self._heights: tuple[int, ...] = _HEIGHTS

    @property
    def least_room(self) -> int:
        return round(self._tall * self._heights[0]) + 8

    @property
    def bottom(self) -> int:
        return self.top + round(self._tall * self.height) + 8

    def fit(self, top: int, room: int) -> int:
        """Settles the map's place and size, and returns where it ends."""
        height = min(self.height, int((room - 8) / self._tall))
        self.top, self.height = top, _largest(self._heights, height)
        self.width = _largest(_WIDTHS, min(self.width, self.height / _FLATTEST))
        self.large = not self._plain and min(self.width, self.height) >= LARGE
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
        width = self.width * 8 // 5 if self.large else self.width * 9 // 8
        return Spot(x, y, width, self.height * 9 // 8, self.large)

    def _corner(self, cell: hexes.Cell, number: int) -> Point:
        (x, y), (across, down) = self._point(cell), CORNERS[number % 6]
        return x + across * self.width / 2, y + down * self.height / 4

    def _border(self, place: int) -> list[tuple[hexes.Cell, int]]:
        cells = self.layout.cells[place]
        return [(cell, way) for cell in cells for way in range(6) if hexes.beside(cell, way) not in cells]

    def draw(
        self,
        canvas: Canvas,
        trails: Collection[Trail] = (),
        markings: Mapping[int, Marking] | None = None,
        subject: int | None = None,
    ) -> None:
        state, marked = self.state, self._marked(trails, markings or {}, subject)
        spots = {place: self.spot(place) for place in self.places}
        territories = {p: Territory(canvas, state, p, spot, marked[p]) for p, spot in spots.items()}
        for place in sorted(self.places, key=lambda place: bool(marked[place].option)):  # options lie on top
            territories[place].draw_ground(self._outline(place, spots[place]))
        for place in [subject] if subject is not None else placed(state, trails):
            self._ring(canvas, place)
        self._trails(canvas, trails)
        for each in territories.values():
            each.draw_contents()

    def _marked(
        self, trails: Collection[Trail], markings: Mapping[int, Marking], subject: int | None
    ) -> dict[int, Marking]:
        fought, shot, patrol = fights(self.state, trails), shots(trails), territory.patrol(self.state)
        return {
            place: markings.get(place, Marking())._replace(
                fought=place in fought,
                shot_at=place in shot,
                patrolled=place in patrol,
                faded=bool(markings) and place != subject,
            )
            for place in self.places
        }

    def _outline(self, place: int, spot: Spot) -> tuple[Point, ...]:
        """The corners of a place, from its middle. It may have several hexes."""
        if len(self.layout.cells[place]) == 1:
            return corners(spot.width, spot.height)
        points = [self._corner(cell, way) for cell, way in self._border(place)]
        shifted = [(round(x - spot.x), round(y - spot.y)) for x, y in points]
        return tuple(sorted(shifted, key=lambda corner: atan2(corner[1], corner[0])))

    def _ring(self, canvas: Canvas, place: int) -> None:
        for thickness, colour in ((13, THEME.ink), (7, pieces.SUBJECT)):
            for cell, way in self._border(place):
                edges.line(colour, thickness, way, self.width, self.height).lay(canvas, self._point(cell))

    def _trails(self, canvas: Canvas, trails: Collection[Trail]) -> None:
        """Draws an arrow on each edge that was crossed. Those that share an edge stand side by side."""
        crossings: dict[tuple[int, int], dict[tuple[int, int, bool], None]] = {}
        for seat, places, retreat, _ in trails:
            for start, end in pairwise(places):
                if start in self.places and end in self.places:
                    crossings.setdefault((min(start, end), max(start, end)), {})[seat, start, retreat] = None
        zoom = 1.15 if self.width < 200 else 1.5
        for (low, high), arrows in crossings.items():
            cell, way = next(
                (cell, way)
                for cell in self.layout.cells[low]
                for way in range(6)
                if hexes.beside(cell, way) in self.layout.cells[high]
            )
            (ax, ay), (bx, by) = self._point(cell), self._point(hexes.beside(cell, way))
            latest, onward = list(arrows)[-3:], 60 * round(degrees(atan2(by - ay, bx - ax)) / 60)
            upper, lower = sorted((self._corner(cell, way), self._corner(cell, way + 1)), key=itemgetter(1))
            slanting = _SLANTING_ON_LARGE if self.large else _RISING if upper[0] > lower[0] else _FALLING
            shares = _UPRIGHT if ay == by else slanting
            for share, (seat, start, retreat) in zip(shares, latest, strict=False):
                x, y = between(upper, lower, share)
                look = None if retreat else style.look_of(self.state, seat)
                canvas.place(pieces.arrow(look, (onward if start == low else onward + 180) % 360), x, y, zoom)


class BriefMap(HexMap):
    """Only who holds what with how many, for a picture whose subject is not the map."""

    def __init__(self, state: State) -> None:
        super().__init__(state, in_play(state), plain=True)
        self._heights = (_LOW_IN_BRIEF, *_HEIGHTS)

    def draw_in_brief(self, canvas: Canvas) -> None:
        for place in self.places:
            spot = self.spot(place)
            Territory(canvas, self.state, place, spot, Marking()).draw_in_brief(self._outline(place, spot))


def news(state: State) -> list[Trail]:
    """What a phone's map marks: the latest turn with a march, and the battles of each side's latest turn."""
    latest = recent_moves.latest_turn(state)
    if state.phase is Phase.BUILD:
        return latest
    return [*(t for t in recent_moves.for_everyone(state) if len(t.places) == 1 and not t.shot), *latest]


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
