"""Showing the board to one person, and bringing it to another channel."""

from dataclasses import replace
from functools import partial

from bot import drawing
from bot.features.board import panel
from bot.features.board.controls import BoardAsText, BringHere
from bot.features.board.delivery import pictures
from bot.interactions import venues
from bot.interactions.reply import Reply
from bot.messages.controls import AtTable
from engines.core.messages import Message
from engines.tables import opening
from engines.tables.people.seats import move_table


async def board(reply: Reply, control: AtTable) -> None:
    sitting = await reply.sitting(control)
    say = reply.say.at(sitting.table)
    if sitting.over:
        final = await pictures(say, reply.tables, sitting, now=True)
        outcome = await reply.tables.finished.outcome(control.table)
        post = await reply.run_rules(panel.board, say, sitting, final, outcome=outcome)
        await reply.send(replace(post, pings=()))
        return
    drawn = await drawing.draw(reply.tables, sitting.table, partial(panel.details, say, sitting), now=True)
    await reply.send(await reply.run_rules(panel.in_full, say, sitting, drawn))


async def board_text(reply: Reply, control: BoardAsText) -> None:
    sitting = await reply.sitting(control)
    await reply.show_page(
        control, await reply.run_rules(panel.board_as_text, reply.say.at(sitting.table), sitting, control)
    )


async def bring_here(reply: Reply, control: BringHere) -> None:
    requester = venues.requester(reply)
    opening.check_channel(
        await reply.tables.directory.server(requester.guild_id), (requester.channel_id, requester.parent_id)
    )
    sitting = await reply.sitting(control)
    sitting.seat_of(reply.user_id)
    await venues.check_bringing_here(reply, sitting.table)
    await reply.tables.moves.act(
        control.table,
        reply.user_id,
        lambda sitting, seat: move_table(sitting, requester.channel_id, seat),
    )
    await reply.confirm(Message("The board is on its way here."))
