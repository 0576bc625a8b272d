"""What moderators read. None of it comes from a game's state."""

from collections.abc import Mapping, Sequence

from bot.features.gm.controls import ListTables, ShowAudit
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from engines.core import zones
from engines.core.game import AnyGame
from engines.core.words import duration, listing
from engines.store.models.settings import AuditEntry, Server
from engines.store.models.table import Seat, Table
from engines.tables import options


def set_up(server: Server, games: Mapping[str, AnyGame], wall: float) -> Post:
    lines = (
        "## This server",
        f"Moderators: members with Manage Server{f', or with <@&{server.role_id}>' if server.role_id else ''}",
        f"Channels: {listing((f'<#{channel}>' for channel in server.channels), empty='all')}",
        f"Games: {listing((g.title for key, g in games.items() if key not in server.closed_games), empty='none')}",
        f"Open tables: at most {server.most_tables}, and {server.most_each} for each person",
        f"Usual pace: {options.PACE.value(server.pace).label}",
        f"Time zone: {text.escape(zones.with_time(server.zone, wall))}",
        f"Results are posted: {f'in <#{server.results_channel}>' if server.results_channel else 'nowhere'}",
        f"Own packs: {listing((games[key].title for key in server.packs if key in games), empty='none')}",
    )
    return Post(["\n".join(lines)])


def tables(
    games: Mapping[str, AnyGame], found: Sequence[Table], control: ListTables, now: float | None = None
) -> Post:
    """A page of tables. With the time on the tables' clock, it says how long each person has been awaited."""

    def awaited(seat: Seat) -> str:
        waited = "" if now is None or seat.since is None else f" for {duration(now - seat.since)}"
        return f" (awaited{waited})" if seat.awaited else ""

    def line(table: Table) -> str:
        seats = ", ".join(f"{n + 1} {text.name(table, n)}{awaited(s)}" for n, s in enumerate(table.seats))
        standing = "paused" if table.paused else table.status
        return f"- {title(games[table.game], table)} in <#{table.channel_id}>, {standing}: {seats}"

    return paged(
        UNSTATED, text.paginate([*map(line, found)] or ["No table is open."], 2 * PAGE_LENGTH), control
    )


def audit(entries: Sequence[AuditEntry], control: ShowAudit, names: Mapping[int, str] | None = None) -> Post:
    lines = [
        f"- <t:{entry.at}:f> {f'Table {entry.table_id}: ' if entry.table_id else ''}"
        f"{text.known_as(entry.user_id, names or {}) if entry.user_id else 'Someone since forgotten'} {entry.action}"
        for entry in entries
    ]
    return paged(
        UNSTATED, text.paginate(lines or ["No moderator has done anything yet."], 2 * PAGE_LENGTH), control
    )
