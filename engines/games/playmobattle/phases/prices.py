"""What a seat could buy, and for how much (PMB-4, PMB-8, PMB-19, PMB-28)."""

from collections.abc import Iterator

from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Unit

# Looking up an enum's member is slow.
_GREY, _INFLUENCE, _OPENING = Colour.GREY, Stat.INFLUENCE, Phase.OPENING


def offers(state: State, seat: int) -> Iterator[tuple[int, int]]:
    """The neutral boxes in the seat's reach, and then the rivals' mercenaries, with the least that each costs."""
    units, adjacent, opening = state.units, state.shelf.adjacent, state.phase is _OPENING
    near: set[int] = set(range(len(units))) if opening else set()
    discounts: dict[int, int] = {}
    rivals = []
    for at, unit in enumerate(units):
        if unit is None or (owner := unit.owner) is None:
            continue
        if owner == seat:
            near.update(adjacent[at])
            if unit.box.colour is _GREY:
                influence = unit.stat(_INFLUENCE)
                for other in adjacent[at]:
                    discounts[other] = discounts.get(other, 0) + influence
        elif unit.hired < state.round:
            rivals.append((at, unit))
    for at in sorted(near):
        if (unit := units[at]) is not None and unit.owner is None:
            yield at, max(1, unit.box.cost - discounts[at]) if at in discounts else unit.box.cost
    for at, unit in rivals:
        if _is_mercenary(unit):
            yield at, unit.bid + state.pack.numbers.outbid


def _is_mercenary(unit: Unit) -> bool:
    return bool(unit.box.sale and unit.bid)


def can_buy(state: State, seat: int) -> bool:
    if money := state.money[seat]:
        for _, cost in offers(state, seat):
            if cost <= money:
                return True
    return False
