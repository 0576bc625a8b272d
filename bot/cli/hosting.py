"""What the commands that run the bot have in common."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord
from pydantic import ValidationError
from yarl import URL

from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store.database import StoreTrouble, UnusableDatabase

GETTING_A_TOKEN = """\
1. Open https://discord.com/developers/applications and choose your application, or make one.
2. Under Bot, press Reset Token and copy the token.
3. Set DISCORD_TOKEN to it, in the environment or in a file named .env.
To play without Discord, run: tablekeeper demo"""
_CERTIFICATES = """\
The network works, but this machine does not trust the answer. Check its date, and install its root certificates:
ca-certificates on Linux, or "Install Certificates.command" in Python's folder on macOS. Behind a proxy that
inspects traffic, set SSL_CERT_FILE to the proxy's certificate."""


def check_token(token: str) -> None:
    if not token:
        raise Refusal(f"DISCORD_TOKEN is not set.\n{GETTING_A_TOKEN}")
    if not token.isascii() or not token.isprintable():
        raise Refusal(f"DISCORD_TOKEN holds characters that no token has.\n{GETTING_A_TOKEN}")


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (
            f"TABLEKEEPER_{str(p['loc'][0]).upper()}: {p['msg'].removeprefix('Value error, ')}."
            for p in error.errors()
        )
        raise Refusal("\n".join(problems)) from None
    except UnicodeError:
        raise Refusal("The file .env is not UTF-8 text. Save it again with the encoding UTF-8.") from None


@contextmanager
def refusing_database_faults(advice: str = "") -> Iterator[None]:
    try:
        yield
    except UnusableDatabase as error:
        raise Refusal(f"{error}\n{advice}".strip()) from None
    except StoreTrouble as error:
        raise Refusal(f"The database failed: {error}.\n{advice}".strip()) from None


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Points discord.py at the configured address, and says why a connection has failed."""
    if settings.discord_api:
        discord.http.Route.BASE = str(settings.discord_api).rstrip("/")
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(f"Discord refused the token in DISCORD_TOKEN.\n{GETTING_A_TOKEN}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
        raise Refusal(
            f"The certificate of {error.host} could not be verified: {cause}.\n{_CERTIFICATES}"
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Refusal(f"Could not connect to Discord: {error}\nCheck the network, then try again.") from None


async def follow_proxy(client: discord.Client, settings: Settings) -> None:
    """Asks a proxy for its gateway, or discord.py would go past it to the built-in one. Call it after logging in."""
    if settings.discord_api:
        _, gateway, _ = await client.http.get_bot_gateway()
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)


def start_logging(level: str) -> None:
    logging.getLogger().setLevel(level)
    discord.utils.setup_logging(level=logging.getLogger().level)
    # Below INFO these write out whole messages, hands among them.
    for library in ("discord", "PIL", "fontTools", "filelock", "asyncio"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def on_termination(stop: Callable[[], object]) -> None:
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)


def keep_pauses_short() -> None:
    """Tunes the interpreter so that the event loop's pauses stay short. Call it once the program is loaded.

    A full collection of garbage stops every thread. It passes over what is frozen, and with a higher threshold
    a large menu is gone again before it can set one off.
    """
    gc.freeze()
    gc.set_threshold(20_000)
    sys.setswitchinterval(0.001)  # the longest that a thread of the rules keeps the interpreter from the loop
