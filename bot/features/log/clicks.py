"""Showing a table's log, whole or since the person last moved."""

from bot.features.log import panel
from bot.features.log.controls import CatchUp, ShowLog
from bot.interactions.reply import Reply
from engines.tables import game_log


async def log(reply: Reply, control: ShowLog) -> None:
    table = await reply.tables.directory.get(control.table)
    events = await reply.tables.directory.events(table, table.seat_of(reply.user_id))
    await reply.show_page(control, panel.log(table, events, control))


async def catch_up(reply: Reply, control: CatchUp) -> None:
    sitting = await reply.sitting(control)
    table, seat = sitting.table, sitting.table.seat_of(reply.user_id)
    since = game_log.last_moved(await reply.tables.directory.log(table), seat)
    events = await reply.tables.directory.events(table, seat, max(0, since - 1))
    post = await reply.run_rules(panel.catch_up, sitting, events, control, moved=bool(since))
    await reply.show_page(control, post)
