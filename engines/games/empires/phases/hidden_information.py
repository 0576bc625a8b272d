"""What each seat keeps to itself, and guesses at it."""

from collections.abc import Container

from engines.core.chance import Chance
from engines.core.game import Secret
from engines.core.messages import Message
from engines.games.empires.effects import Ware
from engines.games.empires.phases import deck, exile, recruiting
from engines.games.empires.state import USUAL_ORDERS, Ask, Cart, Empire, Phase, State
from engines.games.empires.units import Squad


def _of(state: State, owners: Container[int]) -> list[Empire]:
    return [empire for seat, empire in enumerate(state.empires) if seat in owners]


def _blank_plans(state: State, owners: Container[int]) -> None:
    for empire in _of(state, owners):
        empire.plans, empire.unseen = (), empire.hand_size


def _blank_offer(state: State, owners: Container[int]) -> None:
    for empire in _of(state, owners):
        empire.offer = ()


def _blank_cart(state: State, owners: Container[int]) -> None:
    for empire in _of(state, owners):
        empire.cart = None


def _reopen_cart(state: State, seat: int) -> None:
    if state.phase is Phase.RECRUIT:
        state.empires[seat].cart, state.waiting = None, sorted({*state.waiting, seat})


def _blank_orders(state: State, owners: Container[int]) -> None:
    for empire in _of(state, owners):
        empire.orders = USUAL_ORDERS


def _keep_orders(state: State, seat: int) -> None:
    """Leaves the standing orders as they are, since their owner can change them at any time."""


SECRETS = (
    Secret(Message("secret plans"), _blank_plans),
    Secret(Message("minor factions on offer"), _blank_offer),
    Secret(Message("purchase"), _blank_cart, _reopen_cart),
    Secret(Message("standing orders"), _blank_orders, _keep_orders, fleeting=True),
)


def guess(state: State, chance: Chance) -> None:
    if any(empire.unseen for empire in state.empires):
        bag = deck.undrawn(state)
        for empire in state.empires:
            empire.plans, empire.unseen = (
                empire.plans + tuple(chance.draw(bag) for _ in range(empire.unseen)),
                0,
            )
    for seat, empire in enumerate(state.empires[: state.players]):
        if seat in state.waiting:
            if state.asked is Ask.MINOR and not empire.offer:
                exile.deal_minors(state, seat, chance)
        elif state.phase is Phase.RECRUIT and empire.cart is None:
            purchase = recruiting.Purchase(state, seat)
            most = min(empire.popularity // purchase.prices[Ware.SLUGGER], purchase.limits[Ware.SLUGGER])
            empire.cart = Cart(purchase.free.plus(Squad(sluggers=chance.below(most + 1))))
