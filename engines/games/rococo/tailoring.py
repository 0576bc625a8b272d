"""Making a garment, and selling or renting it (ROC-14 to ROC-17)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.words import Text, count, listing, spell, who
from engines.games.rococo import forecasts, funding, silk, tokens
from engines.games.rococo.errand import Errand
from engines.games.rococo.pack import Colour, Employee, Garment, Rank, Tile
from engines.games.rococo.state import Guest, Shop, Spot, State, Task
from engines.games.rococo.subjects import Making, Payments, Spaces, Workshop


@dataclass(slots=True)
class _Order:
    errand: Errand
    window: int
    garment: Garment
    price: int
    tiles: list[Tile]

    @property
    def making(self) -> Making:
        return Making(self.errand.card, self.garment, self.price, self.tiles)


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


def possible(errand: Errand) -> bool:
    return any(
        garment and not _obstacle(errand, window, garment)
        for window, garment in enumerate(errand.state.windows)
    )


def menu(errand: Errand) -> Menu:
    shown = [(window, garment) for window, garment in enumerate(errand.state.windows) if garment]
    return Menu(
        "Which garment do you make? Each also uses up its materials.",
        Each(lambda pair: _make(errand, *pair), shown),
        about=Workshop(errand.discount),
    )


def why_not(errand: Errand) -> str:
    """Why the shop can make no garment: what it lacks for the nearest, if that is quickly said."""
    state, shop, wants = errand.state, errand.shop, []
    for garment, usual in zip(state.windows, state.pack.numbers.window_prices, strict=True):
        if garment and (errand.card.rank is Rank.MASTER or not garment.thimble):
            owed = errand.price(usual) - shop.livre
            words = lacking(shop, garment) + ([f"{owed} Livre"] if owed > 0 else [])
            wants.append((len(words), sum(shortfall(shop, garment).values()), garment.name, words))
    if not wants:
        return "only garments for Masters are left" if any(state.windows) else "the windows are empty"
    kinds, _, name, words = min(wants)
    return (
        f"for the {name} you lack {listing(words)}" if kinds <= 2 else "you lack materials for every garment"
    )


def _price(errand: Errand, window: int) -> int:
    return errand.price(errand.state.pack.numbers.window_prices[window])


def _obstacle(errand: Errand, window: int, garment: Garment) -> Text:
    shop = errand.shop
    if garment.thimble and errand.card.rank is not Rank.MASTER:
        return "only a Master can make it"
    if reason := errand.too_dear(_price(errand, window)):
        return reason
    if not (shop.has(garment.notions) and silk.can_pay(shop.rack, garment.bales)):
        return partial(_lack, shop, garment)
    return ""


def _lack(shop: Shop, garment: Garment) -> str:
    return f"you lack {listing(lacking(shop, garment))}"


def _make(errand: Errand, window: int, garment: Garment) -> Choice:
    if reason := _obstacle(errand, window, garment):
        return Choice(garment.id, garment.name, blocked=reason)
    shop, price = errand.shop, _price(errand, window)

    def payments() -> Menu:
        ways = silk.payments(shop.rack, garment.bales)
        options = [
            partial(_spend, _Order(errand, window, garment, price, tiles), number)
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
        halls = [partial(_rent_in, order, hall) for hall in range(len(order.errand.state.side.halls))]
        prompt = f"Do you rent out the {order.garment.name} in a hall, for the prestige shown, or sell it?"
        if not order.errand.shop.tokens:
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
        order.errand.shop.livre += garment.value
        order.errand.state.garment_discards.append(garment)

    label = f"Sell for {garment.value} Livre"
    return Choice("sell", label, "the garment then scores no prestige", play=play)


def _rent_in(order: _Order, number: int) -> Choice:
    errand, state = order.errand, order.errand.state
    hall, token = state.side.halls[number], tokens.hall(state.side, number)
    if not errand.shop.tokens:
        return Choice(token, hall.name, blocked="you have no trademark token left")
    places = open_spaces(state, number, errand.card).values()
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
        others = max((owners.count(seat) for seat in owners if seat != errand.seat), default=0)
        return (
            f"its majority pays {hall.prizes[0]} prestige; you have {count(owners.count(errand.seat), 'garment')} "
            f"there, and the best rival has {others}"
        )

    def outcome() -> str:
        """The most prestige that the hall would bring.

        Only the first hall names the unit: with it on each, the buttons would turn into a list.
        """
        first = not any(open_spaces(state, other, errand.card) for other in range(number))
        return f"{max(_gain(order, number, place).total for place in places):+}" + (
            " prestige" if first else ""
        )

    return Choice(token, hall.name, detail, then=spaces, outcome=outcome)


def _gain(order: _Order, hall: int, place: int) -> forecasts.Forecast:
    errand = order.errand
    return forecasts.of_renting(errand.state, errand.seat, order.garment, hall, place, order.price)


def _rent(order: _Order, hall: int, place: int) -> Choice:
    errand, garment = order.errand, order.garment
    state, shop = errand.state, errand.shop
    space = state.side.halls[hall].spaces[place]

    def fate() -> str:
        worth = _gain(order, hall, place).told("that hall")
        return f"rents it out in the {state.side.halls[hall].name}: {worth}"

    def play(referee: Referee) -> None:
        referee.explain("garments")
        referee.explain("halls")
        _sew(order, referee, fate)
        errand.mark(Spot(hall, place))
        shop.tokens -= 1
        shop.guests.append(Guest(garment, hall, place))
        shop.gain(space.reward)
        if space.reward:
            referee.tell(f"That space rewards {who(errand.seat)} with {space.reward}.", routine=True)
        if space.tile:
            referee.tell(f"That space rewards {who(errand.seat)} with a free tile.", routine=True)
            state.tasks.insert(0, Task.FREE_TILE)
        funding.claim_all_halls(errand, referee)

    return Choice(
        tokens.guest_space(space),
        space.label[0].upper() + space.label[1:],
        "a thimble space breaks ties for the hall’s majority" if space.thimble else "",
        play=play,
        outcome=lambda: f"{_gain(order, hall, place).total:+} prestige",
    )


def _sew(order: _Order, referee: Referee, fate: Text) -> None:
    errand = order.errand
    state, shop = errand.state, errand.shop

    def story() -> str:
        usual = state.pack.numbers.window_prices[order.window]
        cost = f" {errand.cost(usual)}" if usual else ""
        return f"makes the {order.garment.name}{cost} and {spell(fate)}"

    errand.carry_out(referee, story, order.price, Spot(window=order.window))
    state.windows[order.window] = None
    shop.gain(order.garment.notions, -1)
    for tile in order.tiles:
        shop.rack.remove(tile)
        state.tile_discards.append(tile)
