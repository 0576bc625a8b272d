"""The board and the hand in words."""

from collections.abc import Iterable

from bot.render.artist import Section
from engines.core.words import count, listing, who
from engines.games.peloponnes import auction, flow, forecast, income
from engines.games.peloponnes.pack import Building, Disaster, Good, Tile
from engines.games.peloponnes.scoring import score
from engines.games.peloponnes.state import City, Lot, Stage, State


def board(state: State) -> list[Section]:
    if state.stage is Stage.FOUNDING:
        lines = [f"{c.name}: {c.text}" for c in state.pack.civilisations]
        return [Section(flow.status(state), lines)]
    cities = [
        f"{who(seat)}: {_goods(city)}. {_figures(state, city)} Tiles: {listing(_names(city), empty='none')}."
        for seat, city in ((seat, state.cities[seat]) for seat in state.order)
    ]
    needed = state.pack.numbers.chits_per_disaster
    chits = [
        f"{disaster} {f'{needed - to_go} of {needed}' if (to_go := state.chits_to_go(disaster)) else 'has struck'}"
        for disaster in Disaster
    ]
    offer = [_lot(state, lot) for lot in state.lots]
    offer += [f"{who(seat)} won {c.won.name}: {c.won.text}" for seat, c in enumerate(state.cities) if c.won]
    return [
        Section(flow.status(state), offer or ["No tiles are on offer."]),
        Section("Cities, in turn order", cities),
        Section("Disaster chits", [f"{listing(chits).capitalize()}."]),
    ]


def hand(state: State, seat: int) -> list[Section]:
    city = state.cities[seat]
    gains = income.in_words(city, state.pack)
    tiles = city.tiles
    threats = [
        f"{threat.disaster.capitalize()}, {count(threat.chits_to_go, 'chit')} to go: {threat.cost}."
        for threat in forecast.threats(state, city)
    ]
    return [
        Section(
            city.civilisation.name if city.civilisation else "Your city",
            [f"You have {_goods(city)}.", f"Next income: {gains}.", _figures(state, city), *own_powers(city)],
        ),
        Section(
            "Ahead", [forecast.food_outlook(state, city), *debts(city), land_outlook(state, city), *threats]
        ),
        Section("Tiles", [_owned(tile) for tile in tiles] or ["None yet."]),
    ]


def debts(city: City) -> list[str]:
    return [
        f"{building.name} is unfinished: pay {building.cost} at the supply." for building in city.unfinished
    ]


def own_powers(city: City) -> list[str]:
    """Of its civilisation."""
    own = city.civilisation
    return [f"{own.name}: {powers}."] if own and (powers := "; ".join(own.powers())) else []


def land_outlook(state: State, city: City) -> str:
    if city.takes_any_land:
        return "Any land fits your row."
    if not city.lands:
        return "Any land fits as your first."
    line = f"Your next land must produce {listing(sorted(city.lands[-1].produces), 'or')}."
    offer = forecast.lands_on_offer(state, city)
    for wanted, verdict in ((True, "Fits"), (False, "Does not fit")):
        if names := [land.name for land, fits in offer if fits is wanted]:
            line += f" {verdict}: {', '.join(names)}."
    return line


def _lot(state: State, lot: Lot) -> str:
    if lot.bidder is not None:
        price = f"{who(lot.bidder)} {'conquered it for' if lot.conquest else 'bids'} {auction.standing_bid(state, lot)}"
    else:
        price = f"{'conquest' if lot.conquest else 'price' if state.solo else 'from'} {auction.lowest_bid(state, lot)}"
    return f"{lot.tile.name} ({'building' if isinstance(lot.tile, Building) else 'land'}, {price}): {lot.tile.text}"


def _owned(tile: Tile) -> str:
    facts = [f"{tile.prestige} prestige", f"{tile.income} each round", *tile.powers()]
    return f"{tile.name}: {', '.join(facts)}."


def _names(city: City) -> Iterable[str]:
    tiles = city.tiles
    return (f"{tile.name} (unfinished)" if tile in city.unfinished else tile.name for tile in tiles)


def _goods(city: City) -> str:
    return listing(good.counted(getattr(city, good)) for good in Good)


def _figures(state: State, city: City) -> str:
    own = score(city, state.pack.numbers)
    return f"Prestige {own.prestige}, population {own.population}."
