"""`/daily`, and its button."""

from dataclasses import replace

import discord

from bot.features.daily import panel
from bot.features.daily.controls import StartDaily
from bot.features.lobby.delivery import home_of
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply
from bot.messages import text
from engines.core.words import listing


async def show(reply: Reply) -> None:
    daily, challenge = reply.club.daily, await reply.club.daily.challenge(reply.guild_id)
    today = await daily.today(reply.guild_id)
    if challenge is None or (table := await daily.attempt(challenge, reply.user_id)) is None:
        games = (
            [reply.tables.loader.game(challenge.game)]
            if challenge
            else [g for g in reply.tables.games.values() if g.daily]
        )
        streak = await daily.streak(reply.guild_id, reply.user_id, today.number - 1)
        await reply.show(
            panel.invitation(listing((g.title for g in games), "or"), today.closes_at, challenge, streak)
        )
        return
    link, scores = text.link(table, await home_of(reply.courier, table)), await daily.ranking(challenge)
    await reply.show(
        panel.standing(
            challenge, table, link, scores, await daily.streak(reply.guild_id, reply.user_id, today.number)
        )
    )


async def begin(reply: Reply, control: StartDaily) -> None:
    requester, channel = venues.requester(reply), reply.interaction.channel
    if (
        isinstance(channel, discord.Thread) and channel.parent
    ):  # threads cannot nest, so it opens beside this one
        requester, channel = replace(requester, channel_id=channel.parent_id, parent_id=None), channel.parent
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    permissions.require_in(channel, private=True)
    if await reply.club.daily.challenge(reply.guild_id) is None:
        await reply.show_for_now(panel.SETTING_PAR)
    table = await reply.club.daily.begin(requester)
    await show(reply)
    reply.courier.heard_from(table.id, reply.interaction)
