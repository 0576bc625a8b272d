"""Reading the time that a host types for a table, and saying what was understood."""

import asyncio
from datetime import datetime

from discord import ButtonStyle

from bot.features.evening.controls import AskForTime
from bot.features.lobby import lists, terms
from bot.interactions.reply import Reply
from bot.messages.post import Part, Post, rows
from bot.messages.text import moment
from engines.core import dates, zones
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.settings import Person
from engines.store.models.table import Table
from engines.tables import options

LONGEST = 60  # characters


async def read(reply: Reply, guild_id: int, typed: str) -> datetime:
    zone = await reply.tables.directory.zone_for(guild_id, reply.user_id)
    at = await asyncio.to_thread(dates.read_coming, typed, zone, wall := reply.tables.clock.wall())
    if at.timestamp() <= wall:
        raise Refusal(Message("I read that as {time}, which has passed.", time=dates.shown(at)))
    return at


async def understood(reply: Reply, table: Table, typed: str, at: datetime, earlier_pace: str) -> Post:
    """Names the zone that was used, and any change of pace. The host can set both from here."""
    say, person = reply.say, await reply.tables.directory.person(reply.user_id)
    words = Message(
        "The table is set for {time}, {countdown}.", time=dates.shown(at), countdown=moment(at.timestamp())
    )
    parts: list[Part] = [say(words)]
    if person.zone == Person().zone and not dates.is_from_now(typed):
        used = Message("You have set no time zone, so I used {zone}.", zone=zones.shown(str(at.tzinfo)))
        button = say.button(AskForTime(table.id), Message("Set my time zone"), ButtonStyle.primary)
        parts = [say.lines([words, used]), *rows(button)]
    if options.chosen(table, options.PACE) != earlier_pace:
        paces = terms.paces(reply.tables.loader.game(table.game), table)
        quicker = Message(
            "Each decision now has 10 minutes. To be sure of finishing that evening, pick Blitz."
        )
        parts += [say(quicker), lists.of_setting(say, table, paces)]
    return Post(parts)
