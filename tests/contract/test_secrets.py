"""No seat gets anything that depends on what it was never told, and the checks of that can fail.

Each check starts from two true states, and goes through a `Sitting` and the panels, as the bot does.
"""

from copy import copy
from dataclasses import replace

import pytest

from bot.panels import board, hand, menu
from bot.panels.call import call
from bot.panels.controls import Action, Control
from bot.panels.explain import explanation
from bot.panels.post import Post
from engines.core.chance import FastChance
from engines.core.setup import Setup
from engines.core.walking import first_question
from engines.games import GAMES
from engines.games.wroth.state import Phase
from engines.store.records import Seat, Status, Table
from engines.tables.sitting import Sitting
from tests.contract.positions import NAMES, every_game, steps, wording
from tests.contract.twins import played_on, twins

SECRETS = [(game, secret) for game in GAMES.values() for secret in game.secrets]


def sitting_at(game, players, state):
    due = game.due(state)
    seats = [Seat(NAMES[n], n + 1, awaited=n in due) for n in range(players)]
    status = Status.RUNNING if due else Status.FINISHED
    table = Table(1, game.key, 1, 1, players, "", bytes(32), status, seats=seats)
    return Sitting(table, game, game.house_pack, state)


def own_steps(sitting, seat):
    asked = None if seat is None else sitting.menu(seat)
    return [first_question(asked), *steps(asked, FastChance(0), 1)] if asked else []


def views(sitting, seat):
    return sitting.view(seat)


def panels(sitting, seat):
    table, asked = sitting.table, own_steps(sitting, seat)
    control = Control(Action.EXPLAIN, table.id)
    if seat is None:
        posts, digest = (
            [board.board(sitting, []), board.board_as_text(sitting, control)],
            board.digest(sitting),
        )
        posts += [call(sitting, [])]
    else:
        posts, digest = [hand.hand_as_text(sitting, seat, control)], hand.digest(sitting, seat)
        posts += [Post(menu.question(table, seat, step)) for step in asked]
        posts += [explanation(sitting, step, control, own=True) for step in asked[:1]]
    return digest, [wording(step) for step in asked], [post.layout().to_components() for post in posts]


def pictures(sitting, seat):
    if seat is None:
        scenes = [board.scene(sitting), board.details(sitting)]
    else:
        asked = own_steps(sitting, seat)[:1]
        scenes = [hand.scene(sitting, seat), *(menu.scene(sitting, seat, step) for step in asked)]
    return [scene.draw() for scene in scenes]


def leaks(game, gets, *, pairs=3, moves=6, watchers=3, played_as=None):
    """Where a seat `gets` different things from twins: so many `pairs` of each kind, for so many more `moves`."""
    kinds = {}
    for players in (3, game.players[-1]):
        for kind, found in twins(game, Setup(players)).items():
            kinds.setdefault(kind, []).extend((players, pair) for pair in found)
    for kind, found in kinds.items():
        for players, first in found[:: -(-len(found) // pairs)]:
            for pair in played_on(game, first, moves):
                one, other = (sitting_at(played_as or game, players, state) for state in pair.states)
                for seat in pair.watchers[:watchers]:
                    if gets(one, seat) != gets(other, seat):
                        yield f"seat {seat} of {players} can tell {pair.cause}, by {sorted(kind)}"


def leaks_in_pictures(game):
    return leaks(game, pictures, pairs=1, moves=0, watchers=2)


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_view(game):
    assert list(leaks(game, views, pairs=30, moves=12, watchers=6)) == []


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_menus_and_panels(game):
    assert list(leaks(game, panels)) == []


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_pictures(game):
    assert list(leaks_in_pictures(game)) == []


def with_secrets(game, secrets):
    faulty = copy(game)
    faulty.secrets = secrets
    return faulty


@pytest.mark.parametrize(("game", "secret"), SECRETS, ids=[f"{g.key}-{s.name}" for g, s in SECRETS])
def test_a_forgotten_secret_is_found(game, secret):
    forgetful = with_secrets(game, [other for other in game.secrets if other is not secret])
    assert any(leaks(game, views, played_as=forgetful))


def test_a_secret_that_is_only_partly_hidden_is_found():
    [secret] = (game := GAMES["wroth"]).secrets

    def feats_only(state, owners):
        if state.phase is Phase.FEATS:
            secret.blank(state, owners)

    careless = with_secrets(game, [replace(secret, blank=feats_only)])
    assert "throw" in next(leaks(game, views, played_as=careless))


def test_a_secret_question_that_is_asked_in_public_is_found(monkeypatch):
    monkeypatch.setattr(board, "asked_in_public", lambda sitting: sitting.awaited[0])
    assert any(leaks(GAMES["rococo"], panels))


@pytest.mark.parametrize("game", dict(SECRETS), ids=lambda game: game.key)
def test_a_hand_drawn_from_the_wrong_view_is_found(game, monkeypatch):
    right = hand.scene
    monkeypatch.setattr(
        hand, "scene", lambda sitting, seat: right(sitting, (seat - 1) % len(sitting.table.seats))
    )
    assert any(leaks_in_pictures(game))


def test_a_board_drawn_from_a_players_view_is_found(monkeypatch):
    def first_seats_question(sitting):
        return menu.scene(sitting, 0, first_question(sitting.question(0)))

    monkeypatch.setattr(board, "scene", first_seats_question)
    assert "seat None" in next(leaks_in_pictures(GAMES["wroth"]))
