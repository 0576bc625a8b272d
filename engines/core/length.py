"""How long a game is, as `bench.plans` measures it."""

from typing import NamedTuple


class Length(NamedTuple):
    decisions: float  # of all players together
    visits: float  # that each player makes, if all come in turn
    visits_with_plans: float


def length_at(players: int, two: Length, four: Length) -> Length:
    """A game's length for so many players, on the straight line through the two that were measured."""
    return Length(*(low + (high - low) * (players - 2) / 2 for low, high in zip(two, four, strict=True)))
