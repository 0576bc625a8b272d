"""How long a game is, as `bench.plans` measures it."""

from typing import NamedTuple

from engines.core.messages import Duration, Plural, Text

LIVE_DECISION_SECONDS = 30


class Length(NamedTuple):
    decisions: float  # of all players together
    visits: float  # that each player makes, if all come in turn
    visits_with_plans: float


def length_at(players: int, two: Length, four: Length) -> Length:
    """A game's length for so many players, on the straight line through the two that were measured."""
    return Length(*(low + (high - low) * (players - 2) / 2 for low, high in zip(two, four, strict=True)))


def sitting_minutes(seconds: float) -> int:
    """The length of a live game, rounded to quarters of an hour, or from two hours on to whole ones."""
    minutes = 15 * max(1, round(seconds / 60 / 15))
    return minutes if minutes < 120 else 60 * round(minutes / 60)


def sitting(seconds: float) -> Text:
    minutes = sitting_minutes(seconds)
    return Plural("{n} minute", "{n} minutes", minutes) if minutes < 120 else Duration(60 * minutes)
