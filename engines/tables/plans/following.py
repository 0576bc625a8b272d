"""Which move a plan gives for a decision, or why it gives none.

It looks only at a state imagined from the seat's view, so neither the move nor the reason can tell a secret.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engines.core.chance import FastChance
from engines.core.choices import Menu, Tone
from engines.core.errors import Illegal, Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.keys import WIDTH, path_key
from engines.core.walking import Step, passing_move
from engines.core.words import listing, sentence, shorten, spell
from engines.players.greedy import tried
from engines.store.models.plan import Caution, PlannedMove, PlanStep, Steps

MOST_REPEATS = 40
_LONGEST_QUOTE = 100
_SAME = 1e-6  # gains that differ by less


def is_bid(move: Step) -> bool:
    return bool(move.before and move.before.menu and move.before.menu.bids)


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
    def _offered(self) -> dict[str, str]:
        """The labels of the choices by which this decision is recognised, by their keys.

        Quiet choices, such as passing, appear in most decisions, so they count only if there are no others.
        """
        choices = self.menu.choices()
        telling = [choice for choice in choices if choice.tone is not Tone.QUIET] or choices
        return {path_key([choice.token]): str(choice.label) for choice in telling}

    def new_step(self) -> PlanStep:
        """A step for this decision, with no moves yet."""
        game, state = self.game, self.state
        offered, can_pass = "".join(self._offered), passing_move(self.menu) is not None
        return PlanStep(
            state.round, game.topic(state), str(game.status(state)), offered, (), can_pass=can_pass
        )

    def in_phase_of(self, step: PlanStep) -> bool:
        return step.round == self.state.round and step.topic == self.game.topic(self.state)

    def is_meant_by(self, step: PlanStep) -> bool:
        return self.in_phase_of(step) and (not step.moves or len(self.new_since(step)) < len(self._offered))

    def new_since(self, step: PlanStep) -> list[str]:
        """The labels of the choices that were not on offer when it was planned."""
        keys = {step.offered[at : at + WIDTH] for at in range(0, len(step.offered), WIDTH)}
        return [label for key, label in self._offered.items() if key not in keys]

    def as_shown(self, move: Step) -> PlannedMove:
        game, state, seat = self.game, self.state, self.seat
        after = tried(game, state, seat, move.path, Referee(FastChance(0), silent=True))
        things = game.components_at(state)
        return PlannedMove(
            tuple(map(str, move.path)),
            str(move.trail),
            tuple(filter(None, (spell(choice.outcome) for choice in move.taken))),
            tuple(filter(None, (spell(choice.detail) for choice in move.taken))),
            tuple(things[token] for token in move.path if token in things),
            str(move.warning),
            game.evaluate(after, seat) - game.evaluate(state, seat),
            bid=is_bid(move),
        )


@dataclass(frozen=True, slots=True)
class NextMove:
    """The move that a plan gives for a decision, or why it gives none.

    With a move, `left` is what remains of the plan after it. Without one, it is what has not yet lapsed.
    """

    left: Steps
    move: Step | None = None
    step: PlanStep | None = None  # that gave the move, or failed to
    reason: str = ""  # empty if the plan has simply run out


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
    coming = [step.moves[0].words if step.moves else "Pass" for step in live if not step.played]
    if not coming:
        return NextMove(live)
    asked = shorten(spell(decision.menu.prompt), _LONGEST_QUOTE)
    return NextMove(live, reason=f"Its next move is {_quoted(coming)}, but first you are asked: “{asked}”")


def _answer(decision: Decision, step: PlanStep, caution: Caution) -> Step | str:
    """The step's move, or else what is wrong with each."""
    reasons: list[str] = []
    unseen = [] if caution is Caution.BOLD else decision.new_since(step)
    for planned in step.moves:
        found = _find(decision, planned)
        if isinstance(found, str):
            why = "was planned on made-up draws, and the real ones do not allow it" if step.guessed else found
        elif unseen and (step.guessed or found.taken[0].tone is Tone.QUIET):
            # Stop a planned pass, or a move planned on made-up draws, if new options have appeared.
            made_up = "on made-up draws" if step.guessed else "among other choices"
            return " ".join(
                [*reasons, f"“{planned.words}” was planned {made_up}, and now {_quoted(unseen)} is on offer."]
            )
        elif not (why := _objection(decision, planned, found, caution)):
            return found
        reasons.append(sentence(f"“{planned.words}” {why}"))
    if step.passes and not (unseen and step.guessed and step.moves) and (move := passing_move(decision.menu)):
        return move
    return " ".join(reasons) or "The game asks something at which you cannot pass."


def _find(decision: Decision, planned: PlannedMove) -> Step | str:
    first = Step(decision.menu)
    try:
        if not planned.up_to:
            move = first.reach(planned.path)
            return move if move.whole else "now needs a further choice"
        asked = first.follow(planned.path[:-1])
    except Illegal as refusal:
        return f"is no longer allowed. {refusal}"
    except Refusal:
        return "is no longer on offer"
    if not (asked.menu and asked.menu.bids):
        return "is no longer on offer"
    if (least := next((c for c in asked.menu.answers() if int(c.token) >= planned.at_least), None)) is None:
        return "is more than you can pay now"
    return (
        asked.take(least)
        if int(least.token) <= int(planned.path[-1])
        else f"is too low: it takes {least.token}"
    )


def _objection(decision: Decision, then: PlannedMove, move: Step, caution: Caution) -> str:
    if caution is Caution.BOLD:
        return ""
    now = decision.as_shown(move)
    if now.things != then.things:
        return "names a place where something else stands now"
    if now.warning and not then.warning:
        return f"now has a warning. {now.warning}"
    before, after = ((m.words, *m.effects, m.warning, *m.details) for m in (then, now))
    if before == after or then.up_to or (caution is Caution.NORMAL and now.gain >= then.gain - _SAME):
        return ""
    old, new = (
        [text for text in one if text and text not in other]
        for one, other in ((before, after), (after, before))
    )
    return f"has changed: {_quoted(old)} then, {_quoted(new)} now"


def _quoted(texts: Sequence[str]) -> str:
    return listing(f"“{text}”" for text in texts[:1])
