"""What moderators do to tables. Whatever cannot be taken back is asked about first.

They can act on every table of their server, but are shown no names or moves of one that they may not see.
"""

import dataclasses
from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import permissions
from bot.commands.gm.guard import moderator
from bot.commands.gm.places import Playable
from bot.commands.reply import Desk, Reply, TableNumber, answering
from bot.commands.visibility import ACTS_ON_HIDDEN_TABLES
from bot.delivery import readers
from bot.panels import moderation, text
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.words import count, listing, shorten, with_names
from engines.store.models import Entry, Status, Table
from engines.tables.lobby import tidy_name
from engines.tables.moderation import Moderator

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


async def list_tables(reply: Reply, control: Control) -> None:
    found = await reply.tables.directory.tables_in((await moderator(reply)).guild_id)
    shown = [await _as_shown(reply, table) for table in found]
    await reply.show(
        moderation.tables(reply.tables.games, shown, control, reply.tables.clock.of(reply.guild_id).now)
    )


async def audit(reply: Reply, control: Control) -> None:
    guild_id = (await moderator(reply)).guild_id
    deeds = await reply.tables.directory.audit(guild_id, _AUDITED)
    names = await reply.names(guild_id, {deed.user_id for deed in deeds if deed.user_id})
    names |= {deed.user_id: deed.name for deed in reversed(deeds) if deed.user_id and deed.name}
    await reply.show(moderation.audit(deeds, control, names))


async def confirmed(reply: Reply, control: Control) -> None:
    """Does what a moderator has confirmed. The key is the deed, and for a replacement also the newcomer's id."""
    gm, table, (deed, _, user) = await moderator(reply), control.table, control.key.partition("-")
    if deed == "end":
        await gm.end(table)
    elif deed == "force":
        await gm.force(table, control.revision)
    elif deed == "rewind":
        await gm.rewind(table, control.rewind_to)
    elif deed == "void":
        await gm.void(table)
    elif deed == "remove":
        await _reseat(gm, control, None)
    elif deed == "replace" and user.isdecimal() and reply.interaction.guild:
        try:
            member = await reply.interaction.guild.fetch_member(int(user))
        except discord.NotFound:
            raise Refusal("That person is not in this server.") from None
        await _reseat(gm, control, (member.id, member.display_name))
    else:
        raise Refusal("I do not know that button.")
    await _done(reply, table)


async def _reseat(gm: Moderator, control: Control, newcomer: tuple[int, str] | None) -> None:
    """Removes or replaces a seat's player.

    A question about a lobby names its revision, and one about a game the seat's tenure.
    """
    if control.revision:
        await gm.replace_in_lobby(control.table, control.seat, control.revision, newcomer)
    else:
        await gm.replace(control.table, control.seat, control.tenure, newcomer)


async def _done(reply: Reply, table_id: int) -> None:
    await reply.show(Post([f"Done, and announced at table {table_id}."]))


async def _running(reply: Reply, table_id: int) -> Table:
    table = await _table(reply, table_id)
    if table.status is not Status.RUNNING:
        raise Refusal(f"No game is running at table {table_id}.")
    return table


async def _ask_about_seat(reply: Reply, table_id: int, seat: int, key: str, fate: str) -> None:
    table = await _table(reply, table_id)
    if table.status is not Status.LOBBY:
        table = await _running(reply, table_id)
    if seat > len(table.seats):
        raise Refusal(f"Table {table_id} has {count(len(table.seats), 'player')}.")
    control = Control(Action.GM_CONFIRM, table_id, seat=seat - 1, key=key).carrying(
        tenure=table.seats[seat - 1].tenure
    )
    if table.status is Status.LOBBY:
        control = dataclasses.replace(control, revision=table.revision)
        fate = (
            "The seat is then free." if key == "remove" else fate
        ) + " Only an invitation lets them in again."
    else:
        if key == "remove" and table.people == [seat - 1]:
            fate = "Nobody else plays there now, and a game with no player left ends after a day."
        fate += " It counts as a last place for them, and neither they nor you can take a seat in it."
    question = f"Take seat {seat} at table {table_id} from {text.name(table, seat - 1)} for good? {fate}"
    await reply.send(moderation.confirmation(question, key.split("-")[0].capitalize(), control))


def _describe(table: Table, entry: Entry) -> str:
    return with_names(next((event.text for event in entry.events if event.reaches(None)), ""), table.names)


async def _moves(reply: Reply, table_id: int) -> dict[int, str]:
    """The moves that a table can be rewound to, by revision. They have words only if the moderator may see it."""
    gm = await moderator(reply)
    table, entries = await gm.table(table_id), await gm.moves(table_id)
    if await reply.viewer.may_see(table):
        return {entry.revision: _describe(table, entry) for entry in entries}
    return {entry.revision: _HIDDEN_MOVE for entry in entries}


