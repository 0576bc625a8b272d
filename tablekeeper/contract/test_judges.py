"""What the expert, the review and the daily challenge need of a game."""

import numpy as np
import pytest

from engines.core.chance import FastChance, SealedChance
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.walking import random_move
from engines.players.judge import describe, judge_of
from tablekeeper.contract.positions import CHECKED, about, every_game, every_setup, some


def judge_for(game):
    """After a change to `features`, train the game again."""
    return judge_of(game) or pytest.skip(f"it has no judge yet: run `tablekeeper train {game.key}`")


@every_setup
def test_the_shipped_judge_gives_chances_in_every_position_and_reads_no_order_of_seats(game, setup):
    states, judge = [state for state in some(game, setup, 20) if game.due(state)], judge_for(game)
    if setup.players > 1 and not game.result(states[0]).together:
        described = describe(game, states, setup.players)
        assert (described[..., 0].min() >= 0, described[..., 0].max() <= 1) == (True, True)
        assert judge.chances(described).sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert np.allclose(judge.chances(described[:, ::-1]), judge.chances(described)[:, ::-1], atol=1e-4)


@every_game
def test_near_the_end_the_judge_favours_the_winner(game):
    for players in (about(2, game), about(4, game)):
        last, before, *_ = some(game, Setup(players), 10**6)
        chances = judge_for(game).chances(describe(game, [before], players))[0]
        assert chances[game.result(last).places.index(min(game.result(last).places))] > 0.8 / players


@pytest.mark.parametrize("game", [game for game in CHECKED if game.daily], ids=lambda game: game.key)
def test_a_daily_games_draws_do_not_depend_on_what_is_chosen(game):
    drawn = set()
    for number in range(30):
        chance, whims = SealedChance(bytes(32)), FastChance(number)
        state = game.start(game.house_pack, Setup(1), referee := Referee(chance))
        while game.due(state):
            game.play(state, random_move(game.menu(state, 0), whims), referee)
        drawn.add(tuple(chance.outcomes))
    assert len(drawn) == 1
