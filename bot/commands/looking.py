"""Looking at things. Every answer is private, and changes no game."""

from contextlib import suppress
from functools import partial

from bot.commands import locate
from bot.commands.reply import Reply
from bot.delivery.board import pictures
from bot.jobs import drawing
from bot.panels import board as board_panel
from bot.panels import guides
from bot.panels import hand as hand_panel
from bot.panels.controls import Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.store.models import Table
from engines.tables import history, opening, parcel
from engines.tables.sitting import Sitting


async def board(reply: Reply, control: Control) -> None:
    sitting = await reply.sitting(control)
    if sitting.over:
        final = await pictures(reply.tables, sitting, now=True)
        outcome = await reply.tables.outcome(control.table)
        await reply.send(
            Post((await reply.run_rules(board_panel.board, sitting, final, outcome=outcome)).parts)
        )
        return
    drawn = await drawing.draw(reply.tables, sitting.table, partial(board_panel.details, sitting), now=True)
    await reply.send(await reply.run_rules(board_panel.in_full, sitting, drawn))


async def board_text(reply: Reply, control: Control) -> None:
    sitting = await reply.sitting(control)
    await _turn_to(reply, control, await reply.run_rules(board_panel.board_as_text, sitting, control))


async def hand(reply: Reply, control: Control) -> None:
    sitting, seat = await _own_seat(reply, control)
    [drawn] = await drawing.draw(
        reply.tables, sitting.table, partial(hand_panel.scene, sitting, seat), now=True
    )
    closed = await reply.courier.dms_closed(sitting.table, seat)
    await reply.send(hand_panel.hand(sitting, drawn, dms_closed=closed))


async def hand_text(reply: Reply, control: Control) -> None:
    sitting, seat = await _own_seat(reply, control)
    await _turn_to(reply, control, await reply.run_rules(hand_panel.hand_as_text, sitting, seat, control))


async def retry_dms(reply: Reply, control: Control) -> None:
    sitting, seat = await _own_seat(reply, control)
    if not await reply.courier.retry_dms(sitting.table, seat):
        raise Refusal(
            "Your direct messages are still closed to me. Allow them in this server's privacy settings."
        )
    await reply.tables.inboxes.reopen(reply.user_id)
    await reply.send(Post(["Your hand is in your direct messages, and will be from now on."]))


async def log(reply: Reply, control: Control) -> None:
    table = await reply.tables.get(control.table)
    events = await reply.tables.events(table, table.seat_of(reply.user_id))
    await _turn_to(reply, control, guides.log(table, events, control))


async def catch_up(reply: Reply, control: Control) -> None:
    sitting = await reply.sitting(control)
    table, seat = sitting.table, sitting.table.seat_of(reply.user_id)
    since = history.last_moved(await reply.tables.directory.log(table), seat)
    events = await reply.tables.events(table, seat, max(0, since - 1))
    post = await reply.run_rules(guides.catch_up, sitting, events, control, moved=bool(since))
    await _turn_to(reply, control, post)


async def pack_here(reply: Reply, game: AnyGame) -> Pack:
    """The pack of the table which is meant here, or else the one that a new table would get."""
    return await _pack_of(reply, game, await _table_here(reply, game))


async def _table_here(reply: Reply, game: AnyGame) -> Table | None:
    with suppress(Refusal):
        return await locate.find(reply, game, None)
    return None


async def _pack_of(reply: Reply, game: AnyGame, table: Table | None) -> Pack:
    if table:
        return await reply.tables.pack(table)
    text = await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
    return await reply.run_rules(parcel.parsed, game, text)


async def rules(reply: Reply, control: Control) -> None:
    """Shows the rules. A table's are of its edition, and have the numbers of the pack that it plays with."""
    table = await reply.tables.get(control.table) if control.table else None
    game = reply.tables.game(table.game if table else control.key)
    table = table or await _table_here(reply, game)
    pack = await _pack_of(reply, game, table)
    post = await reply.run_rules(guides.rules, game, pack, control, table.edition if table else None)
    await _turn_to(reply, control, post)


async def my_tables(reply: Reply, control: Control) -> None:
    listed = [
        (t, await reply.courier.place_of(t)) for t in await reply.tables.directory.tables_of(reply.user_id)
    ]
    await _turn_to(reply, control, guides.my_tables(reply.tables.games, listed, reply.user_id, control))


async def _turn_to(reply: Reply, control: Control, post: Post) -> None:
    """Shows the post: in place of the page that was turned, or else beside the message that it was opened from."""
    await (reply.show(post) if control.page else reply.send(post))


async def _own_seat(reply: Reply, control: Control) -> tuple[Sitting, int]:
    sitting = await reply.sitting(control)
    seat = sitting.table.seat_of(reply.user_id)
    if seat is None:
        raise Refusal("You do not sit at this table, so you have no hand.")
    if sitting.table.seats[seat].resigned:
        raise Refusal("You have resigned from this game, so you have no hand.")
    return sitting, seat
