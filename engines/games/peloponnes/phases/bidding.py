"""The auction's questions: which tile, how much, and where to go when outbid (PEL-6 to PEL-8, PEL-26)."""

from functools import partial

from engines.core.choices import Choice, Menu, Presume, Tone, confirmation
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import count, listing, who
from engines.games.peloponnes.pack import Building, Land, Tile
from engines.games.peloponnes.phases import auction, debts, resources
from engines.games.peloponnes.phases.question_subjects import Amount, Auction, DoomedBid
from engines.games.peloponnes.state import City, Lot, State

AMOUNT_BUTTONS = 9  # higher bids are in a list
_FIRST_BID = Auction()


def menu(state: State, seat: int) -> Menu:
    if displaced := state.cities[seat].bid:
        options = [partial(_move_bid, state, seat, lot, displaced) for lot in state.lots]
        options.append(partial(_withdraw, state, seat))
        return Menu(partial(_where_to, displaced), options, about=Auction(displaced))
    options = [partial(_bid, state, seat, lot) for lot in state.lots]
    options.append(partial(_pass, state, seat))
    return Menu(
        "Which tile do you buy? A pass gets no tile."
        if state.solo
        else "Which tile do you want? A pass gets no tile.",
        options,
        otherwise="Other amount…",
        about=_FIRST_BID,
        shortcuts=lambda: _lowest_bids(state, seat),
    )


def _where_to(amount: int) -> str:
    return (
        f"You were outbid. Where do you move your {count(amount, 'coin')}? If you withdraw, you get no tile."
    )


def _bids_last(state: State, seat: int) -> bool:
    return seat == state.order[-1]


def _lowest_bids(state: State, seat: int) -> list[Shortcut]:
    """A button for each lowest bid of the last bidder. Nobody can outbid them, so that bid is the usual one."""
    if state.solo or not _bids_last(state, seat):
        return []
    city = state.cities[seat]
    lowest = [(lot, auction.lowest_bid(state, lot)) for lot in auction.within_reach(state, seat)]
    return [
        Shortcut(
            lot.tile.name,
            (f"bid {lot.tile.id}", str(n)),
            _with_luxury(state, city, n, lot.tile.name) or f"bid {n}",
        )
        for lot, n in lowest
        if not lot.conquest and not danger(state, seat, lot.tile, n)
    ]


def _bid(state: State, seat: int, lot: Lot) -> Choice:
    city, tile = state.cities[seat], lot.tile
    lowest, purse = auction.lowest_bid(state, lot), resources.purse(city, state.pack.numbers)
    fixed = lot.conquest or state.solo
    token = f"{'buy' if fixed else 'bid'} {tile.id}"
    if lot.conquest and lot.bidder is not None:
        return Choice(token, tile.name, blocked=f"conquered by {who(lot.bidder)}")
    if purse < lowest:
        return Choice(token, tile.name, blocked=f"needs {count(lowest, 'coin')}, you can pay {purse}")
    if fixed:
        return _offer(state, seat, lot, lowest, token, f"{tile.name} for {lowest}")
    misfit = isinstance(tile, Land) and not city.fits(tile)
    return Choice(
        token,
        tile.name,
        tile.text,
        then=partial(_amounts, state, seat, lot, lowest, purse),
        tone=Tone.RISKY if misfit else Tone.USUAL,
        presume=Presume.FIRST if _bids_last(state, seat) else Presume.NOTHING,
        outcome="does not fit" if misfit else f"from {lowest}",
    )


def _amounts(state: State, seat: int, lot: Lot, lowest: int, purse: int) -> Menu:
    def prompt() -> str:
        final = " You cannot raise later." if auction.still_to_bid(state, seat) else ""
        return f"How many coins do you bid on {lot.tile.name}?{final}"

    def higher() -> Form | None:
        city, amounts = state.cities[seat], range(lowest + AMOUNT_BUTTONS, purse + 1)[:25]
        answers = [Answer(f"Bid {n}: {_what_is_left(state, city, n)}", (str(n),)) for n in amounts]
        return Form("A higher bid", [Field("A higher bid…", answers)], replaces=True) if answers else None

    options = [partial(_amount, state, seat, lot, n) for n in range(lowest, purse + 1)]
    return Menu(prompt, options, always_ask=True, about=Amount(lot.tile, lowest), form=higher, bids=True)


def _amount(state: State, seat: int, lot: Lot, amount: int) -> Choice:
    choice = _offer(state, seat, lot, amount, str(amount), f"Bid {amount}")
    choice.detail = ""
    if choice.play:
        choice.outcome = partial(_what_is_left, state, state.cities[seat], amount)
    return choice


def _what_is_left(state: State, city: City, amount: int) -> str:
    return _with_luxury(state, city, amount, f"Bid {amount}") or f"keep {city.coins - amount}"


