"""Setting a server up, and seeing how it stands."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.gm import channel_options, panel
from bot.features.gm.controls import ShowSetup
from bot.interactions import permissions, zone_option
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.messages.post import Post
from engines.core import zones
from engines.core.errors import Refusal
from engines.core.messages import Message, Plural, Text
from engines.core.writer import Writer
from engines.store.models.settings import Server
from engines.tables import options

T = TypeVar("T")
_MOST_CHANNELS = 100


async def _change(reply: Reply, what: Text, change: Callable[[Server], Server]) -> None:
    server = await (await moderator(reply)).set_up(what, change)
    await reply.send(panel.set_up(reply.say, server, reply.tables.games, reply.tables.clock.wall()))


def _toggled(items: tuple[T, ...], item: T, wanted: bool) -> tuple[T, ...]:
    return (*(other for other in items if other != item), *([item] if wanted else []))


async def overview(reply: Reply, control: ShowSetup) -> None:
    await show(reply)


async def show(reply: Reply) -> None:
    server = await reply.tables.directory.server((await moderator(reply)).guild_id)
    await reply.send(panel.set_up(reply.say, server, reply.tables.games, reply.tables.clock.wall()))


@app_commands.describe(role="Leave it out to name none")
async def role(reply: Reply, role: discord.Role | None = None) -> None:
    if not reply.interaction.permissions.manage_guild:
        raise Refusal(Message("Only members with Manage Server can name the role."))
    if role and role.is_default():
        raise Refusal(Message("That would make everyone a moderator. Name a narrower role."))
    what = Message("Named the role <@&{role}>.", role=role.id) if role else Message("Named no role.")
    await _change(reply, what, lambda server: replace(server, role_id=role.id if role else None))


@app_commands.describe(
    channel="A text channel, a voice chat or a forum. Its threads and posts count too",
    allowed="Whether it is on the list",
)
async def channel(reply: Reply, channel: channel_options.Allowable, allowed: bool) -> None:
    def change(server: Server) -> Server:
        if not allowed and channel.id not in server.channels:
            raise Refusal(
                Message("That channel is not on the list. To keep tables out of it, allow the ones you want.")
            )
        if allowed and len(server.channels) >= _MOST_CHANNELS:
            raise Refusal(
                Plural(
                    "The list holds at most {n} channel.",
                    "The list holds at most {n} channels.",
                    _MOST_CHANNELS,
                )
            )
        return replace(server, channels=_toggled(server.channels, channel.id, allowed))

    if allowed:
        await _change(reply, Message("Allowed <#{channel}>.", channel=channel.id), change)
    else:
        await _change(reply, Message("Took <#{channel}> off the list.", channel=channel.id), change)


@app_commands.describe(game="Which game", allowed="Whether new tables may be opened")
async def game(reply: Reply, game: str, allowed: bool) -> None:
    title = reply.tables.loader.game(game).title
    what = (
        Message("Switched {game} on.", game=title) if allowed else Message("Switched {game} off.", game=title)
    )
    await _change(reply, what, lambda s: replace(s, closed_games=_toggled(s.closed_games, game, not allowed)))


@app_commands.describe(server="In the whole server", person="For each person")
async def limits(reply: Reply, server: Range[int, 1, 5000], person: Range[int, 1, 100]) -> None:
    what = Message("Limited tables to {n}, and {each} for each person.", n=server, each=person)
    await _change(reply, what, lambda old: replace(old, most_tables=server, most_each=person))


@app_commands.describe(pace="A lobby can still change it")
@app_commands.choices(
    pace=[Choice(name=Writer()(value.label), value=value.key) for value in options.PACE.values]
)
async def pace(reply: Reply, pace: str) -> None:
    chosen = options.PACE.value(pace)
    what = Message("Set the usual pace to {pace}.", pace=chosen.label)
    await _change(reply, what, lambda server: replace(server, pace=chosen.key))


@app_commands.describe(zone="A city, a country or an offset such as UTC+2")
async def time_zone(reply: Reply, zone: Range[str, 1, 100]) -> None:
    await moderator(reply)
    key = await zone_option.read(zone)
    what = Message("Set the time zone to {zone}.", zone=zones.shown(key))
    await _change(reply, what, lambda server: replace(server, zone=key))


@app_commands.describe(channel="Leave it out to post none")
async def results(reply: Reply, channel: channel_options.Playable | None = None) -> None:
    await moderator(reply)
    if channel:
        permissions.require(
            channel_options.allowed_in(channel), in_thread=isinstance(channel, discord.Thread)
        )
    what = (
        Message("Had results posted in <#{channel}>.", channel=channel.id)
        if channel
        else Message("Had no results posted.")
    )
    await _change(reply, what, lambda old: replace(old, results_channel=channel.id if channel else None))


@app_commands.describe(channel="If not this one")
async def check(reply: Reply, channel: channel_options.Checkable | None = None) -> None:
    await moderator(reply)
    allowed = channel_options.allowed_in(channel) if channel else reply.interaction.app_permissions
    lacking = channel_options.lacking(channel or reply.interaction.channel, allowed)
    where = channel.id if channel else reply.interaction.channel_id or 0
    lines = [
        Message("- **{permission}**: {failure}", permission=name, failure=fails) for name, fails in lacking
    ]
    if lines:
        heading = Message("In <#{channel}> I lack:", channel=where)
    else:
        heading = Message("In <#{channel}> I have all that I need.", channel=where)
    await reply.send(Post([reply.say.lines([heading, *lines])]))
