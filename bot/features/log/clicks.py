"""Showing a table's log."""

from dataclasses import replace

from bot.features.log import panel
from bot.features.log.controls import CatchUp, ShowLog
from bot.interactions.reply import Reply
from engines.tables import game_log


async def log(reply: Reply, control: ShowLog | CatchUp) -> None:
    table = await reply.tables.directory.get(control.table)
    seat, entries = table.seat_of(reply.user_id), await reply.tables.directory.log(table)
    since = game_log.last_moved(entries, seat)
    events = game_log.events_for(entries, seat)
    unread = len(game_log.events_for([e for e in entries if e.revision >= since], seat)) if since else 0
    earlier, latest = events[: len(events) - unread], events[len(events) - unread :]
    paging = replace(ShowLog(table.id), page=control.page)
    await reply.show_page(
        control, await reply.run_rules(panel.log, reply.say.at(table), earlier, latest, paging)
    )
