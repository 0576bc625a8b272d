"""Buying neutral units, and bidding for mercenaries (PMB-4, PMB-8, PMB-19, PMB-28)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import who
from engines.games.playmobattle import describing
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.state import Phase, State

_MOST_BIDS = 20


def offers(state: State, seat: int) -> dict[int, int]:
    """What the seat could get, with the least that each would cost."""
    own, discounts = state.owned(seat), dict[int, int]()
    for at in own:
        grey = state[at].box.colour is Colour.GREY
        if grey or state.phase is Phase.RECRUITMENT:
            for other in state.adjacent(at):
                discounts[other] = discounts.get(other, 0) + (state[at].stat(Stat.INFLUENCE) if grey else 0)
    found, opening = {}, state.phase is Phase.OPENING
    for at, unit in enumerate(state.units):
        if unit is None or unit.owner == seat:
            continue
        if unit.owner is None:
            if opening or at in discounts:
                found[at] = max(1, (unit.box.sale or unit.box.price) - discounts.get(at, 0))
        elif unit.box.sale and unit.hired < state.round:
            found[at] = unit.bid + state.pack.numbers.outbid
    return found


def can_buy(state: State, seat: int) -> bool:
    return state.money[seat] > 0 and min(offers(state, seat).values(), default=10**9) <= state.money[seat]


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
        sums = range(cost, money + 1)[:_MOST_BIDS]
        bids = [
            partial(Choice, str(bid), f"${bid}", play=partial(_buy, state, seat, at, bid)) for bid in sums
        ]
        prompt = f"{who(unit.owner)} paid ${unit.bid} for this mercenary. Bid how much?"
        return Choice(
            token,
            label,
            lambda: f"bid ${cost} or more: {describing.unit(unit)}",
            lambda: Menu(prompt, bids, always_ask=True),
        )

    options: list[Option] = [partial(option, *offer) for offer in offers(state, seat).items()]
    which = (
        "any box: its price is also its hit points" if state.phase is Phase.OPENING else "a box next to yours"
    )
    return Menu(f"You have ${money}. Buy {which}.", [*options, passing(state, seat)], on_map=True)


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
