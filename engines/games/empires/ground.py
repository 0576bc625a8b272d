"""The tiles of one game, and the ways between them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from engines.core.messages import Joined, Text, name_of
from engines.core.snapshots import Ref
from engines.games.empires import hexes
from engines.games.empires.pack import LARGE_FROM, Kind, Terrain


@dataclass(frozen=True, slots=True, eq=False)
class Paths:
    """All of a map that decides where a side can march."""

    near: tuple[tuple[int, ...], ...]  # each place's neighbours
    ways: tuple[tuple[int, ...], ...]  # those that the side can step to
    fields: frozenset[int]


_paths = lru_cache(maxsize=32)(Paths)  # games on the same map share the routes that have been found


@dataclass(frozen=True)
class Ground:
    homes: tuple[int, ...]  # of each seat
    tiles: tuple[Ref[Terrain] | None, ...]  # none where out of play, or still to be built
    outward: tuple[int, ...] = ()  # muddy ground whose mud faces away from the centre

    @cached_property
    def layout(self) -> hexes.Layout:
        return hexes.layout(len(self.homes) >= LARGE_FROM)

    @cached_property
    def orders(self) -> dict[int, tuple[int, ...]]:
        """The seats clockwise around the map, from each first player."""
        circle = tuple(sorted(range(len(self.homes)), key=self.homes.__getitem__))
        return {first: circle[at:] + circle[:at] for at, first in enumerate(circle)}

    def __getitem__(self, place: int) -> Terrain:
        tile = self.tiles[place]
        assert tile is not None
        return tile

    @cached_property
    def places(self) -> tuple[int, ...]:
        return tuple(place for place, tile in enumerate(self.tiles) if tile)

    @cached_property
    def kinds(self) -> tuple[Kind | None, ...]:
        return tuple(tile.kind if tile else None for tile in self.tiles)

    @cached_property
    def popularity(self) -> tuple[int, ...]:
        return tuple(tile.popularity if tile else 0 for tile in self.tiles)

    @cached_property
    def high(self) -> frozenset[int]:
        return frozenset(place for place in self.places if self[place].high)

    @cached_property
    def playgrounds(self) -> frozenset[int]:
        return self._of_kind(Kind.PLAYGROUND)

    @cached_property
    def trees(self) -> frozenset[int]:
        return self._of_kind(Kind.TREE)

    def _of_kind(self, kind: Kind) -> frozenset[int]:
        return frozenset(place for place in self.places if self[place].kind is kind)

    @cached_property
    def near(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(other for other in near if self.tiles[other]) for near in self.layout.near)

    @cached_property
    def patrols(self) -> tuple[frozenset[int], ...]:
        """PGE-6: what the teacher patrols from each place."""
        return tuple(frozenset((place, *near)) for place, near in enumerate(self.near))

    def muddy_edges(self, place: int) -> list[int]:
        tile = self.tiles[place]
        return self.layout.half(place, place in self.outward) if tile and tile.kind is Kind.MUD else []

    @cached_property
    def ways(self) -> tuple[tuple[int, ...], ...]:
        """PGE-14: the neighbours that no muddy edge cuts off."""
        cells = self.layout.cells

        def cut(place: int, other: int) -> bool:
            beyond = {hexes.beside(cells[place][0], way) for way in range(6)} & set(cells[other])
            return beyond <= {hexes.beside(cells[place][0], way) for way in self.muddy_edges(place)}

        muddy = {place for place in self.places if self[place].kind is Kind.MUD}
        return tuple(
            tuple(b for b in near if not (a in muddy and cut(a, b)) and not (b in muddy and cut(b, a)))
            for a, near in enumerate(self.near)
        )

    @cached_property
    def paths(self) -> dict[bool, Paths]:
        """By whether the side wades through mud."""
        fields = self._of_kind(Kind.FIELD)
        return {False: _paths(self.near, self.ways, fields), True: _paths(self.near, self.near, fields)}

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tuple(name.lower() for name in self.layout.names)

    def label(self, place: int) -> Text:
        """The place with its terrain, such as “B3 Sandbox”."""
        return Joined([self.layout.names[place], self.tiles[place] or ""])

    def name(self, place: int) -> Text:
        """What the story calls the place: “B3”, or the centre's own name."""
        return name_of(self[place]) if place == hexes.KIDOPOLIS else self.layout.names[place]
