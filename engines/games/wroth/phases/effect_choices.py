"""From a die's face, an ability or a feat to the choice that uses it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engines.core.choices import Choice, Description, LazyChoice, Menu, Option
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, name_of
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Gather, Mine, Move, Reap, Shove
from engines.games.wroth.pack import Ability, Feat
from engines.games.wroth.phases import (
    attack_choices,
    available_actions,
    deploying,
    die_faces,
    gathering,
    move_warnings,
    moving,
    news,
    outcomes,
    pushing,
    troops,
)
from engines.games.wroth.phases.order import Order
from engines.games.wroth.state import State

_NO_CORRA = Message("the pool has no Corra left")
# For each effect that has details: what leads to its first question, or why it cannot be done.
_BEGIN: dict[type, Callable[[Order, Any], Callable[[], Menu] | Message]] = {
    Move: moving.move,
    Deploy: deploying.deploy,
    Damage: attack_choices.attack,
    Gather: lambda order, effect: partial(gathering.start, order, effect),
    Shove: pushing.shove,
    Reap: attack_choices.reap,
}


def face_options(order: Order, face: Face) -> list[Option]:
    return [partial(face_choice, order, face, "", number) for number in die_faces.numbered_ways(face)]


def face_choice(order: Order, face: Face, source: str, number: int) -> Choice:
    """`source` is the token that tells the all-seeing die or a double from the action die with the same face."""
    token, label, effect = die_faces.ways(face, die_faces.strength(order.state, order.seat, face), source)[
        number
    ]
    return offer(order, token, effect, label)


def offer(order: Order, token: str, effect: Effect, label: Text = "") -> Choice:
    """Without a label, the choice bears the name of the order's card."""
    if type(effect) is Mine:  # far quicker than `isinstance` is with pydantic's models
        if not order.state.corra:
            return LazyChoice(token, _describe_lack, order, label, _NO_CORRA, blocked=True)
        play = partial(order.carry_out, partial(mine, order.seat, effect.mine))
        return LazyChoice(token, _describe, order, label, effect, play=play)
    onward = _BEGIN[type(effect)](order, effect)
    if isinstance(onward, Message):
        return LazyChoice(token, _describe_lack, order, label, onward, blocked=True)
    return LazyChoice(token, _describe, order, label, effect, then=onward)


def mine(seat: int, wanted: int, state: State, referee: Referee) -> None:
    taken = troops.take_corra(state, seat, wanted)
    if not referee.silent:
        news.mined(state, seat, taken, wanted, referee)


def _describe_lack(order: Order, label: Text, reason: Text) -> Description:
    return Description(label or order.title, reason=reason)


def _all_seeing_names(order: Order, face: Face, effect: Effect) -> tuple[Text, ...]:
    """The black die can also be typed by the name that the printed rules give it."""
    if not order.all_seeing or order.means is Face.DOUBLE:
        return ()
    ways = die_faces.ways(face, die_faces.strength(order.state, order.seat, face))
    return tuple(Message("All-seeing {action}", action=way.label) for way in ways if way.effect == effect)


def _describe(order: Order, label: Text, effect: Effect) -> Description:
    state, seat, means = order.state, order.seat, order.means
    assert isinstance(means, Face | Ability | Feat)
    outcome = partial(outcomes.of_use, state, seat, means, effect)
    limit = outcomes.limit(state, seat, effect)
    if isinstance(means, Face):
        face = state.resolved if means is Face.DOUBLE and state.resolved else means
        die: Text = Message("Maneuver die.") if face is Face.MANEUVER else ""
        if order.all_seeing:
            die = Message("Extra, with your black die.")
        detail = Joined([die, limit, effect.text, die_faces.boost(state, seat, face)])
        return Description(label, detail, outcome, also_called=_all_seeing_names(order, face, effect))
    return Description(
        name_of(means),
        Joined([available_actions.EXTRA, limit, means.text]),
        outcome,
        warning=partial(move_warnings.before_a_double, state, seat),
    )
