"""What a seat could buy, and for how much (PMB-4, PMB-8, PMB-19, PMB-28)."""

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import Phase, State

# Looking up an enum's member is slow.
_GREY, _INFLUENCE, _OPENING = Colour.GREY, Stat.INFLUENCE, Phase.OPENING


def offers(state: State, seat: int) -> dict[int, int]:
    """The least that each box would cost: the neutral ones in the seat's reach, and then the rivals' mercenaries."""
    units, adjacent = state.units, state.shelf.adjacent
    neutral, greys, bids = [], [], {}
    near: set[int] = set()
    for at, unit in enumerate(units):
        if unit is None:
            continue
        if unit.owner is None:
            neutral.append((at, unit))
        elif unit.owner == seat:
            near.update(adjacent[at])
            if unit.box.colour is _GREY:
                greys.append((at, unit))
        elif unit.hired < state.round and unit.box.sale and unit.bid:
            bids[at] = unit.bid + state.pack.numbers.outbid
    anywhere = state.phase is _OPENING
    costs = {at: unit.box.cost for at, unit in neutral if anywhere or at in near}
    for at, grey in greys:
        influence = grey.stat(_INFLUENCE)
        for other in costs.keys() & adjacent[at]:
            costs[other] = max(1, costs[other] - influence)
    return costs | bids


def can_buy(state: State, seat: int) -> bool:
    money = state.money[seat]
    return money > 0 and bool(costs := offers(state, seat)) and min(costs.values()) <= money


def affordable(state: State, seat: int) -> dict[int, int]:
    return {at: cost for at, cost in offers(state, seat).items() if cost <= state.money[seat]}
