import subprocess
import sys

import numpy as np
import pytest

from bench.review import played
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players import review, training
from engines.players.expert import ExpertPlayer
from engines.players.findings import Move
from engines.players.greedy import candidates
from engines.players.judge import judge_of
from engines.players.simulation import Match

PELOPONNES = GAMES["peloponnes"]


def test_training_is_repeatable_and_learns_who_is_winning():
    episodes = [training.self_play(PELOPONNES, None, "test", number) for number in range(30)]
    judge = training.fit(episodes[:20], [20])
    assert judge.dump() == training.fit(episodes[:20], [20]).dump()
    right = [judge.chances(each.positions[-1:]).argmax() in each.result.winners for each in episodes[20:]]
    assert sum(right) >= 7


def test_the_expert_is_repeatable():
    first, second = (Match(PELOPONNES, Setup(2), ["expert", "easy"], 3).play(12).state for _ in range(2))
    assert first == second


def test_out_of_time_the_expert_goes_by_its_first_opinion():
    state = Match(PELOPONNES, Setup(2), ["easy"] * 2, 3).state
    view = PELOPONNES.view(state, state.waiting[0])
    hurried, glance = ExpertPlayer(10**9, seconds=1e-9), ExpertPlayer(0)
    assert (
        hurried.ranking(PELOPONNES, view, FastChance(1))[0]
        == glance.ranking(PELOPONNES, view, FastChance(1))[0]
    )


@pytest.mark.parametrize("seed", "01")
def test_a_review_finds_a_blunder(seed):
    (moves, planted), judge = played(PELOPONNES, seed, blunder_after=0), judge_of(PELOPONNES)
    seat = moves[planted].seat
    found = review.study(PELOPONNES, judge, moves, review.survey(PELOPONNES, judge, moves), seat)
    [verdict] = [each for each in found.costliest(seat) if each.number == planted]
    assert verdict.chance < verdict.chance_if_better
    assert sum(found.luck) == pytest.approx(0, abs=1e-3)


def test_a_decision_is_judged_without_the_others_secrets():
    game = GAMES["rococo"]
    state = Match(game, Setup(2), ["easy"] * 2, 1).play(20).state
    seat = game.due(state)[0]
    path, other = (
        candidates(game, state, seat, 5, FastChance(1))[0],
        game.imagine(game.view(state, seat), FastChance(2)),
    )
    assert other != state
    real, imagined = (
        review.survey(game, judge_of(game), [Move(s, seat, path, s, True, False)]) for s in (state, other)
    )
    assert real.verdicts == imagined.verdicts != ()


def test_the_bots_own_process_loads_neither_numpy_nor_networkx():
    code = "import sys, tablekeeper as t; t.create_bot(t.Settings()); print({'numpy', 'networkx'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_judge_of_other_features_says_to_train_again():
    with pytest.raises(Refusal, match="tablekeeper train"):
        judge_of(PELOPONNES).chances(np.zeros((1, 2, 3), np.float32))
