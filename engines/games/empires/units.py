"""Groups of units, and choosing a part of one without listing every part."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from engines.core.choices import Choice, Each, Menu
from engines.core.packs import Amount
from engines.core.words import count, listing

_count = cache(count)
_new = tuple.__new__  # twice as quick as a named tuple's own


class Unit(IntEnum):
    LEADER = 0
    KNIGHT = 1
    THROWER = 2
    SLUGGER = 3

    @property
    def word(self) -> str:
        return _WORDS[self]

    def token(self, number: int) -> str:
        return counted_token(number, _TOKENS[self])

    def some(self, number: int) -> str:
        return _count(number, _WORDS[self])


_WORDS = ("leader", "knight", "thrower", "slugger")
_TOKENS = ("leader", "knight", "thrower", "slugger")  # records hold these, so they never change


@cache
def counted_token(number: int, kind: str) -> str:
    return f"{number} {kind}" if number == 1 else f"{number} {kind}s"


class Squad(NamedTuple):
    leaders: Amount = 0
    knights: Amount = 0
    throwers: Amount = 0
    sluggers: Amount = 0

    def __str__(self) -> str:
        return listing((kind.some(self[kind]) for kind in Unit if self[kind]), empty="nobody")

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

    def first(self, number: int, order: Iterable[Unit]) -> "Squad":
        """Up to that many units, taken kind by kind."""
        taken = [0, 0, 0, 0]
        for kind in order:
            taken[kind] = min(number, self[kind])
            number -= taken[kind]
        return _new(Squad, taken)


NOBODY, _KINDS = Squad(), tuple(Unit)
CHEAPEST_FIRST = (Unit.SLUGGER, Unit.THROWER, Unit.KNIGHT, Unit.LEADER)
# Makes the choice that completes a squad, from its token, its label and the squad.
Finish = Callable[[str, str, Squad], Choice]


@lru_cache(maxsize=1024)
def _first_kind(squad: Squad) -> tuple[Unit, Squad]:
    """The squad's first kind of unit, and its units of all other kinds."""
    kind = next(kind for kind in _KINDS if squad[kind])
    return kind, squad.minus(squad.first(squad[kind], [kind]))


def pick(
    among: Squad, least: int, most: int, purpose: str, finish: Finish, about: object, picked: Squad = NOBODY
) -> Menu:
    """Asks for one kind after another. Every answer still allows a total from `least` to `most`."""
    kind, rest = _first_kind(among)

    def option(number: int) -> Choice:
        token, label = kind.token(number), kind.some(number)
        squad = picked.plus(among.first(number, [kind]))
        if not any(rest):
            return finish(token, label, squad)
        # Where the total is fixed and one kind is left, this answer settles the rest.
        settled = least == most > number and max(rest) == sum(rest)
        others = f"and {rest.first(most - number, _KINDS)}" if settled else ""
        return Choice(
            token,
            label,
            others,
            then=lambda: pick(rest, least - number, most - number, purpose, finish, about, squad),
        )

    numbers = range(min(most, among[kind]), max(0, least - sum(rest)) - 1, -1)
    return Menu(f"How many {_WORDS[kind]}s {purpose}?", Each(option, numbers), about=about)
