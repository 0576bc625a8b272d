"""What players do to a running table: undo, votes, late players, stepping away, and resigning."""

from collections.abc import Callable
from functools import partial

import discord

from bot.commands import looking, seating, venues
from bot.commands.reply import Reply
from bot.panels import moderation, table_state
from bot.panels.controls import Action, Control
from bot.panels.post import Post, rows
from engines.core.words import who
from engines.tables import opening, options, seats, stalling, voting
from engines.tables.sitting import Sitting

# What each does for the person's seat, and what they are told.
DEEDS: dict[Action, tuple[Callable[[Sitting, int], None], str]] = {
    Action.PAUSE: (voting.ask_to_pause, "You have asked for a pause."),
    Action.RESUME: (voting.ask_to_resume, "You have asked to go on."),
    Action.VOID: (voting.ask_to_void, "You have asked the others to agree."),
    Action.HALT: (voting.halt, "You have paused the game."),
    Action.OFFER_SEAT: (seats.offer, "Your seat is on offer. It stays yours until someone takes it."),
    Action.STEP_AWAY: (
        seats.hand_to_computer,
        "The computer plays your seat until you take it back, under More.",
    ),
    Action.RESIGN: (Sitting.resign, "You have resigned."),
}


async def _done(reply: Reply, control: Control, words: str) -> None:
    """Says that it is done, except to a click on the board, which the board itself answers."""
    if reply.on_private_panel or reply.interaction.message is None:
        await reply.show(Post([words]))


async def more(reply: Reply, control: Control) -> None:
    await reply.send(await reply.run_rules(table_state.more, await reply.sitting(control), reply.user_id))


async def act(reply: Reply, control: Control) -> None:
    deed, words = DEEDS[control.action]
    sitting = await reply.tables.act(
        control.table, reply.user_id, deed, away=control.action in (Action.OFFER_SEAT, Action.RESIGN)
    )
    await _done(reply, control, words if sitting.table.people or sitting.over else seats.ALL_AWAY)


async def step_away(reply: Reply, control: Control) -> None:
    sitting = await reply.sitting(control)
    cost = table_state.cost_of_absence(sitting.table, sitting.table.seats[sitting.seat_of(reply.user_id)])
    if not (control.asks_first and cost):
        await act(reply, control)
        return
    question = f"{cost} The computer moves at once, so that can be soon."
    await reply.show(
        moderation.confirmation(question, "Let the computer play", Control(Action.STEP_AWAY, control.table))
    )


async def act_on_late_player(reply: Reply, control: Control) -> None:
    now = reply.tables.clock.of((await reply.tables.get(control.table)).guild_id).now
    remedies: dict[Action, tuple[Callable[..., None], str]] = {
        Action.NUDGE: (partial(stalling.nudge, now=now), "You have nudged them."),
        Action.DECIDE_FOR: (stalling.let_computer_decide, "The computer makes that one decision."),
        Action.OPEN_SEAT: (stalling.ask_to_open_seat, "Their seat is open to a substitute."),
    }
    remedy, words = remedies[control.action]
    sitting = await reply.tables.act(control.table, reply.user_id, partial(remedy, late=control.seat))
    asking = control.action is Action.OPEN_SEAT and not sitting.table.seats[control.seat].offered
    await _done(reply, control, "You have asked the others to agree." if asking else words)


async def undo(reply: Reply, control: Control) -> None:
    revision, request_id = control.revision or None, reply.interaction.id
    sitting = await reply.tables.undo(control.table, reply.user_id, revision=revision, request_id=request_id)
    await _done(
        reply, control, "You have asked the others to agree." if sitting.table.vote else "Taken back."
    )


async def vote(reply: Reply, control: Control) -> None:
    cast = partial(voting.cast, opened=control.revision, agree=control.action is Action.AGREE)
    await reply.tables.act(control.table, reply.user_id, cast)
    await _done(reply, control, "Your vote counts.")


async def take_seat(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    if control.action is Action.TAKE_SEAT and table.seat_of(reply.user_id) is None:
        await opening.check_room_for(reply.tables, table.guild_id, reply.user_id)
    async with reply.tables.transaction(table.id) as sitting:
        if control.action is Action.TAKE_SEAT:
            seats.take(sitting, control.seat, reply.user_id, reply.name)
        else:
            seats.take_back(sitting, reply.user_id, reply.name)
    await _done(reply, control, "The seat is yours.")
    await looking.catch_up(reply, Control(Action.CATCH_UP, table.id))
    await looking.hand(reply, control)


async def bring_here(reply: Reply, control: Control) -> None:
    opener = seating.opener(reply)
    opening.check_channel(
        await reply.tables.directory.server(opener.guild_id), (opener.channel_id, opener.parent_id)
    )
    sitting = await reply.sitting(control)
    sitting.seat_of(reply.user_id)
    await venues.check_bringing_here(reply, sitting.table)
    await reply.tables.act(
        control.table, reply.user_id, lambda sitting, seat: sitting.move_to(opener.channel_id, who(seat))
    )
    await _done(reply, control, "The board is on its way here.")


async def ask_to_resign(reply: Reply, control: Control) -> None:
    (sitting := await reply.sitting(control)).seat_of(reply.user_id, away=True)
    question = (
        f"Resign from table {control.table}? You will come last, and cannot return. "
        "If others can still play on, the computer takes your seat."
    )
    if options.is_rated(sitting.table):
        question += " It is rated as a loss."
    resign = Control(Action.RESIGN, control.table).button("Resign", discord.ButtonStyle.danger)
    await reply.show(Post([question, *rows(resign, Control(Action.CANCEL).button("Keep playing"))]))


async def cancel(reply: Reply, control: Control) -> None:
    await reply.show(Post(["Nothing was changed."]))
