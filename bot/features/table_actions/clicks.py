"""What the buttons behind More, Undo, and the buttons of a vote do."""

from collections.abc import Callable
from functools import partial

from bot.features.hand.clicks import hand
from bot.features.log.clicks import log
from bot.features.log.controls import ShowLog
from bot.features.table_actions import controls, panel
from bot.interactions.reply import Reply
from bot.messages.confirmation import confirmation
from bot.messages.controls import AtTable
from bot.messages.markdown import Markup
from engines.tables import opening, options
from engines.tables.people import seats, stalling, voting
from engines.tables.play.ending import ends_without, resign_seat
from engines.tables.play.sitting import Sitting

_ASKED = "You have asked the others to agree."


async def more(reply: Reply, control: controls.More) -> None:
    await reply.send(
        await reply.run_rules(panel.more, reply.say, await reply.sitting(control), reply.user_id)
    )


async def _act(
    reply: Reply, control: AtTable, change: Callable[[Sitting, int], None], done: str, *, away: bool = False
) -> None:
    """Makes a change for the person's seat. `away` allows it while the computer plays that."""
    sitting = await reply.tables.moves.act(control.table, reply.user_id, change, away=away)
    await reply.confirm(done if sitting.table.people or sitting.over else seats.ALL_AWAY)


async def ask_to_pause(reply: Reply, control: controls.AskToPause) -> None:
    await _act(reply, control, voting.ask_to_pause, "You have asked for a pause.")


async def ask_to_resume(reply: Reply, control: controls.AskToResume) -> None:
    await _act(reply, control, voting.ask_to_resume, "You have asked to go on.")


async def ask_to_void(reply: Reply, control: controls.AskToVoid) -> None:
    await _act(reply, control, voting.ask_to_void, _ASKED)


async def halt(reply: Reply, control: controls.Halt) -> None:
    await _act(reply, control, voting.halt, "You have paused the game.")


async def undo(reply: Reply, control: controls.Undo) -> None:
    revision, request_id = control.revision or None, reply.interaction.id
    sitting = await reply.tables.moves.undo(
        control.table, reply.user_id, revision=revision, request_id=request_id
    )
    await reply.confirm(_ASKED if sitting.table.vote else "Taken back.")


async def vote(reply: Reply, control: controls.Ballot) -> None:
    cast = partial(voting.cast, opened=control.opened, agree=isinstance(control, controls.Agree))
    await reply.tables.moves.act(control.table, reply.user_id, cast)
    await reply.confirm("Your vote counts.")


async def offer_seat(reply: Reply, control: controls.OfferSeat) -> None:
    done = "Your seat is on offer. It stays yours until someone takes it."
    await _act(reply, control, seats.offer, done, away=True)


async def step_away(reply: Reply, control: controls.StepAway) -> None:
    sitting = await reply.sitting(control)
    cost = panel.cost_of_absence(sitting.table, sitting.table.seats[sitting.seat_of(reply.user_id)])
    if control.asks_first and cost:
        question = f"{cost} The computer moves at once, so that can be soon."
        await reply.show(
            confirmation(
                reply.say, Markup(question), "Let the computer play", controls.StepAway(control.table)
            )
        )
    else:
        done = "The computer plays your seat until you take it back, under More."
        await _act(reply, control, seats.hand_to_computer, done)


async def take_seat(reply: Reply, control: controls.TakeSeat) -> None:
    table = await reply.tables.directory.get(control.table)
    if table.seat_of(reply.user_id) is None:
        await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
    async with reply.tables.transaction(table.id) as sitting:
        seats.take(sitting, control.seat, reply.user_id, reply.name)
    await _welcome_to_seat(reply, control)


async def take_seat_back(reply: Reply, control: controls.TakeSeatBack) -> None:
    async with reply.tables.transaction(control.table) as sitting:
        seats.take_back(sitting, reply.user_id, reply.name)
    await _welcome_to_seat(reply, control)


async def _welcome_to_seat(reply: Reply, control: AtTable) -> None:
    await reply.confirm("The seat is yours.")
    await log(reply, ShowLog(control.table))
    await hand(reply, control)


async def nudge(reply: Reply, control: controls.Nudge) -> None:
    now = reply.tables.clock.of((await reply.tables.directory.get(control.table)).guild_id).now
    await reply.tables.moves.act(
        control.table, reply.user_id, partial(stalling.nudge, now=now, late=control.seat)
    )
    await reply.confirm("You have nudged them.")


async def decide_for(reply: Reply, control: controls.DecideFor) -> None:
    await reply.tables.moves.act(
        control.table, reply.user_id, partial(stalling.let_computer_decide, late=control.seat)
    )
    await reply.confirm("The computer makes that one decision.")


async def open_seat(reply: Reply, control: controls.OpenSeat) -> None:
    ask = partial(stalling.ask_to_open_seat, late=control.seat)
    table = (await reply.tables.moves.act(control.table, reply.user_id, ask)).table
    await reply.confirm(
        "Their seat is open to a substitute." if table.seats[control.seat].offered else _ASKED
    )


async def ask_to_resign(reply: Reply, control: controls.AskToResign) -> None:
    sitting = await reply.sitting(control)
    seat = sitting.seat_of(reply.user_id, away=True)
    ends = await reply.run_rules(ends_without, sitting, seat)
    then = "The game ends at once." if ends else "The computer plays your seat on."
    question = f"Resign from table {control.table}? You will come last, and cannot return. {then}"
    if options.is_rated(sitting.table):
        question += " It is rated as a loss."
    await reply.show(
        confirmation(reply.say, Markup(question), "Resign", controls.Resign(control.table), "Keep playing")
    )


async def resign(reply: Reply, control: controls.Resign) -> None:
    await _act(reply, control, resign_seat, "You have resigned.", away=True)
