"""A flag for each rule that differs in an earlier edition. The newest edition sets none."""

from dataclasses import dataclass

from engines.core import editions
from engines.core.messages import Message


@dataclass(frozen=True, slots=True)
class Edition(editions.Edition):
    ties_hit_lowest_seat: bool = False
    automaton_ignores_ties: bool = False


EDITIONS = (
    Edition(
        1,
        (
            Message(
                "Of equally large forces, an elite's rule hits the one in the lowest seat, and does nothing if "
                "that has no basic troop."
            ),
            Message("The automaton picks its target by the difference in troops, whoever wins ties there."),
        ),
        ties_hit_lowest_seat=True,
        automaton_ignores_ties=True,
    ),
    Edition(2),
)
