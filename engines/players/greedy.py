from collections.abc import Callable
from itertools import islice
from typing import Any

from engines.core.chance import Chance, FastChance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step, all_moves, random_move

MOST_MOVES = 300


class GreedyPlayer:
    """Tries its moves on a state imagined from its view, and plays the one the game's evaluation likes best."""

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        paths = _candidates(menu, chance)
        view = look()
        seat = view.seat
        assert seat is not None
        imagined = game.imagine(view, chance)
        # Every move meets the same luck, so that they are compared on merit.
        luck = chance.below(2**30)

        def worth(path: Path) -> float:
            state = imagined.clone()
            effect = Step(game.menu(state, seat)).follow(path).taken[-1].play
            assert effect is not None
            effect(Referee(FastChance(luck), silent=True))
            return game.evaluate(state, seat)

        return Step(menu).follow(max(paths, key=worth))


def _candidates(menu: Menu, chance: Chance) -> list[Path]:
    """All moves, or a sample spread over the whole tree where there are too many."""
    paths = [move.path for move in islice(all_moves(menu), MOST_MOVES + 1)]
    if len(paths) <= MOST_MOVES:
        return paths
    return list(dict.fromkeys(random_move(menu, chance).path for _ in range(MOST_MOVES)))
