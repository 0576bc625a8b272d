"""A flag for each rule that differs in an earlier edition. The newest edition sets none."""

from dataclasses import dataclass

from engines.core import editions
from engines.core.messages import Message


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
            Message("A bid is at most $19 above the least that is allowed."),
            Message(
                "Guard works only on a player's unit with lower Combat, and never lowers what a unit defends with."
            ),
            Message("Evade aims only at other players' units."),
            Message("Green cannot Focus on a neutral box."),
        ),
        most_bids=20,
        guard_only_raises=True,
        evades_enemies_only=True,
        focus_skips_neutrals=True,
    ),
    Edition(2),
)
