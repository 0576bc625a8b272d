"""Making a garment, and selling or renting it (ROC-14 to ROC-17)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.words import Text, count, listing, spell, who
from engines.games.rococo.pack import Colour, Employee, Garment, Rank, Tile
from engines.games.rococo.phases import forecasts, funding, silk, tokens
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import Making, Payments, Spaces, Workshop
from engines.games.rococo.state import Guest, Shop, Spot, State, Task


@dataclass(slots=True)
class _Order:
    pending: PendingAction
    window: int
    garment: Garment
    price: int
    tiles: list[Tile]

    @property
    def making(self) -> Making:
        return Making(self.pending.card, self.garment, self.price, self.tiles)


def shortfall(shop: Shop, garment: Garment) -> dict[str, int]:
    """How much silk of each colour, thread and lace the shop is short of."""
    have = silk.total([tile.bales for tile in shop.rack])
    needs = zip((*Colour, "thread", "lace"), (*garment.bales, garment.thread, garment.lace), strict=True)
    held = (*have, shop.thread, shop.lace)
    return {kind: need - own for (kind, need), own in zip(needs, held, strict=True) if need > own}


def lacking(shop: Shop, garment: Garment) -> list[str]:
    """The shortfall in words."""
    return [
        f"{amount} {kind}{' silk' if isinstance(kind, Colour) else ''}"
        for kind, amount in shortfall(shop, garment).items()
    ]


def open_spaces(state: State, hall: int, card: Employee) -> dict[str, int]:
    """Where this employee's garment may go, by token. Of spaces that are alike, the first stands for all."""
    taken, places = state.seated(hall), dict[str, int]()
    for place, space in enumerate(state.side.halls[hall].spaces):
        if place not in taken and (card.rank is Rank.MASTER or not space.thimble):
            places.setdefault(tokens.guest_space(space), place)
    return places


def possible(pending: PendingAction) -> bool:
    return any(
        garment and not _obstacle(pending, window, garment)
        for window, garment in enumerate(pending.state.windows)
    )


def menu(pending: PendingAction) -> Menu:
    shown = [(window, garment) for window, garment in enumerate(pending.state.windows) if garment]
    return Menu(
        "Which garment do you make? Each also uses up its materials.",
        Each(lambda pair: _make(pending, *pair), shown),
        about=Workshop(pending.discount),
    )


def why_not(pending: PendingAction) -> str:
    """Why the shop can make no garment: what it lacks for the nearest, if that is quickly said."""
    state, shop, wants = pending.state, pending.shop, []
    for garment, usual in zip(state.windows, state.pack.numbers.window_prices, strict=True):
        if garment and (pending.card.rank is Rank.MASTER or not garment.thimble):
            owed = pending.price(usual) - shop.livre
            words = lacking(shop, garment) + ([f"{owed} Livre"] if owed > 0 else [])
            wants.append((len(words), sum(shortfall(shop, garment).values()), garment.name, words))
    if not wants:
        return "only garments for Masters are left" if any(state.windows) else "the windows are empty"
    kinds, _, name, words = min(wants)
    return (
        f"for the {name} you lack {listing(words)}" if kinds <= 2 else "you lack materials for every garment"
    )


def _price(pending: PendingAction, window: int) -> int:
    return pending.price(pending.state.pack.numbers.window_prices[window])


def _obstacle(pending: PendingAction, window: int, garment: Garment) -> Text:
    shop = pending.shop
    if garment.thimble and pending.card.rank is not Rank.MASTER:
        return "only a Master can make it"
    if reason := pending.too_dear(_price(pending, window)):
        return reason
    if not (shop.has(garment.notions) and silk.can_pay(shop.rack, garment.bales)):
        return partial(_lack, shop, garment)
    return ""


def _lack(shop: Shop, garment: Garment) -> str:
    return f"you lack {listing(lacking(shop, garment))}"


def _make(pending: PendingAction, window: int, garment: Garment) -> Choice:
    if reason := _obstacle(pending, window, garment):
        return Choice(garment.id, garment.name, blocked=reason)
    shop, price = pending.shop, _price(pending, window)

    def payments() -> Menu:
        ways = silk.payments(shop.rack, garment.bales)
        options = [
            partial(_spend, _Order(pending, window, garment, price, tiles), number)
            for number, tiles in enumerate(ways, len(ways) > 1)
        ]
        return Menu(f"Which tiles go into the {garment.name}?", options, about=Payments(garment, price, ways))

    return Choice(
        garment.id,
        garment.name,
        lambda: (
            f"pay {f'{price} Livre and ' if price else ''}its materials; "
            f"it rents for {garment.prestige} prestige, or sells for {garment.value} Livre"
        ),
        then=payments,
        outcome=lambda: f"pay {price} Livre" if price else "materials only",
    )


