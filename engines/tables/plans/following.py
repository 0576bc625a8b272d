"""Which move a plan gives for a decision, or why it gives none.

It looks only at a state imagined from the seat's view, so neither the move nor the reason can tell a secret.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engines.core.choices import Choice, Menu, Tone
from engines.core.errors import Illegal, Refusal
from engines.core.game import AnyGame
from engines.core.keys import WIDTH, path_key
from engines.core.messages import Joined, Message, Text
from engines.core.walking import Step, passing_move
from engines.store.models.plan import Caution, PlannedMove, PlanStep, Steps
from engines.tables.plans import comparing

MOST_REPEATS = 40


@dataclass(frozen=True)
class Decision:
    """What a seat is asked in an imagined state. It is valid until that state changes."""

    game: AnyGame
    state: Any
    seat: int

    @cached_property
    def menu(self) -> Menu:
        """The decision's menu without the extras, which are no answer to it."""
        menu = self.game.menu(self.state, self.seat)
        assert menu is not None
        return menu.without_extras()

    @cached_property
    def _choices(self) -> dict[str, Choice]:
        return {path_key([choice.token]): choice for choice in self.menu.choices()}

    @cached_property
    def _all_are_quiet(self) -> bool:
        return all(choice.tone is Tone.QUIET for choice in self._choices.values())

    def _is_telling(self, choice: Choice) -> bool:
        """Whether the decision is recognised by this choice. Asking puts the choice into words, which is slow.

        Quiet choices, such as passing, appear in most decisions, so they count only if there are no others.
        """
        return choice.tone is not Tone.QUIET or self._all_are_quiet

    def new_step(self) -> PlanStep:
        """A step for this decision, with no moves yet."""
        game, state = self.game, self.state
        offered = "".join(key for key, choice in self._choices.items() if self._is_telling(choice))
        can_pass = passing_move(self.menu) is not None
        return PlanStep(state.round, game.topic(state), game.status(state), offered, (), can_pass=can_pass)

    def in_phase_of(self, step: PlanStep) -> bool:
        return step.round == self.state.round and step.topic == self.game.topic(self.state)

    def is_meant_by(self, step: PlanStep) -> bool:
        if not self.in_phase_of(step):
            return False
        keys = _keys_offered(step)
        return not step.moves or any(key in keys and self._is_telling(c) for key, c in self._choices.items())

    def new_since(self, step: PlanStep) -> list[Choice]:
        """The choices that were not on offer when it was planned."""
        keys = _keys_offered(step)
        return [c for key, c in self._choices.items() if key not in keys and self._is_telling(c)]

    def as_shown(self, move: Step) -> PlannedMove:
        return comparing.as_shown(self.game, self.state, self.seat, move)


def _keys_offered(step: PlanStep) -> set[str]:
    return {step.offered[at : at + WIDTH] for at in range(0, len(step.offered), WIDTH)}


@dataclass(frozen=True, slots=True)
class NextMove:
    """The move that a plan gives for a decision, or why it gives none.

    With a move, `left` is what remains of the plan after it. Without one, it is what has not yet lapsed.
    """

    left: Steps
    move: Step | None = None
    step: PlanStep | None = None  # that gave the move, or failed to
    reason: Text = ""  # empty if the plan has simply run out


def follow(decision: Decision, steps: Sequence[PlanStep], caution: Caution) -> NextMove:
    """Finds the plan's move for the decision.

    A step whose decision did not come up is passed over, but never two of one phase.
    """
    live = tuple(step for step in steps if step.round >= decision.state.round)
    passed_over = 0
    for at, step in enumerate(live):
        if not decision.is_meant_by(step):
            if decision.in_phase_of(step) and not step.repeats:
                passed_over += 1
            if passed_over > 1:
                break
            continue
        found = _answer(
            decision, step, Caution.CAREFUL if step.guessed and caution is Caution.NORMAL else caution
        )
        if isinstance(found, Step):
            left = [earlier for earlier in live[:at] if earlier.repeats]
            if step.repeats and step.played < MOST_REPEATS:
                left.append(replace(step, played=step.played + 1))
            return NextMove((*left, *live[at + 1 :]), found, step)
        if not (step.repeats and step.played):
            return NextMove(live, None, step, found)
    coming = next((step for step in live if not step.played), None)
    if coming is None:
        return NextMove(live)
    reason = Message(
        "Its next move is “{move}”, but first you are asked: “{question}”",
        move=coming.moves[0].words if coming.moves else Message("Pass"),
        question=decision.menu.prompt,
    )
    return NextMove(live, reason=reason)


def _answer(decision: Decision, step: PlanStep, caution: Caution) -> Step | Text:
    """The step's move, or else what is wrong with each."""
    reasons: list[Text] = []
    unseen = [] if caution is Caution.BOLD else decision.new_since(step)
    for planned in step.moves:
        found = _find(decision, planned)
        if not isinstance(found, Step):
            early = Message(
                "“{move}” was planned before the real draws, which do not allow it.", move=planned.words
            )
            reasons.append(early if step.guessed else found)
        elif unseen and (step.guessed or found.taken[0].tone is Tone.QUIET):
            # Stop a planned pass, or a move planned on made-up draws, if new options have appeared.
            reason = Message(
                "“{new}” was not on offer when you planned “{move}”.", new=unseen[0].label, move=planned.words
            )
            return Joined([*reasons, reason])
        elif caution is not Caution.BOLD and (
            why := comparing.objection(planned, decision.as_shown(found), found, caution)
        ):
            reasons.append(why)
        else:
            return found
    if step.passes and not (unseen and step.guessed and step.moves) and (move := passing_move(decision.menu)):
        return move
    return Joined(reasons) or Message("The game asks something at which you cannot pass.")


def _find(decision: Decision, planned: PlannedMove) -> Step | Text:
    """The planned move in the decision's menu, or why it is not there."""
    first, words = Step(decision.menu), planned.words
    gone = Message("“{move}” is no longer on offer.", move=words)
    try:
        if not planned.up_to:
            move = first.reach(planned.path)
            return move if move.whole else Message("“{move}” now needs a further choice.", move=words)
        asked = first.follow(planned.path[:-1])
    except Illegal as refusal:
        return Joined([Message("“{move}” is no longer allowed.", move=words), refusal.text])
    except Refusal:
        return gone
    if not (asked.menu and asked.menu.bids):
        return gone
    if (least := next((c for c in asked.menu.answers() if int(c.token) >= planned.at_least), None)) is None:
        return Message("“{move}” is more than you can pay now.", move=words)
    if int(least.token) > int(planned.path[-1]):
        return Message("“{move}” is too low: it takes {n}.", move=words, n=int(least.token))
    return asked.take(least)
