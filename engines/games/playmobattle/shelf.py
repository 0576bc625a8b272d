"""The spaces of a shelf, and which touch (PMB-2, PMB-18, PMB-20)."""

from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from engines.games.playmobattle.pack import RACK


class Space(NamedTuple):
    row: int
    left: int
    width: int

    @property
    def right(self) -> int:
        return self.left + self.width


@dataclass(frozen=True)
class Shelf:
    spaces: tuple[Space, ...]  # in order: the rack, then row by row from the left
    large: tuple[int, ...] = ()  # the spaces of Large units, which never move

    @cached_property
    def rows(self) -> dict[int, list[int]]:
        return {
            row: list(own) for row, own in groupby(range(len(self.spaces)), lambda at: self.spaces[at].row)
        }

    @cached_property
    def rack(self) -> list[int]:
        return self.rows.get(RACK, [])

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The row's letter, or S on the rack, and the place in the row."""
        return tuple(
            f"{'S' if row == RACK else chr(ord('A') + row - 1)}{number}"
            for row, own in self.rows.items()
            for number in range(1, len(own) + 1)
        )

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tuple(name.lower() for name in self.names)

    @cached_property
    def places(self) -> dict[str, int]:
        return {token: at for at, token in enumerate(self.tokens)}

    @cached_property
    def _lefts(self) -> list[int]:
        return [space.left for space in self.spaces]

    @cached_property
    def _rights(self) -> list[int]:
        return [space.right for space in self.spaces]

    def across(self, space: Space, row: int) -> range:
        """The spaces in that row that share some of its width."""
        if row == RACK or not (own := self.rows.get(row)):
            return range(0)
        first, stop = own[0], own[-1] + 1
        return range(
            bisect(self._rights, space.left, first, stop), bisect(self._lefts, space.right - 1, first, stop)
        )

    @cached_property
    def near(self) -> tuple[tuple[int, ...], ...]:
        """The spaces that share a length of side. These are the ways that a box can move."""
        spaces = self.spaces
        found: list[list[int]] = [[] for _ in spaces]
        for at in range(len(self.rack), len(spaces)):
            row, left, width = space = spaces[at]
            touches = at + 1 < len(spaces) and spaces[at + 1][:2] == (row, left + width)
            for other in (*([at + 1] if touches else []), *self.across(space, row + 1)):
                found[at].append(other)
                found[other].append(at)
        return tuple(map(tuple, found))

    @cached_property
    def near_bits(self) -> tuple[int, ...]:
        """`near`, with one bit for each space."""
        return tuple([sum([1 << other for other in near]) for near in self.near])

    @cached_property
    def around(self) -> tuple[tuple[int, ...], ...]:
        """The adjacent spaces apart from the rack: those that touch, and those over or under a Large unit."""
        found = [set(near) for near in self.near]
        for top in self.large:
            for other in (
                other for row in self.rows if row > 1 for other in self.across(self.spaces[top], row)
            ):
                found[top].add(other)
                found[other].add(top)
        return tuple(tuple(sorted(near)) for near in found)

    @cached_property
    def adjacent(self) -> tuple[tuple[int, ...], ...]:
        """The spaces adjacent to each space. A Special is adjacent to every unit."""
        every, rack = range(len(self.spaces)), self.rack
        return tuple(
            (*every[:at], *every[at + 1 :]) if at in rack else (*rack, *self.around[at]) for at in every
        )
