"""What moderators do to tables. Whatever cannot be taken back is asked about first, once a dry run has passed.

They can act on every table of their server, but are shown no names or moves of one that they may not see.
"""

import dataclasses
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.delivery import readers
from bot.features.gm import controls, panel
from bot.features.gm.channel_options import Playable
from bot.features.gm.confirmations import announced, change_seat
from bot.interactions import permissions
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, TableNumber
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.controls import Control
from bot.messages.post import Post, rows
from bot.messages.titles import go_to
from engines.core.errors import Refusal
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.words import shorten, who
from engines.store.models.log import Entry
from engines.store.models.settings import AuditEntry
from engines.store.models.table import Status, Table
from engines.tables.lobby import tidy_name

_TABLE, _AUDITED = "The table's number", 500
_HIDDEN_MOVE = Message("A move at a table that you cannot see")


async def _as_shown(reply: Reply, table: Table) -> Table:
    """The table, with numbers in place of its players' names if the moderator may not see it."""
    if await reply.viewer.may_see(table):
        return table
    seats = [
        dataclasses.replace(seat, name=reply.say.plain(Message("Player {n}", n=n)))
        for n, seat in enumerate(table.seats, 1)
    ]
    return dataclasses.replace(table, seats=seats)


async def _table(reply: Reply, table_id: int) -> Table:
    return await _as_shown(reply, await (await moderator(reply)).table(table_id))


async def list_tables(reply: Reply, control: controls.ListTables) -> None:
    found = await reply.tables.directory.tables_in((await moderator(reply)).guild_id)
    shown = [await _as_shown(reply, table) for table in found]
    await reply.show_page(
        control,
        panel.tables(
            reply.say, reply.tables.games, shown, control, reply.tables.clock.of(reply.guild_id).now
        ),
    )


async def list_audit(reply: Reply, control: controls.ShowAudit) -> None:
    guild_id = (await moderator(reply)).guild_id
    entries = await reply.tables.directory.audit(guild_id, _AUDITED)
    names = await reply.names(guild_id, {entry.user_id for entry in entries if entry.user_id})
    names |= {entry.user_id: entry.name for entry in reversed(entries) if entry.user_id and entry.name}
    shown = [await _entry_as_shown(reply, entry) for entry in entries]
    await reply.show_page(control, panel.audit(reply.say, shown, control, names))


async def _entry_as_shown(reply: Reply, entry: AuditEntry) -> AuditEntry:
    """The entry, without whom it was about if that would tell who sat at a table that the moderator may not see."""
    if entry.subject and entry.table_id:
        table = await reply.tables.directory.table(entry.table_id)
        if table is None or not await reply.viewer.may_see(table):
            return dataclasses.replace(entry, subject=None)
    return entry


async def _running(reply: Reply, table_id: int) -> Table:
    table = await _table(reply, table_id)
    if table.status is not Status.RUNNING:
        raise Refusal(Message("No game is running at table {table}.", table=table_id))
    return table


async def _ask(reply: Reply, table: Table, question: Text, label: Text, control: Control) -> None:
    """Asks about a table as `_as_shown` gives it."""
    await reply.send(confirmation(reply.say.at(table), question, label, control))


async def _ask_about_seat(reply: Reply, table_id: int, seat: int, newcomer: discord.Member | None) -> None:
    """Asks before the seat's player is replaced by the newcomer, or without one, removed."""
    table = await _table(reply, table_id)
    if not (in_lobby := table.status is Status.LOBBY):
        table = await _running(reply, table_id)
    if seat > len(table.seats):
        raise Refusal(
            Plural(
                "Table {table} has {n} player.",
                "Table {table} has {n} players.",
                len(table.seats),
                table=table_id,
            )
        )
    about = (table_id, seat - 1, table.seats[seat - 1].tenure, table.revision if in_lobby else 0)
    control = controls.ReplacePlayer(*about, str(newcomer.id)) if newcomer else controls.RemovePlayer(*about)
    checking = (await moderator(reply)).checking()
    await change_seat(checking, control, (newcomer.id, newcomer.display_name) if newcomer else None)
    if newcomer:
        fate = Message("{name} gets it.", name=text.person(tidy_name(newcomer.display_name)))
    elif in_lobby:
        fate = Message("The seat is then free.")
    elif table.people == [seat - 1]:
        fate = Message("Nobody else plays there now, and a game with no player left ends after a day.")
    else:
        fate = Message("The computer plays it until a substitute comes.")
    if in_lobby:
        cost = Message("Only an invitation lets them in again.")
    else:
        cost = Message("It counts as a last place for them, and neither they nor you can take a seat in it.")
    question = Message(
        "Take seat {n} at table {table} from {player} for good?", n=seat, table=table_id, player=who(seat - 1)
    )
    label = Message("Replace") if newcomer else Message("Remove")
    await _ask(reply, table, Joined([question, fate, cost]), label, control)


