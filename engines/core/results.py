"""How a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from engines.core.messages import Text


class Forfeit(StrEnum):
    """Why a seat's original player is ranked last, whatever the seat scores afterwards."""

    RESIGNED = "resigned"
    REMOVED = "removed"  # by a moderator, or by being forgotten
    ABSENT = "absent"


@dataclass(frozen=True, slots=True)
class Line:
    """A row of the score sheet, with one figure a seat."""

    label: Text
    figures: tuple[int, ...]
    icon: str = ""
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    totals: tuple[int, ...]
    places: tuple[int, ...]  # 1 is a win; seats may share a place, and nobody need have the first
    lines: tuple[Line, ...]
    note: Text = ""
    verdict: Text = ""  # in place of the usual words about who won
    together: bool = False  # all seats are on one side
    # The table adds these to a game's own result:
    forfeits: tuple[Forfeit | None, ...] = ()  # by seat, if there are any
    taken_over: tuple[int, ...] = ()  # the forfeited seats that a substitute holds
    voided: bool = False  # the result is kept, but changes no rating

    def forfeit_of(self, seat: int) -> Forfeit | None:
        return self.forfeits[seat] if self.forfeits else None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def places_by(merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place, from its score followed by its tie-breaks.

    >>> places_by([(20, 1), (25, 0), (20, 1), (20, 0)])
    (2, 1, 2, 4)
    """
    ranked = sorted(merits, reverse=True)
    return tuple([1 + ranked.index(own) for own in merits])
