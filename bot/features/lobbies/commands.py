"""`/lobbies`, and its list."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands.reply import Desk, Handler, Reply, answering
from bot.features.lobbies import panel
from bot.panels.controls import Action, Control
from engines.club.service import Club


async def _list(club: Club, reply: Reply, control: Control) -> None:
    found = await club.lobbies.vacancies(reply.guild_id, reply.user_id)
    seen = [each for each in found if await reply.viewer.may_see(each.table)]
    alerts = await club.lobbies.alerts_of(reply.guild_id, reply.user_id)
    queueing = len(await club.queue.waiting_with(reply.guild_id, reply.user_id))
    await reply.show(panel.lobbies(reply.tables.games, seen, alerts, queueing, control.page))


async def _set_alerts(club: Club, reply: Reply, control: Control) -> None:
    await club.lobbies.set_alerts(reply.guild_id, reply.user_id, reply.picks[0])
    await _list(club, reply, control)


def handlers(club: Club) -> dict[Action, Handler]:
    return {Action.LOBBIES: partial(_list, club), Action.ALERTS: partial(_set_alerts, club)}


def commands(desk: Desk, club: Club) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(description="Open lobbies, and seats that want a substitute")
    async def lobbies(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await _list(club, reply, Control(Action.LOBBIES))

    return [lobbies]
