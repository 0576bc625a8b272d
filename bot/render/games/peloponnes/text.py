"""The board, the hand and the steps in words."""

from collections.abc import Iterable, Sequence

from bot.render.artist import Section
from engines.core.choices import Choice
from engines.core.words import count, listing, sentence, spell, who
from engines.games.peloponnes.pack import Building, Disaster, Good
from engines.games.peloponnes.phases import auction, debts, flow, income, scoring
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Lot, Stage, State
from engines.games.peloponnes.text import forecasts


def board(state: State) -> list[Section]:
    if state.stage is Stage.FOUNDING:
        lines = [f"{c.name}: {c.text}" for c in state.pack.civilisations]
        return [Section(flow.status(state), lines)]
    leader, words = lead(state)
    return [
        Section(flow.status(state), [words if leader is None else f"{who(leader)} {words}"]),
        Section("Cities, in turn order", [_city(state, seat) for seat in state.order]),
        offer(state),
        chits(state),
    ]


def lead(state: State) -> tuple[int | None, str]:
    """The one seat that leads, if there is one, and the words that follow its name."""
    leaders, scores = (
        scoring.result(state).winners,
        [score(city, state.pack.numbers) for city in state.cities],
    )
    best, verb = scores[leaders[0]], "wins" if state.stage is Stage.END else "leads"
    if state.solo:
        return None, f"Your score is {best.total}."
    if len(leaders) > 1:
        return None, f"{len(leaders)} cities are level on {best.total}."
    level = [own for seat, own in enumerate(scores) if own.total == best.total and seat != leaders[0]]
    if not level:
        return leaders[0], f"{verb} with {best.total} {best.lower}."
    on_luxury = any(max(own.prestige, own.population) == max(best.prestige, best.population) for own in level)
    return leaders[0], f"{verb} a tie at {best.total}, on {'luxury' if on_luxury else best.higher}."


def deed(state: State, seat: int) -> list[str]:
    """The seat's part in the present auction or else the last: in full, and then more briefly."""
    city = state.cities[seat]
    if state.lots and city.bid is not None:
        for lot in state.lots:
            if lot.bidder == seat:
                verb = "Conquers" if lot.conquest else f"Bids {city.bid} on"
                return [f"{verb} {lot.tile.name}", f"Bids {city.bid}"]
        return [f"Outbid at {city.bid}", "Outbid"] if city.bid else ["Takes no tile", "No tile"]
    for lot in state.last_auction:
        if lot.bidder == seat:
            return [f"Won {lot.tile.name} for {lot.paid}", f"Won {lot.tile.name}"]
    if state.last_auction:
        return ["Took no tile"]
    return [f"City of {city.civilisation.name}"] if city.civilisation else []


def _city(state: State, seat: int) -> str:
    city, own = state.cities[seat], score(state.cities[seat], state.pack.numbers)
    lost = [*(tile.name for tile in city.lost_tiles), *(good.counted(n) for good, n in city.lost_goods)]
    parts = [
        f"{who(seat)}: score {own.total} (prestige {own.prestige}, population {own.population})",
        _goods(city),
        f"Tiles: {listing(_names(city), empty='none')}",
        *deed(state, seat)[:1],
        *([f"Lost {listing(lost)}"] if lost else []),
    ]
    return ". ".join(parts) + "."


def offer(state: State) -> Section:
    lines = [_lot(state, lot) for lot in state.lots]
    lines += [f"{who(seat)} won {c.won.name}: {c.won.text}" for seat, c in enumerate(state.cities) if c.won]
    return Section("On offer", lines or ["No tiles are on offer."])


def chits(state: State) -> Section:
    needed, supply = state.pack.numbers.chits_per_disaster, forecasts.next_supply(state)
    parts = [
        f"{disaster} {f'{needed - to_go} of {needed}' if (to_go := state.chits_to_go(disaster)) else 'has struck'}"
        for disaster in Disaster
    ]
    return Section(
        "Disaster chits", [sentence(listing(parts)), *([f"The next supply is {supply}."] if supply else [])]
    )


def disasters(state: State) -> list[Section]:
    effects = [f"{each.capitalize()}: {forecasts.effect(each, state.pack.numbers)}." for each in Disaster]
    return [Section("Disasters", effects), chits(state)]


