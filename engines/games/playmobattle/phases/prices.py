"""What a seat could buy, and for how much (PMB-4, PMB-8, PMB-19, PMB-28)."""

from math import inf

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import Phase, State

# Looking up an enum's member is slow.
_GREY, _INFLUENCE, _OPENING = Colour.GREY, Stat.INFLUENCE, Phase.OPENING


def offers(state: State, seat: int, most: float = inf) -> dict[int, int]:
    """The least that each box would cost: the neutral ones in the seat's reach, and then the rivals' mercenaries.

    Those that cost more than `most` are left out.
    """
    units, adjacent, outbid = state.units, state.shelf.adjacent, state.pack.numbers.outbid
    own, bids = set(), {}
    discounts: dict[int, int] = {}
    for at, unit in enumerate(units):
        if unit is None or unit.owner is None:
            continue
        if unit.owner == seat:
            own.add(at)
            if unit.box.colour is _GREY:
                influence = unit.stat(_INFLUENCE)
                for other in adjacent[at]:
                    discounts[other] = discounts.get(other, 0) + influence
        elif 0 < unit.bid <= most - outbid and unit.hired < state.round and unit.box.sale:
            bids[at] = unit.bid + outbid
    anywhere, costs = state.phase is _OPENING, {}
    for at, unit in enumerate(units):
        if unit is not None and unit.owner is None:
            cost = max(1, unit.box.cost - discounts[at]) if at in discounts else unit.box.cost
            if cost <= most and (anywhere or not own.isdisjoint(adjacent[at])):
                costs[at] = cost
    return costs | bids


def affordable(state: State, seat: int) -> dict[int, int]:
    money = state.money[seat]
    return offers(state, seat, money) if money else {}
