"""Hints: what a move does, and what speaks for it in this position."""

from collections.abc import Hashable, Iterator
from itertools import islice

from engines.core.choices import Path
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.walking import Step
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Civilisation, Tile
from engines.games.peloponnes.phases import (
    auction,
    bidding_words,
    costs,
    debts,
    disasters,
    forecast,
    resources,
)
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Lot, Stage, State


def idea(state: State, path: Path) -> Hashable:
    """The move's idea. A tile at any price is one idea, and so is feeding any number."""
    if state.stage is Stage.CHIT:
        return frozenset(path)
    verb, _, thing = path[0].partition(" ")
    return (verb, thing == "0") if verb == "feed" else path[0]


def advice(state: State, seat: int, move: Step) -> Text:
    city, path = state.cities[seat], move.path
    verb, _, thing = path[0].partition(" ")
    named = state.pack.components.get(path[0] if state.stage is Stage.FOUNDING else thing)
    match state.stage, named:
        case Stage.FOUNDING, Civilisation() as own:
            return Message(
                "Lead {city}. It starts with {start}, and gets {income} each round.",
                city=own,
                start=own.start.text,
                income=own.income.text,
            )
        case Stage.AUCTION, Tile() as tile:
            lot = next(lot for lot in state.lots if lot.tile is tile)
            amount = int(path[1]) if verb == "bid" else city.bid or auction.lowest_bid(state, lot)
            return Joined([_bid(state, seat, lot, amount), _why_bid(state, seat, tile, amount)])
        case Stage.AUCTION, _:
            return _stay_out(state, city)
        case Stage.PLACEMENT, _:
            return _placement(state, city, path[0])
        case Stage.INCOME, _:
            good = Good(verb)
            return Joined(
                [Message("Take {goods}.", goods=words.amount(good, 1)), _why_take(state, city, good)]
            )
        case Stage.SUPPLY, _ if city.hungry:
            return _feed(state, city, int(thing))
        case Stage.SUPPLY, Building() as building:
            return _finishing(state, city, building, pays=verb == "finish")
    return _rescue(state, seat, path)


def _bid(state: State, seat: int, lot: Lot, amount: int) -> Text:
    tile = lot.tile
    if lot.conquest:
        return Message("Conquer {tile} for {n}.", tile=tile, n=amount)
    if state.solo:
        return Message("Buy {tile} for {n}.", tile=tile, n=amount)
    if amount >= auction.safe_bid(state, seat):
        return Message("Bid {n} on {tile}, which nobody can outbid.", n=amount, tile=tile)
    return Message("Bid {n} on {tile}.", n=amount, tile=tile)


def _why_bid(state: State, seat: int, tile: Tile, amount: int) -> Text:
    if auction.is_doomed(state, seat, tile, amount):
        return Message("You would pay for it and lose it, only to keep it from the others.")
    if bidding_words.debt_warning(state, seat, tile, amount):
        return Message(
            "It brings {gift} at once, though the supply round may then cost you a building.",
            gift=tile.gift.text,
        )
    merits = Listing(islice(_merits(state, state.cities[seat], tile, amount), 2))
    return Message("It brings {gains}.", gains=merits) if merits else ""


def _merits(state: State, city: City, tile: Tile, amount: int) -> Iterator[Text]:
    """What there is to gain by the tile, the most pressing first."""
    numbers = state.pack.numbers
    own, people = score(city, numbers), tile.gift.inhabitants - tile.loses_once
    lost = own.from_coins - max(0, city.coins - amount) // numbers.coins_per_prestige
    prestige = words.prestige(tile.prestige)
    if own.population < own.prestige and people > 0:
        yield Message(
            "{points} (your lower figure)", points=words.population(people * numbers.points_per_inhabitant)
        )
    elif 0 < lost < tile.prestige:
        yield Message("{prestige}, less {n} for the coins", prestige=prestige, n=lost)
        return  # three hints must fit under the picture
    elif tile.prestige > lost:
        is_lower = own.prestige < own.population
        yield Message("{points} (your lower figure)", points=prestige) if is_lower else prestige
    if feared := [d for d in tile.protections if state.chits_to_go(d) and not city.protected_from(d)]:
        yield Message("protection from {disasters}", disasters=words.disasters(feared))
    if city.food < city.inhabitants + people and (food := tile.gift.food + tile.income.food):
        yield Message("{food} for your people", food=words.food(food))
    elif any(tile.income.present()) and not state.last_round:
        yield Message("{goods} each round", goods=tile.income.text)
    elif any(tile.gift.present()):
        yield Message("{goods} at once", goods=tile.gift.text)


