"""What a picture of the shelf is to bring out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.render.games.playmobattle import changes
from bot.render.games.playmobattle.changes import Changes
from bot.render.games.playmobattle.signs import Flag
from engines.games.playmobattle.state import State


@dataclass(frozen=True, slots=True)
class Display:
    changes: Changes = changes.NONE
    options: Collection[int] = ()
    actor: int | None = None
    goal: int | None = None  # where the actor is going
    prices: Mapping[int, int] = field(default_factory=dict)  # for the seat that is buying
    # Of the spaces that a box may go to:
    prospects: Mapping[int, Sequence[Flag]] = field(default_factory=dict)
    boasts: bool = False  # whether an option shows the number with which its power replaces a figure

    def in_shade(self, state: State, at: int) -> bool:
        """Whether the space has a neutral box that has no part in the question."""
        unit, asking = state.units[at], bool(self.options) or self.actor is not None
        aside = at not in self.options and at not in (self.actor, self.goal)
        return asking and aside and unit is not None and unit.owner is None


PLAIN = Display()
