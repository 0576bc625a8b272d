"""Making a garment, and selling or renting it (ROC-14 to ROC-17)."""

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.rococo import funding, silk, tokens
from engines.games.rococo.errand import Errand
from engines.games.rococo.pack import Colour, Garment, GuestSpace, Rank, Tile
from engines.games.rococo.state import Guest, Shop, Spot, Task

PROMPT = "Which garment will you make?"


@dataclass(slots=True)
class _Order:
    errand: Errand
    window: int
    garment: Garment
    price: int
    tiles: list[Tile]


def shortfall(shop: Shop, garment: Garment) -> dict[str, int]:
    """How much silk of each colour, thread and lace the shop is short of."""
    have = silk.total([tile.bales for tile in shop.rack])
    needs = zip((*Colour, "thread", "lace"), (*garment.bales, garment.thread, garment.lace), strict=True)
    held = (*have, shop.thread, shop.lace)
    return {kind: need - own for (kind, need), own in zip(needs, held, strict=True) if need > own}


def lacking(shop: Shop, garment: Garment) -> list[str]:
    """The shortfall in words."""
    return [f"{amount} {kind}" for kind, amount in shortfall(shop, garment).items()]


def options(errand: Errand) -> list[Option]:
    return [
        partial(_make, errand, window, garment)
        for window, garment in enumerate(errand.state.windows)
        if garment
    ]


def _make(errand: Errand, window: int, garment: Garment) -> Choice:
    shop, price = errand.shop, errand.price(errand.state.pack.numbers.window_prices[window])
    if garment.thimble and errand.card.rank is not Rank.MASTER:
        return Choice(garment.id, garment.name, blocked="only a Master can make it")
    if reason := errand.too_dear(price):
        return Choice(garment.id, garment.name, blocked=reason)
    if not (shop.has(garment.notions) and silk.covers([tile.bales for tile in shop.rack], garment.bales)):
        return Choice(garment.id, garment.name, blocked=lambda: f"you lack {listing(lacking(shop, garment))}")

    def payments() -> Menu:
        orders = [
            _Order(errand, window, garment, price, tiles) for tiles in silk.payments(shop.rack, garment.bales)
        ]
        return Menu(f"Which tiles go into the {garment.name}?", [partial(_spend, order) for order in orders])

    detail = f"{price} Livre; rents for {garment.prestige} prestige, sells for {garment.value}"
    return Choice(garment.id, garment.name, detail, then=payments)


def _spend(order: _Order) -> Choice:
    label = " and ".join(tile.face for tile in order.tiles)
    spare = sum(len(tile.silk) for tile in order.tiles) - len(order.garment.silk)

    def fates() -> Menu:
        halls = [partial(_rent_in, order, hall) for hall in range(len(order.errand.state.side.halls))]
        garment = order.garment
        prompt = f"Rent the {garment.name} to a guest in a hall, for {garment.prestige} prestige, or sell it?"
        return Menu(prompt, [*halls, partial(_sell, order)], always_ask=True)

    return Choice(
        tokens.silk(order.tiles), label, f"{count(spare, 'spare bale')} lost" if spare else "", then=fates
    )


def _sell(order: _Order) -> Choice:
    garment = order.garment

    def play(referee: Referee) -> None:
        _sew(order, referee, f"sells it for {garment.value} Livre")
        order.errand.shop.livre += garment.value
        order.errand.state.garment_discards.append(garment)

    return Choice("sell", f"Sell for {garment.value} Livre", play=play, tone=Tone.QUIET)


def _rent_in(order: _Order, number: int) -> Choice:
    errand = order.errand
    hall, taken = errand.state.side.halls[number], errand.state.seated(number)
    token = f"rent {hall.name.lower()}"
    if not errand.shop.tokens:
        return Choice(token, hall.name, blocked="you have no trademark token left")
    # Of spaces that are alike, the first stands for all.
    kinds: dict[str, tuple[int, GuestSpace]] = {}
    for place, space in enumerate(hall.spaces):
        if place not in taken and (errand.card.rank is Rank.MASTER or not space.thimble):
            kinds.setdefault(tokens.guest_space(space), (place, space))
    if not kinds:
        return Choice(
            token,
            hall.name,
            blocked="full" if len(taken) == len(hall.spaces) else "only Masters' spaces are left",
        )

    def spaces() -> Menu:
        prompt = f"Which space in {hall.name}? Thimble spaces break ties for the hall."
        return Menu(prompt, [partial(_rent, order, number, *kind) for kind in kinds.values()])

    def detail() -> str:
        owners = [seat for seat, _ in taken.values()]
        others = max((owners.count(seat) for seat in owners if seat != errand.seat), default=0)
        return f"{hall.prizes[0]} prestige for most garments; you have {owners.count(errand.seat)}, best rival {others}"

    return Choice(token, hall.name, detail, then=spaces)


def _rent(order: _Order, hall: int, place: int, space: GuestSpace) -> Choice:
    errand = order.errand
    state, shop = errand.state, errand.shop

    def play(referee: Referee) -> None:
        _sew(order, referee, f"rents it out in {state.side.halls[hall].name}", Spot(hall, place))
        shop.tokens -= 1
        shop.guests.append(Guest(order.garment, hall, place))
        shop.gain(space.reward)
        if space.reward:
            referee.tell(f"The guest gives {who(errand.seat)} {space.reward}.")
        if space.tile:
            state.tasks.insert(0, Task.FREE_TILE)
        funding.claim_all_halls(state, errand.seat, referee)

    return Choice(tokens.guest_space(space), space.label[0].upper() + space.label[1:], play=play)


def _sew(order: _Order, referee: Referee, fate: str, spot: Spot | None = None) -> None:
    state, shop = order.errand.state, order.errand.shop
    order.errand.carry_out(referee, f"makes the {order.garment.name} and {fate}", order.price, spot)
    state.windows[order.window] = None
    shop.gain(order.garment.notions, -1)
    for tile in order.tiles:
        shop.rack.remove(tile)
        state.tile_discards.append(tile)