def _stay_out(state: State, city: City) -> Text:
    numbers = state.pack.numbers
    coins = numbers.withdrawal_coins if city.bid else numbers.pass_coins
    if city.bid:
        deed = Message("Take your bid back, plus {coins}.", coins=words.coins(coins))
    else:
        deed = Message("Pass and take {coins}.", coins=words.coins(coins))
    held = city.coins + coins
    if state.last_round:
        worth = words.prestige(held // numbers.coins_per_prestige)
        return Joined(
            [
                deed,
                Message(
                    "You get no tile, but then have {n} in all, worth {prestige}.", n=held, prestige=worth
                ),
            ]
        )
    return Joined([deed, Message("You get no tile, but then have {n} to bid later.", n=held)])


def _placement(state: State, city: City, token: str) -> Text:
    building = city.won
    assert isinstance(building, Building)
    if token == "build":
        return Message(
            "Build {tile} now for {price}. No supply round can then take its {prestige}.",
            tile=building,
            price=costs.payment(city, building.cost, state.pack.numbers),
            prestige=words.prestige(building.prestige),
        )
    if token == "give up":
        return Message(
            "Give up {tile}. That saves your {luxury}.", tile=building, luxury=words.luxury(city.luxury)
        )
    later = debts.if_left_unfinished(state, city, building)
    if debts.means(forecast.at_supply(state, later)) >= debts.Means.LUXURY_OR_FEEDING:
        why = Message("It works at once, but you may have too little to pay for it.")
    elif risks := debts.risks(state, later):
        why = Message(
            "It works at once, and you can expect to pay for it, barring {disasters}.",
            disasters=words.disasters(risks, "or"),
        )
    else:
        why = Message("It works at once, and you can expect to pay for it in time.")
    return Joined([Message("Leave {tile} unfinished.", tile=building), why])


def _why_take(state: State, city: City, good: Good) -> Text:
    numbers, held = state.pack.numbers, getattr(city, good)
    if resources.is_full(city, good, numbers):
        return Message("Your store is full, so it becomes luxury, which can stand in for any good.")
    if good is Good.FOOD:
        return Message(
            "You have {n}, and {inhabitants} to feed.",
            n=held,
            inhabitants=words.inhabitants(city.inhabitants),
        )
    if owed := getattr(debts.owed(city), good):
        return Message("You have {n}, and your unfinished buildings need {owed}.", n=held, owed=owed)
    if good is Good.COINS:
        return Message(
            "That makes {n}, and you get 1 prestige for every {rate}.",
            n=held + 1,
            rate=numbers.coins_per_prestige,
        )
    return Message("That makes {n} to pay for buildings.", n=held + 1)


def _feed(state: State, city: City, fed: int) -> Text:
    numbers = state.pack.numbers
    if not fed:
        return Message(
            "Feed nobody on luxury. You lose {inhabitants}, but keep your {luxury}.",
            inhabitants=words.inhabitants(city.hungry),
            luxury=words.luxury(city.luxury),
        )
    return Message(
        "Feed {inhabitants} on {luxury}. That saves {population}.",
        inhabitants=words.inhabitants(fed),
        luxury=words.luxury(fed * numbers.luxury_per_good),
        population=words.population(fed * numbers.points_per_inhabitant),
    )


def _finishing(state: State, city: City, building: Building, *, pays: bool) -> Text:
    prestige = words.prestige(building.prestige)
    if pays:
        price = costs.payment(city, building.cost, state.pack.numbers)
        return Message(
            "Finish {tile} for {price}. That keeps its {prestige}.",
            tile=building,
            price=price,
            prestige=prestige,
        )
    return Message("Remove {tile}. You lose {prestige}, but pay nothing.", tile=building, prestige=prestige)


def _rescue(state: State, seat: int, path: Path) -> Text:
    tiles, each = disasters.at_stake(state, seat)
    lost = [tile for tile in tiles if f"lose {tile.id}" in path]
    kept = [tile for tile in tiles if tile not in lost]
    if not kept:
        prestige = words.prestige(sum(tile.prestige for tile in lost))
        return Message(
            "Give up {tiles}. You lose {prestige}, but pay nothing.", tiles=Listing(lost), prestige=prestige
        )
    price = costs.payment(state.cities[seat], each, state.pack.numbers, len(kept))
    if lost:
        deed = Message("Give up {tiles}, and pay {price} for the rest.", tiles=Listing(lost), price=price)
    else:
        deed = Message("Pay {price} to keep everything.", price=price)
    return Joined(
        [
            deed,
            Message("That saves {prestige}.", prestige=words.prestige(sum(tile.prestige for tile in kept))),
        ]
    )
