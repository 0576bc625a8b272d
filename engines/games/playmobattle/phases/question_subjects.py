"""What each menu is about, for its picture and for hints. Boxes go by the numbers of their spaces."""

from typing import NamedTuple

from engines.games.playmobattle.pack import STATS, Stat
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Turn

STAT_TOKENS = tuple(stat.name.lower() for stat in STATS)


class Buying(NamedTuple):
    """Which box to buy or bid for."""


class Bidding(NamedTuple):
    at: int
    sums: range


class Activating(NamedTuple):
    """Which of one's own boxes acts."""


class Acting(NamedTuple):
    turn: Turn


class Attacking(NamedTuple):
    at: int
    stat: Stat


class Toppling(NamedTuple):
    at: int


class Guarding(NamedTuple):
    at: int


class Fortifying(NamedTuple):
    at: int


class Supplying(NamedTuple):
    """Which box gets the points of a green box's Focus."""

    at: int
    points: int


class Splitting(NamedTuple):
    """Which statistic of `to` is raised (`sign` 1) or lowered (-1), or with a `stat`, by how much."""

    at: int
    to: int
    points: int
    sign: int
    stat: Stat | None = None

    def most(self, state: State, stat: Stat) -> int:
        """The most points by which the statistic can change, since none goes below 0."""
        return self.points if self.sign > 0 else min(self.points, state[self.to].stat(stat))


class Moving(NamedTuple):
    """Where the box goes: by its own Move, or `pushed_by` an Evade."""

    at: int
    points: int
    pushed_by: int | None


class Locking(NamedTuple):
    at: int
    end: int


class Reporting(NamedTuple):
    """Which box a real customer took; with `at`, what they did with it; and if they `moved` it, where to."""

    at: int | None = None
    moved: bool = False
