"""What the buttons behind More, Undo, and the buttons of a vote do."""

from collections.abc import Callable
from functools import partial

from discord import ButtonStyle

from bot.features.hand.clicks import hand
from bot.features.log.clicks import log
from bot.features.log.controls import ShowLog
from bot.features.move.controls import MyMove
from bot.features.table_actions import controls, panel
from bot.interactions.reply import Reply
from bot.messages.confirmation import confirmation
from bot.messages.controls import AtTable
from bot.messages.post import Post, packed
from engines.core.messages import Joined, Message, Plural, Text
from engines.store.models.table import Status, Table
from engines.tables import opening, options
from engines.tables.people import seats, stalling, voting
from engines.tables.play.ending import ends_without, resign_seat
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits

_ASKED = Message("You have asked the others to agree.")
_PAUSED, _UNRATED = Message("The game is paused."), Message("The game is unrated from here on.")


async def more(reply: Reply, control: controls.More) -> None:
    try:
        post = await _more(reply, control)
    except Exception:
        if (await reply.tables.directory.get(control.table)).status in (Status.RUNNING, Status.FINISHED):
            await reply.send(panel.without_the_game(reply.say, control.table))
        raise  # the dispatcher logs it, and tells the person the cause
    await reply.send(post)


async def _more(reply: Reply, control: controls.More) -> Post:
    sitting = await reply.sitting(control)
    table, seat = sitting.table, sitting.table.seat_of(reply.user_id)
    can_undo = seat is not None and await reply.tables.directory.has_move_to_undo(table, seat)
    now = reply.tables.clock.of(table.guild_id).now
    watching = table.seat_with_hand(reply.user_id) is None
    following = watching and table.id in await reply.club.spectators.followed_by(reply.user_id)
    return await reply.run_rules(
        panel.more, reply.say, sitting, reply.user_id, now, can_undo=can_undo, following=following
    )


async def show_seed(reply: Reply, control: controls.ShowSeed) -> None:
    table = await reply.tables.directory.get(control.table)
    await reply.send(Post([reply.say(panel.proof_of_fair_dice(table))]))


async def _act(
    reply: Reply, control: AtTable, change: Callable[[Sitting, int], None], *, away: bool = False
) -> Table:
    """Makes a change for the person's seat. `away` allows it while the computer plays that."""
    return (await reply.tables.moves.act(control.table, reply.user_id, change, away=away)).table


async def _confirm_with_move(reply: Reply, table: Table, done: Text) -> None:
    """As `Reply.confirm`, with the button to the person's move if the table now waits for that."""
    seat = table.seat_of(reply.user_id)
    if reply.in_private and seat is not None and table.seats[seat].awaited and not table.paused:
        my_move = reply.say.button(MyMove(table.id, in_place=True), Message("My move"), ButtonStyle.primary)
        await reply.show(Post([reply.say(done), *packed(my_move)]))
    else:
        await reply.confirm(done)


async def ask_to_pause(reply: Reply, control: controls.AskToPause) -> None:
    table = await _act(reply, control, voting.ask_to_pause)
    await reply.confirm(_PAUSED if table.paused else _ASKED)


async def ask_to_resume(reply: Reply, control: controls.AskToResume) -> None:
    table = await _act(reply, control, voting.ask_to_resume)
    await _confirm_with_move(reply, table, _ASKED if table.paused else Message("The game goes on."))


async def ask_to_void(reply: Reply, control: controls.AskToVoid) -> None:
    table = await _act(reply, control, voting.ask_to_void)
    await reply.confirm(_UNRATED if table.voided else _ASKED)


async def halt(reply: Reply, control: controls.Halt) -> None:
    await _act(reply, control, voting.halt)
    await reply.confirm(_PAUSED)


async def undo(reply: Reply, control: controls.Undo) -> None:
    revision, request_id = control.revision or None, reply.interaction.id
    sitting = await reply.tables.moves.undo(
        control.table, reply.user_id, revision=revision, request_id=request_id
    )
    table, move = sitting.table, sitting.asked_to_undo
    if table.vote:
        await reply.confirm(Message("You have asked the others to let you take back “{move}”.", move=move))
    else:
        await _confirm_with_move(reply, table, Message("You have taken back “{move}”.", move=move))


async def vote(reply: Reply, control: controls.Ballot) -> None:
    was_voided = (await reply.tables.directory.get(control.table)).voided
    cast = partial(voting.cast, opened=control.opened, agree=isinstance(control, controls.Agree))
    table = await _act(reply, control, cast)
    done = _UNRATED if table.voided and not was_voided else Message("Your vote counts.")
    await _confirm_with_move(reply, table, done)


