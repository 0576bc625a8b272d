"""When a lesson is given, unless it has come already because someone did the thing that it explains."""

from engines.core.events import Referee
from engines.games.rococo.state import State

# The latest that each comes: by the round, and by how many cards the player to act has left.
_BEFORE_A_TURN = {
    (1, 2): "garments",
    (1, 1): "halls",
    (2, 3): "silk",
    (2, 2): "firework",
    (2, 1): "favor",
    (3, 3): "kitchen",
    (3, 2): "musician",
    (3, 1): "all halls",
    (4, 3): "statue",
    (4, 2): "money",
}


def before_picking(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    if state.round == 2:
        referee.explain("supply")
    if any(card.crown for card in state.for_hire):
        referee.explain("crowns")
    if state.round == state.pack.numbers.rounds:
        referee.explain("last round")


def before_a_turn(state: State, referee: Referee) -> None:
    if not referee.silent and (topic := _BEFORE_A_TURN.get((state.round, len(state.shops[state.turn].hand)))):
        referee.explain(topic)
