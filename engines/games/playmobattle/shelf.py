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

    def across(self, space: Space, row: int) -> list[int]:
        """The spaces in that row that share some of its width."""
        own = self.rows.get(row, []) if row != RACK else []
        start = bisect(own, space.left, key=lambda at: self.spaces[at].right)
        return own[start : bisect(own, space.right - 1, key=lambda at: self.spaces[at].left)]

    @cached_property
    def near(self) -> tuple[tuple[int, ...], ...]:
        """The spaces that share a length of side. These are the ways that a box can move."""
        found: list[list[int]] = [[] for _ in self.spaces]
        for at, space in enumerate(self.spaces):
            if space.row != RACK:
                beside = [at + 1] * (
                    self.spaces[at + 1 : at + 2] != () and self.spaces[at + 1][:2] == (space.row, space.right)
                )
                for other in beside + self.across(space, space.row + 1):
                    found[at].append(other)
                    found[other].append(at)
        return tuple(map(tuple, found))

    @cached_property
    def near_bits(self) -> tuple[int, ...]:
        """`near`, with one bit for each space."""
        return tuple(sum(1 << other for other in near) for near in self.near)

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
        """A Special is adjacent to every unit."""
        every, rack = range(len(self.spaces)), self.rack
        return tuple(
            (*every[:at], *every[at + 1 :]) if at in rack else (*rack, *self.around[at]) for at in every
        )
