import pytest

from engines.core.errors import BadPack, Illegal
from engines.games import GAMES
from engines.tables.packs import try_out


def test_a_refusal_in_the_middle_of_a_trial_game_fails_the_pack():
    class Stumbling(type(GAMES["peloponnes"])):
        def play(self, state, move, referee):
            if len(state.cities) == 3:
                raise Illegal("No.")
            super().play(state, move, referee)

    with pytest.raises(BadPack, match="A trial game for 3 broke off"):
        try_out(Stumbling(), GAMES["peloponnes"].house_pack)
