"""Gives the application an emoji for each game's goods and dice."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Mapping

import aiohttp
import discord

from bot.messages.writer import GameEmoji
from bot.render import signs
from bot.render.artist import Sign, artist_for
from engines.core.game import AnyGame

log = logging.getLogger(__name__)


def name_of(sign: Sign) -> str:
    """The emoji's name, which changes when the picture does, so that one in an old message stays as it was."""
    digest = hashlib.sha256(f"{sign.icon} {sign.colour} {sign.square}".encode()).hexdigest()[:6]
    return f"{re.sub('[^a-z0-9]', '_', sign.words[0].lower())[:24]}_{digest}"


async def upload(client: discord.Client, games: Mapping[str, AnyGame]) -> GameEmoji:
    """Uploads the missing emoji, and returns each game's. What cannot be had stays a word until the next start."""
    own = {key: (await asyncio.to_thread(artist_for, game)).signs for key, game in games.items()}
    have: dict[str, str] = {}
    try:
        have = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
        for sign in (sign for each in own.values() for sign in each):
            if (name := name_of(sign)) not in have:
                image = await asyncio.to_thread(signs.png, sign)
                have[name] = str(await client.create_application_emoji(name=name, image=image))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.info("Some goods and dice get no emoji: %s", error)
    return {
        key: {word.lower(): have[name_of(s)] for s in each if name_of(s) in have for word in s.words}
        for key, each in own.items()
    }
