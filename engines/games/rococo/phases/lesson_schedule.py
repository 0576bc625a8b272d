"""When a lesson is given: before anyone can first decide on the thing that it explains.

Lessons are public, so their time depends only on what everyone knows.
"""

from engines.core.events import Referee
from engines.games.rococo.effects import Extra
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import BONUS, State

# The latest that each comes: by the round, and by how many cards the player to act has left.
_AT_THE_LATEST = {
    (2, 2): "garments",
    (2, 1): "halls",
    (3, 2): "statue",
    (4, 3): "all halls",
}
_NEARLY_ALL_HALLS = 3


def before_picking(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    numbers = state.pack.numbers
    if state.round == 2 and 0 < len(state.shops[0].supply) < numbers.hand:
        referee.explain("supply")
    if state.round == 3:
        referee.explain("money")
    if any(card.crown for card in state.for_hire):
        referee.explain("crowns")
    if state.round == numbers.rounds:
        referee.explain("last round")


def before_a_turn(state: State, referee: Referee) -> None:
    referee.explain("act")
    referee.explain("decorations")
    _before_tailoring(state, referee)
    _before_funding(state, referee)
    if topic := _AT_THE_LATEST.get((state.round, len(state.shops[state.turn].hand))):
        referee.explain(topic)


def before_a_task(state: State, referee: Referee) -> None:
    """A bonus brings only the lessons on the action that it grants."""
    bonus = state.played.bonus if state.played and state.tasks[0] is BONUS else None
    match bonus:
        case Extra(action="tailor"):
            _before_tailoring(state, referee)
        case Extra(action="fund"):
            _before_funding(state, referee, bonus.discount)


def _before_tailoring(state: State, referee: Referee) -> None:
    if state.shops[state.turn].rack:
        referee.explain("garments")
        referee.explain("halls")
    _near_all_halls(state, referee)


def _before_funding(state: State, referee: Referee, discount: int = 0) -> None:
    means = state.shops[state.turn].livre + discount
    if any(site.cost <= means for _, site in state.side.numbered[Ornament.STATUE]):
        referee.explain("statue")
    _near_all_halls(state, referee)


def _near_all_halls(state: State, referee: Referee) -> None:
    if scoring.halls_reached(state, state.turn) >= _NEARLY_ALL_HALLS:
        referee.explain("all halls")