def _describe(entry: Entry, *, visible: bool) -> Text:
    """A move in words, which a moderator gets only for a table that they may see."""
    if not visible:
        return _HIDDEN_MOVE
    return next((event.text for event in entry.events if event.reaches(None) and not event.lesson), "")


def _players(table: Table) -> Text:
    return Listing(map(who, range(len(table.seats))))


async def tables(reply: Reply) -> None:
    await list_tables(reply, controls.ListTables())


async def audit(reply: Reply) -> None:
    await list_audit(reply, controls.ShowAudit())


@app_commands.describe(table=_TABLE)
async def set_paused(reply: Reply, paused: bool, table: TableNumber) -> None:
    await (await moderator(reply)).pause(table, paused=paused)
    await announced(reply, table)


@app_commands.describe(table=_TABLE)
async def end(reply: Reply, table: TableNumber) -> None:
    await (await moderator(reply)).checking().end(table)
    found = await _table(reply, table)
    if found.status is Status.LOBBY:
        question = Message("Close the lobby of table {table}?", table=table)
    else:
        question = Message(
            "End table {table} of {players}? Nobody wins, and it cannot go on.",
            table=table,
            players=_players(found),
        )
    await _ask(reply, found, question, Message("End"), controls.EndTable(table))


@app_commands.describe(table=_TABLE)
async def void(reply: Reply, table: TableNumber) -> None:
    await (await moderator(reply)).checking().void(table)
    found = await _table(reply, table)
    question = Message(
        "Make table {table} of {players} unrated, for good?", table=table, players=_players(found)
    )
    await _ask(reply, found, question, Message("Void"), controls.VoidTable(table))


@app_commands.describe(table=_TABLE, seat="As /gm tables numbers them", newcomer="Who plays it from now on")
async def replace(reply: Reply, table: TableNumber, seat: Range[int, 1, 6], newcomer: discord.Member) -> None:
    if newcomer.bot:
        raise Refusal(Message("A bot cannot take a seat. /gm remove gives it to the computer."))
    await _ask_about_seat(reply, table, seat, newcomer)


@app_commands.describe(table=_TABLE, seat="As /gm tables numbers them")
async def remove(reply: Reply, table: TableNumber, seat: Range[int, 1, 6]) -> None:
    await _ask_about_seat(reply, table, seat, None)


@app_commands.describe(table=_TABLE)
async def force(reply: Reply, table: TableNumber) -> None:
    found = await _running(reply, table)
    await (await moderator(reply)).checking().force(table, found.revision)
    late = Listing(who(seat) for seat in found.people if found.seats[seat].awaited)
    question = Message(
        "Have the computer decide for {players}? It counts as a missed decision.", players=late
    )
    await _ask(reply, found, question, Message("Force"), controls.ForceMove(table, found.revision))


@app_commands.describe(table=_TABLE, move="The last move that stands. Pick a suggestion")
async def rewind(reply: Reply, table: TableNumber, move: TableNumber) -> None:
    found = await _running(reply, table)
    entry = await (await moderator(reply)).move_to_rewind_to(table, move)
    question = Message(
        "Rewind table {table} to just after move {n}?\n> {move}\nEveryone gets back what they had then. "
        "Rolls and draws come out anew, what was shown stays known, and the game becomes unrated.",
        table=table,
        n=move,
        move=_describe(entry, visible=await reply.viewer.may_see(found)),
    )
    await _ask(reply, found, question, Message("Rewind"), controls.Rewind(table, move))


@app_commands.describe(table=_TABLE, channel="A text channel, a voice chat, a thread or a forum's post")
async def move_table(reply: Reply, table: TableNumber, channel: Playable) -> None:
    gm = await moderator(reply)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal(Message("That thread is locked, so nobody could play there."))
    if (await gm.table(table)).daily and readers.of(channel).private_thread_id is None:
        raise Refusal(
            Message("A daily challenge moves only to a private thread, or it would give away the draws.")
        )
    permissions.require_in(channel, private=False)
    await gm.move(table, channel.id)
    moved = Message("Table {table} is on its way to <#{channel}>.", table=table, channel=channel.id)
    await reply.show(Post([reply.say(moved), *rows(go_to(reply.say, await gm.table(table), channel.id))]))


async def _moves(reply: Reply, table_id: int) -> dict[int, str]:
    """The moves that a table can be rewound to, by revision."""
    gm = await moderator(reply)
    table, entries = await gm.table(table_id), await gm.moves(table_id)
    say, visible = reply.say.at(table).plain, await reply.viewer.may_see(table)
    return {entry.revision: say(_describe(entry, visible=visible)) for entry in entries}


async def suggest_moves(reply: Reply, typed: str) -> list[Choice[int]]:
    number, found = reply.interaction.namespace.table, {}
    with suppress(Refusal):
        found = await _moves(reply, number if isinstance(number, int) else 0)
    lines = {revision: f"{revision}: {words}" for revision, words in reversed(found.items()) if words}
    return [
        Choice(name=shorten(line, 100), value=revision)
        for revision, line in lines.items()
        if str(typed).casefold() in line.casefold()
    ][:25]
