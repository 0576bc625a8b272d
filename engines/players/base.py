from collections.abc import Callable
from typing import Any, Protocol

from engines.core.chance import Chance
from engines.core.choices import Menu
from engines.core.game import AnyGame, View
from engines.core.walking import Step


class Player(Protocol):
    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        """A whole move from the menu. `look` gives the seat's view; `chance` is not the table's."""
