"""What the commands of a host have in common: the settings, the database, and the process."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store.errors import StoreTrouble, UnusableDatabase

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
