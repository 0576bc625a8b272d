"""What each question is about, for its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engines.games.wroth.effects import Effect, Face
from engines.games.wroth.phases.order import Order


class Plain(Enum):
    """The questions that the state alone describes."""

    FEAT = auto()
    DRAFT = auto()
    TURN = auto()
    SPOILS = auto()
    VOTE = auto()
    DUEL = auto()


@dataclass(slots=True)
class Where:
    """A place on the map. Without an effect, it is for an exodus or for the elite that the order buys."""

    order: Order
    effect: Effect | None
    origin: int | None = None  # of the troops, once that is chosen


@dataclass(slots=True)
class Gathering:
    """Where the next troops come from."""

    order: Order
    region: int
    most: int


@dataclass(slots=True)
class Inside:
    """Who arrives in one place, or who is hit there."""

    order: Order
    region: int
    origin: int | None = None


@dataclass(slots=True)
class Spending:
    """Dice that are spent without their effect. Each option has its action dice, and perhaps the all-seeing die."""

    exodus: bool
    options: Sequence[tuple[tuple[Face, ...], bool]]
