"""The hex map: terrain, owners and units, the teacher's patrol and path, and the last move."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from math import cos, radians, sin, sqrt

from bot.render import frame, masks, seats
from bot.render.canvas import WHITE, WIDTH, Box, Canvas, mix
from bot.render.fonts import BOLD
from bot.render.games.empires import style
from bot.render.games.empires.style import MUD, POPULARITY, TEACHER, THEME
from bot.render.masks import Point
from engines.games.empires import flow, hexes, prestige
from engines.games.empires.state import Phase, State
from engines.games.empires.units import Squad

_HEX = ((0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25))
_STRETCH = 1.22  # a phone has height to spare
_TALL, _WIDEST, _USUAL = _STRETCH * 2 / sqrt(3), 170, 130


def draw(state: State) -> Canvas:
    sheet = _Map(state, flow.status(state), 216)
    sheet.draw(range(len(state.owners)))
    canvas, y = sheet.canvas, sheet.bottom + 34
    kinds = ("leader", "knight", "thrower", "slugger")
    signs = [(icon, THEME.shadow, kind) for icon, kind in zip(style.UNITS, kinds, strict=True)]
    frame.legend(canvas, THEME, y, [*signs, ("knocked-out-stars", THEME.shadow, "stunned")])
    grounds = [
        (
            masks.icon_or(tile.icon, "grass"),
            mix(style.colour_of(state, tile), THEME.ink, 0.6),
            tile.name + " ▲" * tile.high,
        )
        for tile in state.pack.terrains
    ]
    half = (len(grounds) + 1) // 2
    for row, entries in enumerate((grounds[:half], grounds[half:] or grounds), 1):
        frame.legend(canvas, THEME, y + 50 * row, entries)
    more = [
        ("round-star", POPULARITY, "popularity"),
        ("hills", THEME.shadow, "▲ high ground"),
        ("whistle", TEACHER, "teacher: no attacks inside the line"),
    ]
    frame.legend(canvas, THEME, y + 150, more)
    return canvas


def draw_reach(state: State, tokens: Collection[str]) -> Canvas:
    sheet = _Map(state, "Pick a bright territory", 0)
    sheet.draw([place for place, token in enumerate(state.ground.tokens) if token in tokens])
    return sheet.canvas


class _Map:
    def __init__(self, state: State, status: str, below: int) -> None:
        self.state, self.layout = state, state.ground.layout
        whole = state.players > 3
        self.places = [
            p for p, tile in enumerate(state.ground.tiles) if tile or whole or p not in self.layout.outer
        ]
        across, down = zip(
            *(hexes.point(cell) for p in self.places for cell in self.layout.cells[p]), strict=True
        )
        self.size = min(_WIDEST, int((WIDTH - 24) / (max(across) - min(across) + 1)))
        self.left = WIDTH / 2 - self.size * (max(across) + min(across)) / 2
        self.top = frame.TOP + self.size * (_TALL / 2 - _STRETCH * min(down))
        self.bottom = round(self.top + self.size * (_STRETCH * max(down) + _TALL / 2)) + 18
        self.canvas = frame.page(THEME, self.bottom + below, "Playground Empires", status)

    def scaled(self, length: float) -> int:
        return round(length * self.size / _USUAL)

    def spot(self, *cells: hexes.Cell) -> tuple[int, int]:
        x, y = (sum(axis) / len(cells) for axis in zip(*map(hexes.point, cells), strict=True))
        return round(self.left + x * self.size), round(self.top + y * self.size * _STRETCH)

    def middle(self, place: int) -> tuple[int, int]:
        return self.spot(*self.layout.cells[place])

    def draw(self, bright: Collection[int]) -> None:
        state = self.state
        for place in self.places:
            self._ground(place)
        self._trails()
        for place in self.places:
            self._tile(place)
        for place in self.places:
            if place not in bright:
                for cell in self.layout.cells[place]:
                    self.canvas.centred(
                        masks.faded(_HEX, self.size + 1, round(self.size * _TALL) + 1),
                        *self.spot(cell),
                        THEME.shadow,
                    )
        if state.phase is not Phase.OVER:
            self._patrol()

    def _fill(self, place: int, inset: int, colour: str) -> None:
        cells, width = self.layout.cells[place], self.size - 2 * inset
        for cell in cells:
            self.canvas.centred(masks.polygon(_HEX, width, round(width * _TALL)), *self.spot(cell), colour)
        if len(cells) > 1:
            for start, end in pairwise((*cells, cells[0])):
                self.canvas.line(self.spot(start), self.spot(end), round(width * 0.62), colour)

    def _ground(self, place: int) -> None:
        state, tile, owner = self.state, self.state.ground.tiles[place], self.state.owners[place]
        ground = style.colour_of(state, tile) if tile else mix(THEME.ground, WHITE, 0.12)
        self._fill(place, 2, ground if owner is None else seats.LOOKS[style.look_of(state, owner)].colour)
        if owner is not None:
            self._fill(place, 9, ground)
        for way in state.ground.muddy_edges(place):
            edge = self._edge(self.layout.cells[place][0], way, 0.87)
            self.canvas.line(*edge, self.scaled(13), MUD, round_ends=True)

    def _tile(self, place: int) -> None:
        state, canvas, (x, y) = self.state, self.canvas, self.middle(place)
        tile, owner, name, size = (
            state.ground.tiles[place],
            state.owners[place],
            self.layout.names[place],
            self.scaled(28),
        )
        if tile is None:
            canvas.text(name, x, y, size + 6, THEME.paper, BOLD, "centre")
            return
        ground = style.colour_of(state, tile)
        self._heading(x, y - self.scaled(44), name + "▲" * tile.high, tile.popularity)
        icon, paint = masks.icon_or(tile.icon, "grass"), mix(ground, THEME.ink, 0.62)
        invaders, stunned, low = state.invaders.get(place), sum(state.stunned[place]), y + self.scaled(54)
        if owner is not None and invaders and any(state.active[place]):
            for shift, side, force in ((-8, state.turn, invaders), (30, owner, state.active[place])):
                self._total(x, y + self.scaled(shift), side, sum(force))
            return
        seat, squad = (state.turn, invaders) if invaders else (owner, state.active[place])
        if seat is not None and any(squad):
            self._squad(x, y + self.scaled(4), seat, squad)
            if not stunned:
                canvas.icon(icon, x + self.scaled(15), low, self.scaled(28), paint)
        else:
            canvas.icon(
                icon,
                x,
                y + self.scaled(12 if seat is None else 4),
                self.scaled(62 if seat is None else 54),
                paint,
            )
        if stunned:
            canvas.token("knocked-out-stars", x + self.scaled(12), low, self.scaled(30), THEME.ink)
            canvas.disc(x + self.scaled(39), low, self.scaled(30), THEME.ink)
            canvas.text(
                str(stunned), x + self.scaled(39), low, self.scaled(25), WHITE, BOLD, "centre", room=size
            )
        if seat is not None:
            seats.mark(
                canvas,
                style.look_of(state, seat),
                x - self.scaled(15) * bool(any(squad) or stunned),
                low,
                self.scaled(30),
            )
        for number, token in enumerate(token for at, token in state.tokens if at == place):
            canvas.token(
                style.TOKENS[token],
                x - self.scaled(47),
                y + self.scaled(36 - 30 * number),
                self.scaled(38),
                "#1668a8",
            )

    def _heading(self, x: int, y: int, name: str, popularity: int) -> None:
        size, disc = self.scaled(27), self.scaled(29) * bool(popularity)
        width = self.canvas.text(
            name, x - disc // 2, y, size, THEME.ink, BOLD, "centre", room=self.scaled(74)
        )
        if popularity:
            self.canvas.disc(x + width // 2 + 2, y, disc, POPULARITY)
            self.canvas.text(str(popularity), x + width // 2 + 2, y, self.scaled(24), WHITE, BOLD, "centre")

    def _squad(self, x: int, y: int, seat: int, squad: Squad) -> None:
        look, kinds = (
            seats.LOOKS[style.look_of(self.state, seat)],
            [k for k, number in enumerate(squad) if number],
        )
        pitch, height = self.scaled(min(38, 112 / len(kinds))), self.scaled(58)
        box = Box(x - (pitch * len(kinds) + 8) // 2, y - height // 2, pitch * len(kinds) + 8, height)
        self.canvas.rounded(box, look.colour, self.scaled(12))
        for column, kind in enumerate(kinds):
            centre = box.x + 4 + pitch * column + pitch // 2
            self.canvas.icon(style.UNITS[kind], centre, y - self.scaled(14), self.scaled(26), look.ink)
            self.canvas.text(
                str(squad[kind]),
                centre,
                y + self.scaled(14),
                self.scaled(28),
                look.ink,
                BOLD,
                "centre",
                room=pitch + 1,
            )

    def _total(self, x: int, y: int, seat: int, units: int) -> None:
        look, height = style.look_of(self.state, seat), self.scaled(36)
        self.canvas.rounded(
            Box(x - self.scaled(42), y - height // 2, self.scaled(84), height), THEME.ink, height // 2
        )
        seats.mark(self.canvas, look, x - self.scaled(23), y, self.scaled(32))
        self.canvas.text(str(units), x + self.scaled(14), y, self.scaled(30), WHITE, BOLD, "centre")

    def _edge(self, cell: hexes.Cell, way: int, share: float = 1.0) -> tuple[Point, Point]:
        (x, y), reach = self.spot(cell), share * self.size / sqrt(3)
        first, second = (radians(60 * way + turn) for turn in (-30, 30))
        return (x + reach * cos(first), y + _STRETCH * reach * sin(first)), (
            x + reach * cos(second),
            y + _STRETCH * reach * sin(second),
        )

    def _outline(self, places: Iterable[int]) -> None:
        cells = {cell for place in places for cell in self.layout.cells[place]}
        edges = [
            self._edge(cell, way)
            for cell in sorted(cells)
            for way in range(6)
            if hexes.beside(cell, way) not in cells
        ]
        for thickness, colour in ((14, TEACHER), (7, WHITE)):
            for edge in edges:
                self.canvas.line(*edge, thickness, colour, round_ends=True)

    def _patrol(self) -> None:
        """The numbers on the teacher's way say which roll of the die leads into each territory."""
        state, canvas = self.state, self.canvas
        self._outline({state.teacher, *self.layout.near[state.teacher]}.intersection(self.places))
        way = [
            self.layout.clockwise(state.teacher, steps) for steps in range(prestige.teachers_die(state) + 1)
        ]
        for steps, pair in enumerate(pairwise(way), 1):
            x, y = self.spot(*(self.layout.cells[place][0] for place in pair))
            canvas.disc(x, y, 30, TEACHER)
            canvas.text(str(steps), x, y, 24, WHITE, BOLD, "centre")
        x, y = self.middle(state.teacher)
        x, y = x + self.scaled(44), y + self.scaled(46)
        canvas.disc(x, y, self.scaled(58), WHITE)
        canvas.token("whistle", x, y, self.scaled(52), TEACHER, THEME.accent)

    def _trails(self) -> None:
        for seat, places in dict.fromkeys(self.state.trails):
            colour = seats.LOOKS[style.look_of(self.state, seat)].colour
            if len(places) == 1:
                x, y = self.middle(places[0])
                icon = "sparkles" if self.state.round == 0 else "spiky-explosion"
                self.canvas.icon(icon, x - self.scaled(50), y - self.scaled(30), self.scaled(50), THEME.ink)
                self.canvas.icon(
                    icon, x - self.scaled(50), y - self.scaled(30), self.scaled(40), THEME.accent
                )
            for start, end in pairwise(places):
                tail, tip = next(
                    (self.spot(a), self.spot(b))
                    for a in self.layout.cells[start]
                    for b in self.layout.cells[end]
                    if any(hexes.beside(a, way) == b for way in range(6))
                )
                self.canvas.arrow(
                    masks.between(tail, tip, 0.37),
                    masks.between(tail, tip, 0.63),
                    self.scaled(12),
                    colour,
                    WHITE,
                )
