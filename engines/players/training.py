"""Learns a game's judge from self-play: temporal differences, and then a calibration on who won unseen games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.results import Result
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.players.expert import ExpertPlayer
from engines.players.greedy import USUAL_MOVES, GreedyPlayer, candidates
from engines.players.judge import Array, Judge, describe, powers, softmax, wins

QUICK_EXPERT = ExpertPlayer(positions=0, shortlisted=5)  # goes by its first opinion
_PLAYERS = (2, 2, 3, 2, 2, 4)
_EXPLORE_ONE_IN = 25  # moves
_HIDDEN, _BATCH, _RATE, _DECAY = 16, 512, 2e-3, 2e-4
_FOLDS = 5  # of the games, for the calibration: coprime with the cycle of `_PLAYERS`
_PASSES, _HORIZON = 24, 0.12  # the share of a game over which a target looks ahead


class Episode(NamedTuple):
    positions: Array  # as `describe` gives them, before and after each `proceed`
    explored: Array  # for each, 1 if the next is the result of a move made at random
    result: Result


def self_play(game: AnyGame, judge: Judge | None, seed: str, number: int) -> Episode:
    """Plays one game by the expert's first opinion, or until it has one by the game's own evaluation."""
    seats = min(game.players[-1], max(game.players[0], _PLAYERS[number % len(_PLAYERS)]))
    referee, whims = (
        Referee(FastChance(f"{seed} {number}"), silent=True),
        FastChance(f"whims {seed} {number}"),
    )
    player = replace(QUICK_EXPERT, judge=judge) if judge or game.sketch else GreedyPlayer()
    state = game.start(game.house_pack, Setup(seats), referee)
    seen, explored = [], []
    while due := game.due(state):
        seat, menu = due[0], game.menu(state, due[0])
        assert menu is not None
        if at_random := not whims.below(_EXPLORE_ONE_IN):
            move = Step(menu).follow(whims.pick(candidates(game, state, seat, USUAL_MOVES, whims)))
        else:
            move = player.choose(game, menu, partial(game.view, state, seat), whims)
        seen.append(describe(game, [state], seats))
        effect = move.taken[-1].play
        assert effect is not None
        effect(referee)
        seen.append(describe(game, [state], seats))
        explored += [at_random, False]
        game.proceed(state, referee)
    return Episode(np.concatenate(seen), np.array(explored, np.float32), game.result(state))


def _targets(judge: Judge, episode: Episode) -> Array:
    """The λ-return. What follows a random move says nothing of the position before it."""
    merits, target = judge.merits(episode.positions), judge.merit(episode.result)
    targets, keep = np.empty_like(merits), 1 - 1 / max(1.0, _HORIZON * len(merits))
    for at in reversed(range(len(merits))):
        targets[at] = target = merits[at] if episode.explored[at] else target
        target = keep * target + (1 - keep) * merits[at]
    return targets


@dataclass
class _Adam:
    weights: list[Array]

    def __post_init__(self) -> None:
        self._means, self._squares = ([np.zeros_like(each) for each in self.weights] for _ in range(2))
        self._steps = 0

    def step(self, gradients: Sequence[Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, gradient, mean, square in zip(
            self.weights, gradients, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-8)


def _gradients(judge: Judge, positions: Array, targets: Array) -> list[Array]:
    """The gradients of the cross-entropy, for the linear, hidden and output weights."""
    inputs = judge.inputs(positions)
    layer = np.tanh(inputs @ judge.hidden)
    error = (softmax(inputs @ judge.linear + layer @ judge.output) - targets).reshape(-1) / len(positions)
    inputs, layer = inputs.reshape(len(error), -1), layer.reshape(len(error), -1)
    inner = error[:, None] * judge.output * (1 - layer * layer)
    return [
        error @ inputs + _DECAY * judge.linear,
        inputs.T @ inner + _DECAY * judge.hidden,
        error @ layer + _DECAY * judge.output,
    ]


def _blank(episodes: Sequence[Episode], stages: Sequence[int], whim: np.random.Generator) -> Judge:
    rows = np.concatenate([each.positions.reshape(-1, each.positions.shape[-1]) for each in episodes[:500]])
    leads = [np.diff(sorted(each.result.totals))[-1] for each in episodes]
    width = 3 * rows.shape[1]
    parts = (
        rows.mean(axis=0),
        np.maximum(rows.std(axis=0), 0.05),
        np.zeros(width),
        whim.normal(0, 0.5 / width**0.5, (width, _HIDDEN)),
        np.zeros(_HIDDEN),
        [1, 0, 0],
        max(1.0, float(np.median(leads))),
        stages,
    )
    return Judge(*(np.array(part, np.float32) for part in parts))


def fit(episodes: Sequence[Episode], stages: Sequence[int]) -> Judge:
    """Trains a judge on the episodes. The same episodes give the same judge.

    A judge is too sure of the games that it has learned from, so each game is scored for the calibration by
    a judge that has learned from the others.
    """
    judge, scored = _learn(episodes, stages), []
    for fold in range(_FOLDS):
        other = _learn([each for at, each in enumerate(episodes) if at % _FOLDS != fold], stages)
        scored += [(other.scores(each.positions[::4]), each) for each in episodes[fold::_FOLDS]]
    _calibrate(judge, scored)
    return Judge.load(judge.dump())


def _learn(episodes: Sequence[Episode], stages: Sequence[int]) -> Judge:
    whim = np.random.default_rng(0)
    judge = _blank(episodes, stages, whim)
    adam = _Adam([judge.linear, judge.hidden, judge.output])
    groups = [[each for each in episodes if len(each.result.totals) == seats] for seats in set(_PLAYERS)]
    groups = [group for group in groups if group]
    positions = [np.concatenate([each.positions for each in group]) for group in groups]
    for number in range(_PASSES):
        if number % 2 == 0:
            targets = [np.concatenate([_targets(judge, each) for each in group]) for group in groups]
        # Neighbouring positions are much alike, so each pass takes a third.
        batches = [
            (at, rows)
            for at, each in enumerate(positions)
            for rows in np.array_split(whim.permutation(len(each))[::3], 1 + len(each) // (3 * _BATCH))
        ]
        for index in whim.permutation(len(batches)):
            at, rows = batches[index]
            adam.step(
                _gradients(judge, positions[at][rows], targets[at][rows]), _RATE * (1.05 - number / _PASSES)
            )
    return judge


def _calibrate(judge: Judge, scored: Sequence[tuple[Array, Episode]]) -> None:
    """Fits the judge's sharpness to who really won, by Newton's method."""
    known = [(scores, powers(each.positions[::4]), wins(each.result)) for scores, each in scored]
    for _ in range(6):
        gradient, curvature = np.zeros(3), np.eye(3)
        for scores, terms, won in known:
            chances = softmax(scores * (terms @ judge.sharpness)[:, None])
            expected = (chances * scores).sum(axis=1)
            gradient += (expected - scores @ won) @ terms
            curvature += terms.T @ (terms * ((chances * scores * scores).sum(axis=1) - expected**2)[:, None])
        judge.sharpness -= np.linalg.solve(curvature, gradient).astype(np.float32)
