"""What the expert, the review and the daily challenge need of a game."""

import numpy as np
import pytest

from engines.core.chance import FastChance, SealedChance
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.walking import random_move
from engines.games import GAMES
from engines.players.judge import describe, judge_of
from tests.contract.positions import every_game, every_setup, some


@every_setup
def test_the_shipped_judge_gives_chances_in_every_position_and_reads_no_order_of_seats(game, setup):
    states, judge = [state for state in some(game, setup, 20) if game.due(state)], judge_of(game)
    if setup.players > 1 and not game.result(states[0]).together:
        described = describe(game, states, setup.players)
        assert (described[..., 0].min() >= 0, described[..., 0].max() <= 1) == (True, True)
        assert judge.chances(described).sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert np.allclose(judge.chances(described[:, ::-1]), judge.chances(described)[:, ::-1], atol=1e-4)


@every_game
def test_near_the_end_the_judge_favours_the_winner(game):
    for players in (2, 4):
        last, before, *_ = some(game, Setup(players), 10**6)
        chances = judge_of(game).chances(describe(game, [before], players))[0]
        assert chances[game.result(last).places.index(min(game.result(last).places))] > 0.8 / players


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.daily], ids=lambda game: game.key)
def test_a_daily_games_draws_do_not_depend_on_what_is_chosen(game):
    drawn = set()
    for number in range(30):
        chance, whims = SealedChance(bytes(32)), FastChance(number)
        state = game.start(game.house_pack, Setup(1), referee := Referee(chance))
        while game.due(state):
            game.play(state, random_move(game.menu(state, 0), whims), referee)
        drawn.add(tuple(chance.outcomes))
    assert len(drawn) == 1