def _spend(order: _Order, number: int) -> Choice:
    """The choice of one way to pay the silk. Ways to pay are numbered from 1, unless there is only one."""

    def fates() -> Menu:
        halls = [partial(_rent_in, order, hall) for hall in range(len(order.pending.state.side.halls))]
        prompt = f"Do you rent out the {order.garment.name} in a hall, for the prestige shown, or sell it?"
        if not order.pending.shop.tokens:
            prompt = f"You have no token left to rent with. Do you sell the {order.garment.name}?"
        return Menu(prompt, [*halls, partial(_sell, order)], always_ask=True, about=order.making)

    def outcome() -> str:
        spare = silk.spare(order.tiles, order.garment)
        return f"{count(spare, 'bale')} wasted" if spare else "no waste"

    return Choice(
        tokens.silk(order.tiles),
        f"Silk {number}" if number else "Your silk",
        lambda: listing(f"the tile with {tile.face}" for tile in order.tiles),
        then=fates,
        outcome=outcome,
    )


def _sell(order: _Order) -> Choice:
    garment = order.garment

    def play(referee: Referee) -> None:
        referee.explain("garments")
        _sew(order, referee, f"sells it for {garment.value} Livre")
        order.pending.shop.livre += garment.value
        order.pending.state.garment_discards.append(garment)

    label = f"Sell for {garment.value} Livre"
    return Choice("sell", label, "the garment then scores no prestige", play=play)


def _rent_in(order: _Order, number: int) -> Choice:
    pending, state = order.pending, order.pending.state
    hall, token = state.side.halls[number], tokens.hall(state.side, number)
    if not pending.shop.tokens:
        return Choice(token, hall.name, blocked="you have no trademark token left")
    places = open_spaces(state, number, pending.card).values()
    if not places:
        full = len(state.seated(number)) == len(hall.spaces)
        return Choice(
            token, hall.name, blocked="it is full" if full else "only thimble spaces are left, for Masters"
        )

    def spaces() -> Menu:
        options = [partial(_rent, order, number, place) for place in places]
        return Menu(
            f"Which space in the {hall.name} do you take?", options, about=Spaces(order.making, number)
        )

    def detail() -> str:
        owners = [seat for seat, _ in state.seated(number).values()]
        others = max((owners.count(seat) for seat in owners if seat != pending.seat), default=0)
        return (
            f"its majority pays {hall.prizes[0]} prestige; you have {count(owners.count(pending.seat), 'garment')} "
            f"there, and the best rival has {others}"
        )

    def outcome() -> str:
        """The most prestige that the hall would bring.

        Only the first hall names the unit: with it on each, the buttons would turn into a list.
        """
        first = not any(open_spaces(state, other, pending.card) for other in range(number))
        return f"{max(_gain(order, number, place).total for place in places):+}" + (
            " prestige" if first else ""
        )

    return Choice(token, hall.name, detail, then=spaces, outcome=outcome)


def _gain(order: _Order, hall: int, place: int) -> forecasts.Forecast:
    pending = order.pending
    return forecasts.of_renting(pending.state, pending.seat, order.garment, hall, place, order.price)


def _rent(order: _Order, hall: int, place: int) -> Choice:
    pending, garment = order.pending, order.garment
    state, shop = pending.state, pending.shop
    space = state.side.halls[hall].spaces[place]

    def fate() -> str:
        worth = _gain(order, hall, place).told("that hall")
        return f"rents it out in the {state.side.halls[hall].name}: {worth}"

    def play(referee: Referee) -> None:
        referee.explain("garments")
        referee.explain("halls")
        _sew(order, referee, fate)
        pending.mark(Spot(hall, place))
        shop.tokens -= 1
        shop.guests.append(Guest(garment, hall, place))
        shop.gain(space.reward)
        if space.reward:
            referee.tell(f"That space rewards {who(pending.seat)} with {space.reward}.", routine=True)
        if space.tile:
            referee.tell(f"That space rewards {who(pending.seat)} with a free tile.", routine=True)
            state.tasks.insert(0, Task.FREE_TILE)
        funding.claim_all_halls(pending, referee)

    return Choice(
        tokens.guest_space(space),
        space.label[0].upper() + space.label[1:],
        "a thimble space breaks ties for the hall’s majority" if space.thimble else "",
        play=play,
        outcome=lambda: f"{_gain(order, hall, place).total:+} prestige",
    )


def _sew(order: _Order, referee: Referee, fate: Text) -> None:
    pending = order.pending
    state, shop = pending.state, pending.shop

    def story() -> str:
        usual = state.pack.numbers.window_prices[order.window]
        cost = f" {pending.cost(usual)}" if usual else ""
        return f"makes the {order.garment.name}{cost} and {spell(fate)}"

    pending.carry_out(referee, story, order.price, Spot(window=order.window))
    state.windows[order.window] = None
    shop.gain(order.garment.notions, -1)
    for tile in order.tiles:
        shop.rack.remove(tile)
        state.tile_discards.append(tile)
