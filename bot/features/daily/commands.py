"""`/daily`, and its button."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import permissions, seating
from bot.commands.reply import Desk, Handler, Reply, answering
from bot.features.daily import panel
from bot.panels import text
from bot.panels.controls import Action, Control
from engines.club.service import Club
from engines.core.words import listing


async def _show(club: Club, reply: Reply) -> None:
    daily, challenge = club.daily, await club.daily.challenge(reply.guild_id)
    today = await daily.today(reply.guild_id)
    if challenge is None or (table := await daily.attempt(challenge, reply.user_id)) is None:
        games = (
            [reply.tables.game(challenge.game)]
            if challenge
            else [g for g in reply.tables.games.values() if g.daily]
        )
        streak = await daily.streak(reply.guild_id, reply.user_id, today.number - 1)
        await reply.show(
            panel.invitation(listing((g.title for g in games), "or"), today.closes_at, challenge, streak)
        )
        return
    link, scores = text.link(table, await reply.courier.home_of(table)), await daily.ranking(challenge)
    await reply.show(
        panel.standing(
            challenge, table, link, scores, await daily.streak(reply.guild_id, reply.user_id, today.number)
        )
    )


async def _begin(club: Club, reply: Reply, control: Control) -> None:
    opener, channel = seating.opener(reply), reply.interaction.channel
    if (
        isinstance(channel, discord.Thread) and channel.parent
    ):  # threads cannot nest, so it opens beside this one
        opener, channel = replace(opener, channel_id=channel.parent_id, parent_id=None), channel.parent
    assert isinstance(channel, discord.abc.GuildChannel | discord.Thread)
    permissions.require_in(channel, private=True)
    if await club.daily.challenge(reply.guild_id) is None:
        await reply.show_for_now(panel.SETTING_PAR)
    table = await club.daily.begin(opener)
    await _show(club, reply)
    reply.courier.heard_from(table.id, reply.interaction)


def handlers(club: Club) -> dict[Action, Handler]:
    return {Action.DAILY: partial(_begin, club)}


def commands(desk: Desk, club: Club) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(description="Today's solo challenge, the same for everyone in this server")
    async def daily(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await _show(club, reply)

    return [daily]
