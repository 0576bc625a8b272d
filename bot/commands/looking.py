"""Looking at things. Every answer is private, and changes no game."""

import asyncio

from bot.commands.reply import Reply
from bot.panels import board as board_panel
from bot.panels import guides
from bot.panels import hand as hand_panel
from bot.panels.controls import Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.tables.sitting import Sitting


async def board(reply: Reply, control: Control) -> None:
    sitting = await _sitting(reply, control)
    drawn = await asyncio.to_thread(board_panel.pictures, sitting)
    await reply.send(Post(board_panel.board(sitting, drawn).parts))


async def board_text(reply: Reply, control: Control) -> None:
    await _turn_to(reply, control, board_panel.board_as_text(await _sitting(reply, control), control))


async def hand(reply: Reply, control: Control) -> None:
    sitting, seat = await _own_seat(reply, control)
    drawn = await asyncio.to_thread(hand_panel.picture, sitting, seat)
    closed = await reply.courier.dms_closed(sitting.table, seat)
    await reply.send(hand_panel.hand(sitting, drawn, dms_closed=closed))


async def hand_text(reply: Reply, control: Control) -> None:
    await _turn_to(reply, control, hand_panel.hand_as_text(*await _own_seat(reply, control), control))


async def retry_dms(reply: Reply, control: Control) -> None:
    sitting, seat = await _own_seat(reply, control)
    if not await reply.courier.retry_dms(sitting.table, seat):
        raise Refusal(
            "Your direct messages are still closed to me. Allow them in this server's privacy settings."
        )
    await reply.send(Post(["Your hand is in your direct messages, and will be from now on."]))


async def log(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    events = await reply.tables.events(table, table.seat_of(reply.user_id))
    await _turn_to(reply, control, guides.log(table, events, control))


async def rules(reply: Reply, control: Control) -> None:
    """A table's rules have the numbers of the pack that it plays with."""
    if control.table:
        table = await reply.tables.get(control.table)
        game, pack = reply.tables.games[table.game], await reply.tables.pack(table)
    else:
        game = reply.tables.game(control.key)
        pack = game.house_pack
    await _turn_to(reply, control, guides.rules(game, pack, control))


async def my_tables(reply: Reply, control: Control) -> None:
    listed = [(t, await reply.courier.place_of(t)) for t in await reply.tables.store.of_user(reply.user_id)]
    await _turn_to(reply, control, guides.my_tables(reply.tables.games, listed, reply.user_id, control))


async def _turn_to(reply: Reply, control: Control, post: Post) -> None:
    """Turning a page replaces it. Opening something leaves the message that it was opened from."""
    await (reply.show(post) if control.page else reply.send(post))


async def _sitting(reply: Reply, control: Control) -> Sitting:
    return await reply.tables.open(await reply.tables.get(control.table))


async def _own_seat(reply: Reply, control: Control) -> tuple[Sitting, int]:
    sitting = await _sitting(reply, control)
    seat = sitting.table.seat_of(reply.user_id)
    if seat is None:
        raise Refusal("You do not sit at this table, so you have no hand.")
    if sitting.table.seats[seat].resigned:
        raise Refusal("You have resigned from this game, so you have no hand.")
    return sitting, seat
