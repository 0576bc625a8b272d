"""What the computer's search needs of a game."""

from functools import partial

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.walking import Step
from engines.players.greedy import tried
from engines.players.rehearsal import Rehearsal
from tablekeeper.contract.positions import every_setup, some


def decisions(game, setup, number):
    return [(state, due[0]) for state in some(game, setup, number) if (due := game.due(state))]


def played_on(game, state):
    game.proceed(state, Referee(FastChance(2), silent=True))
    return state


def leads_to(game, expected, state):
    return played_on(game, state) == expected


@every_setup
def test_a_rehearsed_move_does_what_it_does_on_a_fresh_copy_and_is_taken_back_whole(game, setup):
    for state, seat in decisions(game, setup, 10):
        rehearsal = Rehearsal(game, stage := state.clone(), seat)
        paths = rehearsal.candidates(6, FastChance(0), widely=True)
        for path in (*paths, paths[0]):
            expected = played_on(game, tried(game, state, seat, path, Referee(FastChance(1), silent=True)))
            assert rehearsal.after(path, 1, partial(leads_to, game, expected)), path
            assert stage == state, path


@every_setup
def test_the_longlist_is_legal_and_a_sketch_is_a_share_that_changes_nothing(game, setup):
    for state, seat in decisions(game, setup, 12):
        before = state.clone()
        for path in game.longlist(state, seat) or ():
            assert Step(game.menu(state, seat)).follow(path).whole, path
        if game.sketch:
            worse, better = (game.sketch(state, seat, glance, FastChance(1)) for glance in (0, 5))
            assert 0 <= worse <= better <= 1
        assert state == before
