"""`/play`, its form and its buttons."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import permissions, seating
from bot.commands.reply import Desk, Handler, Reply, answering, number_in
from bot.features.queue import panel
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import Post
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.words import listing
from engines.store.tickets import Ticket


async def _own(club: Club, reply: Reply) -> Ticket | None:
    return next(
        (each for each in await club.queue.waiting(reply.guild_id) if each.user_id == reply.user_id), None
    )


async def _open_form(club: Club, reply: Reply, control: Control) -> None:
    server = await reply.tables.directory.server(seating.opener(reply).guild_id)
    games = [game for game in reply.tables.games.values() if game.key not in server.closed_games]
    if not games:
        raise Refusal("This server's moderators have switched every game off.")
    await reply.interaction.response.send_modal(panel.form(games, server.pace, await _own(club, reply)))


def _ticket(reply: Reply) -> Ticket:
    """The ticket that the form asks for.

    Someone who asks in a thread waits in its channel. Games that cannot seat so many are left out, unless none can.
    """
    interaction, opener = reply.interaction, seating.opener(reply)
    keys, [pace, *_], [size, *_] = reply.form(3)
    players = number_in(size)
    games = tuple(key for key in keys if players in reply.tables.game(key).players) or tuple(keys)
    around = getattr(interaction.channel, "parent", interaction.channel)
    if not isinstance(around, discord.TextChannel):
        raise Refusal("A matched table gets a thread of its own, so ask in a text channel.")
    permissions.require(around.permissions_for(around.guild.me), in_thread=False)
    sees = tuple(each.id for each in around.guild.text_channels if permissions.can_see(interaction, each.id))
    return Ticket(opener.guild_id, opener.user_id, opener.name, games, pace, players, around.id, sees)


async def _join(club: Club, reply: Reply, control: Control) -> None:
    if (table := await club.queue.join(_ticket(reply))) is None:
        await _show(club, reply)
        return
    others = listing(text.person(seat.name) for seat in table.seats if seat.user_id != reply.user_id)
    name = title(reply.tables.game(table.game), table)
    await reply.show(
        Post([f"You play {others} at [{name}]({text.link(table, None)}). It has begun, in its thread."])
    )


async def _show(club: Club, reply: Reply) -> None:
    own, others = await _own(club, reply), await club.queue.waiting_with(reply.guild_id, reply.user_id)
    await reply.show(
        panel.waiting(reply.tables.games, own, others) if own else Post(["You are not in the queue."])
    )


async def _leave(club: Club, reply: Reply, control: Control) -> None:
    was_waiting = await _own(club, reply)
    await club.queue.leave(reply.user_id, reply.guild_id)
    await reply.show(
        Post(
            [
                "You have left the queue."
                if was_waiting
                else "You were no longer in the queue. `/tables` lists your games."
            ]
        )
    )


def handlers(club: Club) -> dict[Action, Handler]:
    own = {Action.QUEUE_FORM: _open_form, Action.QUEUE: _join, Action.UNQUEUE: _leave}
    return {action: partial(handler, club) for action, handler in own.items()}


def commands(desk: Desk, club: Club) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(description="Find opponents: wait for any of several games, at your pace")
    async def play(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            if await _own(club, reply):
                await _show(club, reply)
            else:
                await _open_form(club, reply, Control(Action.QUEUE_FORM))

    return [play]
