"""What moderators read. None of it comes from a game's state."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import PAGE_LENGTH, Post, paged, rows
from bot.render.artist import Picture
from engines.core import zones
from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.words import duration, listing, shorten
from engines.store.models import AuditEntry, Seat, Server, Table
from engines.tables import options


def set_up(server: Server, games: Mapping[str, AnyGame], wall: float) -> Post:
    lines = (
        "## This server",
        f"Moderators: members with Manage Server{f', or with <@&{server.role_id}>' * bool(server.role_id)}",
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
    games: Mapping[str, AnyGame], found: Sequence[Table], control: Control, now: float | None = None
) -> Post:
    """A page of tables. With the time on the tables' clock, it says how long each person has been awaited."""

    def awaited(seat: Seat) -> str:
        waited = "" if now is None or seat.since is None else f" for {duration(now - seat.since)}"
        return f" (awaited{waited})" * seat.awaited

    def line(table: Table) -> str:
        seats = ", ".join(f"{n + 1} {text.name(table, n)}{awaited(s)}" for n, s in enumerate(table.seats))
        standing = "paused" if table.paused else table.status
        return f"- {title(games[table.game], table)} in <#{table.channel_id}>, {standing}: {seats}"

    return paged(text.paginate([*map(line, found)] or ["No table is open."], 2 * PAGE_LENGTH), control)


def audit(deeds: Sequence[AuditEntry], control: Control, names: Mapping[int, str] | None = None) -> Post:
    lines = [
        f"- <t:{deed.at}:f> {f'Table {deed.table_id}: ' * bool(deed.table_id)}"
        f"{text.known_as(deed.user_id, names or {}) if deed.user_id else 'Someone since forgotten'} {deed.deed}"
        for deed in deeds
    ]
    return paged(text.paginate(lines or ["No moderator has done anything yet."], 2 * PAGE_LENGTH), control)


def not_uploaded(faults: BadPack) -> Post:
    """The faults of a pack, which need more room than the one line of other refusals."""
    told = shorten(text.escape(str(faults)), 2 * PAGE_LENGTH)
    return Post([f"⛔ I did not take that pack. Mend it, and upload it again.\n{told}"])


def uploaded(game: AnyGame, changes: Sequence[str], picture: Picture | None, notes: Sequence[str]) -> Post:
    lead = "\n".join(
        [f"New tables of {game.title} use this pack. Running ones keep theirs.", *map(text.escape, notes)]
    )
    if picture is None:
        return Post([f"{lead}\nNothing in it differs from the pack before."])
    [shown, *_] = text.paginate([f"- {text.escape(shorten(line, 300))}" for line in changes], PAGE_LENGTH)
    more = len(changes) - len(shown.splitlines())
    return Post([f"{lead}\n**What changed**\n{shown}" + f"\n…and {more} more." * bool(more), picture])


def confirmation(question: str, label: str, control: Control) -> Post:
    return Post(
        [question, *rows(control.button(label, ButtonStyle.danger), Control(Action.CANCEL).button("Cancel"))]
    )
