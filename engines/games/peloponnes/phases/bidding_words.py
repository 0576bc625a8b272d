"""How the auction's questions and choices are put to a person."""

from functools import partial

from engines.core.choices import GOES_ON, Description, Presume, Question, Tone
from engines.core.claims import Claim, gained, spent
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.messages import Joined, Listing, Message, Text, Wordings, name_of, resolved
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Land, Tile
from engines.games.peloponnes.phases import auction, costs, debts, forecast, resources, tiles
from engines.games.peloponnes.phases.question_subjects import Amount, Auction, DoomedBid
from engines.games.peloponnes.state import Lot, State

_AMOUNT_BUTTONS, _LUXURY_BUTTONS, _IN_A_LIST = 6, 2, 25


def which_tile(state: State, seat: int) -> Question:
    if displaced := state.cities[seat].bid:
        return Question(
            Message("Where do you move your {coins}?", coins=words.coins(displaced)), Auction(displaced)
        )
    prompt = Message("Which tile do you buy?") if state.solo else Message("Which tile do you want?")
    return Question(prompt, Auction(), partial(_lowest_bids, state, seat), otherwise=Message("Bid more…"))


def how_much(state: State, seat: int, lot: Lot, amounts: range) -> Question:
    prompt = Message("What do you bid on {tile}?", tile=lot.tile)
    final = Message("You cannot raise later.") if auction.still_to_bid(state, seat) else ""
    higher = partial(
        _higher_bids, state, seat, lot, amounts[len(on_buttons(state, seat, amounts)) :][:_IN_A_LIST]
    )
    return Question(Joined([prompt, final]), Amount(lot.tile, amounts[0]), form=higher)


def on_buttons(state: State, seat: int, amounts: range) -> range:
    """The bids that get a button. Few of them take luxury, since such a one fills a row. The rest are in a list."""
    in_coins = sum(bid <= state.cities[seat].coins for bid in amounts)
    return amounts[: min(_AMOUNT_BUTTONS, in_coins + _LUXURY_BUTTONS)]


def whether_anyway(tile: Tile, bid: int) -> Question:
    prompt = Message("If you win {tile}, you pay for it and lose it. Do you bid anyway?", tile=tile)
    return Question(prompt, DoomedBid(tile, bid))


def _higher_bids(state: State, seat: int, lot: Lot, amounts: range) -> Form | None:
    bids = {n: amount(state, seat, lot, n) for n in amounts}
    answers = [
        Answer(Message("{choice}: {outcome}", choice=bid.label, outcome=resolved(bid.outcome)), (str(n),))
        for n, bid in bids.items()
    ]
    field = Field(Message("A higher bid…"), answers)
    return Form(Message("A higher bid"), [field], replaces=True) if answers else None


def _bids_last(state: State, seat: int) -> bool:
    return seat == state.order[-1]


def _lowest_bids(state: State, seat: int) -> list[Shortcut]:
    """A button for each lowest bid of the last bidder. Nobody can outbid them, so that bid is the usual one."""
    if state.solo or not _bids_last(state, seat):
        return []
    lowest = [(lot, auction.lowest_bid(state, lot)) for lot in auction.within_reach(state, seat)]
    return [
        Shortcut(name_of(lot.tile), (f"bid {lot.tile.id}", str(n)), _price(state, seat, lot, n))
        for lot, n in lowest
        if not (lot.conquest or auction.is_doomed(state, seat, lot.tile, n))
    ]


def out_of_reach(state: State, seat: int, lot: Lot) -> Description:
    lowest, most = words.coins(auction.lowest_bid(state, lot)), auction.highest_bid(state, seat)
    if lot.conquest and lot.bidder is not None:
        reason = Message("conquered by {player}", player=who(lot.bidder))
    elif state.cities[seat].bid:
        reason = Message("needs {coins}, your bid is {n}", coins=lowest, n=most)
    else:
        reason = Message("needs {coins}, you can pay {n}", coins=lowest, n=most)
    return Description(name_of(lot.tile), reason=reason)


def open_tile(state: State, seat: int, lot: Lot, lowest: int) -> Description:
    bid = _claimed_bid(seat, lot, lowest)
    outcome = Wordings(Message("bid from {n}…", n=bid), Message("bid…"), GOES_ON)
    described = _bid(state, seat, lot, lowest, name_of(lot.tile), outcome, label_has_price=False)
    described.warning = ""  # each amount has its own
    described.presume = Presume.FIRST if _bids_last(state, seat) else Presume.NOTHING
    return described


def purchase(state: State, seat: int, lot: Lot, price: int) -> Description:
    tile, claimed = lot.tile, _claimed_bid(seat, lot, price)
    label = Wordings(
        Message("{tile} for {n}", tile=tile, n=claimed),
        Message("{tile} ({n})", tile=tile, n=claimed),
    )
    return _bid(state, seat, lot, price, label, _with_luxury(state, seat, price))


def amount(state: State, seat: int, lot: Lot, bid: int) -> Description:
    label: Text = Message("Bid {n}", n=_claimed_bid(seat, lot, bid))
    if bid > state.cities[seat].coins:
        label = Wordings(label, str(bid))  # its outcome is long
    described = _bid(state, seat, lot, bid, label, _what_is_left(state, seat, bid))
    described.detail = ""
    return described


def moved_bid(state: State, seat: int, lot: Lot, bid: int) -> Description:
    return _bid(
        state, seat, lot, bid, name_of(lot.tile), _price(state, seat, lot, bid), label_has_price=False
    )


def bid_anyway() -> Description:
    return Description(Message("Bid anyway"), tone=Tone.RISKY)


