"""What moderators do to tables. Whatever cannot be taken back is asked about first.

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
from bot.features.gm.confirmations import announced
from bot.interactions import permissions
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, TableNumber
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.markdown import Markup
from engines.core.errors import Refusal
from engines.core.words import count, listing, shorten, with_names
from engines.store.models.log import Entry
from engines.store.models.table import Status, Table
from engines.tables.lobby import tidy_name

_TABLE, _AUDITED = "The table's number", 500
_HIDDEN_MOVE = "A move at a table that you cannot see"


async def _as_shown(reply: Reply, table: Table) -> Table:
    """The table, with numbers in place of its players' names if the moderator may not see it."""
    if await reply.viewer.may_see(table):
        return table
    seats = [dataclasses.replace(seat, name=f"Player {n}") for n, seat in enumerate(table.seats, 1)]
    return dataclasses.replace(table, seats=seats)


async def _table(reply: Reply, table_id: int) -> Table:
    return await _as_shown(reply, await (await moderator(reply)).table(table_id))


async def list_tables(reply: Reply, control: controls.ListTables) -> None:
    found = await reply.tables.directory.tables_in((await moderator(reply)).guild_id)
    shown = [await _as_shown(reply, table) for table in found]
    await reply.show(
        panel.tables(reply.tables.games, shown, control, reply.tables.clock.of(reply.guild_id).now)
    )


async def list_audit(reply: Reply, control: controls.ShowAudit) -> None:
    guild_id = (await moderator(reply)).guild_id
    entries = await reply.tables.directory.audit(guild_id, _AUDITED)
    names = await reply.names(guild_id, {entry.user_id for entry in entries if entry.user_id})
    names |= {entry.user_id: entry.name for entry in reversed(entries) if entry.user_id and entry.name}
    await reply.show(panel.audit(entries, control, names))


async def _running(reply: Reply, table_id: int) -> Table:
    table = await _table(reply, table_id)
    if table.status is not Status.RUNNING:
        raise Refusal(f"No game is running at table {table_id}.")
    return table


async def _ask_about_seat(reply: Reply, table_id: int, seat: int, newcomer: discord.Member | None) -> None:
    """Asks before the seat's player is replaced by the newcomer, or without one, removed."""
    table = await _table(reply, table_id)
    if not (in_lobby := table.status is Status.LOBBY):
        table = await _running(reply, table_id)
    if seat > len(table.seats):
        raise Refusal(f"Table {table_id} has {count(len(table.seats), 'player')}.")
    if newcomer:
        fate = f"{text.person(tidy_name(newcomer.display_name))} gets it."
    elif in_lobby:
        fate = "The seat is then free."
    elif table.people == [seat - 1]:
        fate = "Nobody else plays there now, and a game with no player left ends after a day."
    else:
        fate = "The computer plays it until a substitute comes."
    if in_lobby:
        fate += " Only an invitation lets them in again."
    else:
        fate += " It counts as a last place for them, and neither they nor you can take a seat in it."
    question = f"Take seat {seat} at table {table_id} from {text.name(table, seat - 1)} for good? {fate}"
    about = (table_id, seat - 1, table.seats[seat - 1].tenure, table.revision if in_lobby else 0)
    if newcomer:
        await reply.send(
            confirmation(
                reply.say, Markup(question), "Replace", controls.ReplacePlayer(*about, str(newcomer.id))
            )
        )
    else:
        await reply.send(confirmation(reply.say, Markup(question), "Remove", controls.RemovePlayer(*about)))


def _describe(table: Table, entry: Entry) -> str:
    return with_names(next((event.text for event in entry.events if event.reaches(None)), ""), table.names)


async def _moves(reply: Reply, table_id: int) -> dict[int, str]:
    """The moves that a table can be rewound to, by revision. They have words only if the moderator may see it."""
    gm = await moderator(reply)
    table, entries = await gm.table(table_id), await gm.moves(table_id)
    if await reply.viewer.may_see(table):
        return {entry.revision: _describe(table, entry) for entry in entries}
    return {entry.revision: _HIDDEN_MOVE for entry in entries}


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
    found = await _table(reply, table)
    question = f"End table {table} of {text.escape(listing(found.names))}? Nobody wins, and it cannot go on."
    await reply.send(confirmation(reply.say, Markup(question), "End", controls.EndTable(table)))


@app_commands.describe(table=_TABLE)
async def void(reply: Reply, table: TableNumber) -> None:
    found = await _table(reply, table)
    question = f"Make table {table} of {text.escape(listing(found.names))} unrated, for good?"
    await reply.send(confirmation(reply.say, Markup(question), "Void", controls.VoidTable(table)))


@app_commands.describe(table=_TABLE, seat="As /gm tables numbers them", newcomer="Who plays it from now on")
async def replace(reply: Reply, table: TableNumber, seat: Range[int, 1, 6], newcomer: discord.Member) -> None:
    if newcomer.bot:
        raise Refusal("A bot cannot take a seat. /gm remove gives it to the computer.")
    await _ask_about_seat(reply, table, seat, newcomer)


@app_commands.describe(table=_TABLE, seat="As /gm tables numbers them")
async def remove(reply: Reply, table: TableNumber, seat: Range[int, 1, 6]) -> None:
    await _ask_about_seat(reply, table, seat, None)


@app_commands.describe(table=_TABLE)
async def force(reply: Reply, table: TableNumber) -> None:
    found = await _running(reply, table)
    late = listing(text.name(found, n) for n, seat in enumerate(found.seats) if seat.awaited)
    control = controls.ForceMove(table, found.revision)
    await reply.send(
        confirmation(
            reply.say,
            Markup(f"Have the computer decide for {late}? It counts as a missed decision."),
            "Force",
            control,
        )
    )


@app_commands.describe(table=_TABLE, move="The last move that stands. Pick a suggestion")
async def rewind(reply: Reply, table: TableNumber, move: TableNumber) -> None:
    await _running(reply, table)
    if (words := (await _moves(reply, table)).get(move)) is None:
        raise Refusal(f"Move {move} is not an earlier move of table {table}. Pick one of the suggestions.")
    question = (
        f"Rewind table {table} to just after move {move}?\n"
        f"> {text.escape(shorten(words, 300))}\n"
        "Everyone gets back what they had then. Rolls and draws come out anew, what was shown stays known, "
        "and the game becomes unrated."
    )
    await reply.send(
        confirmation(
            reply.say,
            Markup(question),
            "Rewind",
            controls.Rewind(table, move),
        )
    )


@app_commands.describe(table=_TABLE, channel="A text channel, a voice chat, a thread or a forum's post")
async def move_table(reply: Reply, table: TableNumber, channel: Playable) -> None:
    gm = await moderator(reply)
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("That thread is locked, so nobody could play there.")
    if (await gm.table(table)).daily and readers.of(channel).private_thread_id is None:
        raise Refusal("A daily challenge moves only to a private thread, or it would give away the draws.")
    permissions.require_in(channel, private=False)
    await gm.move(table, channel.id)
    await announced(reply, table)


async def suggest_moves(reply: Reply, typed: str) -> list[Choice[int]]:
    number, found = reply.interaction.namespace.table, {}
    with suppress(Refusal):
        found = await _moves(reply, number if isinstance(number, int) else 0)
    lines = {revision: f"{revision}: {words}" for revision, words in reversed(found.items()) if words}
    return [
        Choice(name=shorten(line, 100), value=revision)
        for revision, line in lines.items()
        if str(typed).lower() in line.lower()
    ][:25]
