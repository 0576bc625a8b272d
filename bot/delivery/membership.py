"""Whether someone has left a server. Without a privileged intent, Discord tells of that only when asked."""

import discord

from bot.delivery.backoff import EXPECTED
from bot.delivery.patience import ask

_UNKNOWN_MEMBER = 10007


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """True only if Discord says so. A failure must not cost anyone their place."""
    try:
        await ask(client.http.get_member(guild_id, user_id))
    except EXPECTED as error:
        return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER
    return False
