"""When a lesson is given: before anyone can first decide on the thing that it explains.

Lessons are public, so their time depends only on what everyone knows.
"""

from engines.core.events import Referee
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import State

# The latest that each comes: by the round, and by how many cards the player to act has left.
_AT_THE_LATEST = {
    (2, 2): "garments",
    (2, 1): "halls",
    (3, 2): "statue",
    (4, 3): "all halls",
    (4, 2): "money",
}
_NEARLY_ALL_HALLS = 3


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
    referee.explain("act")
    referee.explain("decorations")
    before_an_action(state, referee)
    if topic := _AT_THE_LATEST.get((state.round, len(state.shops[state.turn].hand))):
        referee.explain(topic)


def before_an_action(state: State, referee: Referee, discount: int = 0) -> None:
    """Explains what has come within the means of the player to act."""
    shop = state.shops[state.turn]
    if shop.rack:
        referee.explain("garments")
        referee.explain("halls")
    if any(site.cost <= shop.livre + discount for _, site in state.side.numbered[Ornament.STATUE]):
        referee.explain("statue")
    if scoring.halls_reached(state, state.turn) >= _NEARLY_ALL_HALLS:
        referee.explain("all halls")
