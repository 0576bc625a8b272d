"""The times of the blitz pace, in seconds."""

from math import ceil

from engines.core.game import AnyGame
from engines.core.length import length_at

DECISION, BANK = 45, 5 * 60
_HOUR = 3600
EVENING = 4 * _HOUR
_NOTICED_WITHIN = 15  # the clock's beat


def time_limit(game: AnyGame, seats: int) -> int:
    """After how long a game is stopped: whole hours, enough for a usual game in which all use all their time.

    No game's number of decisions has a bound, so only stopping it makes its length sure.
    """
    if game.lengths is None:
        return EVENING
    decisions = length_at(max(2, seats), *game.lengths).decisions
    slowest = decisions * (DECISION + _NOTICED_WITHIN) + seats * BANK
    return min(EVENING, ceil(slowest / _HOUR) * _HOUR)
