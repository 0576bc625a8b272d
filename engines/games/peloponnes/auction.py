"""Revealing tiles and bidding for them (PEL-4 to PEL-10)."""

from functools import partial

from engines.core.choices import Choice, Effect, Menu, Tone, confirmation
from engines.core.events import Referee
from engines.core.words import count, listing, spell, who
from engines.games.peloponnes import stores
from engines.games.peloponnes.pack import Building, Land, Tile
from engines.games.peloponnes.state import Lot, Stage, State

_MISFIT = "does not fit your last land"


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
            referee.tell(f"{tile.name} carries the supply mark.")
            state.agenda.append(Stage.SUPPLY)
    for city in state.cities:
        city.bid = None
    state.agenda += [Stage.AUCTION, Stage.PLACEMENT, Stage.INCOME, *[Stage.CHIT] * numbers.chits_per_round]
    state.agenda += [Stage.REVEAL] if state.round < len(numbers.rounds) else [Stage.SUPPLY, Stage.END]


def call_next_bidder(state: State, referee: Referee) -> None:
    """Asks the first in turn order who has not bid yet. When all have, the auction closes."""
    for seat in state.order:
        if state.cities[seat].bid is None:
            state.waiting = [seat]
            state.agenda.insert(0, Stage.AUCTION)
            return
    _close(state)


def lowest_bid(state: State, lot: Lot) -> int:
    if lot.conquest:
        return lot.tile.minimum + state.pack.numbers.conquest_surcharge
    return lot.tile.minimum if lot.bidder is None else standing_bid(state, lot) + 1


def standing_bid(state: State, lot: Lot) -> int:
    return 0 if lot.bidder is None else state.cities[lot.bidder].bid or 0


def menu(state: State, seat: int) -> Menu:
    displaced = state.cities[seat].bid
    if displaced:
        options = [partial(_move_bid, state, seat, lot, displaced) for lot in state.lots]
        prompt = f"You were outbid. Move your {count(displaced, 'coin')} to another tile, or withdraw."
        return Menu(prompt, [*options, partial(_withdraw, state, seat)])
    options = [partial(_bid, state, seat, lot) for lot in state.lots]
    return Menu(partial(_invitation, state), [*options, partial(_pass, state, seat)])


def _invitation(state: State) -> str:
    if state.solo:
        return "Buy one tile, or pass."
    conquest = (
        "conquer one at a fixed price that nobody can outbid, "
        if any(lot.conquest for lot in state.lots)
        else ""
    )
    return f"Bid on one tile, {conquest}or pass."


def _bid(state: State, seat: int, lot: Lot) -> Choice:
    city, numbers, tile = state.cities[seat], state.pack.numbers, lot.tile
    lowest, purse = lowest_bid(state, lot), stores.purse(city, numbers)
    fixed = lot.conquest or state.solo
    token = f"{'buy' if fixed else 'bid'} {tile.id}"
    if lot.conquest and lot.bidder is not None:
        return Choice(token, tile.name, blocked=f"conquered by {who(lot.bidder)}")
    if purse < lowest:
        return Choice(token, tile.name, blocked=f"needs {count(lowest, 'coin')}, you can pay {purse}")
    if fixed:
        return _with_powers(_offer(state, seat, lot, lowest, token, f"{tile.name} for {lowest}"), tile)

    def prompt() -> str:
        text = f"How many coins for {tile.name}? You have {city.coins}."
        if purse > city.coins:
            text += f" Each one beyond that takes {numbers.luxury_per_good} luxury."
        if lot.bidder is not None:
            text += f" {who(lot.bidder)} has bid {lowest - 1}."
        if any(other.bid is None for other in state.cities if other is not city):
            text += " You cannot raise later."
        return f"{text}\n{tile.text}"

    def amounts() -> Menu:
        options = [partial(_offer, state, seat, lot, n, str(n), str(n)) for n in range(lowest, purse + 1)]
        return Menu(prompt, options, always_ask=True)

    misfit = isinstance(tile, Land) and not city.fits(tile)
    detail = _MISFIT if misfit else ""
    tone = Tone.RISKY if misfit else Tone.USUAL
    return _with_powers(Choice(token, tile.name, detail, then=amounts, tone=tone), tile)


def _with_powers(choice: Choice, tile: Tile) -> Choice:
    """The picture spells out a single protection, and has only signs for any other power."""
    if tile.choice or tile.loses_once or tile.loses_each_round or tile.any_land or tile.protections[1:]:
        choice.detail = "; ".join(filter(None, (spell(choice.detail), *tile.powers())))
    return choice


