"""Buying neutral units, and bidding for mercenaries (PMB-4, PMB-8, PMB-19, PMB-28)."""

from collections.abc import Iterator
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import who
from engines.games.playmobattle import describing
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import Phase, State

_BIDS_AT_ONCE, _GREY = 1000, Colour.GREY
_ADVICE = " Hit points (HP) are your score. Influence earns money, and Combat wins fights."


def offers(state: State, seat: int) -> Iterator[tuple[int, int]]:
    """What the seat could get, with the least that each would cost."""
    units, adjacent, own = state.units, state.shelf.adjacent, state.owned(seat)
    discounts: dict[int, int] = {}
    for at in own:
        if (grey := state[at]).box.colour is _GREY:
            for other in adjacent[at]:
                discounts[other] = discounts.get(other, 0) + grey.stat(Stat.INFLUENCE)
    opening = state.phase is Phase.OPENING
    for at in range(len(units)) if opening else sorted(set().union(*[adjacent[mine] for mine in own])):
        if (unit := units[at]) and unit.owner is None:
            yield at, max(1, unit.box.cost - discounts[at]) if at in discounts else unit.box.cost
    for at, unit in () if opening else enumerate(units):
        if unit and unit.bid and unit.owner != seat and unit.box.sale and unit.hired < state.round:
            yield at, unit.bid + state.pack.numbers.outbid


def can_buy(state: State, seat: int) -> bool:
    money = state.money[seat]
    return money > 0 and any(cost <= money for _, cost in offers(state, seat))


def menu(state: State, seat: int) -> Menu:
    money = state.money[seat]

    def option(at: int, cost: int) -> Choice:
        token, label, unit = state.shelf.tokens[at], state.label(at), state[at]
        if cost > money:
            return Choice(token, label, blocked=f"costs ${cost}, you have ${money}")
        if unit.owner is None:
            return Choice(
                token,
                label,
                lambda: f"${cost}: {describing.unit(unit)}",
                play=partial(_buy, state, seat, at, cost),
            )
        sums = range(cost, money + 1)[: state.edition.most_bids]
        return Choice(
            token,
            label,
            lambda: f"bid ${cost} or more: {describing.unit(unit)}",
            partial(_bidding, state, seat, at, sums),
        )

    options: list[Option] = [partial(option, *offer) for offer in offers(state, seat)]
    which = "any box" if state.phase is Phase.OPENING else "a box next to yours"
    advice = _ADVICE if state.round < 2 else ""
    return Menu(f"You have ${money}. Buy {which}.{advice}", [*options, passing(state, seat)], on_map=True)


def _bidding(state: State, seat: int, at: int, sums: range) -> Menu:
    """Any sum that the seat can pay. Past the first thousand, they come a thousand at a time."""
    unit, blocks = state[at], [sums[n : n + _BIDS_AT_ONCE] for n in range(0, len(sums), _BIDS_AT_ONCE)]
    assert unit.owner is not None

    def bid(dollars: int) -> Choice:
        return Choice(str(dollars), f"${dollars}", play=partial(_buy, state, seat, at, dollars))

    def block(higher: range) -> Choice:
        label = f"From ${higher[0]} to ${higher[-1]}"
        return Choice(f"from {higher[0]}", label, then=partial(_bidding, state, seat, at, higher))

    options = [*(partial(bid, dollars) for dollars in blocks[0]), *(partial(block, b) for b in blocks[1:])]
    prompt = f"{who(unit.owner)} paid ${unit.bid}, but a box on sale goes to whoever pays more. Bid how much?"
    return Menu(prompt, options, always_ask=True)


def passing(state: State, seat: int) -> Option:
    def play(referee: Referee) -> None:
        state.next_go(passed=True)
        referee.tell(f"{who(seat)} passes.")

    return partial(Choice, "pass", "Pass", play=play, tone=Tone.QUIET)


def _buy(state: State, seat: int, at: int, cost: int, referee: Referee) -> None:
    unit = state[at]
    state.money[seat] -= cost
    state.units[at] = unit._replace(
        owner=seat, bid=cost, hired=state.round if unit.owner is None else unit.hired
    )
    state.marks = ((at, at),)
    state.next_go()
    origin = "" if unit.owner is None else f" away from {who(unit.owner)}"
    referee.tell(lambda: f"{who(seat)} buys {state.label(at)}{origin} for ${cost}.")
