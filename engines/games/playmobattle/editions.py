"""A flag for each rule that differs in an earlier edition. The newest edition sets none."""

from dataclasses import dataclass

from engines.core import editions


@dataclass(frozen=True, slots=True)
class Edition(editions.Edition):
    most_bids: int | None = None
    guard_only_raises: bool = False
    evades_enemies_only: bool = False
    focus_skips_neutrals: bool = False


EDITIONS = (
    Edition(
        1,
        (
            "A bid is at most $19 above the least that is allowed.",
            "Guard works only on a player's unit with lower Combat, and never lowers what a unit resists with.",
            "Evade aims only at other players' units.",
            "Green cannot Focus on a neutral box.",
        ),
        most_bids=20,
        guard_only_raises=True,
        evades_enemies_only=True,
        focus_skips_neutrals=True,
    ),
    Edition(2),
)