def _move_bid(state: State, seat: int, lot: Lot, amount: int) -> Choice:
    token, name = f"move {lot.tile.id}", lot.tile.name
    if lot.conquest and lot.bidder is not None:
        return Choice(token, name, blocked=f"conquered by {who(lot.bidder)}")
    if amount < (lowest := lowest_bid(state, lot)):
        return Choice(token, name, blocked=f"needs {count(lowest, 'coin')}, your bid is {amount}")
    return _with_powers(_offer(state, seat, lot, amount, token, name), lot.tile)


def _offer(state: State, seat: int, lot: Lot, amount: int, token: str, label: str) -> Choice:
    """The choice that puts the bid down, with a warning first if the tile would be lost."""
    play = partial(_place_bid, state, seat, lot, amount)
    danger = _danger(state, seat, lot.tile, amount)
    short = amount - state.cities[seat].coins
    # Among amounts, the question itself says what luxury they take.
    among_amounts = not (lot.conquest or state.solo or state.cities[seat].bid)
    note = f"uses {short * state.pack.numbers.luxury_per_good} luxury" if short > 0 else ""
    if not danger:
        return Choice(token, label, "" if among_amounts else note, play=play)
    warning = f"If you win {lot.tile.name}, you pay for it and lose it: {danger}."
    then = partial(confirmation, warning, "Bid anyway", play, Tone.RISKY)
    note = _MISFIT if isinstance(lot.tile, Land) else "you could not build it"
    return Choice(token, label, "" if among_amounts else note, then=then, tone=Tone.RISKY)


def _danger(state: State, seat: int, tile: Tile, amount: int) -> str:
    city = state.cities[seat]
    if isinstance(tile, Land) and not city.fits(tile):
        last = city.lands[-1]
        return f"it must produce {listing(sorted(last.produces), 'or')}, as your {last.name} does"
    if isinstance(tile, Building) and amount >= city.coins:
        after = city.clone()
        stores.pay(after, stores.ONE_COIN, state.pack.numbers, amount)
        if not any(
            stores.can_pay(after, price, state.pack.numbers) for price in (tile.cost, stores.ONE_COIN)
        ):
            return f"you cannot pay its {tile.cost}, and would have no coin left to mark it as unfinished"
    return ""


def _place_bid(state: State, seat: int, lot: Lot, amount: int, referee: Referee) -> None:
    city, outbid, name = state.cities[seat], lot.bidder, lot.tile.name
    if lot.conquest or state.solo:
        text = f"{'conquers' if lot.conquest else 'buys'} {name} for {count(amount, 'coin')}"
    else:
        text = f"moves the bid of {amount} to {name}" if city.bid else f"bids {amount} on {name}"
    city.bid, lot.bidder = amount, seat
    state.done(seat)
    if outbid is not None:
        state.waiting.append(outbid)
        text += f", outbidding {who(outbid)}"
    referee.tell(f"{who(seat)} {text}.")


def _pass(state: State, seat: int) -> Choice:
    coins = state.pack.numbers.pass_coins
    play = _stay_out(state, seat, coins, "passes")
    return Choice("pass", f"Pass (+{count(coins, 'coin')})", play=play, tone=Tone.QUIET)


def _withdraw(state: State, seat: int) -> Choice:
    coins = state.pack.numbers.withdrawal_coins
    play = _stay_out(state, seat, coins, "withdraws")
    return Choice("withdraw", f"Withdraw (+{count(coins, 'coin')})", play=play, tone=Tone.QUIET)


def _stay_out(state: State, seat: int, coins: int, verb: str) -> Effect:
    def play(referee: Referee) -> None:
        state.cities[seat].bid = 0
        state.cities[seat].coins += coins
        state.done(seat)
        referee.tell(f"{who(seat)} {verb} and takes {count(coins, 'coin')}.")

    return play


def _close(state: State) -> None:
    state.order.sort(key=lambda seat: -(state.cities[seat].bid or 0))
    for lot in state.lots:
        if lot.bidder is None:
            state.gone.append(lot.tile)
        else:
            city = state.cities[lot.bidder]
            stores.pay(city, stores.ONE_COIN, state.pack.numbers, standing_bid(state, lot))
            city.won = lot.tile
    state.lots = []
