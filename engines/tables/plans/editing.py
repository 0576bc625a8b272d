"""What a player can do to their plan. Changes go to a draft, which is played only once it is saved."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from engines.core import snapshots
from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Message, Plural
from engines.core.orders import Order
from engines.core.walking import Step, passing_move
from engines.store.models.plan import Caution, Plan, PlanStep, Steps
from engines.tables.plans.following import Decision
from engines.tables.plans.preview import PlanPreview
from engines.tables.play.sitting import Sitting

MOST_STEPS, MOST_FALLBACKS = 50, 4
_STEPS = TypeAdapter(Steps)


def _with(step: PlanStep, decision: Decision, moves: Sequence[Step], up_to: bool = False) -> PlanStep:
    """The step with these moves added. A move that is chosen again keeps its place, and counts as it is shown now."""
    shown = (replace(move, up_to=up_to and move.bid) for move in map(decision.as_shown, moves))
    planned = {move.path: move for move in (*step.moves, *shown)}
    if len(planned) > 1 + MOST_FALLBACKS:
        raise Refusal(
            Plural("A move has at most {n} fallback.", "A move has at most {n} fallbacks.", MOST_FALLBACKS)
        )
    return replace(step, moves=tuple(planned.values()))


class PlanEditor:
    """Shows and changes one seat's plan. Steps are numbered from 0."""

    def __init__(self, sitting: Sitting, seat: int) -> None:
        self.sitting, self.seat = sitting, seat
        self._view = sitting.view(seat)
        self._at_end: PlanPreview | None = None

    @property
    def plan(self) -> Plan:
        return self.sitting.table.seats[self.seat].plan

    @property
    def steps(self) -> Steps:
        return self.plan.steps if self.plan.draft is None else self.plan.draft

    @property
    def to_move(self) -> bool:
        """Whether the table waits for the seat now. If so, a plan is played as soon as it is saved."""
        return self.seat in self.sitting.awaited and not self.sitting.table.paused

    def stamp(self, *, of_copy: bool = False) -> int:
        """Five digits that change with the steps, and if asked for, with anything that the seat can see."""
        seen = snapshots.save(self.sitting.game, self._view.known) if of_copy else ""
        return zlib.crc32(_STEPS.dump_json(self.steps) + f"{self.plan.caution}{seen}".encode()) % 100_000

    def copy(self, until: int | None = None) -> PlanPreview:
        """A copy of the game after all the steps, or at the decision of one."""
        if until is None:
            self._at_end = self._at_end or self._preview(None)
            return self._at_end
        if (copy := self._preview(until)).at != until:
            raise Refusal(
                Message("As the game stands, your plan does not get as far as move {n}.", n=until + 1)
            )
        return copy

    def _preview(self, until: int | None) -> PlanPreview:
        return PlanPreview(self.sitting.game, self._view, self.steps, self.plan.caution, until)

    def decision(self, until: int | None = None) -> Decision:
        if (decision := self.copy(until).decision) is None:
            raise Refusal(Message("The game holds no further decision for you to plan."))
        return decision

    def add(self, order: Order) -> int:
        """Takes moves from the menu of `decision()`, and returns the number of the last step."""
        number = self.add_move(order.first)
        for path in order.later:
            if not (move := Step(self.decision().menu).reach(path)).whole:
                raise Refusal(Message("Those parts cannot all be played together, so none was planned."))
            number = self.add_move(move)
        decision = self.copy().decision
        if order.closing and decision and decision.is_meant_by(self.steps[number]):
            with suppress(Refusal):
                if (move := Step(decision.menu).reach(order.closing)).whole:
                    number = self.add_move(move)
        return number

    def add_move(self, move: Step, *fallbacks: Step, up_to: bool = False) -> int:
        """Adds a move and its fallbacks as a step, and returns the step's number.

        Where a step fails in the copy, they all become its fallbacks. With `up_to`, bids are limits.
        """
        if (failing := self.copy().at) is not None:
            return self.add_fallback(failing, move, *fallbacks, up_to=up_to)
        return self._insert(_with(self.copy().new_step(), self.decision(), (move, *fallbacks), up_to))

    def pass_phase(self) -> None:
        """Plans to pass for the rest of the phase.

        It is saved at once, unless that would save or play anything else.
        """
        if passing_move(self.decision().menu) is None:
            raise Refusal(Message("You cannot pass here."))
        at_once = self.plan.draft is None and not self.to_move
        if (failing := self.copy().at) is not None:
            self._put(failing, replace(self.steps[failing], passes=True))
        else:
            self._insert(replace(self.copy().new_step(), passes=True, repeats=True))
        if at_once:
            self.save()

    def _insert(self, step: PlanStep) -> int:
        if len(self.steps) >= MOST_STEPS:
            raise Refusal(
                Plural("A plan holds at most {n} move.", "A plan holds at most {n} moves.", MOST_STEPS)
            )
        copy = self.copy()
        number = copy.add(step)
        self._draft(tuple(copy.steps))
        self._at_end = copy
        return number

    def add_fallback(self, number: int, *moves: Step, up_to: bool = False) -> int:
        self._put(number, _with(self.step(number), self.decision(number), moves, up_to))
        return number

    def choose_again(self, number: int, move: Step) -> int:
        """Puts the move in place of the step's move and all its fallbacks."""
        self._put(number, _with(self.copy(number).new_step(), self.decision(number), [move]))
        return number

    def bids(self, number: int) -> dict[str, Step]:
        """The step's last move with each amount that the copy allows, if that move is a bid."""
        if (moves := self.step(number).moves) and moves[-1].bid:
            with suppress(Refusal):
                asked = Step(self.decision(number).menu).follow(moves[-1].path[:-1])
                if asked.menu and asked.menu.bids:
                    return {choice.token: asked.take(choice) for choice in asked.menu.answers()}
        return {}

    def bid_between(self, number: int, least: int, most: int) -> None:
        """Has the step's last move bid as little as is allowed, within these amounts."""
        if (move := self.bids(number).get(str(most))) is None:
            raise OutOfDate(Message("That bid is no longer on offer."))
        bid = replace(self.decision(number).as_shown(move), up_to=least < most, at_least=least)
        self._put(number, replace(step := self.step(number), moves=(*step.moves[:-1], bid)))

    def switch_passing(self, number: int) -> None:
        self._put(number, replace(step := self.step(number), passes=not (step.passes and step.moves)))

    def switch_repeating(self, number: int) -> None:
        self._put(number, replace(step := self.step(number), repeats=not step.repeats, played=0))

    def remove(self, number: int) -> None:
        self.step(number)
        self._draft(self.steps[:number] + self.steps[number + 1 :])

    def step(self, number: int) -> PlanStep:
        if not 0 <= number < len(self.steps):
            raise OutOfDate(Message("Your plan no longer has that move."))
        return self.steps[number]

    def set_caution(self, caution: Caution) -> None:
        self._keep(replace(self.plan, caution=caution))

    def save(self) -> None:
        self._keep(Plan(self.steps, caution=self.plan.caution))

    def discard_changes(self) -> None:
        self._keep(replace(self.plan, draft=None))

    def drop(self) -> None:
        self._keep(self.plan.dropped())

    def _put(self, number: int, step: PlanStep) -> None:
        self._draft((*self.steps[:number], step, *self.steps[number + 1 :]))

    def _draft(self, steps: Steps) -> None:
        self._keep(replace(self.plan, draft=None if steps == self.plan.steps else steps))

    def _keep(self, plan: Plan) -> None:
        self.sitting.table.seats[self.seat].plan, self._at_end = plan, None
