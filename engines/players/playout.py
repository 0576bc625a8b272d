"""Playing on from a move by the rules, each side taking the move that looks best."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engines.core.chance import Chance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.players.greedy import USUAL_MOVES
from engines.players.rehearsal import Rehearsal

_UPKEEP = 10  # a playout counts as so many positions, beside those that it looks at
_MOVES_A_TURN = 8
Pick = Callable[[Rehearsal, list[Path], Chance], Path]


class Playout(NamedTuple):
    depth: int  # moves, at most
    replies: int  # moves that each side looks at
    # Picks the moves that are played with care. With it, the first turn is, and may have as many moves again.
    pick: Pick | None = None
    more_turns: int = 0  # than the game's `turns_ahead`, if it has those

    def play(self, game: AnyGame, state: Any, seat: int, began: int, referee: Referee, whims: Chance) -> int:
        """Plays to the end of the round in which it `began`, if that is in reach, so that all are judged at one moment.

        Returns the number of positions looked at.
        """
        game.proceed(state, referee)
        turn, moves, looked = 1, 0, _UPKEEP
        last_turn = game.turns_ahead and game.turns_ahead + self.more_turns
        depth = max(self.depth, _MOVES_A_TURN * last_turn)
        while (due := game.due(state)) and state.round <= max(1, began):
            turn, seat, moves = turn + (due[0] != seat), due[0], moves + 1
            own_turn = self.pick is not None and turn == 1
            if moves > depth * (1 + own_turn) or turn > (last_turn or turn):
                break
            rehearsal, with_care = Rehearsal(game, state, seat), own_turn or game.turns_ahead
            paths = rehearsal.candidates(USUAL_MOVES if with_care else self.replies, whims)
            pick = self.pick if self.pick and with_care and len(paths) > 1 else Rehearsal.best
            game.play(state, rehearsal.move(pick(rehearsal, paths, whims)), referee)
            looked += len(paths)
        return looked