async def offer_seat(reply: Reply, control: controls.OfferSeat) -> None:
    table = await _act(reply, control, seats.offer, away=True)
    done = Message("Your seat is on offer. If someone takes it, you can take it back under More.")
    await reply.confirm(Joined([done, _cost_of_absence(table, reply.user_id)]))


async def step_away(reply: Reply, control: controls.StepAway) -> None:
    sitting = await reply.sitting(control)
    seats.check_stepping_away(sitting, sitting.seat_of(reply.user_id))
    if control.asks_first and (cost := _cost_of_absence(sitting.table, reply.user_id)):
        question = Joined([cost, Message("The computer moves at once, so that can be soon.")])
        label = Message("Let the computer play")
        await reply.show(confirmation(reply.say, question, label, controls.StepAway(control.table)))
    else:
        await _act(reply, control, seats.step_away)
        await reply.confirm(Message("The computer plays your seat until you take it back, under More."))


def _cost_of_absence(table: Table, user_id: int) -> Text:
    """What it costs the person to have decisions made for them, if anything."""
    [seat] = [seat for seat in table.seats if seat.user_id == user_id]
    strict = options.chosen(table, options.TIMEOUT) == options.STRICT
    if forfeits.of(seat) or not (strict or forfeits.matter(table)):
        return ""
    left = forfeits.MOST_MISSED - seat.missed
    if strict:
        return Plural(
            "If {n} more decision is made for you, you are out of the game, and come last.",
            "If {n} more decisions are made for you, you are out of the game, and come last.",
            left,
        )
    return Plural(
        "If {n} more decision is made for you, you can still play on, but are rated as last.",
        "If {n} more decisions are made for you, you can still play on, but are rated as last.",
        left,
    )


async def take_seat(reply: Reply, control: controls.TakeSeat) -> None:
    table = await reply.tables.directory.get(control.table)
    if table.seat_of(reply.user_id) is None:
        await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
    async with reply.tables.transaction(table.id) as sitting:
        seats.take(sitting, control.seat, reply.user_id, reply.name)
    await _welcome_to_seat(reply, control, sitting.table)


async def take_seat_back(reply: Reply, control: controls.TakeSeatBack) -> None:
    async with reply.tables.transaction(control.table) as sitting:
        seats.take_back(sitting, reply.user_id, reply.name)
    await _welcome_to_seat(reply, control, sitting.table)


async def _welcome_to_seat(reply: Reply, control: AtTable, table: Table) -> None:
    await _confirm_with_move(reply, table, Message("The seat is yours."))
    await log(reply, ShowLog(control.table))
    await hand(reply, control)


async def show_remedies(reply: Reply, control: controls.ShowRemedies) -> None:
    sitting = await reply.sitting(control)
    table, seat = sitting.table, sitting.seat_of(reply.user_id)
    stalling.late_seat(sitting, seat, control.seat)
    now = reply.tables.clock.of(table.guild_id).now
    await reply.show(Post(panel.remedies(reply.say, table, seat, control.seat, now)))


async def nudge(reply: Reply, control: controls.Nudge) -> None:
    now = reply.tables.clock.of((await reply.tables.directory.get(control.table)).guild_id).now
    await _act(reply, control, partial(stalling.nudge, now=now, late=control.seat))
    await reply.confirm(Message("You have nudged them."))


async def decide_for(reply: Reply, control: controls.DecideFor) -> None:
    await _act(reply, control, partial(stalling.let_computer_decide, late=control.seat))
    await reply.confirm(Message("The computer makes that one decision."))


async def open_seat(reply: Reply, control: controls.OpenSeat) -> None:
    table = await _act(reply, control, partial(stalling.ask_to_open_seat, late=control.seat))
    await reply.confirm(
        Message("Their seat is open to a substitute.") if table.seats[control.seat].offered else _ASKED
    )


async def ask_to_resign(reply: Reply, control: controls.AskToResign) -> None:
    sitting = await reply.sitting(control)
    seat = sitting.seat_of(reply.user_id, away=True)
    sentences = [
        Message("Resign from table {table}? You will come last, and cannot return.", table=control.table)
    ]
    if await reply.run_rules(ends_without, sitting, seat):
        sentences.append(Message("The game ends at once."))
    else:
        sentences.append(Message("The computer plays your seat on."))
    if options.is_rated(sitting.table):
        sentences.append(Message("It is rated as a loss."))
    resigning, staying = Message("Resign"), Message("Keep playing")
    await reply.show(
        confirmation(reply.say, Joined(sentences), resigning, controls.Resign(control.table), staying)
    )


async def resign(reply: Reply, control: controls.Resign) -> None:
    await _act(reply, control, resign_seat, away=True)
    await reply.confirm(Message("You have resigned."))