def add_commands(group: app_commands.Group, desk: Desk) -> None:
    def add_listing(name: str, action: Action, description: str) -> None:
        @group.command(name=name, description=description)
        async def listed(interaction: discord.Interaction) -> None:
            async with answering(desk, interaction) as reply:
                await (list_tables if action is Action.GM_TABLES else audit)(reply, Control(action))

    add_listing("tables", Action.GM_TABLES, "List this server's open tables, with their seats")
    add_listing("audit", Action.GM_AUDIT, "What moderators have done here")

    def add_pausing(name: str, description: str) -> None:
        @group.command(name=name, description=description, extras=ACTS_ON_HIDDEN_TABLES)
        @app_commands.describe(table=_TABLE)
        async def pausing(interaction: discord.Interaction, table: TableNumber) -> None:
            async with answering(desk, interaction) as reply:
                await (await moderator(reply)).pause(table, paused=name == "pause")
                await _done(reply, table)

    add_pausing("pause", "Pause a table until a moderator resumes it")
    add_pausing("resume", "End a table's pause")

    @group.command(description="End a game with no winner, or close a lobby", extras=ACTS_ON_HIDDEN_TABLES)
    @app_commands.describe(table=_TABLE)
    async def end(interaction: discord.Interaction, table: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            found = await _table(reply, table)
            question = (
                f"End table {table} of {text.escape(listing(found.names))}? Nobody wins, and it cannot go on."
            )
            await reply.send(
                moderation.confirmation(question, "End", Control(Action.GM_CONFIRM, table, key="end"))
            )

    @group.command(
        description="Make a game unrated. A finished one gives back what it did to ratings",
        extras=ACTS_ON_HIDDEN_TABLES,
    )
    @app_commands.describe(table=_TABLE)
    async def void(interaction: discord.Interaction, table: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            found = await _table(reply, table)
            question = f"Make table {table} of {text.escape(listing(found.names))} unrated, for good?"
            await reply.send(
                moderation.confirmation(question, "Void", Control(Action.GM_CONFIRM, table, key="void"))
            )

    @group.command(description="Give a seat to someone else", extras=ACTS_ON_HIDDEN_TABLES)
    @app_commands.describe(
        table=_TABLE, seat="As /gm tables numbers them", newcomer="Who plays it from now on"
    )
    async def replace(
        interaction: discord.Interaction, table: TableNumber, seat: Range[int, 1, 6], newcomer: discord.Member
    ) -> None:
        async with answering(desk, interaction) as reply:
            if newcomer.bot:
                raise Refusal("A bot cannot take a seat. /gm remove gives it to the computer.")
            await _ask_about_seat(
                reply,
                table,
                seat,
                f"replace-{newcomer.id}",
                f"{text.person(tidy_name(newcomer.display_name))} gets it.",
            )

    @group.command(
        description="Remove a player. The computer plays the seat until a substitute takes it",
        extras=ACTS_ON_HIDDEN_TABLES,
    )
    @app_commands.describe(table=_TABLE, seat="As /gm tables numbers them")
    async def remove(interaction: discord.Interaction, table: TableNumber, seat: Range[int, 1, 6]) -> None:
        async with answering(desk, interaction) as reply:
            await _ask_about_seat(
                reply, table, seat, "remove", "The computer plays it until a substitute comes."
            )

    @group.command(
        description="Have the computer make the decision that a table waits for", extras=ACTS_ON_HIDDEN_TABLES
    )
    @app_commands.describe(table=_TABLE)
    async def force(interaction: discord.Interaction, table: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            found = await _running(reply, table)
            late = listing(text.name(found, n) for n, seat in enumerate(found.seats) if seat.awaited)
            control = Control(Action.GM_CONFIRM, table, found.revision, key="force")
            await reply.send(
                moderation.confirmation(
                    f"Have the computer decide for {late}? It counts as a missed decision.", "Force", control
                )
            )

    @group.command(
        description="Take a game back to just after one of its moves", extras=ACTS_ON_HIDDEN_TABLES
    )
    @app_commands.describe(table=_TABLE, move="The last move that stands. Pick a suggestion")
    async def rewind(interaction: discord.Interaction, table: TableNumber, move: TableNumber) -> None:
        async with answering(desk, interaction) as reply:
            await _running(reply, table)
            if (words := (await _moves(reply, table)).get(move)) is None:
                raise Refusal(
                    f"Move {move} is not an earlier move of table {table}. Pick one of the suggestions."
                )
            question = (
                f"Rewind table {table} to just after move {move}?\n"
                f"> {text.escape(shorten(words, 300))}\n"
                "Everyone gets back what they had then. Rolls and draws come out anew, what was shown stays known, "
                "and the game becomes unrated."
            )
            await reply.send(
                moderation.confirmation(
                    question,
                    "Rewind",
                    Control(Action.GM_CONFIRM, table, key="rewind").carrying(rewind_to=move),
                )
            )

    @rewind.autocomplete("move")
    async def moves(interaction: discord.Interaction, typed: str) -> list[Choice[int]]:
        number, found = interaction.namespace.table, {}
        with suppress(Refusal):
            found = await _moves(Reply(desk, interaction), number if isinstance(number, int) else 0)
        lines = {revision: f"{revision}: {words}" for revision, words in reversed(found.items()) if words}
        return [
            Choice(name=shorten(line, 100), value=revision)
            for revision, line in lines.items()
            if str(typed).lower() in line.lower()
        ][:25]

    @group.command(name="move", description="Move a table to another channel", extras=ACTS_ON_HIDDEN_TABLES)
    @app_commands.describe(table=_TABLE, channel="A text channel, a voice chat, a thread or a forum's post")
    async def move_table(interaction: discord.Interaction, table: TableNumber, channel: Playable) -> None:
        async with answering(desk, interaction) as reply:
            gm = await moderator(reply)
            if isinstance(channel, discord.Thread) and channel.locked:
                raise Refusal("That thread is locked, so nobody could play there.")
            if (await gm.table(table)).daily and readers.of(channel).private_thread_id is None:
                raise Refusal(
                    "A daily challenge moves only to a private thread, or it would give away the draws."
                )
            permissions.require_in(channel, private=False)
            await gm.move(table, channel.id)
            await _done(reply, table)
