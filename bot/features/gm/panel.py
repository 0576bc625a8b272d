"""What moderators read. None of it comes from a game's state."""

from collections.abc import Mapping, Sequence

from bot.features.gm.controls import ListTables, ShowAudit
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import PAGE_LENGTH, Post, paged
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Duration, Joined, Listing, Message, Text
from engines.core.words import who
from engines.store.models.settings import AuditEntry
from engines.store.models.table import Status, Table


def tables(
    say: MarkdownWriter, games: Mapping[str, AnyGame], found: Sequence[Table], control: ListTables, now: float
) -> Post:
    """A page of open tables. `now` is on the tables' clock."""
    lines = [f"- {say.at(table)(_table(games[table.game], table, now))}" for table in found]
    return paged(say, text.paginate(lines or [say(Message("No table is open."))], 2 * PAGE_LENGTH), control)


def _table(game: AnyGame, table: Table, now: float) -> Text:
    name, channel = title(game, table), table.channel_id
    seats = Listing((_seat(table, number, now) for number in range(len(table.seats))), "commas")
    if table.status is Status.LOBBY:
        return Message("{table} in <#{channel}>, lobby: {seats}", table=name, channel=channel, seats=seats)
    if table.paused:
        return Message("{table} in <#{channel}>, paused: {seats}", table=name, channel=channel, seats=seats)
    return Message("{table} in <#{channel}>, running: {seats}", table=name, channel=channel, seats=seats)


def _seat(table: Table, number: int, now: float) -> Text:
    seat, player = table.seats[number], Joined([number + 1, who(number)])
    if not seat.awaited:
        return player
    if seat.since is None:
        return Message("{player} (awaited)", player=player)
    return Message("{player} (awaited for {time})", player=player, time=Duration(now - seat.since))


def audit(
    say: MarkdownWriter, entries: Sequence[AuditEntry], control: ShowAudit, names: Mapping[int, str]
) -> Post:
    lines = [f"- {say(_audited(entry, names))}" for entry in entries]
    empty = say(Message("No moderator has done anything yet."))
    return paged(say, text.paginate(lines or [empty], 2 * PAGE_LENGTH), control)


def _audited(entry: AuditEntry, names: Mapping[int, str]) -> Text:
    # Earlier releases stored Markdown, with mentions of channels and roles.
    action = Markup(entry.action) if isinstance(entry.action, str) else entry.action
    if entry.subject and isinstance(action, Message):
        action = action.with_values(subject=text.person(entry.subject[1]))
    moderator = text.known_as(entry.user_id, names) if entry.user_id else Message("Someone since forgotten")
    table = Message("Table {table}", table=entry.table_id) if entry.table_id else ""
    done = Message("{moderator}: {action}", moderator=moderator, action=action)
    return Joined([text.moment(entry.at), table, done], " · ")
