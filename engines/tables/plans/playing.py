"""Plans at the real table."""

from dataclasses import replace

from engines.core.chance import FastChance
from engines.core.messages import Message, Text
from engines.core.walking import Step
from engines.store.models.plan import Plan
from engines.store.models.table import Status, Table
from engines.tables.plans.following import Decision, follow
from engines.tables.play.moves import play_move
from engines.tables.play.sitting import Sitting

_REMEMBERED = 3
FAILED = Message("I could not check your plan, so I have not played it.")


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
    next_move = follow(Decision(game, imagined, seat), plan.steps, plan.caution)
    if next_move.move is None:
        own.plan = replace(plan, steps=next_move.left)
        stop(sitting.table, seat, next_move.reason)
        return
    gone = [step for step in plan.steps if step not in next_move.left and not step.repeats]
    draft = plan.draft and tuple(step for step in plan.draft if step not in gone)
    played = (*plan.played, next_move.move.trail)[-_REMEMBERED:]
    own.plan = replace(plan, steps=next_move.left, draft=draft, played=played)
    # The move is found again in the real menu, so a plan can play nothing that a person could not.
    play_move(sitting, seat, Step(sitting.question(seat)).follow(next_move.move.path), planned=True)


def stop(table: Table, seat: int, reason: Text) -> None:
    """Stops the seat's plan. What has not been played is kept as a draft, to be saved again."""
    plan = table.seats[seat].plan
    left = tuple(step for step in plan.steps if not step.played)
    draft, held = plan.draft or left or None, bool(left) and not plan.draft
    table.seats[seat].plan = replace(plan, steps=(), draft=draft, stopped=reason, held=held)
