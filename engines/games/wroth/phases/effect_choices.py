"""From a die's face, an ability or a feat to the choice that uses it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option
from engines.core.events import Referee
from engines.core.words import sentence
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Gather, Mine, Move, Reap, Shove
from engines.games.wroth.pack import Ability, Feat
from engines.games.wroth.phases import attacking, available_actions, deploying, die_faces, moving, troops
from engines.games.wroth.phases.order import Order
from engines.games.wroth.state import State


def face_options(order: Order, face: Face, source: str = "") -> list[Option]:
    """An option for each way to use the face.

    `source` is the token that tells the all-seeing die or a double from the action die with the same face.
    """
    return [partial(face_choice, order, face, source, number) for number in die_faces.numbered_ways(face)]


def face_choice(order: Order, face: Face, source: str, number: int) -> Choice:
    return offer(
        order, *die_faces.ways(face, die_faces.strength(order.state, order.seat, face), source)[number]
    )


def offer(order: Order, token: str, label: str, effect: Effect) -> Choice:
    if type(effect) is Mine:
        if not order.state.corra:
            return Choice(token, label, blocked="the pool has no Corra left")
        choice = order.final(token, label, partial(_mine, order, effect))
    elif isinstance(asked := _menu(order, effect), str):
        return Choice(token, label, blocked=asked)
    else:
        choice = Choice(token, label, then=asked)
    choice.detail = partial(_meaning, order, effect)
    choice.outcome = partial(available_actions.outcome, order.state, order.seat, token)
    return choice


def _meaning(order: Order, effect: Effect) -> str:
    if isinstance(order.means, Ability | Feat):
        return order.means.text
    face = order.state.resolved if order.means is Face.DOUBLE else order.means
    return sentence(str(effect)) + (
        die_faces.boost(order.state, order.seat, face) if isinstance(face, Face) else ""
    )


def _menu(order: Order, effect: Effect) -> Callable[[], Menu] | str:
    """What leads to the effect's first question, or why it cannot be done."""
    # Asking for the exact type is far quicker than `isinstance` is with pydantic's models.
    if type(effect) is Move:
        return moving.move(order, effect)
    if type(effect) is Deploy:
        return deploying.deploy(order, effect)
    if type(effect) is Damage:
        return attacking.attack(order, effect)
    if type(effect) is Gather:
        return partial(deploying.gather, order, effect)
    if type(effect) is Shove:
        return moving.shove(order, effect)
    assert type(effect) is Reap
    return attacking.reap(order, effect)


def _mine(order: Order, effect: Mine, state: State, referee: Referee) -> None:
    taken = troops.take_corra(state, order.seat, effect.mine)
    order.tell(referee, lambda: f"takes {troops.corra_taken(taken, effect.mine)}", routine=True)
