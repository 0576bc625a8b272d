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
    boasts: bool = False  # whether an option has the sign of a power that replaces a figure

    @property
    def asks(self) -> bool:
        return bool(self.options) or self.actor is not None

    def in_shade(self, state: State, at: int) -> bool:
        """Whether the box has no part in the question. Owned ones all have, until a box looks for its target."""
        if (unit := state.units[at]) is None or at in self.options or at in (self.actor, self.goal):
            return False
        return self.asks if unit.owner is None else bool(self.options) and self.actor is not None


PLAIN = Display()
