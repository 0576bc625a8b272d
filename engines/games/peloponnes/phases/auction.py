"""Revealing tiles, and what a bid or a pass does (PEL-4 to PEL-10). `bidding` has the choices."""

from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.pack import Building, Tile
from engines.games.peloponnes.phases import costs, news, resources, tiles
from engines.games.peloponnes.state import City, Lot, Stage, State


def reveal(state: State, referee: Referee) -> None:
    if state.round and not referee.silent:
        news.close_round(state, referee)
    numbers = state.pack.numbers
    name = numbers.rounds[state.round]
    stack = [tile for tile in state.unseen if tile.stack == name]
    open_row = numbers.tiles_per_round if state.solo else len(state.cities)
    state.round += 1
    for position in range(numbers.tiles_per_round):
        tile = referee.chance.draw(stack)
        state.unseen.remove(tile)
        state.lots.append(Lot(tile, position >= open_row))
        if tile.supply:
            state.agenda.append(Stage.SUPPLY)
    for city in state.cities:
        city.bid = None
    state.agenda += [Stage.AUCTION, Stage.PLACEMENT, Stage.INCOME, *[Stage.CHIT] * numbers.chits_per_round]
    state.agenda += [Stage.SUPPLY, Stage.END] if state.last_round else [Stage.REVEAL]
    if not referee.silent:
        news.open_round(state, referee)


def call_next_bidder(state: State, referee: Referee) -> None:
    """Asks the first in turn order who has not bid yet. When all have, the auction closes."""
    if not referee.silent and state.cities[state.order[0]].bid is None:
        news.open_auction(state, referee)
    for seat in state.order:
        if state.cities[seat].bid is None:
            state.waiting = [seat]
            state.agenda.insert(0, Stage.AUCTION)
            return
    if not referee.silent:
        _tell_of_wins(state, referee)
    close(state)


def close(state: State) -> None:
    """Sets the new turn order, and has each standing bid paid for its tile."""
    state.order.sort(key=lambda seat: -(state.cities[seat].bid or 0))
    for city in state.cities:
        city.lost_tiles = city.lost_goods = ()
    for lot in state.lots:
        if lot.bidder is None:
            state.gone.append(lot.tile)
            continue
        city = state.cities[lot.bidder]
        lot.paid = city.bid or 0
        resources.pay(city, resources.ONE_COIN, state.pack.numbers, lot.paid)
        city.won = lot.tile
    state.last_auction, state.lots = tuple(state.lots), []


def has_fixed_price(state: State, lot: Lot) -> bool:
    return lot.conquest or state.solo


def lowest_bid(state: State, lot: Lot) -> int:
    if lot.conquest:
        return lot.tile.minimum + state.pack.numbers.conquest_surcharge
    return lot.tile.minimum if lot.bidder is None else standing_bid(state, lot) + 1


def standing_bid(state: State, lot: Lot) -> int:
    return 0 if lot.bidder is None else state.cities[lot.bidder].bid or 0


def highest_bid(state: State, seat: int) -> int:
    """All that the seat could pay, or after being outbid the bid that it must move unchanged."""
    city = state.cities[seat]
    return city.bid or resources.purse(city, state.pack.numbers)


def still_to_bid(state: State, seat: int) -> list[int]:
    """The seat's rivals who have not had their turn."""
    return [other for other in state.order if other != seat and state.cities[other].bid is None]


def safe_bid(state: State, seat: int) -> int:
    """The amount from which nobody can outbid the seat. A bid that is moved is lower than the one that beat it."""
    purses = (resources.purse(state.cities[other], state.pack.numbers) for other in still_to_bid(state, seat))
    return max(purses, default=0)


def within_reach(state: State, seat: int) -> list[Lot]:
    """The tiles that the seat can bid on, or move its bid to."""
    most = highest_bid(state, seat)
    return [lot for lot in state.lots if not lot.conquered and lowest_bid(state, lot) <= most]


def after_paying(state: State, seat: int, amount: int) -> City:
    """A copy of the seat's city that has paid the bid."""
    city = state.cities[seat].clone()
    resources.pay(city, resources.ONE_COIN, state.pack.numbers, amount)
    return city


def is_doomed(state: State, seat: int, tile: Tile, amount: int) -> bool:
    """Whether the tile would be lost as soon as it is won for that amount."""
    city = state.cities[seat]
    if amount >= city.coins and isinstance(tile, Building):
        city = after_paying(state, seat, amount)
    return not tiles.can_place(city, tile, state.pack.numbers)


def place_bid(state: State, seat: int, lot: Lot, amount: int, referee: Referee) -> None:
    if not referee.silent:
        _tell_of_bid(state, seat, lot, amount, referee)
    outbid = lot.bidder
    state.cities[seat].bid, lot.bidder = amount, seat
    state.done(seat)
    if outbid is not None:
        state.waiting.append(outbid)


def stay_out(state: State, seat: int, coins: int, referee: Referee) -> None:
    """A pass, or the withdrawal of a bid."""
    if not referee.silent:
        is_forced = not within_reach(state, seat)  # so it is played unasked, and must not go unseen
        referee.tell(_staying_out(state, seat, words.coins(coins)), vital=is_forced)
    city = state.cities[seat]
    city.bid = 0
    city.coins += coins
    state.done(seat)


def _tell_of_bid(state: State, seat: int, lot: Lot, amount: int, referee: Referee) -> None:
    """A fixed price settles the matter. Any other bid is only a step, and the close tells who has won."""
    player, tile, bid = who(seat), lot.tile, words.coins(amount)
    if state.solo:
        told = Message(
            "{player} buys {tile} for {price}.", player=player, tile=tile, price=_paid(state, seat, amount)
        )
    elif lot.conquest:
        told = Message(
            "{player} conquers {tile} for {price}.",
            player=player,
            tile=tile,
            price=_paid(state, seat, amount),
        )
    elif lot.bidder is not None:
        told = Message(
            "{player} outbids {rival} on {tile}, with {n}.",
            player=player,
            rival=who(lot.bidder),
            tile=tile,
            n=amount,
        )
    elif state.cities[seat].bid:
        told = Message("{player} moves the bid of {n} to {tile}.", player=player, n=amount, tile=tile)
    else:
        told = Message("{player} bids {coins} on {tile}.", player=player, coins=bid, tile=tile)
    referee.tell(told, routine=not has_fixed_price(state, lot))


def _tell_of_wins(state: State, referee: Referee) -> None:
    for lot in state.lots:
        if lot.bidder is not None and not has_fixed_price(state, lot):
            price = _paid(state, lot.bidder, standing_bid(state, lot))
            referee.tell(
                Message(
                    "{player} wins {tile} for {price}.", player=who(lot.bidder), tile=lot.tile, price=price
                )
            )


def _staying_out(state: State, seat: int, coins: Text) -> Text:
    player, has_a_choice = who(seat), within_reach(state, seat)
    if state.cities[seat].bid:
        if has_a_choice:
            return Message(
                "{player} is outbid, and takes the bid back plus {coins}.", player=player, coins=coins
            )
        return Message(
            "{player} is outbid, and has to take the bid back plus {coins}.",
            player=player,
            coins=coins,
        )
    if has_a_choice:
        return Message("{player} passes and takes {coins}.", player=player, coins=coins)
    return Message("{player} can afford no tile, and takes {coins}.", player=player, coins=coins)


def _paid(state: State, seat: int, amount: int) -> Text:
    return costs.payment(state.cities[seat], resources.ONE_COIN, state.pack.numbers, amount)
