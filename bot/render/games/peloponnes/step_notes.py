"""The notes that help with one decision, for its picture and its text form."""

from collections.abc import Sequence

from bot.render.games.peloponnes.notes import Note, debt, food, food_in_brief, means, supply, tiles_at_risk
from bot.render.games.peloponnes.style import DANGER, SAFE, THEME
from engines.core.choices import Choice
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Building, Land, Tile
from engines.games.peloponnes.phases import (
    auction,
    bidding_words,
    costs,
    debts,
    disasters,
    forecast,
    resources,
    tiles,
)
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts, rulebook


def _certain_disasters(state: State) -> list[Note]:
    left = [disaster for disaster in Disaster if state.chits_to_go(disaster)]
    if not (state.last_round and left):
        return []
    certain = Plural(
        "{disasters:capital} will strike this round.",
        "{disasters:capital} will strike this round.",
        len(left),
        disasters=words.disasters(left),
    )
    return [(certain, DANGER)]


def warnings(state: State, seat: int) -> list[Note]:
    """The little that the picture of an auction says in sentences."""
    return [*_certain_disasters(state), *food_in_brief(state, state.cities[seat])]


def before_bidding(state: State, seat: int) -> list[Note]:
    notes = [*_certain_disasters(state), *food(state, state.cities[seat])]
    if marked := Listing(lot.tile for lot in state.lots if lot.tile.supply):
        notes.insert(0, (Message("{tiles} just brought a supply round.", tiles=marked), THEME.ink))
    return notes


def bid(state: State, seat: int, tile: Tile, lowest: int) -> list[Note]:
    """Whether the bid can be beaten, and what winning with the lowest would lead to."""
    rivals, safe = len(auction.still_to_bid(state, seat)), auction.safe_bid(state, seat)
    if safe <= lowest:
        notes: list[Note] = [(Message("Nobody can outbid you."), SAFE)]
    else:
        later = Plural(
            "{n} rival bids after you, and can pay up to {most}.",
            "{n} rivals bid after you, and can pay up to {most}.",
            rivals,
            most=safe,
        )
        notes = [(later, THEME.ink)]
    if auction.is_doomed(state, seat, tile, lowest):
        return [*notes, doom(state, seat, tile)]
    if isinstance(tile, Building):
        notes += _building_cost(state, auction.after_paying(state, seat, lowest), tile)
    city = forecast.if_won(state, seat, tile, lowest)
    notes += _protection(state, state.cities[seat], tile)
    if ahead := [*food(state, city, lowest), *tiles_at_risk(state, city)]:
        notes += ahead
    elif safe > lowest:
        coins = words.coins(state.pack.numbers.withdrawal_coins)
        outbid = Message(
            "If outbid, move this bid to another tile, or take it back plus {coins}.", coins=coins
        )
        notes.append((outbid, THEME.faint))
    else:
        notes.append((Message("The highest bid goes first next round."), THEME.faint))
    return notes


def _protection(state: State, city: City, tile: Tile) -> list[Note]:
    """What each disaster would do from which the tile would save the city."""
    return [
        (
            Message(
                "{disaster}, without it: {effect}",
                disaster=words.DISASTER_TITLES[disaster],
                effect=rulebook.effect(disaster, state.pack.numbers),
            ),
            THEME.ink,
        )
        for disaster in tile.protections
        if state.chits_to_go(disaster) and not city.protected_from(disaster)
    ]


def _building_cost(state: State, city: City, building: Building) -> list[Note]:
    numbers = state.pack.numbers
    if not resources.can_pay(city, building.cost, numbers):
        return [(Message("You cannot build it yet, so keep 1 coin to leave it unfinished."), DANGER)]
    if resources.luxury_needed(city, building.cost, numbers):
        price = costs.payment(city, building.cost, numbers)
        return [(Message("Building it now would take {price}.", price=price), THEME.ink)]
    return []


def doom(state: State, seat: int, tile: Tile) -> Note:
    lost = Message("You would lose {tile}.", tile=tile)
    return Joined([lost, bidding_words.why_doomed(state, seat, tile)]), DANGER


def fit(city: City, land: Land) -> Note:
    """Whether the land fits, and why."""
    if land.any_land or city.takes_any_land:
        return Message("It fits, as any land does for you."), SAFE
    if not city.lands:
        return Message("Next land must give {goods}.", goods=words.any_of(sorted(land.produces))), THEME.ink
    last = city.lands[-1]
    if shared := sorted(land.produces & last.produces):
        return Message("It fits: your last land gives {good} too.", good=words.GOODS[shared[0]]), SAFE
    return Message("No fit: it must give {goods}.", goods=words.any_of(sorted(last.produces))), DANGER


