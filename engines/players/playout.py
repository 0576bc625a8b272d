"""Playing on from a move by the rules, each side taking the move that the game's evaluation likes best."""

from typing import Any, NamedTuple

from engines.core.chance import Chance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.players.greedy import USUAL_MOVES
from engines.players.rehearsal import Rehearsal

_UPKEEP = 10  # a playout counts as so many positions, beside those that it looks at


class Playout(NamedTuple):
    depth: int  # moves, at most
    replies: int  # moves that each side looks at
    careful: bool = False  # the rest of the first turn gets the usual look, and as many moves again

    def play(self, game: AnyGame, state: Any, seat: int, began: int, referee: Referee, whims: Chance) -> int:
        """To the end of the round in which it `began`, if that is in reach, so that all are judged at one moment.

        Returns the number of positions looked at.
        """
        game.proceed(state, referee)
        turn, moves, looked = 1, 0, _UPKEEP
        while (due := game.due(state)) and state.round <= max(1, began):
            turn, seat, moves = turn + (due[0] != seat), due[0], moves + 1
            with_care = self.careful and turn == 1
            if moves > self.depth * (1 + with_care) or turn > (game.turns_ahead or turn):
                break
            rehearsal = Rehearsal(game, state, seat)
            paths = rehearsal.candidates(
                USUAL_MOVES if with_care or game.turns_ahead else self.replies, whims
            )
            game.play(state, rehearsal.move(rehearsal.best(paths, whims)), referee)
            looked += len(paths)
        return looked
