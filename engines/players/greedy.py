from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import Any

from engines.core.chance import Chance, FastChance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step, all_moves, random_move

USUAL_MOVES = 40


def candidates(game: AnyGame, state: Any, seat: int, most: int, chance: Chance) -> list[Path]:
    """The game's shortlist, or else all moves; where there are too many, a sample spread over them."""
    if (listed := game.shortlist(state, seat)) is not None:
        paths = list(listed)
        return paths if len(paths) <= most else [paths.pop(), *(chance.draw(paths) for _ in range(most - 1))]
    menu = game.menu(state, seat)
    assert menu is not None
    paths = [move.path for move in islice(all_moves(menu), most + 1)]
    if len(paths) <= most:
        return paths
    sample: dict[Path, None] = {}
    for _ in range(2 * most):
        sample[random_move(menu, chance).path] = None
        if len(sample) == most:
            break
    return list(sample)


def tried(game: AnyGame, state: Any, seat: int, path: Path, referee: Referee) -> Any:
    """A copy of the state straight after the move, before anything follows from it."""
    after = state.clone()
    effect = Step(game.menu(after, seat)).follow(path).taken[-1].play
    assert effect is not None
    effect(referee)
    return after


def rated(
    game: AnyGame, state: Any, seat: int, paths: list[Path], chance: Chance
) -> list[tuple[float, Path]]:
    """Each move's worth. All meet the same luck, so that they are compared on merit.

    The list starts at a random move, so that nobody can foretell a secret choice among equals.
    """
    luck, start = chance.below(2**30), chance.below(len(paths))
    return [
        (game.evaluate(tried(game, state, seat, path, Referee(FastChance(luck), silent=True)), seat), path)
        for path in paths[start:] + paths[:start]
    ]


def best(game: AnyGame, state: Any, seat: int, paths: list[Path], chance: Chance) -> Path:
    return max(rated(game, state, seat, paths, chance), key=itemgetter(0))[1] if len(paths) > 1 else paths[0]


@dataclass
class GreedyPlayer:
    """Tries moves on a state imagined from its view, and plays the one the game's evaluation likes best."""

    most_moves: int = USUAL_MOVES

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        view = look()
        seat, imagined = view.seat, game.imagine(view, chance)
        assert seat is not None
        paths = self.consider(candidates(game, imagined, seat, self.most_moves, chance))
        return Step(menu).follow(best(game, imagined, seat, paths, chance))

    def consider(self, paths: list[Path]) -> list[Path]:
        """For a subclass that forswears some moves."""
        return paths