def way_to_build(state: State, city: City, building: Building, choice: Choice) -> list[Note]:
    """What follows from one answer to the question of a won building."""
    if choice.blocked:
        return [(Message("{reason:capital}.", reason=choice.reason), DANGER)]
    if choice.token == "build":
        return _building_now(state, city, building)
    if choice.token == "later":
        return _building_later(state, city, building)
    return [
        (
            Message("Lose {tile}, and keep your {luxury}.", tile=building, luxury=words.luxury(city.luxury)),
            THEME.ink,
        )
    ]


def _building_now(state: State, city: City, building: Building) -> list[Note]:
    numbers, built = state.pack.numbers, city.clone()
    tiles.build(built, building, numbers)
    notes = tiles_at_risk(state, built)
    if built.luxury < city.luxury:
        rate = Message(
            "{luxury} pay for each good that you lack.", luxury=words.luxury(numbers.luxury_per_good)
        )
        notes.append((rate, THEME.faint))
    return notes


def _building_later(state: State, city: City, building: Building) -> list[Note]:
    later = debts.if_left_unfinished(state, city, building)
    owed = debts.owed(later).text
    if city.unfinished:
        due = Message(
            "The deposit comes back at supply, when you owe {price} for all unfinished buildings.", price=owed
        )
    else:
        due = Message(
            "It works at once. At supply the deposit comes back, and you pay {price} or lose it.", price=owed
        )
    return [
        (Joined([due, forecasts.next_supply(state)]), THEME.ink),
        means(state, later),
        *tiles_at_risk(state, later),
    ]


def chosen_income(state: State, city: City) -> list[Note]:
    sources = Listing(asset for asset in city.assets if asset.choice)
    unchosen = city.clone()
    unchosen.choices = 0
    notes = [
        (Message("This income comes from {tiles}.", tiles=sources), THEME.faint),
        *supply(state, unchosen),
        *debt(city),
    ]
    if city.bid == 0:
        notes.insert(0, (Message("You got no tile this round."), THEME.ink))
    for threat in forecasts.threats(state, city):
        if threat.goods and threat.chits_to_go <= state.pack.numbers.chits_per_round:
            name = words.DISASTER_TITLES[threat.disaster]
            left, saving = forecasts.after_choosing(state, city, threat)
            if state.last_round:
                strike = Message("{disaster} will strike now: {cost}.", disaster=name, cost=left.cost)
            else:
                strike = Message("{disaster} may strike now: {cost}.", disaster=name, cost=left.cost)
            notes.append((Joined([strike, saving]), DANGER if saving else THEME.ink))
    return notes


def meal(state: State, city: City) -> tuple[Text, Text]:
    """How many have no food, and what feeds them."""
    unfed = Message(
        "{inhabitants} − {food} = {n} unfed",
        inhabitants=words.inhabitants(city.inhabitants),
        food=words.food(city.inhabitants - city.hungry),
        n=city.hungry,
    )
    return unfed, Message(
        "Each unfed one eats {luxury}, or is lost.", luxury=words.luxury(state.pack.numbers.luxury_per_good)
    )


def finishing(city: City) -> list[Note]:
    notes: list[Note] = [(Message("A building’s coin comes back either way."), THEME.ink)]
    if len(city.unfinished) > 1:
        notes.append((Message("All together need {price}.", price=debts.owed(city).text), THEME.ink))
    return notes


def rescue(state: State, seat: int, abandoned: Sequence[Tile]) -> list[Note]:
    """What follows from paying for all the other tiles."""
    after = state.clone()
    city, (at_risk, price) = after.cities[seat], disasters.at_stake(state, seat)
    kept = len(at_risk) - len(abandoned)
    if not resources.can_pay(city, price, state.pack.numbers, kept):
        needed = words.amounts((good, amount * kept) for good, amount in price.present())
        return [(Message("Keeping {n} takes {price}: you have too little.", n=kept, price=needed), DANGER)]
    notes: list[Note] = []
    if abandoned:
        lost = words.prestige(sum(tile.prestige for tile in abandoned))
        notes.append((Message("You lose {prestige} on tiles.", prestige=lost), THEME.ink))
    resources.pay(city, price, state.pack.numbers, kept)
    for tile in abandoned:
        tiles.lose(after, city, tile)
    if price.food:
        return [*notes, *supply(after, city, after_paying=True)]
    return [*notes, *debt(city)]
