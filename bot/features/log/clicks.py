"""Showing a table's log."""

from discord import ButtonStyle

from bot.features.log import panel
from bot.features.log.controls import CatchUp, ShowLog
from bot.features.move.controls import ALL_LESSONS, MyMove
from bot.interactions.reply import Reply
from bot.messages.post import Post, rows
from engines.core.messages import Message
from engines.tables import game_log


async def log(reply: Reply, control: ShowLog | CatchUp) -> None:
    table = await reply.tables.directory.get(control.table)
    seat, entries = table.seat_of(reply.user_id), await reply.tables.directory.log(table)
    since = game_log.last_moved(entries, seat)
    events = game_log.events_for(entries, seat)
    unread = len(game_log.events_for([e for e in entries if e.revision >= since], seat)) if since else 0
    earlier, latest = events[: len(events) - unread], events[len(events) - unread :]
    say, paging = reply.say.at(table), ShowLog(table.id, page=control.page)
    page = await reply.run_rules(panel.log, say, earlier, latest, paging)
    to_move = seat is not None and table.seats[seat].awaited and not table.paused
    back = (
        [
            say.button(
                MyMove(table.id, in_place=True, lessons_read=ALL_LESSONS),
                Message("My move"),
                ButtonStyle.primary,
            )
        ]
        if to_move
        else []
    )
    await reply.show_page(control, Post([*page.parts, *rows(*back)]))
