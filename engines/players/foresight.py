"""The two ways in which the expert finds a move's merit, from 0 to 1."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any, Protocol

import numpy as np

from engines.core.chance import Chance, FastChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.players.judge import Judge, describe, wins
from engines.players.playout import Playout
from engines.players.rehearsal import Rehearsal

_JUDGED = 6  # of the moves in a playout that are played with care
_MORE_TURNS = 2  # than `hard` plays on for
_A_SKETCH = 40  # counts as so many positions: more sketches of a move add little


class Foresight(Protocol):
    seat: int

    def opinions(
        self, rehearsal: Rehearsal, paths: Sequence[Path], luck: int, deadline: float
    ) -> dict[Path, float]:
        """Each move's merit at a first look. Past the deadline, it may leave out all but the first."""

    def play_on(self, rehearsal: Rehearsal, path: Path, luck: int) -> tuple[float, int]:
        """The move's merit at a longer look, and the number of positions that this took."""


@dataclass
class Playouts:
    """Plays on by the rules, and asks the judge where that has led."""

    game: AnyGame
    seat: int
    seats: int
    judge: Judge
    lean: float
    replies: int
    depth: int

    def opinions(
        self, rehearsal: Rehearsal, paths: Sequence[Path], luck: int, deadline: float
    ) -> dict[Path, float]:
        after = [
            rehearsal.after(path, luck, lambda s: describe(self.game, [s], self.seats)) for path in paths
        ]
        opinions = self.judge.opinions(np.concatenate(after), rehearsal.seat, self.lean)
        return dict(zip(paths, opinions.tolist(), strict=True))

    def play_on(self, rehearsal: Rehearsal, path: Path, luck: int) -> tuple[float, int]:
        return rehearsal.after(path, luck, partial(self._play_on, luck, rehearsal.round))

    def _pick(self, rehearsal: Rehearsal, paths: list[Path], chance: Chance) -> Path:
        best = list(rehearsal.leaders(paths, chance))[:_JUDGED]
        opinions = self.opinions(rehearsal, best, chance.below(2**30), inf)
        return max(opinions, key=opinions.__getitem__)

    def _play_on(self, luck: int, began: int, state: Any) -> tuple[float, int]:
        game, referee = self.game, Referee(FastChance(luck + 1), silent=True)
        playout = Playout(self.depth, self.replies, self._pick, _MORE_TURNS)
        looked = playout.play(game, state, self.seat, began, referee, FastChance(luck + 2))
        if game.due(state):
            return float(self.judge.merits(describe(game, [state], self.seats))[0, self.seat]), looked
        return float(self.judge.merit(game.result(state))[self.seat]), looked


@dataclass
class Sketches:
    """Leaves it to the game's own `sketch`."""

    game: AnyGame
    seat: int

    def opinions(
        self, rehearsal: Rehearsal, paths: Sequence[Path], luck: int, deadline: float
    ) -> dict[Path, float]:
        in_time = (path for path in paths if path is paths[0] or time.monotonic() < deadline)
        return {path: self.play_on(rehearsal, path, luck)[0] for path in in_time}

    def play_on(self, rehearsal: Rehearsal, path: Path, luck: int) -> tuple[float, int]:
        return rehearsal.after(path, luck, partial(self._sketch, luck)), _A_SKETCH

    def _sketch(self, luck: int, state: Any) -> float:
        game, glance = self.game, self.game.evaluate(state, self.seat)
        assert game.sketch is not None
        game.proceed(state, Referee(FastChance(luck + 1), silent=True))
        if game.due(state):
            return game.sketch(state, self.seat, glance, FastChance(luck + 2))
        return float(wins(game.result(state))[self.seat])
