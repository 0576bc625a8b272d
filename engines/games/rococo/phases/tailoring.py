"""Choosing a garment and the silk for it, and selling it (ROC-14, ROC-15)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.claims import Claim
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings, name_of
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Good, Material, Rank
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.phases import forecasts, renting, silk, tokens
from engines.games.rococo.phases.commission import Commission
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import Payments, Workshop
from engines.games.rococo.state import Shop, State

LABEL = Message("Tailor")
_Shown = tuple[int, Garment]  # a window, and the garment in it
_MOST_KINDS_NAMED = 2


def shortfall(shop: Shop, garment: Garment, price: int = 0) -> dict[Material, int]:
    """How much silk of each colour, thread, lace and Livre the shop is short of."""
    kinds: tuple[Material, ...] = (*Colour, Good.THREAD, Good.LACE, Good.LIVRE)
    needs = (*garment.bales, garment.thread, garment.lace, price)
    held = (*silk.total([tile.bales for tile in shop.rack]), shop.thread, shop.lace, shop.livre)
    return {kind: need - own for kind, need, own in zip(kinds, needs, held, strict=True) if need > own}


def lacking(shop: Shop, garment: Garment, price: int = 0) -> Listing:
    """The shortfall in words."""
    return words.materials(shortfall(shop, garment, price).items())


def _shown(state: State) -> list[_Shown]:
    return [(window, garment) for window, garment in enumerate(state.windows) if garment]


def _price(pending: PendingAction, window: int) -> int:
    return pending.price(pending.state.pack.numbers.window_prices[window])


def _has_the_rank(pending: PendingAction, garment: Garment) -> bool:
    return not garment.thimble or pending.card.rank is Rank.MASTER


def _can_make(pending: PendingAction, window: int, garment: Garment) -> bool:
    shop = pending.shop
    return (
        garment.thread <= shop.thread
        and garment.lace <= shop.lace
        and silk.can_pay(shop.rack, garment.bales)
        and _has_the_rank(pending, garment)
        and _price(pending, window) <= shop.livre
    )


def possible(pending: PendingAction) -> bool:
    if pending.shop.rack:  # every garment takes silk
        for window, garment in enumerate(pending.state.windows):
            if garment and _can_make(pending, window, garment):
                return True
    return False


def menu(pending: PendingAction) -> Menu:
    return LazyMenu(Each(partial(_garment, pending), _shown(pending.state)), _ask_garment, pending)


def _garment(pending: PendingAction, shown: _Shown) -> Choice:
    window, garment = shown
    if not _can_make(pending, window, garment):
        return LazyChoice(garment.id, _describe_closed_garment, pending, window, garment, blocked=True)
    payments = partial(_payments, pending, window, garment)
    return LazyChoice(garment.id, _describe_garment, pending, window, garment, then=payments)


def _payments(pending: PendingAction, window: int, garment: Garment) -> Menu:
    ways, price = silk.payments(pending.shop.rack, garment.bales), _price(pending, window)
    orders = [Commission(pending, window, garment, price, tiles) for tiles in ways]
    return LazyMenu(Each(partial(_payment, ways), orders), _ask_payment, garment, price, ways)


def _payment(ways: list[list[Tile]], order: Commission) -> Choice:
    return LazyChoice(tokens.silk(order.tiles), _describe_payment, order, ways, then=partial(_fates, order))


def _fates(order: Commission) -> Menu:
    halls = [partial(renting.in_hall, order, hall) for hall in range(len(order.pending.state.side.halls))]
    return LazyMenu([*halls, partial(_sale, order)], _ask_fate, order, always_ask=True)


def _sale(order: Commission) -> Choice:
    return LazyChoice("sell", _describe_sale, order, play=partial(_sell, order))


def _sell(order: Commission, referee: Referee) -> None:
    pending, garment = order.pending, order.garment
    if not referee.silent:
        value = words.livre(garment.value)
        sold = Message(
            "{player} sells the {garment} for {livre}.", player=pending.player, garment=garment, livre=value
        )
        order.tell(referee, sold)
    order.sew()
    pending.shop.livre += garment.value
    pending.state.garment_discards.append(garment)


def describe_action(pending: PendingAction) -> Description:
    ready = [garment for window, garment in _shown(pending.state) if _can_make(pending, window, garment)]
    if len(ready) == 1:
        detail = Message("make the {garment}, to rent out or to sell", garment=ready[0])
    else:
        detail = Plural(
            "make one of {n} garment, to rent out or to sell",
            "make one of {n} garments, to rent out or to sell",
            len(ready),
        )
    return Description(LABEL, detail, Message("a garment"))


def describe_obstacle(pending: PendingAction) -> Description:
    return Description(LABEL, reason=_why_not(pending))


def _why_not(pending: PendingAction) -> Text:
    """What the shop lacks for the nearest garment, if that is quickly said."""
    shown = _shown(pending.state)
    wants = [
        (garment, shortfall(pending.shop, garment, _price(pending, window)))
        for window, garment in shown
        if _has_the_rank(pending, garment)
    ]
    if not wants:
        return Message("only garments for Masters are left") if shown else Message("the windows are empty")
    garment, short = min(
        wants, key=lambda want: (len(want[1]), sum(shortfall(pending.shop, want[0]).values()))
    )
    if len(short) > _MOST_KINDS_NAMED:
        return Message("you lack materials for every garment")
    return Message(
        "for the {garment} you lack {materials}", garment=garment, materials=words.materials(short.items())
    )


def _ask_garment(pending: PendingAction) -> Question:
    return Question(Message("Which garment do you make?"), Workshop(pending.discount))


def _describe_closed_garment(pending: PendingAction, window: int, garment: Garment) -> Description:
    if not _has_the_rank(pending, garment):
        return Description(name_of(garment), reason=Message("only a Master can make it"))
    short = lacking(pending.shop, garment, _price(pending, window))
    return Description(name_of(garment), reason=Message("you lack {materials}", materials=short))


def _describe_garment(pending: PendingAction, window: int, garment: Garment) -> Description:
    price, livre = _price(pending, window), pending.shop.livre

    def paid(after: State) -> int:
        """Measured on a sale, which is always open."""
        return livre + garment.value - after.shops[pending.seat].livre

    detail = Message(
        "it uses up {materials}, and rents for {prestige} or sells for {livre}",
        materials=garment.needs,
        prestige=words.prestige(garment.prestige),
        livre=words.livre(garment.value),
    )
    outcome = (
        Message("pay {price}", price=words.livre(Claim(price, paid))) if price else Message("materials only")
    )
    return Description(name_of(garment), detail, outcome)


def _ask_payment(garment: Garment, price: int, ways: list[list[Tile]]) -> Question:
    return Question(Message("Which tiles do you use up?"), Payments(garment, price, ways))


def _describe_payment(order: Commission, ways: list[list[Tile]]) -> Description:
    seat = order.pending.seat

    def on_the_rack(state: State) -> int:
        return sum(len(tile.silk) for tile in state.shops[seat].rack)

    left = on_the_rack(order.pending.state) - len(order.garment.silk)
    spare = Claim(silk.spare(order.tiles, order.garment), lambda after: left - on_the_rack(after))
    return Description(
        Message("Silk {n}", n=ways.index(order.tiles) + 1) if len(ways) > 1 else Message("Your silk"),
        Listing(Message("the tile with {silk}", silk=tile.face) for tile in order.tiles),
        Plural("{n} bale wasted", "{n} bales wasted", spare) if spare else Message("no waste"),
        promise=lambda after: spare.measure(after) == spare,
    )


def _ask_fate(order: Commission) -> Question:
    if order.pending.shop.tokens:
        rate = order.pending.state.pack.numbers.livre_per_prestige
        asked = Message("Rent it out, or sell it? {n} unspent Livre score just 1 prestige.", n=rate)
        return Question(Joined([asked, forecasts.NOT_BANKED]), order.making)
    return Question(Message("You have no token left to rent with. Do you sell it?"), order.making)


def _describe_sale(order: Commission) -> Description:
    value = order.pending.gains(Good.LIVRE, order.garment.value, after_paying=order.price)
    label = Wordings(Message("Sell for {livre}", livre=words.livre(value)), Message("Sell for {n}", n=value))
    return Description(
        label, Message("it then scores no prestige, but Livre buys decorations, tiles and employees")
    )
