"""The lines. They hold no person's name or id, no channel, and nothing of a game's state."""

import logging
from functools import partial

from engines.club.activity import EndedGame, is_abandoned
from engines.club.service import Club, TableEventKind
from engines.core.messages import Duration
from engines.store.models.table import Table
from engines.tables import options

log = logging.getLogger(__name__)


async def log_games(club: Club) -> None:
    await club.follow("log", (TableEventKind.STARTED, TableEventKind.FINISHED), partial(_log_event, club))


async def _log_event(club: Club, kind: TableEventKind, table: Table) -> None:
    game = f"{table.game} in direct messages" if table.direct else f"{table.game} in server {table.guild_id}"
    if kind is TableEventKind.STARTED:
        people = sum(bool(seat.tenure) or seat.user_id is not None for seat in table.seats)
        computers, pace = len(table.seats) - people, options.chosen(table, options.PACE)
        log.info(
            "Table %s started: %s, people %s, computers %s, pace %s", table.id, game, people, computers, pace
        )
        return
    abandoned = is_abandoned(EndedGame(await club.tables.finished.outcome(table.id), table.stopped))
    log.info(
        "Table %s ended: %s, %s%s", table.id, game, "abandoned" if abandoned else "finished", _length(table)
    )


def _length(table: Table) -> str:
    if table.started_at is None or table.ended_at is None:
        return ""
    return f" after {Duration(table.ended_at - table.started_at)}"


async def log_summary(club: Club) -> None:
    if summary := await club.activity.take_summary():
        first, last, ended = summary.first_day, summary.last_day, summary.ended
        log.info(
            "Summary of %s (UTC): games started %s, ended %s (abandoned %s, players %s), tables open now %s",
            last if first == last else f"{first} to {last}",
            summary.started,
            ended.games,
            ended.abandoned,
            len(ended.players),
            summary.open_tables,
        )
