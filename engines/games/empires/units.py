"""The kinds of unit, and groups of them."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from engines.core.packs import Amount

_new = tuple.__new__  # twice as quick as a named tuple's own


class Unit(IntEnum):
    LEADER = 0
    KNIGHT = 1
    THROWER = 2
    SLUGGER = 3

    def token(self, number: int) -> str:
        return counted_token(number, _TOKENS[self])


_TOKENS = ("leader", "knight", "thrower", "slugger")  # records hold these, so they never change


@cache
def counted_token(number: int, kind: str) -> str:
    return f"{number} {kind}" if number == 1 else f"{number} {kind}s"


class Squad(NamedTuple):
    leaders: Amount = 0
    knights: Amount = 0
    throwers: Amount = 0
    sluggers: Amount = 0

    @property
    def ranged(self) -> int:
        return self[0] + self[1] + self[2]

    @property
    def melee(self) -> int:
        return self[0] + self[1] + self[3]

    def plus(self, other: "Squad") -> "Squad":
        return _new(Squad, (self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3]))

    def minus(self, other: "Squad") -> "Squad":
        return _new(Squad, (self[0] - other[0], self[1] - other[1], self[2] - other[2], self[3] - other[3]))

    def within(self, other: "Squad") -> "Squad":
        return _new(Squad, map(min, self, other))

    def first(self, number: int, order: tuple[Unit, ...]) -> "Squad":
        """Up to that many units, taken kind by kind."""
        taken = [0, 0, 0, 0]
        for kind in order:
            taken[kind] = min(number, self[kind])
            number -= taken[kind]
        return _new(Squad, taken)


NOBODY = Squad()
CHEAPEST_FIRST = (Unit.SLUGGER, Unit.THROWER, Unit.KNIGHT, Unit.LEADER)
DEAREST_FIRST = CHEAPEST_FIRST[::-1]
