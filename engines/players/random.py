from collections.abc import Callable
from typing import Any

from engines.core.chance import Chance
from engines.core.choices import Menu
from engines.core.game import AnyGame, View
from engines.core.walking import Step, random_move


class RandomPlayer:
    """Takes any open choice at each step."""

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        return random_move(menu, chance)
