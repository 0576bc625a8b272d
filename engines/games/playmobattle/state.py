"""A game of Playmobattle at one moment."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Self

from engines.core.editions import SavedByNumber, mark_first_edition
from engines.core.messages import Joined, Message, Text
from engines.core.snapshots import Ref, ThePack
from engines.games.playmobattle.editions import EDITIONS, Edition
from engines.games.playmobattle.pack import Box, Colour, Kind, PlaymobattlePack, Stat
from engines.games.playmobattle.shelf import Shelf
from engines.games.playmobattle.units import Turn, Unit

MOST_SEATS = 6


class Phase(StrEnum):
    OPENING = "opening"
    LOCKED = "locked"
    ACTIONS = "actions"
    RECRUITMENT = "recruitment"
    OVER = "over"


BUYING = (Phase.OPENING, Phase.RECRUITMENT)
# Looking up an enum's member is slow.
_LOCKED, _LARGE, _PINK, _INFLUENCE = Phase.LOCKED, Kind.LARGE, Colour.PINK, Stat.INFLUENCE


class Customers(StrEnum):
    NONE = "none"
    SIMULATED = "simulated"
    REPORTED = "reported"


class Sharing(NamedTuple):
    """Points of a Focus that are still to be given, or of an Intimidate to be taken from the target."""

    points: int
    target: int | None = None


class Change(StrEnum):
    TOUCHED = "touched"  # by an action that has no sign of its own
    BOUGHT = "bought"
    COLLECTED = "collected"
    DAMAGED = "damaged"
    DESTROYED = "destroyed"
    MOVED = "moved"
    SOLD = "sold"


class Mark(NamedTuple):
    """A note for the picture: from which space something was done, and to which."""

    source: int
    target: int
    change: Change = Change.TOUCHED
    amount: int = 0


@dataclass(slots=True)
class State:
    pack: ThePack[PlaymobattlePack]
    shelf: Shelf
    units: list[Unit | None]  # in each space
    money: list[int]
    roll_call: tuple[int, ...]
    last_round: int
    customers: Customers
    host: int
    order: tuple[int, ...] = ()  # of this phase, starting with the seat whose go it is
    out: tuple[tuple[int, int], ...] = ()  # each seat that is out, and in which round it went
    waiting: list[int] = field(default_factory=list)
    phase: Phase = Phase.OPENING
    round: int = 0
    passes: int = 0
    turn: Turn | None = None
    sharing: Sharing | None = None
    sold: tuple[Ref[Box], ...] = ()
    marks: list[Mark] = field(default_factory=list)  # oldest first
    edition: Annotated[Edition, SavedByNumber(EDITIONS)] = EDITIONS[-1]
    # For each seat, how many of the marks there were when its last go ended.
    seen: list[int] = field(default_factory=lambda: [0] * MOST_SEATS)
    excused: tuple[int, ...] = ()  # the seats that have had to pass in this phase

    def clone(self) -> Self:
        return type(self)(
            self.pack, self.shelf, self.units[:], self.money[:], self.roll_call, self.last_round, self.customers,
            self.host, self.order, self.out, self.waiting[:], self.phase, self.round, self.passes, self.turn,
            self.sharing, self.sold, self.marks[:], self.edition, self.seen[:], self.excused,
        )  # fmt: skip

    def __getitem__(self, at: int) -> Unit:
        unit = self.units[at]
        assert unit is not None
        return unit

    def owned(self, seat: int) -> list[int]:
        return [at for at, unit in enumerate(self.units) if unit is not None and unit.owner == seat]

    def score(self, seat: int) -> int:
        return sum([unit.hit_points for unit in self.units if unit is not None and unit.owner == seat])

    def ready(self, seat: int) -> list[int]:
        """The seat's units that have yet to have their go in this phase."""
        units = enumerate(self.units)
        if self.phase is _LOCKED:
            return [at for at, u in units if u is not None and u.owner == seat and not u.acted and u.locked]
        return [at for at, u in units if u is not None and u.owner == seat and not u.marked]

    def has_ready(self, seat: int) -> bool:
        """Whether `ready` has any. This stops at the first."""
        free = self.phase is _LOCKED
        for unit in self.units:
            if (
                unit is not None
                and unit.owner == seat
                and (not unit.acted and unit.locked if free else not unit.marked)
            ):
                return True
        return False

    def takings(self, at: int) -> int:
        """PMB-10, PMB-27: what the unit's Collect earns."""
        unit = self[at]
        return self.pack.numbers.resources if unit.box.colour is _PINK else unit.stat(_INFLUENCE)

    def label(self, at: int) -> Text:
        """The space with its box's name, such as “B3 Tin Butler”."""
        space, unit = self.shelf.names[at], self.units[at]
        return Joined([space, unit.box.title]) if unit else Message("{space} (empty)", space=space)

    def adjacent(self, at: int) -> list[int]:
        """The spaces of the units adjacent to this one."""
        units = self.units
        return [other for other in self.shelf.adjacent[at] if units[other] is not None]

    def fitting(self, at: int, ends: Iterable[int], *, past_locks: bool = False) -> Iterator[int]:
        """PMB-3, PMB-14: those of the spaces that the box can swap with. Both must fit, and the other be unlocked."""
        units, spaces = self.units, self.shelf.spaces
        size, width = self[at].box.size, spaces[at].width
        for end in ends:
            if size <= spaces[end].width:
                other = units[end]
                if other is None or (other.box.size <= width and (past_locks or not other.locked)):
                    yield end

    def swap(self, first: int, second: int) -> None:
        self.units[first], self.units[second] = self.units[second], self.units[first]
        self.marks.append(Mark(first, second, Change.MOVED))
        moved = {first: second, second: first}
        if turn := self.turn:
            self.turn = Turn(moved.get(turn.at, turn.at), turn.tactics, turn.attack, turn.far)
        if self.sharing and self.sharing.target in moved:
            self.sharing = self.sharing._replace(target=moved[self.sharing.target])

    def whole_turn(self, at: int) -> Turn:
        """PMB-6, PMB-7, PMB-20: the actions with which the unit's go begins in this phase."""
        if self.phase is _LOCKED:
            return Turn(at, 1, False)
        return Turn(at, 2 if self[at].box.kind is _LARGE else 1, True)

    def spend(self, turn: Turn, *, attack: bool) -> None:
        """Pays for an action of the unit whose turn that is. Its first action marks it."""
        if self.turn is None:
            self.units[turn.at] = self[turn.at].with_mark(free=self.phase is _LOCKED)
        self.turn = turn.after(attack=attack)

    def has_moved(self, seat: int) -> None:
        """Notes that nothing that has happened so far is news to the seat any more."""
        self.seen[seat] = len(self.marks)

    def forget_old_marks(self) -> None:
        """Drops the marks that every seat in the game has seen."""
        old = min(self.seen[seat] for seat in self.order)
        self.marks, self.seen = self.marks[old:], [max(0, seen - old) for seen in self.seen]

    def next_go(self, *, passed: bool = False) -> None:
        self.passes = self.passes + 1 if passed else 0
        self.order, self.waiting = self.order[1:] + self.order[:1], []


def _say_who_is_guarded(state: dict[str, Any]) -> None:
    mark_first_edition(state)
    for unit in filter(None, state["units"]):
        unit.append(unit[-1] > 0)


UPGRADES = (_say_who_is_guarded,)
