"""The one retry policy: how long to wait after a failure. Discord bans a bot that keeps being refused."""

import logging
from dataclasses import dataclass

import aiohttp
import discord

from bot.delivery.codes import is_refusal
from engines.core import incidents
from engines.store.database import StoreTrouble
from engines.workers.rules_threads import TooSlow

EXPECTED = (discord.HTTPException, aiohttp.ClientError, OSError, StoreTrouble)  # anything else is a bug

SHORTEST_WAIT = 15  # seconds: one sweep
# In seconds, each at first and at most.
_AFTER_A_FAULT = (SHORTEST_WAIT, 300)
_AFTER_A_REFUSAL = (600, 86400)
_BEFORE_A_MOVE_RETRIES = (60, 600)


@dataclass(frozen=True, slots=True)
class Backoff:
    length: int  # in seconds
    due: float
    due_for_a_move: float  # people at play get an earlier try
    where: object = None  # it does not hold once the work has moved to another place

    def holds(self, where: object, now: float, *, moved: bool) -> bool:
        return where == self.where and now < (self.due_for_a_move if moved else self.due)


def after(error: Exception, earlier: Backoff | None, now: float, where: object = None) -> Backoff:
    """The wait after this error. It doubles with each failure in a row, and a bug counts as a refusal."""
    passing = isinstance(error, (*EXPECTED, TooSlow))
    lasting = isinstance(error, discord.Forbidden | discord.NotFound) or not passing
    first, most = _AFTER_A_REFUSAL if lasting else _AFTER_A_FAULT
    length = max(first, min(most, 2 * earlier.length if earlier and earlier.where == where else 0))
    least, longest = _BEFORE_A_MOVE_RETRIES
    pause = min(length, max(least, min(longest, length // 10))) if is_refusal(error) else 0
    return Backoff(length, now + length, now + pause, where)


def report(log: logging.Logger, what: str, error: Exception) -> None:
    """Logs a failure of work that will be tried again: a line if it is to be expected, and otherwise the stack."""
    if isinstance(error, EXPECTED):
        log.warning("%s is behind, and will be tried again: %s", what, error)
    else:
        incidents.report(log, f"{what} failed, and will be tried again", error)
