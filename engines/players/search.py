"""The `hard` player: it plays its most promising moves on, in worlds imagined from its own view."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engines.core.chance import Chance, FastChance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step
from engines.players.greedy import tried
from engines.players.playout import Playout
from engines.players.rehearsal import Rehearsal

_MOST_MOVES = 160  # that are rated at the root
_WIN = 100.0


def best_of_each_idea(game: AnyGame, state: Any, ranked: Iterable[Path]) -> list[Path]:
    ideas = dict[object, Path]()
    for path in ranked:
        ideas.setdefault(game.idea(state, path), path)
    return list(ideas.values())


@dataclass
class SearchPlayer:
    """Plays on from its likeliest moves, and takes the best.

    The budget is in positions looked at, so a search is repeatable. A table also caps its time.
    """

    positions: int = 250
    width: int = 4
    replies: int = 12  # moves that each side looks at within a playout
    depth: int = 16  # moves in a playout, at most
    seconds: float | None = None
    one_per_idea: bool = False  # for hints

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        return Step(menu).follow(self.ranking(game, look(), chance)[0])

    def ranking(self, game: AnyGame, view: View[Any], chance: Chance) -> list[Path]:
        """The moves that it likes, best first."""
        seat, world = view.seat, game.imagine(view, chance)
        assert seat is not None
        deadline = time.monotonic() + self.seconds if self.seconds else None
        rehearsal = Rehearsal(game, world, seat)
        worths = rehearsal.leaders(rehearsal.candidates(_MOST_MOVES, chance), chance)
        leaders = best_of_each_idea(game, world, worths) if self.one_per_idea else list(worths)
        totals, spent = {path: worths[path] for path in leaders[: self.width]}, 0
        together = game.result(world).together
        while len(totals) > 1 and spent < self.positions:
            # Every move is tried with the same guessed secrets and the same random outcomes.
            world, luck, results = game.imagine(view, chance), chance.below(2**30), {}
            for path in totals:
                if deadline and time.monotonic() > deadline:
                    return sorted(totals, key=totals.__getitem__, reverse=True)
                results[path], looked = self._play_on(game, world, seat, path, luck, together)
                spent += looked
            totals = {path: total + results[path] for path, total in totals.items()}
        return sorted(totals, key=totals.__getitem__, reverse=True)

    def _play_on(
        self, game: AnyGame, world: Any, seat: int, path: Path, luck: int, together: bool
    ) -> tuple[float, int]:
        referee = Referee(FastChance(luck), silent=True)
        state, playout = tried(game, world, seat, path, referee), Playout(self.depth, self.replies)
        looked = playout.play(game, state, seat, world.round, referee, FastChance(luck + 1))
        result = game.result(state)
        if not game.due(state):
            lead = result.totals[seat] - max((t for s, t in enumerate(result.totals) if s != seat), default=0)
            return _WIN * (2 * (seat in result.winners) - 1) + (0 if together else lead), looked
        rivals = [] if together else [game.evaluate(state, s) for s in range(len(result.totals)) if s != seat]
        return game.evaluate(state, seat) - max(rivals, default=0), looked
