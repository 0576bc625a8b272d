"""Plans at the real table."""

from dataclasses import replace

from engines.core.chance import FastChance
from engines.core.walking import Step
from engines.store.models import Status, Table
from engines.store.plans import Plan
from engines.tables.plans.following import Decision, follow
from engines.tables.sitting import Sitting

_REMEMBERED = 3
FAILED = "I could not check your plan, so I have not played it."


def due(table: Table) -> list[int]:
    """The seats whose plans are to be asked now."""
    return [
        number
        for number in table.people
        if not table.paused and table.seats[number].awaited and table.seats[number].plan.steps
    ]


def clear_away(table: Table) -> None:
    """Drops the plans that are over: one lasts only as long as its owner plays the seat."""
    for seat in table.seats:
        if not seat.person or table.status is not Status.RUNNING:
            seat.plan = Plan()


def play_next(sitting: Sitting, seat: int) -> None:
    """Plays the plan's move, or stops the plan."""
    own, game = sitting.table.seats[seat], sitting.game
    plan, imagined = own.plan, game.imagine(sitting.view(seat), FastChance(0))
    verdict = follow(Decision(game, imagined, seat), plan.steps, plan.caution)
    if verdict.move is None:
        own.plan = replace(plan, steps=verdict.left)
        stop(sitting.table, seat, verdict.reason)
        return
    gone = [step for step in plan.steps if step not in verdict.left and not step.repeats]
    draft = plan.draft and tuple(step for step in plan.draft if step not in gone)
    played = (*plan.played, " › ".join(choice.label for choice in verdict.move.taken))[-_REMEMBERED:]
    own.plan = replace(plan, steps=verdict.left, draft=draft, played=played)
    # The move is found again in the real menu, so a plan can play nothing that a person could not.
    sitting.play(seat, Step(sitting.question(seat)).follow(verdict.move.path), planned=True)


def stop(table: Table, seat: int, reason: str) -> None:
    """Stops the seat's plan. What has not been played is kept as a draft, to be saved again."""
    plan = table.seats[seat].plan
    left = tuple(step for step in plan.steps if not step.played)
    draft, held = plan.draft or left or None, bool(left) and not plan.draft
    table.seats[seat].plan = replace(plan, steps=(), draft=draft, stopped=reason, held=held)
