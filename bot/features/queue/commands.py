"""`/play`, its form and its buttons."""

import discord

from bot.features.queue import panel
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply, number_in
from bot.messages import text
from bot.messages.post import Post
from bot.messages.titles import title
from engines.core.errors import Refusal
from engines.core.words import listing
from engines.store.tickets import Ticket


async def _own(reply: Reply) -> Ticket | None:
    return next(
        (each for each in await reply.club.queue.waiting(reply.guild_id) if each.user_id == reply.user_id),
        None,
    )


async def open_form(reply: Reply, control: OpenQueueForm) -> None:
    server = await reply.tables.directory.server(venues.requester(reply).guild_id)
    games = [game for game in reply.tables.games.values() if game.key not in server.closed_games]
    if not games:
        raise Refusal("This server's moderators have switched every game off.")
    await reply.interaction.response.send_modal(panel.form(games, server.pace, await _own(reply)))


def _ticket(reply: Reply) -> Ticket:
    """The ticket that the form asks for.

    Someone who asks in a thread waits in its channel. Games that cannot seat so many are left out, unless none can.
    """
    interaction, requester = reply.interaction, venues.requester(reply)
    keys, [pace, *_], [size, *_] = reply.form(3)
    players = number_in(size)
    games = tuple(key for key in keys if players in reply.tables.loader.game(key).players) or tuple(keys)
    around = getattr(interaction.channel, "parent", interaction.channel)
    if not isinstance(around, discord.TextChannel):
        raise Refusal("A matched table gets a thread of its own, so ask in a text channel.")
    permissions.require(around.permissions_for(around.guild.me), in_thread=False)
    sees = tuple(each.id for each in around.guild.text_channels if permissions.can_see(interaction, each.id))
    return Ticket(
        requester.guild_id, requester.user_id, requester.name, games, pace, players, around.id, sees
    )


async def join(reply: Reply, control: JoinQueue) -> None:
    if (table := await reply.club.queue.join(_ticket(reply))) is None:
        await _show(reply)
        return
    others = listing(text.person(seat.name) for seat in table.seats if seat.user_id != reply.user_id)
    name = str(title(reply.tables.loader.game(table.game), table))
    await reply.show(
        Post([f"You play {others} at [{name}]({text.link(table, None)}). It has begun, in its thread."])
    )


async def _show(reply: Reply) -> None:
    own, others = await _own(reply), await reply.club.queue.waiting_with(reply.guild_id, reply.user_id)
    await reply.show(
        panel.waiting(reply.tables.games, own, others) if own else Post(["You are not in the queue."])
    )


async def leave(reply: Reply, control: LeaveQueue) -> None:
    was_waiting = await _own(reply)
    await reply.club.queue.leave(reply.user_id, reply.guild_id)
    await reply.show(
        Post(
            [
                "You have left the queue."
                if was_waiting
                else "You were no longer in the queue. `/tables` lists your games."
            ]
        )
    )


async def play(reply: Reply) -> None:
    if await _own(reply):
        await _show(reply)
    else:
        await open_form(reply, OpenQueueForm())
