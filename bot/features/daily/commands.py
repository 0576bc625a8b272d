"""`/daily`, and its buttons."""

from dataclasses import replace

import discord

from bot.features.daily import panel
from bot.features.daily.controls import ShowDaily, StartDaily
from bot.features.lobby.delivery import home_of
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply
from bot.messages.post import Post
from engines.tables.opening import Requester


async def show(reply: Reply) -> None:
    daily, guild_id = reply.club.daily, reply.guild_id
    challenge, today = await daily.challenge(guild_id), await daily.today(guild_id)
    if challenge is None or (table := await daily.attempt(challenge, reply.user_id)) is None:
        offer = await daily.offer(_requester(reply))
        streak = await daily.streak(guild_id, reply.user_id, today.number - 1)
        await reply.show(panel.invitation(reply.say, offer, today.closes_at, challenge, streak))
        return
    place, scores = await home_of(reply.courier, table), await daily.ranking(challenge)
    streak = await daily.streak(guild_id, reply.user_id, today.number)
    await reply.show(panel.standing(reply.say, challenge, table, place, scores, streak))


async def open_(reply: Reply, control: ShowDaily) -> None:
    await show(reply)


async def begin(reply: Reply, control: StartDaily) -> None:
    requester = _requester(reply)
    if await reply.club.daily.challenge(reply.guild_id) is None:
        await reply.show_for_now(Post([reply.say(panel.SETTING_PAR)]))
    table = await reply.club.daily.begin(requester)
    await show(reply)
    reply.courier.heard_from(table.id, reply.interaction)


def _requester(reply: Reply) -> Requester:
    """The person, if a private thread can be opened for them here. Threads cannot nest, so it opens beside one."""
    requester, channel = venues.requester(reply), reply.interaction.channel
    if isinstance(channel, discord.Thread) and channel.parent:
        requester, channel = replace(requester, channel_id=channel.parent_id, parent_id=None), channel.parent
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    permissions.require_in(channel, private=True)
    return requester
