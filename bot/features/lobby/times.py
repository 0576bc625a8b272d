"""Reading the time that a host types for a table, and saying what was understood."""

import asyncio
from datetime import datetime

from discord import ButtonStyle

from bot.features.evening.controls import AskForTime
from bot.interactions.reply import Reply
from bot.messages.post import Post, rows
from bot.messages.text import moment
from engines.core import dates, zones
from engines.core.messages import Message
from engines.store.models.settings import Person
from engines.store.models.table import Table

LONGEST = 60  # characters


async def read(reply: Reply, guild_id: int, typed: str) -> datetime:
    zone = await reply.tables.directory.zone_for(guild_id, reply.user_id)
    return await asyncio.to_thread(dates.read_coming, typed, zone, reply.tables.clock.wall())


async def understood(reply: Reply, table: Table, at: datetime) -> Post:
    """Names the zone that was used. A host who has none can set theirs from here."""
    say, person = reply.say, await reply.tables.directory.person(reply.user_id)
    words = Message(
        "The table is set for {time}, {countdown}.", time=dates.shown(at), countdown=moment(at.timestamp())
    )
    if person.zone != Person().zone:
        return Post([say(words)])
    used = Message("You have set no time zone, so I used {zone}.", zone=zones.shown(str(at.tzinfo)))
    button = say.button(AskForTime(table.id), Message("Set my time zone"), ButtonStyle.primary)
    return Post([say.lines([words, used]), *rows(button)])
