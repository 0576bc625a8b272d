"""The contract's checks of secrets can fail."""

from copy import copy
from dataclasses import replace

import pytest

from bot.features.board import panel as board
from bot.features.hand import panel as hand
from bot.features.move import asking
from engines.core.walking import first_question
from engines.games import GAMES
from engines.games.wroth.state import Phase
from tablekeeper.contract.leaks import leaks, leaks_in_pictures, panels, views

SECRETS = [(game, secret) for game in GAMES.values() for secret in game.secrets]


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
        hand, "scene", lambda say, sitting, seat: right(say, sitting, (seat - 1) % len(sitting.table.seats))
    )
    assert any(leaks_in_pictures(game))


def test_a_board_drawn_from_a_players_view_is_found(monkeypatch):
    def first_seats_question(say, sitting):
        return asking.scene(say, sitting, 0, first_question(sitting.question(0)))

    monkeypatch.setattr(board, "scene", first_seats_question)
    assert "seat None" in next(leaks_in_pictures(GAMES["wroth"]))
