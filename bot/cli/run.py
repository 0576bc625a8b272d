"""`tablekeeper run`: the bot on Discord."""

import asyncio
from argparse import Namespace
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.cli import hosting
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store.database import UnusableDatabase

_GETTING_A_TOKEN = """\
1. Open https://discord.com/developers/applications and choose your application, or make one.
2. Under Bot, press Reset Token and copy the token.
3. Set DISCORD_TOKEN to it, in the environment or in a file named .env.
To play without Discord, run: tablekeeper demo"""

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def main(options: Namespace) -> None:
    settings = hosting.read_settings()
    if not settings.token:
        raise Refusal(f"DISCORD_TOKEN is not set.\n{_GETTING_A_TOKEN}")
    if not settings.token.isascii() or not settings.token.isprintable():
        raise Refusal(f"DISCORD_TOKEN holds characters that no token has.\n{_GETTING_A_TOKEN}")
    hosting.start_logging(settings.log_level)
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise Refusal(f"Discord refused the token in DISCORD_TOKEN.\n{_GETTING_A_TOKEN}") from None
    except UnusableDatabase as error:
        raise Refusal(f"{error}\nTABLEKEEPER_DATABASE says which file to use.") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Refusal(f"Could not connect to Discord: {error}\nCheck the network, then try again.") from None


async def _serve(settings: Settings) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    hosting.on_termination(serving.cancel)
    with suppress(asyncio.CancelledError):
        async with create_bot(settings) as bot:
            await bot.login(settings.token)
            invitation = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
            print(f"Logged in as {bot.user}. Invite the bot to a server: {invitation}", flush=True)
            await bot.connect()
