"""A private copy of the game, imagined from one seat's view, on which a plan is played through."""

from dataclasses import replace
from typing import Any

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step, first_move, forced_move, passing_move
from engines.store.models.plan import Caution, PlanStep, Steps
from engines.tables.plans.following import Decision, NextMove, follow

_MOST_MOVES = 600  # for all seats together


class _MadeUpChance(FastChance):
    """Chance that is the same for every table, so it says nothing of what a table will draw."""

    used = False

    def below(self, limit: int) -> int:
        self.used = True
        return super().below(limit)

    def draw(self, bag: list[Any]) -> Any:
        return bag.pop(self.below(len(bag)))


class PlanPreview:
    """A plan played out on a copy of the game. The others pass where they can, and else take their first choice.

    It stops where the plan gives no move, or at the decision of the step numbered `until`.
    """

    def __init__(
        self, game: AnyGame, view: View[Any], steps: Steps, caution: Caution, until: int | None = None
    ) -> None:
        assert view.seat is not None
        self.game, self.seat, self.steps = game, view.seat, list(steps)
        self.state = game.imagine(view, FastChance(0))
        self.decision: Decision | None = None  # none if the copy holds no more for this seat
        self.next_move = NextMove(steps)
        self.waited = False  # others have moved since the seat's last move
        self._caution, self._until, self.first_round = caution, until, self.state.round
        self._chance, self._moves = _MadeUpChance(1), 0
        self._go_on(steps)

    @property
    def made_up(self) -> bool:
        """Whether anything has been rolled or drawn in the copy."""
        return self._chance.used

    @property
    def view(self) -> View[Any]:
        return self.game.view(self.state, self.seat)

    @property
    def at(self) -> int | None:
        """The number of the step that is meant for the decision, if there is one."""
        return None if self.next_move.step is None else self._number(self.next_move.step)

    def new_step(self) -> PlanStep:
        """A step for the decision, with no moves yet."""
        assert self.decision is not None
        return replace(self.decision.new_step(), guessed=self.made_up and self.state.round > self.first_round)

    def add(self, step: PlanStep) -> int:
        """Puts it before the steps that are still to come, plays on, and returns its number."""
        standing = [each for each in self.next_move.left if each.played]
        coming = [each for each in self.next_move.left if not each.played]
        number = self._number(coming[0]) if coming else len(self.steps)
        self.steps.insert(number, step)
        self._go_on((step, *standing, *coming))
        return number

    def _number(self, step: PlanStep) -> int:
        """The step's number in the plan. A step that repeats is copied each time that it is played."""
        return next(n for n, s in enumerate(self.steps) if s is step or (step.played and _same(s, step)))

    def _go_on(self, left: Steps) -> None:
        game, state, self.decision, self.next_move = self.game, self.state, None, NextMove(left)
        while (due := game.due(state)) and self._moves < _MOST_MOVES:
            seat = self.seat if self.seat in due else due[0]
            decision = Decision(game, state, seat)
            if seat != self.seat:
                self._play(passing_move(decision.menu) or first_move(Step(decision.menu)))
                self.waited = True
            elif forced := forced_move(decision.menu):
                self._play(forced)
            else:
                self.next_move = next_move = follow(decision, self.next_move.left, self._caution)
                if next_move.move is None or (self._until is not None and self.at == self._until):
                    self.decision = decision
                    return
                self.waited = False
                self._play(next_move.move)
        self.next_move = NextMove(self.next_move.left)

    def _play(self, move: Step) -> None:
        self.game.play(self.state, move, Referee(self._chance, silent=True))
        self._moves += 1


def _same(one: PlanStep, other: PlanStep) -> bool:
    return replace(one, played=0) == replace(other, played=0)
