"""How long a game is, as `bench.plans` measures it."""

from typing import NamedTuple

from engines.core.messages import Duration, Plural, Text

LIVE_DECISION_SECONDS = 30
_HOUR, _QUARTER_HOUR = 3600, 900


class Length(NamedTuple):
    decisions: float  # of all players together
    visits: float  # that each player makes, if all come in turn
    visits_with_plans: float


def length_at(players: int, two: Length, four: Length) -> Length:
    """A game's length for so many players, on the straight line through the two that were measured."""
    return Length(*(low + (high - low) * (players - 2) / 2 for low, high in zip(two, four, strict=True)))


def sitting(seconds: float) -> Text:
    """The length of a live game, in quarters of an hour, or from two hours on in whole ones."""
    rounded = max(1, round(seconds / _QUARTER_HOUR)) * _QUARTER_HOUR
    if rounded < 2 * _HOUR:
        return Plural("{n} minute", "{n} minutes", rounded // 60)
    return Duration(round(rounded / _HOUR) * _HOUR)
