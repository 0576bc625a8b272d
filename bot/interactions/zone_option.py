"""The option with which a command takes a time zone."""

import asyncio

from discord.app_commands import Choice

from bot.interactions.reply import Reply
from engines.core import zones


async def read(typed: str) -> str:
    return await asyncio.to_thread(zones.read, typed)


async def suggest(reply: Reply, typed: str) -> list[Choice[str]]:
    places = await asyncio.to_thread(zones.suggest, typed)
    return [Choice(name=place.label, value=zones.shown(place.zone)) for place in places]
