"""What a player would give up for good by a move that does not say so."""

from collections.abc import Sequence

from engines.core.choices import Option
from engines.core.words import listing
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Feat
from engines.games.wroth.phases import available_actions, control
from engines.games.wroth.state import State


def ending_the_turn(state: State, seat: int, besides: Sequence[Option]) -> str:
    """The warning of what ending the turn would leave unused.

    With an action die left there is another turn, so nothing is lost yet.
    """
    army = state.armies[seat]
    if army.dice:
        return ""
    tokens = {choice.token for option in besides if not (choice := option()).blocked}
    unused = [use for use in available_actions.uses(state, seat) if use.token in tokens]
    warnings = []
    if any(use.all_seeing for use in unused):
        warnings.append(f"This is your last turn of the round, so your all-seeing {army.eye} would be lost.")
    kept = [
        f"your feat {use.label}" if isinstance(use.means, Feat) else f"your {army.corra} Corra"
        for use in unused
        if not use.all_seeing
    ]
    if kept and _last_round(state):
        warnings.append(f"The game may end at this scoring, with {listing(dict.fromkeys(kept))} unused.")
    return " ".join(warnings)


def _last_round(state: State) -> bool:
    """Whether scoring, as things stand, would end the game for some side."""
    if state.round >= state.pack.numbers.last_round:
        return True
    totals = [army.points + control.prospect(state, seat) for seat, army in enumerate(state.armies)]
    return totals[-1] >= state.scenario.deadline if state.scenario else max(totals) >= state.pack.numbers.goal


def before_a_double(state: State, seat: int) -> str:
    """The warning for whatever comes between the round's last action die and its double."""
    army = state.armies[seat]
    if army.eye is Face.DOUBLE and not army.dice and (state.resolved or state.left is not None):
        return "Your double works only straight after an action die. Use it first, or it is lost."
    return ""
