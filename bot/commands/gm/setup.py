"""Setting a server up, and seeing how it stands."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands import permissions, zone_option
from bot.commands.general import game_choices
from bot.commands.gm import places
from bot.commands.gm.guard import moderator
from bot.commands.reply import Desk, Reply, answering
from bot.panels import moderation
from bot.panels.post import Post
from engines.core import zones
from engines.core.errors import Refusal
from engines.store.models import Server
from engines.tables import options

T = TypeVar("T")
_MOST_CHANNELS = 100


async def _change(reply: Reply, what: str, change: Callable[[Server], Server]) -> None:
    server = await (await moderator(reply)).set_up(what, change)
    await reply.send(moderation.set_up(server, reply.tables.games, reply.tables.clock.wall()))


def _toggled(items: tuple[T, ...], item: T, wanted: bool) -> tuple[T, ...]:
    return (*(other for other in items if other != item), *([item] if wanted else []))


def add_commands(group: app_commands.Group, desk: Desk) -> None:
    @group.command(name="setup", description="Show how this server is set up")
    async def show(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            server = await desk.tables.directory.server((await moderator(reply)).guild_id)
            await reply.send(moderation.set_up(server, desk.tables.games, desk.tables.clock.wall()))

    @group.command(description="Name the role that may use /gm. Needs Manage Server")
    @app_commands.describe(role="Leave it out to name none")
    async def role(interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        async with answering(desk, interaction) as reply:
            if not interaction.permissions.manage_guild:
                raise Refusal("Only members with Manage Server can name the role.")
            if role and role.is_default():
                raise Refusal("That would make everyone a moderator. Name a narrower role.")
            what = f"named the role <@&{role.id}>" if role else "named no role"
            await _change(reply, what, lambda server: replace(server, role_id=role.id if role else None))

    @group.command(
        description="Add a channel to those that allow tables, or take it off. With none listed, all do"
    )
    @app_commands.describe(
        channel="A text channel, a voice chat or a forum. Its threads and posts count too",
        allowed="Whether it is on the list",
    )
    async def channel(interaction: discord.Interaction, channel: places.Allowable, allowed: bool) -> None:
        def change(server: Server) -> Server:
            if not allowed and channel.id not in server.channels:
                raise Refusal(
                    "That channel is not on the list. To keep tables out of it, allow the ones you want."
                )
            if allowed and len(server.channels) >= _MOST_CHANNELS:
                raise Refusal(f"The list holds at most {_MOST_CHANNELS} channels.")
            return replace(server, channels=_toggled(server.channels, channel.id, allowed))

        async with answering(desk, interaction) as reply:
            await _change(reply, f"{'allowed' if allowed else 'took off the list'} <#{channel.id}>", change)

    @group.command(description="Switch a game on or off. Running tables play on")
    @app_commands.describe(game="Which game", allowed="Whether new tables may be opened")
    @app_commands.choices(game=game_choices(desk))
    async def game(interaction: discord.Interaction, game: str, allowed: bool) -> None:
        async with answering(desk, interaction) as reply:
            what = f"switched {desk.tables.game(game).title} {'on' if allowed else 'off'}"
            await _change(
                reply, what, lambda s: replace(s, closed_games=_toggled(s.closed_games, game, not allowed))
            )

    @group.command(description="Limit the number of open tables")
    @app_commands.describe(server="In the whole server", person="For each person")
    async def limits(
        interaction: discord.Interaction, server: Range[int, 1, 5000], person: Range[int, 1, 100]
    ) -> None:
        async with answering(desk, interaction) as reply:
            what = f"limited tables to {server}, and {person} for each person"
            await _change(reply, what, lambda old: replace(old, most_tables=server, most_each=person))

    @group.command(description="Set the pace that new lobbies begin with")
    @app_commands.describe(pace="A lobby can still change it")
    @app_commands.choices(pace=[Choice(name=value.label, value=value.key) for value in options.PACE.values])
    async def pace(interaction: discord.Interaction, pace: str) -> None:
        async with answering(desk, interaction) as reply:
            key = options.PACE.value(pace).key
            await _change(reply, f"set the usual pace to {key}", lambda server: replace(server, pace=key))

    @group.command(
        name="time-zone", description="Set the time zone of the daily challenge and of leagues' dates"
    )
    @app_commands.describe(zone="A city, a country or an offset such as UTC+2")
    @app_commands.autocomplete(zone=zone_option.suggest)
    async def time_zone(interaction: discord.Interaction, zone: Range[str, 1, 100]) -> None:
        async with answering(desk, interaction) as reply:
            await moderator(reply)
            key = await zone_option.read(zone)
            what = f"set the time zone to {zones.shown(key)}"
            await _change(reply, what, lambda server: replace(server, zone=key))

    @group.command(description="Name the channel in which the results of games are posted")
    @app_commands.describe(channel="Leave it out to post none")
    async def results(interaction: discord.Interaction, channel: places.Playable | None = None) -> None:
        async with answering(desk, interaction) as reply:
            await moderator(reply)
            if channel:
                permissions.require(places.allowed_in(channel), in_thread=isinstance(channel, discord.Thread))
            what = f"had results posted in <#{channel.id}>" if channel else "had no results posted"
            await _change(
                reply, what, lambda old: replace(old, results_channel=channel.id if channel else None)
            )

    @group.command(description="Name the permissions that I lack in a channel")
    @app_commands.describe(channel="If not this one")
    async def check(interaction: discord.Interaction, channel: places.Checkable | None = None) -> None:
        async with answering(desk, interaction) as reply:
            await moderator(reply)
            allowed = places.allowed_in(channel) if channel else interaction.app_permissions
            lacking = places.lacking(channel or interaction.channel, allowed)
            lines = [f"- **{name}**: without it, {fails}." for name, fails in lacking]
            where = f"<#{channel.id if channel else interaction.channel_id}>"
            await reply.send(
                Post(
                    [
                        "\n".join([f"In {where} I lack:", *lines])
                        if lines
                        else f"In {where} I have all that I need."
                    ]
                )
            )
