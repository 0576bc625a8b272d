"""A seat's plan, as it is kept with its table. Nobody but its owner is ever shown any of it."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.choices import Path
from engines.core.messages import Text


class Caution(StrEnum):
    """When a planned move that is still legal is not played."""

    CAREFUL = "careful"  # a number that it claims has changed
    NORMAL = "normal"  # one has changed, and the move is worse than it was
    BOLD = "bold"  # never


@dataclass(frozen=True, slots=True)
class PlannedMove:
    """A move, and what its owner was shown of it. Its texts are only shown, and never compared."""

    path: Path
    words: Text
    effects: tuple[Text, ...]  # what its buttons said that it does
    things: tuple[str, ...]  # the components at the places that it names
    warning: Text
    gain: float  # by the game's evaluation
    bid: bool = False
    up_to: bool = False  # of a bid: its amount is a limit, and the lowest legal bid is played
    at_least: int = 0  # the lowest bid that `up_to` may play
    bid_on: Text = ""  # of a bid: the choices before its amount, if those were recorded
    numbers: tuple[int, ...] | None = (
        None  # that its choices claim; None where it was described in plain strings
    )


@dataclass(frozen=True, slots=True)
class PlanStep:
    """The answer to one decision: the first of its moves that can be played."""

    round: int
    topic: str
    status: Text
    offered: str  # the keys of the decision's first choices, by which it is recognised
    moves: tuple[PlannedMove, ...]
    passes: bool = False  # if none of the moves can be played
    repeats: bool = False  # for the rest of its phase
    played: int = 0
    guessed: bool = False  # planned for a later round, on draws that were made up
    can_pass: bool = False  # when it was planned


Steps = tuple[PlanStep, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    steps: Steps = ()  # saved, and so played when their decisions come up
    draft: Steps | None = None  # being tried out in place of those, and never played
    caution: Caution = Caution.NORMAL
    stopped: Text = ""  # why, until its owner next moves or saves a plan
    held: bool = False  # the draft is what was left when it stopped
    played: tuple[Text, ...] = ()  # its latest moves in words, also until then

    def dropped(self, why: Text = "") -> "Plan":
        """The plan without its steps. Only the loss of saved steps needs explaining."""
        lost_steps = any(not step.played for step in self.steps)
        return Plan(caution=self.caution, stopped=why if lost_steps else "")
