"""What edition 2 of the rules corrects. Each test gives the right value, and what a table of edition 1 still does."""

import pytest

from engines.games.rococo.editions import EDITIONS
from tests.engines.games.rococo.table import Table
from tests.support.driver import by_edition


@pytest.mark.rule("ROC-19")
@by_edition(7 + 2, 7 + 3)
def test_a_deputed_card_is_still_on_the_staff_for_its_last_bonus(edition, expected):
    game = Table("bookkeeper", livre=0)
    game.state.edition = EDITIONS[edition - 1]
    assert len(game.shop.staff) == 6
    game.play(0, "bookkeeper depute confirm")
    assert (game.shop.livre, len(game.shop.staff)) == (expected, 5)


@pytest.mark.rule("ROC-19")
def test_a_card_that_stays_counts_once():
    game = Table("bookkeeper draper", livre=0)
    game.play(0, "bookkeeper no action")
    assert (len(game.shop.staff), game.shop.livre) == (7, 3)