def cities(state: State) -> list[Section]:
    return [
        Section(
            who(seat),
            [
                *map(sentence, sums(state, city)),
                f"Income: {income.in_words(city, state.pack)}.",
                *income.next_overflow(city, state.pack),
            ],
        )
        for seat, city in ((seat, state.cities[seat]) for seat in state.order)
    ]


def options(choices: Sequence[Choice]) -> Section:
    return Section(
        "Choices", [sentence(f"{c.label}: {spell(c.reason or c.detail or c.outcome)}") for c in choices]
    )


def stock(state: State, seat: int) -> Section:
    return Section(
        who(seat), [f"{_goods(state.cities[seat])}.", *map(sentence, sums(state, state.cities[seat]))]
    )


def hand(state: State, seat: int) -> list[Section]:
    city = state.cities[seat]
    threats = [
        f"{threat.disaster.capitalize()}, {count(threat.chits_to_go, 'chit')} to go: {threat.cost}."
        for threat in forecasts.threats(state, city)
    ]
    now = [f"You have {_goods(city)}."]
    if forecasts.has_income_ahead(state):
        now.append(f"Next income: {income.in_words(city, state.pack)}.")
    if forecasts.has_income_ahead(state):
        now += income.next_overflow(city, state.pack)
    now += [*map(sentence, sums(state, city)), own_score(state, city), *own_powers(city)]
    return [
        Section(city.civilisation.name if city.civilisation else "Your city", now),
        Section(
            "Ahead", [forecasts.food_outlook(state, city), *debt(city), *land_outlook(state, city), *threats]
        ),
        Section("Tiles", [f"{tile.name}: {tile.worth}." for tile in city.tiles] or ["None yet."]),
    ]


def sums(state: State, city: City) -> list[str]:
    """How both figures come about."""
    own = score(city, numbers := state.pack.numbers)
    on_tiles, coins = own.prestige - own.from_coins, count(city.coins, "coin")
    return [
        f"Prestige {own.prestige} = {on_tiles} on tiles + {own.from_coins} for {coins}",
        f"Population {own.population} = {count(city.inhabitants, 'inhabitant')} × {numbers.points_per_inhabitant}",
    ]


def own_score(state: State, city: City) -> str:
    own = score(city, state.pack.numbers)
    if own.prestige == own.population:
        return f"You score {own.total}. To raise it, raise both."
    return f"You score the lower: {own.total} {own.lower}."


def debt(city: City) -> list[str]:
    names = listing(building.name for building in city.unfinished)
    return [f"Pay {debts.owed(city)} then for unfinished {names}."] if city.unfinished else []


def own_powers(city: City) -> list[str]:
    """A line on the powers of the city's civilisation, if it has any."""
    own = city.civilisation
    return [f"{own.name}: {powers}."] if own and (powers := "; ".join(own.powers())) else []


def land_outlook(state: State, city: City) -> list[str]:
    if not forecasts.has_income_ahead(state):
        return []
    if city.takes_any_land or not city.lands:
        return ["Any land fits your city." if city.takes_any_land else "Any land fits as your first."]
    lands = forecasts.lands_on_offer(state, city)
    fitting = listing((land.name for land, fits in lands if fits), empty="none")
    line = f"Your next land must produce {listing(sorted(city.lands[-1].produces), 'or')}."
    return [f"{line} Fitting this round: {fitting}." if lands else line]


def _lot(state: State, lot: Lot) -> str:
    if lot.bidder is not None:
        price = f"{who(lot.bidder)} {'conquered it for' if lot.conquest else 'bids'} {auction.standing_bid(state, lot)}"
    else:
        price = f"{'conquest' if lot.conquest else 'price' if state.solo else 'from'} {auction.lowest_bid(state, lot)}"
    return f"{lot.tile.name} ({'building' if isinstance(lot.tile, Building) else 'land'}, {price}): {lot.tile.text}"


def _names(city: City) -> Iterable[str]:
    return (f"{tile.name} (unfinished)" if tile in city.unfinished else tile.name for tile in city.tiles)


def _goods(city: City) -> str:
    return listing(good.counted(getattr(city, good)) for good in Good)
