"""Who can read a channel or a thread, and whether one place has readers that another lacks."""

from typing import NamedTuple

import discord

from bot.delivery import channels
from bot.delivery.patience import ask

_MOST_REMEMBERED = 20_000


class Readers(NamedTuple):
    """Everyone who can see a channel, or only those of them who are in one of its private threads."""

    channel_id: int  # never a thread's
    private_thread_id: int | None = None


def of(channel: discord.abc.Snowflake) -> Readers:
    if not isinstance(channel, discord.Thread):
        return Readers(channel.id)
    return Readers(channel.parent_id, channel.id if channel.is_private() else None)


class Finder:
    """Finds a place's readers by its id.

    The gateway does not list archived threads, so Discord is asked about those. A thread never changes its channel or
    its kind, so once is enough.
    """

    def __init__(self) -> None:
        self._asked: dict[int, Readers | None] = {}

    async def find(self, client: discord.Client, channel_id: int) -> Readers | None:
        """The readers, or None if the place has been deleted."""
        if channel := client.get_channel(channel_id):
            return of(channel)
        if channel_id not in self._asked:
            self._asked[channel_id] = await _fetch(client, channel_id)
            if len(self._asked) > _MOST_REMEMBERED:
                del self._asked[next(iter(self._asked))]
        return self._asked[channel_id]


async def _fetch(client: discord.Client, channel_id: int) -> Readers | None:
    try:
        return of(await ask(client.fetch_channel(channel_id)))
    except discord.NotFound:
        return None
    except discord.Forbidden:
        # What is hidden from the bot counts as a private thread, which can be seen only from inside.
        return Readers(channel_id, channel_id)


async def are_among(client: discord.Client, guild_id: int, these: Readers, those: Readers) -> bool:
    """Whether all of these readers are certain to be among those."""
    if those.private_thread_id:
        return these == those
    if these.channel_id == those.channel_id:
        return True
    inner, outer = [await channels.find(client, guild_id, each.channel_id) for each in (these, those)]
    if not (isinstance(inner, discord.abc.GuildChannel) and isinstance(outer, discord.abc.GuildChannel)):
        return False
    assert client.user is not None
    roles = [role for role in inner.guild.roles if not role.is_bot_managed()]
    if any(_role_sees(role, inner) and not _role_sees(role, outer) for role in roles):
        return False
    # The bot has no list of members, so the exceptions that the channels make are compared instead.
    let_in = _exceptions(inner, allowed=True) - {client.user.id, *(role.id for role in inner.guild.roles)}
    kept_out = _exceptions(outer, allowed=False)
    open_to_all = _role_sees(outer.guild.default_role, outer) and not kept_out
    return open_to_all or (
        let_in <= _exceptions(outer, allowed=True) and kept_out <= _exceptions(inner, allowed=False)
    )


def _role_sees(role: discord.Role, channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(role).view_channel


def _exceptions(channel: discord.abc.GuildChannel, *, allowed: bool) -> set[int]:
    """The members and roles, other than @everyone, whom the channel lets in or keeps out by name."""
    named = {target.id for target, rule in channel.overwrites.items() if rule.view_channel is allowed}
    return named - {channel.guild.id}
