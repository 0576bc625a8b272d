"""Changes one setting of a server, for a command and for the panel alike. Each checks who asks, and is audited."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.features.gm import channel_options
from bot.features.gm.channel_options import Place
from bot.interactions import zone_option
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from engines.core import zones
from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Plural, Text
from engines.store.models.settings import Server
from engines.store.server_posts import PostKind
from engines.tables import options

T = TypeVar("T")
MOST_TABLES, MOST_EACH, LONGEST_ZONE = 5000, 100, 100
_MOST_CHANNELS = 100


async def _change(reply: Reply, what: Text, change: Callable[[Server], Server]) -> None:
    await (await moderator(reply)).set_up(what, change)


def _toggled(items: tuple[T, ...], item: T, wanted: bool) -> tuple[T, ...]:
    others = tuple(other for other in items if other != item)
    return (*others, item) if wanted else others


def require_manage_server(reply: Reply) -> None:
    if not reply.interaction.permissions.manage_guild:
        raise Refusal(Message("Only members with Manage Server can name the role."))


async def role(reply: Reply, role: discord.Role | None) -> None:
    require_manage_server(reply)
    if role and role.is_default():
        raise Refusal(Message("That would make everyone a moderator. Name a narrower role."))
    what = Message("Named the role <@&{role}>.", role=role.id) if role else Message("Named no role.")
    await _change(reply, what, lambda server: replace(server, role_id=role.id if role else None))


async def channel(reply: Reply, channel_id: int, *, allowed: bool) -> None:
    def change(server: Server) -> Server:
        if not allowed and channel_id not in server.channels:
            raise Refusal(
                Message("That channel is not on the list. To keep tables out of it, allow the ones you want.")
            )
        if len(channels := _toggled(server.channels, channel_id, allowed)) > _MOST_CHANNELS:
            raise Refusal(
                Plural(
                    "The list holds at most {n} channel.",
                    "The list holds at most {n} channels.",
                    _MOST_CHANNELS,
                )
            )
        return replace(server, channels=channels)

    if allowed:
        await _change(reply, Message("Allowed <#{channel}>.", channel=channel_id), change)
    else:
        await _change(reply, Message("Took <#{channel}> off the list.", channel=channel_id), change)


async def game(reply: Reply, key: str, *, allowed: bool) -> None:
    title = reply.tables.loader.game(key).title
    what = (
        Message("Switched {game} on.", game=title) if allowed else Message("Switched {game} off.", game=title)
    )
    await _change(reply, what, lambda s: replace(s, closed_games=_toggled(s.closed_games, key, not allowed)))


async def limits(reply: Reply, tables: int, each: int) -> None:
    what = Message("Limited tables to {n}, and {each} for each person.", n=tables, each=each)
    await _change(reply, what, lambda server: replace(server, most_tables=tables, most_each=each))


async def pace(reply: Reply, key: str) -> None:
    chosen = options.PACE.value(key)
    what = Message("Set the usual pace to {pace}.", pace=chosen.label)
    await _change(reply, what, lambda server: replace(server, pace=chosen.key))


async def time_zone(reply: Reply, typed: str) -> None:
    await moderator(reply)
    key = await zone_option.read(typed)
    what = Message("Set the time zone to {zone}.", zone=zones.shown(key))
    await _change(reply, what, lambda server: replace(server, zone=key))


async def results(reply: Reply, channel: Place | None) -> None:
    await moderator(reply)
    if channel:
        _require(channel_options.lack(channel, pictures=True))
        what = Message("Chose <#{channel}> for results.", channel=channel.id)
    else:
        what = Message("Switched the results channel off.")
    await _change(reply, what, lambda old: replace(old, results_channel=channel.id if channel else None))


async def home(reply: Reply, channel: Place | None) -> None:
    """Posts, moves or deletes the home post. Naming its channel again brings back one that was deleted."""
    await moderator(reply)
    if channel:
        _require(channel_options.lack(channel, pictures=False))
        what = Message("Put the home post in <#{channel}>.", channel=channel.id)
    else:
        what = Message("Removed the home post.")
    await _change(reply, what, lambda old: replace(old, home_channel=channel.id if channel else None))
    await reply.courier.server_posts.update_now(PostKind.HOME, reply.guild_id)


def _require(lack: Text) -> None:
    if lack:
        raise Refusal(Joined([lack, Message("Allow that, or pick another channel.")]))
