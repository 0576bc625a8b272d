import pytest

from engines.core.errors import Illegal
from engines.games import GAMES
from engines.tables.packs import text_of, try_out


def test_a_refusal_in_the_middle_of_a_trial_game_is_a_bug_and_not_the_packs_fault():
    class Stumbling(type(GAMES["peloponnes"])):
        def play(self, state, move, referee):
            if len(state.cities) == 3:
                raise Illegal("No.")
            super().play(state, move, referee)

    with pytest.raises(RuntimeError, match="refused a move"):
        try_out(Stumbling(), GAMES["peloponnes"].house_pack)


def test_a_name_is_the_same_however_an_editor_spells_its_accents_and_spaces():
    assert text_of('name = "Cafe\u0301\u00a0Noir"'.encode()) == 'name = "Caf\u00e9 Noir"'