def _bid(
    state: State, seat: int, lot: Lot, bid: int, label: Text, outcome: Text, *, label_has_price: bool = True
) -> Description:
    tile = lot.tile
    if not auction.is_doomed(state, seat, tile, bid):
        return Description(label, tile.text, outcome, warning=partial(debt_warning, state, seat, tile, bid))

    def is_lost(after: State) -> bool:
        return not tiles.can_place(_closed(after).cities[seat], tile, after.pack.numbers)

    if isinstance(tile, Land):
        outcome = Wordings(Message("does not fit…"), Message("no fit…"))
    elif label_has_price:
        outcome = Message("no coin left to build…")
    else:
        priced = Message("at {n}, no coin to build…", n=_claimed_bid(seat, lot, bid))
        outcome = Wordings(priced, Message("no coin to build…"))
    detail = Joined([why_doomed(state, seat, tile), tile.text])
    return Description(label, detail, outcome, tone=Tone.RISKY, promise=is_lost)


def _closed(state: State) -> State:
    """A copy in which every standing bid has won. What a bid is said to cost is measured there."""
    copy = state.clone()
    auction.close(copy)
    return copy


def _held_after_the_close(seat: int, good: Good, state: State) -> int:
    return costs.holding(seat, good)(_closed(state))


def _claimed_bid(seat: int, lot: Lot, bid: int) -> Claim:
    def standing(after: State) -> int:
        own = (each for each in after.lots if each.tile is lot.tile and each.bidder == seat)
        return sum(auction.standing_bid(after, each) for each in own)

    return Claim(bid, standing)


def _price(state: State, seat: int, lot: Lot, bid: int) -> Text:
    n = _claimed_bid(seat, lot, bid)
    in_full = Message("conquer for {n}", n=n) if lot.conquest else Message("bid {n}", n=n)
    return _with_luxury(state, seat, bid) or Wordings(in_full, Message("for {n}", n=n))


def _what_is_left(state: State, seat: int, bid: int) -> Text:
    city = auction.after_paying(state, seat, bid)
    coins = Claim(city.coins, partial(_held_after_the_close, seat, Good.COINS))
    if bid <= state.cities[seat].coins:
        return Message("keep {n}", n=coins)
    luxury = Claim(city.luxury, partial(_held_after_the_close, seat, Good.LUXURY))
    kept = words.amounts([(Good.COINS, coins), (Good.LUXURY, luxury)], "commas")
    return Wordings(Message("keep {goods}", goods=kept), Message("keep {goods}", goods=words.luxury(luxury)))


def _with_luxury(state: State, seat: int, bid: int) -> Text:
    """How the bid is paid, if coins alone are too few."""
    city = state.cities[seat]
    if bid <= city.coins:
        return ""
    paid = resources.payment(city, resources.ONE_COIN, state.pack.numbers, bid)
    return costs.on_a_button(
        [(good, spent(n, partial(_held_after_the_close, seat, good), state)) for good, n in paid]
    )


def why_doomed(state: State, seat: int, tile: Tile) -> Text:
    """Why the tile would be lost as soon as it is won."""
    if isinstance(tile, Building):
        return Message("You could neither pay its {cost} nor put a coin on it.", cost=tile.cost.text)
    last = state.cities[seat].lands[-1]
    return Message(
        "It must produce {goods}, as your {land} does.", goods=words.any_of(sorted(last.produces)), land=last
    )


def debt_warning(state: State, seat: int, tile: Tile, bid: int) -> Text:
    """The warning for a building that must stay unfinished, if a supply round may precede a tile that could help."""
    if not (isinstance(tile, Building) and forecast.supply_is_near(state)):
        return ""
    city = auction.after_paying(state, seat, bid)
    if resources.can_pay(city, tile.cost, state.pack.numbers):
        return ""
    why = debts.warning(state, city, tile)
    return why and Joined([Message("You cannot build {tile} now.", tile=tile), why])


def staying_out(state: State, seat: int, coins: int) -> Description:
    taken = words.coins(gained(coins, costs.holding(seat, Good.COINS), state))
    if state.cities[seat].bid:
        label = Wordings(Message("Withdraw (+{coins})", coins=taken), Message("Withdraw"))
    else:
        label = Wordings(Message("Pass (+{coins})", coins=taken), Message("Pass"))
    detail: Text
    if state.solo or state.last_round:
        detail = Message("no tile this round")
    else:
        detail = Message("no tile this round, and in the next you bid after those who won one")
    if state.cities[seat].bid:
        detail = Joined([Message("you get your bid back"), detail], "; ")
    return Description(label, detail, warning=partial(_last_chance, state, seat), tone=Tone.QUIET)


def _last_chance(state: State, seat: int) -> Text:
    """The warning against staying out of the last auction, in which coins are saved for nothing."""
    if not state.last_round:
        return ""
    displaced = state.cities[seat].bid
    prices = [
        (lot.tile, displaced or auction.lowest_bid(state, lot)) for lot in auction.within_reach(state, seat)
    ]
    lasting = [
        tile
        for tile, n in prices
        if not (
            auction.is_doomed(state, seat, tile, n)
            or debt_warning(state, seat, tile, n)
            or forecast.at_supply(state, forecast.if_won(state, seat, tile, n)).loses_one_like(tile)
        )
    ]
    if not lasting:
        return ""
    return Message(
        "This is the last auction, and {coins} kept give only 1 prestige. You could still get {tiles}.",
        coins=words.coins(state.pack.numbers.coins_per_prestige),
        tiles=Listing(lasting, "or"),
    )
