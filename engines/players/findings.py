"""What a review is given, and what it finds. A process can hold these without NumPy."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from engines.core.choices import Path

COSTLIEST = 3


class Move(NamedTuple):
    before: Any
    seat: int
    path: Path
    after: Any
    chosen: bool  # as against forced, or private and out of turn
    by_chance: bool  # something was rolled or drawn in it


@dataclass(frozen=True, slots=True)
class Verdict:
    """The verdict on one decision. The chances are its player's, as far as they could know."""

    number: int  # of the move, from 0
    seat: int
    played: Path
    better: Path
    chance: float
    chance_if_better: float
    merit_lost: float

    @property
    def cost(self) -> float:
        """What the decision cost, mostly in chance.

        Where the game is as good as decided, the score tells decisions apart.
        """
        return self.chance_if_better - self.chance + self.merit_lost / 4


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[tuple[float, ...], ...]  # each seat's, at the start and after each move
    luck: tuple[float, ...]  # by how much each seat's chance rose through the deal, rolls and draws
    decisions: tuple[int, ...]  # how many each seat made
    agreed: tuple[int, ...]  # at how many of them the expert found nothing better
    verdicts: tuple[Verdict, ...]
    luckiest: tuple[
        tuple[int, float], ...
    ] = ()  # for each seat, the move whose luck mattered most, and by how much

    @property
    def lead_for_good(self) -> tuple[int, int] | None:
        """The sole winner, and the number of moves from which nobody else was the favourite."""
        if (last := self.chances[-1]).count(max(last)) > 1:
            return None
        winner = last.index(max(last))
        behind = (moves for moves, each in enumerate(self.chances) if each[winner] < max(each))
        return winner, max(behind, default=-1) + 1

    def costliest(self, seat: int) -> list[Verdict]:
        own = (each for each in self.verdicts if each.seat == seat)
        return sorted(own, key=lambda each: -each.cost)[:COSTLIEST]
