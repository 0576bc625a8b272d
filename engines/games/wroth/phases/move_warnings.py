"""What a player would give up for good by a move that does not say so."""

from collections.abc import Sequence

from engines.core.choices import Option
from engines.core.messages import Joined, Listing, Message, Text
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Feat
from engines.games.wroth.phases import available_actions, control, outcomes
from engines.games.wroth.state import State


def ending_the_turn(state: State, seat: int, besides: Sequence[Option]) -> Text:
    """The warning of what ending the turn would leave unused.

    With an action die left there is another turn, so nothing is lost yet.
    """
    army = state.armies[seat]
    if army.dice:
        return ""
    tokens = {choice.token for option in besides if not (choice := option()).blocked}
    unused = [use for use in available_actions.uses(state, seat) if use.token in tokens]
    warnings = []
    if army.eye and any(use.all_seeing for use in unused):
        warnings.append(
            Message(
                "This is your last turn of the round, so your black-die {die} would be lost.",
                die=army.eye.called,
            )
        )
    kept = [
        Message("your feat {feat}", feat=use.means)
        if isinstance(use.means, Feat)
        else Message("your {corra}", corra=words.corra(army.corra))
        for use in unused
        if not use.all_seeing
    ]
    if kept and _last_round(state):
        warnings.append(
            Message(
                "The game may end at this scoring, with {things} unused.", things=Listing(dict.fromkeys(kept))
            )
        )
    return Joined(warnings) or ""


def _last_round(state: State) -> bool:
    """Whether scoring, as things stand, would end the game for some side."""
    if state.round >= state.pack.numbers.last_round:
        return True
    totals = [army.points + control.prospect(state, seat) for seat, army in enumerate(state.armies)]
    return totals[-1] >= state.scenario.deadline if state.scenario else max(totals) >= state.pack.numbers.goal


def before_a_double(state: State, seat: int) -> Text:
    """The warning for whatever comes between the round's last action die and a double that could be used."""
    army = state.armies[seat]
    if army.eye is not Face.DOUBLE or army.dice:
        return ""
    doubles = [use.effect for use in available_actions.uses(state, seat) if use.all_seeing]
    if any(
        outcomes.amounts(state, seat, effect) if effect else army.places(state.left) for effect in doubles
    ):
        return Message("Your double works only straight after an action die. Use it first, or it is lost.")
    return ""
