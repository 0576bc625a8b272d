"""From a die's face, an ability or a feat to the choice that uses it."""

from functools import cache, partial

from engines.core.choices import Choice, Menu, Option
from engines.core.events import Referee
from engines.games.wroth import attacking, deploying, moving, troops
from engines.games.wroth.effects import Damage, Deed, Deploy, Face, Gather, Mine, Move, Reap, Shove, Site
from engines.games.wroth.order import Order
from engines.games.wroth.state import State


def strength(state: State, seat: int, face: Face) -> int:
    return state.pack.numbers.strength[face] + (state.perk(seat).boosts is face)


@cache
def of_face(face: Face, power: int) -> tuple[tuple[str, Deed], ...]:
    """The ways to use a face, each with the word that names it."""
    if face is Face.MANEUVER:
        return (("move", Move(move=power)), ("deploy", Deploy(deploy=power)))
    if face is Face.EXTEND:
        return ((face, Deploy(deploy=power, to=Site.PRESENT)),)
    return (
        (face, Mine(mine=power) if face is Face.MINE else Damage(damage=power, anywhere=face is Face.STRIKE)),
    )


def face_options(order: Order, face: Face, source: str = "") -> list[Option]:
    """`source` is the token that tells the all-seeing die or a double from the action die with the same face."""
    ways = of_face(face, strength(order.state, order.seat, face))
    lead = source.capitalize() or ("Maneuver" if len(ways) > 1 else "")
    prefix = f"{source} " if source else ""
    return [
        partial(offer, order, deed, f"{prefix}{word}", f"{lead}: {word}" if lead else word.capitalize())
        for word, deed in ways
    ]


def offer(order: Order, deed: Deed, token: str, label: str, price: str = "") -> Choice:
    def detail() -> str:
        return f"{price}{deed}"

    if isinstance(deed, Mine):
        if not order.state.corra:
            return Choice(token, label, blocked="the pool has no Corra left")
        choice = order.final(token, label, partial(_mine, order, deed))
        choice.detail = detail
        return choice
    asked = _menu(order, deed)
    return (
        Choice(token, label, blocked=asked)
        if isinstance(asked, str)
        else Choice(token, label, detail, lambda: asked)
    )


def _menu(order: Order, deed: Deploy | Gather | Move | Shove | Damage | Reap) -> Menu | str:
    """The deed's first question, or why it cannot be done."""
    # Asking for the exact type is far quicker than `isinstance` is with pydantic's models.
    if type(deed) is Move:
        return moving.move(order, deed)
    if type(deed) is Deploy:
        return deploying.deploy(order, deed)
    match deed:
        case Damage():
            return attacking.attack(order, deed)
        case Gather():
            return deploying.gather(order, deed)
        case Shove():
            return moving.shove(order, deed)
    return attacking.reap(order)


def _mine(order: Order, deed: Mine, state: State, referee: Referee) -> None:
    taken = troops.take_corra(state, order.seat, deed.mine)
    order.tell(referee, lambda: f"takes {taken} Corra")
