"""What the commands that run the bot have in common."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import discord
from pydantic import ValidationError

from bot.settings import Settings
from engines.core.errors import Refusal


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
    for library in ("discord", "aiosqlite", "PIL", "fontTools"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def on_termination(stop: Callable[[], object]) -> None:
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
