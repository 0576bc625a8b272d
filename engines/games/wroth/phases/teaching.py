"""When a lesson is due: as soon as a decision comes up for which it matters."""

from engines.core.events import Referee
from engines.games.wroth.pack import Ability, Elite
from engines.games.wroth.phases import available_actions, outcomes
from engines.games.wroth.state import Phase, State


def before_a_decision(state: State, referee: Referee) -> None:
    """Names the topics of the decision that is now awaited, besides that of its phase."""
    if state.phase is Phase.DRAFT and all(army.dice for army in state.armies[: state.players]):
        referee.explain("control")  # the first pick has two lessons already, and nobody has moved yet
        referee.explain("damage")
    if state.phase is not Phase.ACTIONS or not state.waiting:
        return
    seat = state.waiting[0]
    for topic in ("control", "damage", "actions"):
        referee.explain(topic)
    if state.scenario:
        referee.explain("automaton")
    for use in available_actions.uses(state, seat):
        if use.effect and not outcomes.amounts(state, seat, use.effect):
            continue
        if isinstance(use.means, Elite):
            referee.explain("elites")
        if isinstance(use.means, Ability):
            referee.explain("abilities")
