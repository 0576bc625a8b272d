"""The auction's choices: which tile, how much, and where to go when outbid (PEL-6 to PEL-8, PEL-26)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu
from engines.games.peloponnes.phases import auction, bidding_words
from engines.games.peloponnes.state import Lot, State

_Describe = Callable[[State, int, Lot, int], Description]


def menu(state: State, seat: int) -> Menu:
    """A choice for each tile, and last the one for no tile."""
    build = _move_bid if state.cities[seat].bid else _first_bid
    options = Each(partial(build, state, seat, auction.highest_bid(state, seat)), [*state.lots, None])
    return LazyMenu(options, bidding_words.which_tile, state, seat)


def _first_bid(state: State, seat: int, most: int, lot: Lot | None) -> Choice:
    if lot is None:
        return _stay_out(state, seat, "pass", state.pack.numbers.pass_coins)
    lowest, fixed = auction.lowest_bid(state, lot), auction.has_fixed_price(state, lot)
    token = f"buy {lot.tile.id}" if fixed else f"bid {lot.tile.id}"
    if most < lowest or lot.conquered:
        return LazyChoice(token, bidding_words.out_of_reach, state, seat, lot, blocked=True)
    if fixed:
        return _bid(state, seat, lot, lowest, token, bidding_words.purchase)
    then = partial(_amounts, state, seat, lot, range(lowest, most + 1))
    return LazyChoice(token, bidding_words.open_tile, state, seat, lot, lowest, then=then)


def _amounts(state: State, seat: int, lot: Lot, amounts: range) -> Menu:
    options = Each(partial(_amount, state, seat, lot), amounts)
    return LazyMenu(options, bidding_words.how_much, state, seat, lot, amounts, always_ask=True, bids=True)


def _amount(state: State, seat: int, lot: Lot, amount: int) -> Choice:
    return _bid(state, seat, lot, amount, str(amount), bidding_words.amount)


def _move_bid(state: State, seat: int, amount: int, lot: Lot | None) -> Choice:
    if lot is None:
        return _stay_out(state, seat, "withdraw", state.pack.numbers.withdrawal_coins)
    token = f"move {lot.tile.id}"
    if amount < auction.lowest_bid(state, lot) or lot.conquered:
        return LazyChoice(token, bidding_words.out_of_reach, state, seat, lot, blocked=True)
    return _bid(state, seat, lot, amount, token, bidding_words.moved_bid)


def _bid(state: State, seat: int, lot: Lot, amount: int, token: str, describe: _Describe) -> Choice:
    """The choice that puts the bid down, with a last question first if the tile would be lost at once."""
    if auction.is_doomed(state, seat, lot.tile, amount):
        then = partial(_confirmation, state, seat, lot, amount)
        return LazyChoice(token, describe, state, seat, lot, amount, then=then)
    play = partial(auction.place_bid, state, seat, lot, amount)
    return LazyChoice(token, describe, state, seat, lot, amount, play=play)


def _confirmation(state: State, seat: int, lot: Lot, amount: int) -> Menu:
    play = partial(auction.place_bid, state, seat, lot, amount)
    options = [partial(LazyChoice, "confirm", bidding_words.bid_anyway, play=play)]
    return LazyMenu(options, bidding_words.whether_anyway, lot.tile, amount, always_ask=True)


def _stay_out(state: State, seat: int, token: str, coins: int) -> Choice:
    play = partial(auction.stay_out, state, seat, coins)
    return LazyChoice(token, bidding_words.staying_out, state, seat, coins, play=play, passes=True)
