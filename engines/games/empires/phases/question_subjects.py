"""What each question is about, for its picture."""

from enum import Enum, auto
from typing import NamedTuple

from engines.games.empires.pack import Card
from engines.games.empires.units import Squad


class Scene(Enum):
    """A question that the state alone describes."""

    TILE = auto()
    DISCARD = auto()
    TURN = auto()
    SHOOTERS = auto()
    BATTLES = auto()
    REACTION = auto()
    RETREAT = auto()
    MINOR = auto()
    RETURN = auto()
    FLIGHT = auto()
    ORDERS = auto()


class Facing(NamedTuple):
    """Which way the mud faces in that place."""

    place: int


class Budget(NamedTuple):
    """What is bought. `left` is the popularity that the choices so far, or the order placed, leave unspent."""

    left: int


class Bases(NamedTuple):
    """Which of an exile's leaders the recruits join."""

    recruits: Squad
    second: str  # the name of the second leader's place


class Placing(NamedTuple):
    """Where a card is played."""

    card: Card


class Shot(NamedTuple):
    """What is bombarded from that place."""

    source: int


class Destination(NamedTuple):
    """Where the army in that place marches."""

    source: int


class Party(NamedTuple):
    """Who goes from one place to another: on a march, in a retreat or in flight."""

    source: int
    place: int
    among: Squad
    carried: bool = False  # they are stunned, and others take them along


class Casualties(NamedTuple):
    """Who is knocked out, or who is stunned."""

    stunned: bool


class Attack(NamedTuple):
    """Whether these units really march on that place."""

    place: int
    squad: Squad


class Battle(NamedTuple):
    """How the battle for that place is begun."""

    place: int


class Arming(NamedTuple):
    """When the standing orders play a card."""

    card: Card
