"""`/play`, its form and its buttons."""

from dataclasses import replace

import discord

from bot.features.lobby.delivery import home_of
from bot.features.queue import panel
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply, number_in
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import go_to, title
from engines.core.errors import Refusal
from engines.core.messages import Listing, Message
from engines.store.tickets import Ticket
from engines.tables import opening


async def _own(reply: Reply) -> Ticket | None:
    return next(
        (each for each in await reply.club.queue.waiting(reply.guild_id) if each.user_id == reply.user_id),
        None,
    )


async def open_form(reply: Reply, control: OpenQueueForm) -> None:
    """Opens the form, unless the person could not be seated here whatever they ask for."""
    requester = replace(venues.requester(reply), channel_id=_channel(reply).id, parent_id=None)
    server = await reply.tables.directory.server(requester.guild_id)
    games = [game for game in reply.tables.games.values() if game.key not in server.closed_games]
    if not games:
        raise Refusal(Message("This server's moderators have switched every game off."))
    await opening.check(reply.tables, games[0], requester)
    await reply.interaction.response.send_modal(panel.form(reply.say, games, server.pace, await _own(reply)))


def _channel(reply: Reply) -> discord.TextChannel:
    """Where the person would wait. For someone who asks in a thread, that is its channel."""
    around = getattr(reply.interaction.channel, "parent", reply.interaction.channel)
    if not isinstance(around, discord.TextChannel):
        raise Refusal(Message("A matched table gets a thread of its own, so ask in a text channel."))
    permissions.require(around.permissions_for(around.guild.me), in_thread=False)
    return around


def _ticket(reply: Reply) -> Ticket:
    """The ticket that the form asks for. Games that cannot seat so many are left out, unless none can."""
    interaction, requester = reply.interaction, venues.requester(reply)
    keys, [pace, *_], [size, *_] = reply.form(3)
    players = number_in(size)
    games = tuple(key for key in keys if players in reply.tables.loader.game(key).players) or tuple(keys)
    around = _channel(reply)
    sees = tuple(each.id for each in around.guild.text_channels if permissions.can_see(interaction, each.id))
    return Ticket(
        requester.guild_id, requester.user_id, requester.name, games, pace, players, around.id, sees
    )


async def join(reply: Reply, control: JoinQueue) -> None:
    if (table := await reply.club.queue.join(_ticket(reply))) is None:
        await _show(reply)
        return
    words = Message(
        "You play {opponents} at {table}. It has begun.",
        opponents=Listing(text.person(seat.name) for seat in table.seats if seat.user_id != reply.user_id),
        table=title(reply.tables.loader.game(table.game), table),
    )
    button = go_to(reply.say, table, await home_of(reply.courier, table))
    await reply.show(Post([reply.say(words), *rows(button)]))


async def _show(reply: Reply) -> None:
    own, others = await _own(reply), await reply.club.queue.waiting_with(reply.guild_id, reply.user_id)
    if own:
        await reply.show(panel.waiting(reply.say, reply.tables.games, own, others))
    else:
        await reply.show(Post([reply.say(Message("You are not in the queue."))]))


async def leave(reply: Reply, control: LeaveQueue) -> None:
    was_waiting = await _own(reply)
    await reply.club.queue.leave(reply.user_id, reply.guild_id)
    told = Message("You have left the queue.")
    if not was_waiting:
        told = Message("You were no longer in the queue. `/tables` lists your games.")
    await reply.show(Post([reply.say(told)]))


async def play(reply: Reply) -> None:
    if await _own(reply):
        await _show(reply)
    else:
        await open_form(reply, OpenQueueForm())
