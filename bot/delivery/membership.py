"""Whether someone has left a server. Without a privileged intent, Discord tells of that only when asked."""

from contextlib import suppress

import discord

from bot.delivery.patience import ask
from bot.delivery.retries import EXPECTED
from bot.delivery.table_update import TableUpdate
from engines.core.errors import Refusal
from engines.tables.people import seats

_UNKNOWN_MEMBER = 10007


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """True only if Discord says so. A failure must not cost anyone their place."""
    try:
        await ask(client.http.get_member(guild_id, user_id))
    except EXPECTED as error:
        return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER
    return False


async def release_if_left(update: TableUpdate, number: int) -> bool:
    """Gives the seat to the computer if its person has left the server, and says whether they have."""
    table, user_id = update.table, update.table.seats[number].user_id
    assert user_id is not None
    if table.direct or not await has_left(update.client, table.guild_id, user_id):
        return False
    with suppress(Refusal):
        await update.tables.moves.act(table.id, user_id, seats.leave_server)
        update.again = True
    return True
