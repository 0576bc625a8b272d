"""The learned evaluation: each seat's chance of winning, from the game's `features`.

A seat's score is a linear function and one small hidden layer, over its own features, those times the game's
progress, and the mean of its rivals'. The chances are the softmax of the scores.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.results import Result

Array = NDArray[np.float32]
_WIDEST = 5  # deviations from the mean, beyond which a feature of an unusual pack counts no further
_SCORE_SHARE = 0.5


def softmax(scores: Array) -> Array:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Array = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def describe(game: AnyGame, states: Sequence[Any], seats: int) -> Array:
    """The states' features, as an array by state, seat and feature."""
    return np.array([[game.features(state, seat) for seat in range(seats)] for state in states], np.float32)


def has_opponents(result: Result) -> bool:
    return not result.together and len(result.totals) > 1


def wins(result: Result) -> Array:
    """Each seat's share of the win.

    Those with the best place share the win, also where a side that no seat plays has done better.
    """
    best = np.array(result.places) == min(result.places)
    shares: Array = (best / best.sum()).astype(np.float32)
    return shares


@dataclass(slots=True)
class Judge:
    mean: Array
    deviation: Array
    linear: Array
    hidden: Array
    output: Array
    sharpness: Array  # a polynomial in the progress, by which scores become calibrated chances
    margin: Array  # the usual lead of a winner, in the game's points
    stages: Array  # how many games each stage of its training had

    def inputs(self, described: Array) -> Array:
        if described.shape[-1] != len(self.mean):
            raise Refusal(
                "The game's judge.json was learned from other features. Run: tablekeeper train GAME"
            )
        own = np.clip((described - self.mean) / self.deviation, -_WIDEST, _WIDEST)
        rivals = (own.sum(axis=1, keepdims=True) - own) / (own.shape[1] - 1)
        return np.concatenate([own, own * (2 * described[..., :1] - 1), rivals], axis=-1)

    def scores(self, described: Array) -> Array:
        inputs = self.inputs(described)
        scores: Array = inputs @ self.linear + np.tanh(inputs @ self.hidden) @ self.output
        return scores

    def merits(self, described: Array) -> Array:
        """What `merit` is expected to be at the end. Players compare moves by this."""
        return softmax(self.scores(described))

    def opinions(self, described: Array, seat: int, lean: float) -> Array:
        """The seat's merits after each of its moves, leaning towards the order of the game's own evaluation.

        That evaluation sees less, but is steadier between moves that differ little.
        """
        scores, own = self.scores(described), described[:, seat, 1] / self.deviation[1]
        scores[:, seat] += lean * (own - own.max())
        return softmax(scores)[:, seat]

    def merit(self, result: Result) -> Array:
        """Each seat's merit: partly the win and partly the lead, which tells far more from one game."""
        lead = softmax(np.array(result.totals, np.float32) / self.margin)
        return _SCORE_SHARE * lead + (1 - _SCORE_SHARE) * wins(result)

    def chances(self, described: Array) -> Array:
        return softmax(self.scores(described) * (powers(described) @ self.sharpness)[:, None])

    def chance_from(self, merit: float, described: Array) -> float:
        """The chance that goes with a seat's merit in about that position, if its rivals are level."""
        rivals, merit = described.shape[1] - 1, min(0.999, max(0.001, merit))
        odds = float((rivals * merit / (1 - merit)) ** (powers(described) @ self.sharpness)[0])
        return odds / (odds + int(rivals))

    def dump(self) -> bytes:
        parts = {f.name: getattr(self, f.name).astype(float).round(4).tolist() for f in fields(self)}
        return json.dumps(parts, separators=(",", ":")).encode() + b"\n"

    @classmethod
    def load(cls, data: bytes) -> Self:
        return cls(**{name: np.array(part, np.float32) for name, part in json.loads(data).items()})


def powers(described: Array) -> Array:
    """The powers 0 to 2 of each position's progress."""
    raised: Array = described[:, :, 0].mean(axis=1)[:, None] ** np.arange(3, dtype=np.float32)
    return raised


def file_of(game: AnyGame) -> Path:
    return game.folder / "judge.json"


@cache
def judge_of(game: AnyGame) -> Judge | None:
    """The game's judge, or None for a game that has not been trained."""
    return Judge.load(file_of(game).read_bytes()) if file_of(game).exists() else None
