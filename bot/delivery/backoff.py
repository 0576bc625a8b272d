"""How long an audience that failed is left alone, counted in sweeps. Discord bans a bot that keeps being refused."""

from dataclasses import dataclass

import aiohttp
import discord

from bot.delivery.codes import is_refusal
from engines.store.database import StoreTrouble
from engines.workers.rules_threads import TooSlow

EXPECTED = (discord.HTTPException, aiohttp.ClientError, OSError, StoreTrouble)
_AFTER_A_FAULT, _AFTER_A_REFUSAL = (1, 20), (40, 5760)  # at first, and at most
_BEFORE_A_MOVE_RETRIES = 4, 40


@dataclass(frozen=True, slots=True)
class Backoff:
    where: object  # it does not hold for the same audience in another place
    length: int
    due: int
    due_for_a_move: int

    def holds(self, where: object, now: int, *, moved: bool) -> bool:
        return where == self.where and now < (self.due_for_a_move if moved else self.due)


def after(error: Exception, earlier: Backoff | None, where: object, now: int) -> Backoff:
    """The backoff after this error, which doubles with each failure.

    People at play get an earlier try, and after a mere fault one at every move.
    """
    passing = isinstance(error, (*EXPECTED, TooSlow))
    lasting = isinstance(error, discord.Forbidden | discord.NotFound) or not passing
    first, most = _AFTER_A_REFUSAL if lasting else _AFTER_A_FAULT
    length = max(first, min(most, 2 * earlier.length if earlier and earlier.where == where else 0))
    least, longest = _BEFORE_A_MOVE_RETRIES
    pause = min(length, max(least, min(longest, length // 10))) if is_refusal(error) else 0
    return Backoff(where, length, now + length, now + pause)