def _with_luxury(state: State, city: City, amount: int, label: str) -> str:
    """How the bid is paid, if coins alone are too few."""
    if amount <= city.coins:
        return ""
    return resources.brief_payment(label, city, resources.ONE_COIN, state.pack.numbers, amount)


def _move_bid(state: State, seat: int, lot: Lot, amount: int) -> Choice:
    token, name = f"move {lot.tile.id}", lot.tile.name
    if lot.conquest and lot.bidder is not None:
        return Choice(token, name, blocked=f"conquered by {who(lot.bidder)}")
    if amount < (lowest := auction.lowest_bid(state, lot)):
        return Choice(token, name, blocked=f"needs {count(lowest, 'coin')}, your bid is {amount}")
    choice = _offer(state, seat, lot, amount, token, name)
    if choice.play and amount <= state.cities[seat].coins:
        choice.outcome = f"{'conquer for' if lot.conquest else 'bid'} {amount}"
    return choice


def _offer(state: State, seat: int, lot: Lot, amount: int, token: str, label: str) -> Choice:
    """The choice that puts the bid down, with a last question first if the tile would be lost at once."""
    play, tile = partial(auction.place_bid, state, seat, lot, amount), lot.tile
    if why := danger(state, seat, tile, amount):
        prompt = f"If you win {tile.name}, you pay for it and lose it: {why}. Do you bid anyway?"
        then = partial(confirmation, prompt, "Bid anyway", play, Tone.RISKY, DoomedBid(tile, amount))
        outcome = "does not fit" if isinstance(tile, Land) else "cannot build"
        return Choice(token, label, tile.text, then=then, tone=Tone.RISKY, outcome=outcome)
    return Choice(
        token,
        label,
        tile.text,
        play=play,
        outcome=lambda: _with_luxury(state, state.cities[seat], amount, label),
        warning=lambda: _debt_warning(state, seat, tile, amount),
    )


def after_paying(state: State, seat: int, amount: int) -> City:
    """A copy of the seat's city that has paid the bid."""
    city = state.cities[seat].clone()
    resources.pay(city, resources.ONE_COIN, state.pack.numbers, amount)
    return city


def danger(state: State, seat: int, tile: Tile, amount: int) -> str:
    """Why the tile would be lost as soon as it is won. Empty if it would not."""
    city, numbers = state.cities[seat], state.pack.numbers
    if isinstance(tile, Land):
        if city.fits(tile):
            return ""
        last = city.lands[-1]
        return f"it must produce {listing(sorted(last.produces), 'or')}, as your {last.name} does"
    if amount >= city.coins and isinstance(tile, Building):
        after = after_paying(state, seat, amount)
        if not (
            resources.can_pay(after, tile.cost, numbers)
            or resources.can_pay(after, resources.ONE_COIN, numbers)
        ):
            return f"you cannot pay its {tile.cost}, and would have no coin left to mark it as unfinished"
    return ""


def _debt_warning(state: State, seat: int, tile: Tile, amount: int) -> str:
    """The warning for a building that must stay unfinished, if a supply round may precede a tile that could help."""
    if not isinstance(tile, Building) or debts.incomes_before_supply(state) > 1:
        return ""
    after = after_paying(state, seat, amount)
    if resources.can_pay(after, tile.cost, state.pack.numbers):
        return ""
    why = debts.warning(state, after, tile)
    return why and f"You cannot build {tile.name} now. {why}"


def _pass(state: State, seat: int) -> Choice:
    return _stay_out(state, seat, "pass", "Pass", state.pack.numbers.pass_coins)


def _withdraw(state: State, seat: int) -> Choice:
    return _stay_out(state, seat, "withdraw", "Withdraw", state.pack.numbers.withdrawal_coins)


def _stay_out(state: State, seat: int, token: str, verb: str, coins: int) -> Choice:
    return Choice(
        token,
        f"{verb} (+{count(coins, 'coin')})",
        "no tile this round"
        if state.solo
        else "no tile this round, and you bid after the others in the next",
        play=partial(auction.stay_out, state, seat, coins),
        tone=Tone.QUIET,
        passes=True,
        warning=lambda: _last_chance(state, seat),
    )


def _last_chance(state: State, seat: int) -> str:
    """The warning against staying out of the last auction, in which coins are saved for nothing."""
    if not state.last_round:
        return ""
    displaced = state.cities[seat].bid
    prices = [
        (lot.tile, displaced or auction.lowest_bid(state, lot)) for lot in auction.within_reach(state, seat)
    ]
    names = [t.name for t, n in prices if not (danger(state, seat, t, n) or _debt_warning(state, seat, t, n))]
    if not names:
        return ""
    return (
        f"This is the last auction, and {count(state.pack.numbers.coins_per_prestige, 'coin')} kept give only "
        f"1 prestige. You could still get {listing(names, 'or')}."
    )
