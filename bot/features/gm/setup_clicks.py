"""The clicks on the set-up panel. Each shows a page of it, or changes a setting and shows how things then stand."""

from collections.abc import Collection

import discord

from bot.features.gm import changes, channel_options, controls, setup_panel
from bot.features.gm.channel_options import Place
from bot.features.gm.setup_panel import ListedChannel
from bot.interactions import permissions
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, number_in
from bot.messages.controls import Control, Paged
from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.core.words import shorten
from engines.store.models.settings import Server
from engines.store.server_posts import PostKind

_GONE = Message("That channel has been deleted, or I cannot see it.")


async def _server(reply: Reply) -> Server:
    """The server's settings, which only a moderator is shown."""
    return await reply.tables.directory.server((await moderator(reply)).guild_id)


def _guild(reply: Reply) -> discord.Guild:
    if reply.interaction.guild is None:
        raise Refusal(Message("Moderators act in their own server."))
    return reply.interaction.guild


def _channel(reply: Reply, picked: str, kinds: Collection[discord.ChannelType]) -> Place:
    channel = _guild(reply).get_channel_or_thread(number_in(picked))
    if not isinstance(channel, Place) or channel.type not in kinds:
        raise Refusal(_GONE)
    return channel


def _listed(reply: Reply, channel_id: int) -> ListedChannel:
    channel = _guild(reply).get_channel(channel_id)
    if not isinstance(channel, Place):
        return ListedChannel(channel_id, Message("A deleted channel"))
    visible = permissions.can_see(reply.interaction, channel_id)
    name = f"#{channel.name}" if visible else Message("A channel that you cannot see")
    return ListedChannel(channel_id, name, channel_options.lack(channel, pictures=True))


async def _obstacle(reply: Reply, channel_id: int | None, *, pictures: bool) -> Text:
    """Why the bot cannot post in a channel that a setting names, as far as can be told without trying."""
    if channel_id is None:
        return ""
    if isinstance(channel := _guild(reply).get_channel_or_thread(channel_id), Place):
        return channel_options.lack(channel, pictures=pictures)
    # It may be an archived thread, which a post opens again.
    return "" if await reply.viewer.finder.find(reply.interaction.client, channel_id) else _GONE


async def _home_obstacle(reply: Reply, server: Server) -> Text:
    lack = await _obstacle(reply, server.home_channel, pictures=False)
    return lack or reply.courier.server_posts.obstacle(PostKind.HOME, reply.guild_id)


async def overview(reply: Reply, control: Control | None = None) -> None:
    server = await _server(reply)
    obstacles = setup_panel.Obstacles(
        channels=next(filter(None, (_listed(reply, each).lack for each in server.channels)), ""),
        results=await _obstacle(reply, server.results_channel, pictures=True),
        home=await _home_obstacle(reply, server),
    )
    games, wall = reply.tables.games, reply.tables.clock.wall()
    await reply.show(setup_panel.overview(reply.say, server, games, wall, obstacles))


async def show_role(reply: Reply, control: controls.ShowRole) -> None:
    changes.require_manage_server(reply)
    await reply.show(setup_panel.role(reply.say, await _server(reply)))


async def set_role(reply: Reply, control: controls.SetRole) -> None:
    role = None
    if not control.to_none and (role := _guild(reply).get_role(number_in(reply.picked))) is None:
        raise Refusal(Message("That role has been deleted."))
    await changes.role(reply, role)
    await overview(reply)


async def show_channels(reply: Reply, control: Paged) -> None:
    listed = [_listed(reply, each) for each in reversed((await _server(reply)).channels)]
    await reply.show(setup_panel.channels(reply.say, listed, control.page))


async def allow_channels(reply: Reply, control: controls.AllowChannels) -> None:
    for channel in [_channel(reply, each, channel_options.ALLOWABLE) for each in reply.picks[0]]:
        await changes.channel(reply, channel.id, allowed=True)
    await show_channels(reply, controls.ShowChannels())


async def remove_channels(reply: Reply, control: controls.RemoveChannels) -> None:
    listed = (await _server(reply)).channels
    for channel_id in map(number_in, reply.picks[0]):
        if channel_id in listed:
            await changes.channel(reply, channel_id, allowed=False)
    await show_channels(reply, control)


async def show_games(reply: Reply, control: Control) -> None:
    await reply.show(setup_panel.games(reply.say, await _server(reply), reply.tables.games))


async def switch_games(reply: Reply, control: controls.SwitchGames) -> None:
    for key in reply.picks[0]:
        await changes.game(reply, key, allowed=control.on)
    await show_games(reply, control)


async def ask_limits(reply: Reply, control: controls.AskLimits) -> None:
    await reply.interaction.response.send_modal(setup_panel.limits(reply.say, await _server(reply)))


async def set_limits(reply: Reply, control: controls.SetLimits) -> None:
    [tables, *_], [each, *_] = reply.form(2)
    await changes.limits(reply, _limit(tables, changes.MOST_TABLES), _limit(each, changes.MOST_EACH))
    await overview(reply)


def _limit(typed: str, most: int) -> int:
    digits = typed.strip()
    if not (digits.isdecimal() and 1 <= int(digits) <= most):
        raise Refusal(
            Message("“{typed}” is not a whole number from 1 to {most}.", typed=shorten(digits, 20), most=most)
        )
    return int(digits)


async def show_pace(reply: Reply, control: controls.ShowPace) -> None:
    await reply.show(setup_panel.pace(reply.say, await _server(reply)))


async def set_pace(reply: Reply, control: controls.SetPace) -> None:
    await changes.pace(reply, reply.picked)
    await overview(reply)


async def ask_zone(reply: Reply, control: controls.AskZone) -> None:
    await reply.interaction.response.send_modal(setup_panel.zone(reply.say, await _server(reply)))


async def set_zone(reply: Reply, control: controls.SetZone) -> None:
    [[typed, *_]] = reply.form(1)
    await changes.time_zone(reply, typed)
    await overview(reply)


async def show_results(reply: Reply, control: controls.ShowResults) -> None:
    await reply.show(setup_panel.results(reply.say, await _server(reply)))


async def set_results(reply: Reply, control: controls.SetResults) -> None:
    channel = None if control.to_none else _channel(reply, reply.picked, channel_options.PLAYABLE)
    await changes.results(reply, channel)
    await overview(reply)


async def show_home(reply: Reply, control: Control | None = None) -> None:
    server, link = await _server(reply), None
    post = await reply.courier.server_posts.store.get(PostKind.HOME, reply.guild_id)
    if post and post.message_id and post.channel_id == server.home_channel:
        link = f"https://discord.com/channels/{reply.guild_id}/{post.channel_id}/{post.message_id}"
    await reply.show(setup_panel.home(reply.say, server, link, await _home_obstacle(reply, server)))


async def set_home(reply: Reply, control: controls.SetHome) -> None:
    channel = None if control.to_none else _channel(reply, reply.picked, channel_options.FOR_HOME_POST)
    await changes.home(reply, channel)
    await (show_home(reply) if channel else overview(reply))
