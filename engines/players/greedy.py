"""The `easy` and `normal` players, which look one move ahead."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step
from engines.players.rehearsal import Rehearsal

USUAL_MOVES = 40


def candidates(game: AnyGame, state: Any, seat: int, most: int, chance: Chance) -> list[Path]:
    return Rehearsal(game, state, seat).candidates(most, chance)


def tried(game: AnyGame, state: Any, seat: int, path: Path, referee: Referee) -> Any:
    """A copy of the state straight after the move, before `proceed`."""
    after = state.clone()
    effect = Step(game.menu(after, seat)).follow(path).taken[-1].play
    assert effect is not None
    effect(referee)
    return after


def rated(
    game: AnyGame, state: Any, seat: int, paths: list[Path], chance: Chance
) -> list[tuple[float, Path]]:
    return Rehearsal(game, state.clone(), seat).rated(paths, chance)


@dataclass
class GreedyPlayer:
    """Tries moves on a state imagined from its view, and plays the one the game's evaluation likes best."""

    most_moves: int = USUAL_MOVES

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        view = look()
        seat, imagined = view.seat, game.imagine(view, chance)
        assert seat is not None
        rehearsal = Rehearsal(game, imagined, seat)
        paths = self.consider(rehearsal.candidates(self.most_moves, chance))
        return Step(menu).follow(rehearsal.best(paths, chance))

    def consider(self, paths: list[Path]) -> list[Path]:
        """The moves to choose among: all of them, unless a subclass leaves some out."""
        return paths
