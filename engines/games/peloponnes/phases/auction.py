"""Revealing tiles, and what a bid or a pass does (PEL-4 to PEL-10). `bidding` asks the questions."""

from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import Lot, Stage, State


def reveal(state: State, referee: Referee) -> None:
    numbers = state.pack.numbers
    stack = [tile for tile in state.unseen if tile.stack == numbers.rounds[state.round]]
    state.round += 1
    referee.announce(f"Round {state.round} of {len(numbers.rounds)}")
    for position in range(numbers.tiles_per_round):
        tile = referee.chance.draw(stack)
        state.unseen.remove(tile)
        state.lots.append(Lot(tile, conquest=not state.solo and position >= len(state.cities)))
        if tile.supply:
            referee.explain("supply")
            referee.tell(f"{tile.name} has the supply mark, so a supply round comes first.")
            state.agenda.append(Stage.SUPPLY)
    for city in state.cities:
        city.bid = None
    state.agenda += [Stage.AUCTION, Stage.PLACEMENT, Stage.INCOME, *[Stage.CHIT] * numbers.chits_per_round]
    state.agenda += [Stage.SUPPLY, Stage.END] if state.last_round else [Stage.REVEAL]
    if not referee.silent:
        _teach(state, referee)


def _teach(state: State, referee: Referee) -> None:
    """What a learner needs before this round's bid. The first rounds have lessons enough of their own."""
    referee.explain("score")
    if any(city.lands for city in state.cities):
        referee.explain("fit")
    if state.round > 2 and any(lot.tile.choice for lot in state.lots):
        referee.explain("choice")
    if state.last_round or state.round + 1 in state.supply_rounds():
        referee.explain("supply")
    if state.last_round:
        referee.explain("ending")


def call_next_bidder(state: State, referee: Referee) -> None:
    """Asks the first in turn order who has not bid yet. When all have, the auction closes."""
    for seat in state.order:
        if state.cities[seat].bid is None:
            state.waiting = [seat]
            state.agenda.insert(0, Stage.AUCTION)
            return
    _close(state, referee)


def lowest_bid(state: State, lot: Lot) -> int:
    if lot.conquest:
        return lot.tile.minimum + state.pack.numbers.conquest_surcharge
    return lot.tile.minimum if lot.bidder is None else standing_bid(state, lot) + 1


def standing_bid(state: State, lot: Lot) -> int:
    return 0 if lot.bidder is None else state.cities[lot.bidder].bid or 0


def still_to_bid(state: State, seat: int) -> list[int]:
    """The seat's rivals who have not had their turn."""
    return [other for other in state.order if other != seat and state.cities[other].bid is None]


def safe_bid(state: State, seat: int) -> int:
    """The amount from which nobody can outbid the seat. A bid that is moved is lower than the one that beat it."""
    purses = (resources.purse(state.cities[other], state.pack.numbers) for other in still_to_bid(state, seat))
    return max(purses, default=0)


def within_reach(state: State, seat: int) -> list[Lot]:
    """The tiles that the seat can bid on, or move its bid to."""
    city = state.cities[seat]
    most = city.bid or resources.purse(city, state.pack.numbers)
    return [lot for lot in state.lots if not lot.conquered and lowest_bid(state, lot) <= most]


def place_bid(state: State, seat: int, lot: Lot, amount: int, referee: Referee) -> None:
    if not referee.silent:
        plain = lot.bidder is None and not (state.solo or state.cities[seat].bid)
        referee.tell(_bid_in_words(state, seat, lot, amount), routine=plain)
    outbid = lot.bidder
    state.cities[seat].bid, lot.bidder = amount, seat
    state.done(seat)
    if outbid is not None:
        referee.explain("outbid")
        state.waiting.append(outbid)


def _bid_in_words(state: State, seat: int, lot: Lot, amount: int) -> str:
    name, coins = lot.tile.name, count(amount, "coin")
    if state.solo:
        return f"{who(seat)} buys {name} for {_payment(state, seat, amount)}."
    if lot.conquest:
        return f"{who(seat)} conquers {name} for {coins}."
    deed = f"moves the bid of {coins} to {name}" if state.cities[seat].bid else f"bids {coins} on {name}"
    return f"{who(seat)} {deed}{'' if lot.bidder is None else f', outbidding {who(lot.bidder)}'}."


def stay_out(state: State, seat: int, coins: int, referee: Referee) -> None:
    """A pass, or the withdrawal of a bid."""
    city = state.cities[seat]
    if not referee.silent:
        deed = f"{who(seat)} {'withdraws' if city.bid else 'passes'} and takes {count(coins, 'coin')}"
        why = f"a bid of {city.bid} is enough for no other tile" if city.bid else "every tile costs too much"
        referee.tell(f"{deed}." if within_reach(state, seat) else f"{deed}, as {why}.")
    city.bid = 0
    city.coins += coins
    state.done(seat)


def _payment(state: State, seat: int, amount: int) -> str:
    return resources.payment_text(state.cities[seat], resources.ONE_COIN, state.pack.numbers, amount)


def _close(state: State, referee: Referee) -> None:
    numbers = state.pack.numbers
    state.order.sort(key=lambda seat: -(state.cities[seat].bid or 0))
    if not referee.silent and not state.solo:
        for lot in state.lots:
            if lot.bidder is not None:
                paid = _payment(state, lot.bidder, standing_bid(state, lot))
                referee.tell(f"{who(lot.bidder)} wins {lot.tile.name} for {paid}.")
    for city in state.cities:
        city.lost_tiles = city.lost_goods = ()
    for lot in state.lots:
        if lot.bidder is None:
            state.gone.append(lot.tile)
            continue
        city = state.cities[lot.bidder]
        lot.paid = city.bid or 0
        resources.pay(city, resources.ONE_COIN, numbers, lot.paid)
        city.won = lot.tile
    state.last_auction, state.lots = tuple(state.lots), []
