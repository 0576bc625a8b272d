"""What the commands that run the bot have in common."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import discord
from pydantic import ValidationError

from bot.settings import Settings
from engines.core.errors import Refusal

GETTING_A_TOKEN = """\
1. Open https://discord.com/developers/applications and choose your application, or make one.
2. Under Bot, press Reset Token and copy the token.
3. Set DISCORD_TOKEN to it, in the environment or in a file named .env.
To play without Discord, run: tablekeeper demo"""


def check_token(token: str) -> None:
    if not token:
        raise Refusal(f"DISCORD_TOKEN is not set.\n{GETTING_A_TOKEN}")
    if not token.isascii() or not token.isprintable():
        raise Refusal(f"DISCORD_TOKEN holds characters that no token has.\n{GETTING_A_TOKEN}")


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (f"TABLEKEEPER_{str(p['loc'][0]).upper()}: {p['msg']}." for p in error.errors())
        raise Refusal("\n".join(problems)) from None
    except UnicodeError:
        raise Refusal("The file .env is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def start_logging(level: str) -> None:
    logging.getLogger().setLevel(level)
    discord.utils.setup_logging(level=logging.getLogger().level)
    # Below INFO these write out whole messages and queries, hands and seeds among them.
    for library in ("discord", "aiosqlite", "PIL", "fontTools", "filelock", "asyncio"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def on_termination(stop: Callable[[], object]) -> None:
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)


def keep_pauses_short() -> None:
    """For the event loop's sake. Call it once the program is loaded.

    A full collection of garbage stops every thread. It passes over what is frozen, and with a higher threshold
    a large menu is gone again before it can set one off.
    """
    gc.freeze()
    gc.set_threshold(20_000)
    sys.setswitchinterval(0.001)  # the longest that a thread of the rules keeps the interpreter from the loop
