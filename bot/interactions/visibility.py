"""The one rule of who may see a table: its lobby, board, log, record, replay, review and its players' names.

Those who take part in a table may see it from anywhere. Anyone else may see it only in its server, and only if Discord
lets them read the place where it plays. Being a moderator adds nothing.

Every control that names a table, and every command or suggestion with a `table` option, passes it before its handler
runs. A list of tables asks `Viewer.may_see`, an announcement asks `may_show_in`, and a direct message asks
`may_tell`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import discord

from bot.delivery import channels, readers
from bot.delivery.courier import Courier
from bot.delivery.patience import ask
from bot.delivery.readers import Finder, Readers
from bot.interactions import permissions
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.league import League
from engines.store.models.results import Outcome
from engines.store.models.table import Status, Table
from engines.tables import options
from engines.tables.service import Tables

# The `extras` of a command with which a moderator acts on any table. It has to hide what they may not see.
ACTS_ON_HIDDEN_TABLES = {"acts_on_hidden_tables": True}


def acts_on_hidden_tables(extras: Mapping[object, object]) -> bool:
    return ACTS_ON_HIDDEN_TABLES.items() <= extras.items()


class _Location(NamedTuple):
    guild_id: int
    channel_id: int  # where the table was opened, or where it was moved
    private: bool
    place: int | None = None  # where its lobby or board is posted, if that is known


def _location(table: Table, place: int | None = None) -> _Location:
    return _Location(table.guild_id, table.channel_id, options.is_private(table), place)


def takes_part(table: Table, user_id: int) -> bool:
    """Whether the person has a seat, is invited, or has held a seat and was not removed from it.

    Once the game is over, it also counts whoever began in a seat, since the result is theirs.
    """
    return (
        table.seat_of(user_id) is not None
        or any(invitation.user_id == user_id for invitation in table.invitations)
        or table.barred.get(user_id) is not None
        or (table.status is Status.FINISHED and any(seat.starter_id == user_id for seat in table.seats))
    )


async def _readers(client: discord.Client, finder: Finder, location: _Location) -> Readers | None:
    """Who can read the table where it plays, or None if that place has been deleted."""
    if location.place and (place := client.get_channel(location.place)):
        return readers.of(place)
    # A thread that the bot has opened for the table has its channel's readers, unless the table is private.
    around = await finder.find(client, location.channel_id)
    if around is None:
        return await finder.find(client, location.place) if location.place else None
    return Readers(around.channel_id, location.place or location.channel_id) if location.private else around


async def may_show_in(
    client: discord.Client, table: Table, channel_id: int, finder: Finder | None = None
) -> bool:
    """Whether everyone who can read that channel may see the table, so that it can be announced there.

    Whoever asks often keeps a `finder`, so that Discord is asked about each place only once.
    """
    finder = finder or Finder()
    watchers = None if table.direct else await _readers(client, finder, _location(table))
    if watchers is None or (others := await finder.find(client, channel_id)) is None:
        return False
    return await readers.are_among(client, table.guild_id, others, watchers)


async def may_tell(client: discord.Client, table: Table, place: int | None, user_id: int) -> bool:
    """Whether the person may see the table now. With no interaction to go by, it asks Discord about them."""
    if takes_part(table, user_id):
        return True
    watchers = None if table.direct else await _readers(client, Finder(), _location(table, place))
    if not (watchers and (channel := await channels.find(client, table.guild_id, watchers.channel_id))):
        return False
    try:
        allowed = channel.permissions_for(await ask(channel.guild.fetch_member(user_id)))
        if watchers.private_thread_id and not allowed.manage_threads:
            await ask(client.http.get_thread_member(watchers.private_thread_id, user_id))
    except (discord.NotFound, discord.Forbidden):  # they are not in the server, or not in the thread
        return False
    return allowed.view_channel


def _no_such_table(table_id: int) -> Refusal:
    """The same words for a hidden table as for a missing one, so that they tell nothing."""
    return Refusal(Message("There is no table {table} that you can see from here.", table=table_id))


@dataclass(frozen=True, slots=True)
class Viewer:
    """The person behind an interaction, and which tables they may see."""

    interaction: discord.Interaction
    tables: Tables
    courier: Courier
    finder: Finder

    async def table(self, table_id: int) -> Table:
        """The table with that number. Refuses one that the person may not see."""
        table = await self.tables.directory.table(table_id)
        if table is None:
            raise _no_such_table(table_id)
        await self.require(table)
        return table

    async def require_named_table(self) -> None:
        """Refuses a command whose `table` option names a table that the person may not see."""
        command = self.interaction.command
        if command is None or acts_on_hidden_tables(command.extras):
            return
        if isinstance(number := self.interaction.namespace.table, int):
            await self.table(number)

    async def require(self, table: Table) -> None:
        if not await self.may_see(table):
            raise _no_such_table(table.id)

    async def may_see(self, table: Table) -> bool:
        if takes_part(table, self.interaction.user.id):
            return True
        return await self._can_watch(_location(table, await self.courier.place_of(table)))

    async def may_see_result(self, outcome: Outcome) -> bool:
        """The same for a list of finished games, without reading each one's table."""
        if any(self.interaction.user.id in (each.user_id, each.substitute) for each in outcome.placings):
            return True
        return await self._can_watch(_Location(outcome.guild_id, outcome.channel_id, outcome.private))

    async def may_see_league(self, league: League) -> bool:
        """A league is seen by its entrants, and by whoever can read its channel."""
        if league.number_of(self.interaction.user.id) is not None:
            return True
        return await self._can_watch(_Location(league.guild_id, league.channel_id, private=False))

    async def readers_of(self, table: Table) -> Readers | None:
        """Who can read a server's table where it plays, or None if that place has been deleted."""
        location = _location(table, await self.courier.place_of(table))
        return await _readers(self.interaction.client, self.finder, location)

    async def _can_watch(self, location: _Location) -> bool:
        interaction = self.interaction
        if location.guild_id != interaction.guild_id:
            return False
        # A click on a new lobby can come before its place has been noted.
        if (location.place or (None if location.private else location.channel_id)) == interaction.channel_id:
            return True
        watchers = await _readers(interaction.client, self.finder, location)
        if watchers is None:
            return False
        inside = not location.private and watchers.private_thread_id == interaction.channel_id
        return inside or permissions.is_among(interaction, watchers)
