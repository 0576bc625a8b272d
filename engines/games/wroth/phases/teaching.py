"""When a lesson is due: as soon as a decision comes up for which it matters."""

from engines.core.events import Referee
from engines.games.wroth.effects import Damage
from engines.games.wroth.pack import Ability, Elite
from engines.games.wroth.phases import available_actions, outcomes
from engines.games.wroth.state import Phase, State


def before_a_decision(state: State, referee: Referee) -> None:
    """Names the topics of the decision that is now awaited, besides that of its phase."""
    if state.phase not in (Phase.ACTIONS, Phase.SPOILS) or not state.waiting:
        return
    seat = state.waiting[0]
    referee.explain("control")
    referee.explain(state.phase)
    if state.scenario:
        referee.explain("automaton")
    for use in available_actions.uses(state, seat):
        if use.effect and not outcomes.amounts(state, seat, use.effect):
            continue
        if isinstance(use.means, Elite):
            referee.explain("elites")
        if isinstance(use.means, Ability):
            referee.explain("abilities")
        if isinstance(use.effect, Damage):
            referee.explain("damage")
