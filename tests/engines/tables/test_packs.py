import pytest

from engines.core.errors import BadPack, Illegal
from engines.games import GAMES
from engines.tables.packs import text_of, try_out


def test_a_refusal_in_the_middle_of_a_trial_game_fails_the_pack():
    class Stumbling(type(GAMES["peloponnes"])):
        def play(self, state, move, referee):
            if len(state.cities) == 3:
                raise Illegal("No.")
            super().play(state, move, referee)

    with pytest.raises(BadPack, match="A trial game for 3 broke off"):
        try_out(Stumbling(), GAMES["peloponnes"].house_pack)


def test_a_name_is_the_same_however_an_editor_spells_its_accents_and_spaces():
    assert text_of('name = "Cafe\u0301\u00a0Noir"'.encode()) == 'name = "Caf\u00e9 Noir"'
