"""Buying neutral units, and bidding for mercenaries (PMB-4, PMB-8, PMB-19)."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.core.unlisted import number_among, with_unlisted
from engines.games.playmobattle.phases import prices
from engines.games.playmobattle.phases.wording import buying as wording
from engines.games.playmobattle.state import Change, Mark, State

_BIDS_AT_ONCE, _LISTED_BLOCKS = 1000, 200


def menu(state: State, seat: int) -> Menu:
    costs = prices.offers(state, seat)
    options = Each(partial(_offer, state, seat, costs), [*costs, None])

    def find(token: str) -> Choice | None:
        return options.build(at) if (at := state.shelf.places.get(token)) in costs else None

    return with_unlisted(LazyMenu(options, wording.ask_box, state.money[seat]), find)


def _offer(state: State, seat: int, costs: dict[int, int], at: int | None) -> Choice:
    """The choice of a box, or with None, of passing."""
    if at is None:
        return LazyChoice("pass", wording.passing, state, seat, play=partial(pass_on, state), passes=True)
    token, cost, money = state.shelf.tokens[at], costs[at], state.money[seat]
    if cost > money:
        return LazyChoice(token, wording.too_dear, state, at, cost, money, blocked=True)
    if state[at].owner is None:
        return LazyChoice(
            token, wording.purchase, state, seat, at, cost, play=partial(_buy, state, seat, at, cost)
        )
    how_much = partial(_bid_menu, state, seat, at, range(cost, money + 1)[: state.edition.most_bids])
    return LazyChoice(token, wording.mercenary, state, seat, at, cost, then=how_much)


def _bid_menu(state: State, seat: int, at: int, sums: range) -> Menu:
    """Any sum that the seat can pay. Past the first thousand, they come a thousand at a time."""
    starts = sums[_BIDS_AT_ONCE::_BIDS_AT_ONCE]

    def bid(dollars: int) -> Choice:
        play = partial(_buy, state, seat, at, dollars)
        return LazyChoice(str(dollars), wording.bid, state, seat, dollars, play=play)

    def block(start: int) -> Choice:
        higher = range(start, sums.stop)[:_BIDS_AT_ONCE]
        return LazyChoice(
            f"from {start}", wording.bids, higher, then=partial(_bid_menu, state, seat, at, higher)
        )

    def find(token: str) -> Choice | None:
        if token.startswith("from "):
            return block(start) if (start := number_among(token.removeprefix("from "), starts)) else None
        return bid(dollars) if (dollars := number_among(token, sums)) else None

    options: Sequence[Option] = Each(bid, sums[:_BIDS_AT_ONCE])
    if starts:
        options = [*options, *Each(block, starts[:_LISTED_BLOCKS])]
    too_many = bool(starts[_LISTED_BLOCKS:])
    asked = LazyMenu(options, wording.ask_bid, state, at, sums, too_many, always_ask=True, bids=True)
    return with_unlisted(asked, find)


def pass_on(state: State, referee: Referee) -> None:
    seat = state.order[0]
    if not referee.silent:
        wording.tell_of_pass(seat, referee)
    state.has_moved(seat)
    state.next_go(passed=True)


def _buy(state: State, seat: int, at: int, cost: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_purchase(state, seat, at, cost, referee)
    unit = state[at]
    state.money[seat] -= cost
    hired = state.round if unit.owner is None else unit.hired
    state.units[at] = unit.bought(seat, cost, hired)
    state.marks.append(Mark(at, at, Change.BOUGHT))
    state.has_moved(seat)
    state.next_go()
