"""`tablekeeper run`: the bot on Discord."""

import asyncio
from argparse import Namespace
from contextlib import suppress

import aiohttp
import discord
from yarl import URL

from bot.app import create_bot
from bot.cli import hosting
from bot.commands import permissions
from bot.monitor import monitoring
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store import upkeep
from engines.store.database import UnusableDatabase


def main(options: Namespace) -> None:
    settings = hosting.read_settings()
    hosting.check_token(settings.token)
    hosting.start_logging(settings.log_level)
    if settings.discord_api:
        discord.http.Route.BASE = str(settings.discord_api).rstrip("/")
    try:
        with upkeep.claimed(settings.database):
            asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise Refusal(f"Discord refused the token in DISCORD_TOKEN.\n{hosting.GETTING_A_TOKEN}") from None
    except UnusableDatabase as error:
        raise Refusal(f"{error}\nTABLEKEEPER_DATABASE says which file to use.") from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Refusal(f"Could not connect to Discord: {error}\nCheck the network, then try again.") from None


async def _serve(settings: Settings) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    hosting.on_termination(serving.cancel)
    with suppress(asyncio.CancelledError):
        async with create_bot(settings) as bot, monitoring(bot, settings.monitor_port):
            await bot.login(settings.token)
            invitation = discord.utils.oauth_url(bot.application_id or 0, permissions=permissions.WANTED)
            print(f"Logged in as {bot.user}. Invite the bot to a server: {invitation}", flush=True)
            if settings.discord_api:
                # After a lost session, discord.py would otherwise go past the proxy to its built-in address.
                _, gateway, _ = await bot.http.get_bot_gateway()
                discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
            hosting.keep_pauses_short()
            await bot.connect()
