"""No seat gets anything that depends on what it was never told."""

from tablekeeper.contract.leaks import leaks, leaks_in_pictures, panels, views
from tablekeeper.contract.positions import every_game


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_view(game):
    assert list(leaks(game, views, pairs=30, moves=12, watchers=6)) == [], (
        "`tell` what is public, and `whisper` and blank what is not"
    )


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_menus_and_panels(game):
    assert list(leaks(game, panels)) == []


@every_game
def test_what_a_seat_was_not_told_is_not_in_its_pictures(game):
    assert list(leaks_in_pictures(game)) == []
