"""Hints: what a move does, and what speaks for it in this position."""

from collections.abc import Hashable, Iterator
from itertools import islice

from engines.core.choices import Path
from engines.core.walking import Step
from engines.core.words import count, listing
from engines.games.peloponnes.pack import Building, Civilisation, Good, Tile
from engines.games.peloponnes.phases import auction, bidding, debts, disasters, resources
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Stage, State


def idea(state: State, path: Path) -> Hashable:
    """The move's idea. A tile at any price is one idea, and so is feeding any number."""
    if state.stage is Stage.CHIT:
        return frozenset(path)
    verb, _, thing = path[0].partition(" ")
    return (verb, thing == "0") if verb == "feed" else path[0]


def advice(state: State, seat: int, move: Step) -> str:
    city, path = state.cities[seat], move.path
    verb, _, thing = path[0].partition(" ")
    named = state.pack.components.get(path[0] if state.stage is Stage.FOUNDING else thing)
    match state.stage, named:
        case Stage.FOUNDING, Civilisation() as own:
            return f"Lead {own.name}. It starts with {own.start}, and gets {own.income} each round."
        case Stage.AUCTION, Tile() as tile:
            return _bid(state, seat, tile, int(path[1]) if verb == "bid" else city.bid)
        case Stage.AUCTION, _:
            return _stay_out(state, city)
        case Stage.PLACEMENT, _:
            return _placement(state, city, path[0])
        case Stage.INCOME, _:
            return _income(state, city, Good(verb))
        case Stage.SUPPLY, _ if city.hungry:
            return _feed(state, city, int(thing))
        case Stage.SUPPLY, Building() as building if verb == "finish":
            paid = resources.payment_text(city, building.cost, state.pack.numbers)
            return f"Finish {building.name} for {paid}. That keeps its {building.prestige} prestige."
        case Stage.SUPPLY, Building() as building:
            return f"Remove {building.name}. You lose {building.prestige} prestige, but save {building.cost}."
    return _rescue(state, seat, path)


def _bid(state: State, seat: int, tile: Tile, amount: int | None) -> str:
    lot = next(lot for lot in state.lots if lot.tile is tile)
    amount = amount or auction.lowest_bid(state, lot)
    coins = count(amount, "coin")
    safe = False
    if lot.conquest or state.solo:
        deed = f"{'Conquer' if lot.conquest else 'Buy'} {tile.name} for {coins}"
    else:
        deed = (
            f"Move your {coins} to {tile.name}" if state.cities[seat].bid else f"Bid {coins} on {tile.name}"
        )
        safe = amount >= auction.safe_bid(state, seat)
    if why := bidding.danger(state, seat, tile, amount):
        return f"{deed}, only to keep it from the others. You would pay for it and lose it, since {why}."
    if safe:
        deed += ", which nobody can outbid"
    return f"{deed}. It {', and '.join(islice(_merits(state, state.cities[seat], tile, amount), 2))}."


def _merits(state: State, city: City, tile: Tile, amount: int) -> Iterator[str]:
    """The reasons to want the tile, the most pressing first."""
    numbers = state.pack.numbers
    own, people = score(city, numbers), tile.gift.inhabitants - tile.loses_once
    spent = own.from_coins - max(0, city.coins - amount) // numbers.coins_per_prestige
    less = f" (less {spent} for the coins spent)" if spent else ""
    if own.population < own.prestige and people > 0:
        yield f"adds {people * numbers.points_per_inhabitant} to your population, the lower figure"
    elif own.prestige < own.population:
        yield f"adds {tile.prestige}{less} to your prestige, the lower figure"
    else:
        yield f"adds {tile.prestige} prestige{less}"
    if feared := [d for d in tile.protections if state.chits_to_go(d) and not city.protected_from(d)]:
        yield f"protects you from the coming {listing(feared)}"
    if city.food < city.inhabitants + people and (food := tile.gift.food + tile.income.food):
        yield f"brings {food} food to help feed your people"
    if any(tile.income.present()) and not state.last_round:
        yield f"gives {tile.income} each round"
    if any(tile.gift.present()):
        yield f"brings {tile.gift} at once"


def _stay_out(state: State, city: City) -> str:
    numbers = state.pack.numbers
    verb, coins = ("Withdraw", numbers.withdrawal_coins) if city.bid else ("Pass", numbers.pass_coins)
    held = city.coins + coins
    use = (
        f"in all, worth {held // numbers.coins_per_prestige} prestige" if state.last_round else "to bid later"
    )
    return f"{verb} and take {count(coins, 'coin')}. You get no tile, but then have {held} {use}."


def _placement(state: State, city: City, token: str) -> str:
    building = city.won
    assert isinstance(building, Building)
    if token == "build":
        paid = resources.payment_text(city, building.cost, state.pack.numbers)
        return f"Build {building.name} now for {paid}. No supply round can then take its {building.prestige} prestige."
    if token == "later":
        short = debts.if_left_unfinished(state, city, building).missing
        outlook = "but your income may not pay for it" if short else "and you can expect to pay for it"
        return f"Leave {building.name} unfinished. It works at once, {outlook} in time."
    return f"Give up {building.name}. That saves your {city.luxury} luxury for something else."


def _income(state: State, city: City, good: Good) -> str:
    numbers, held = state.pack.numbers, getattr(city, good)
    if resources.is_full(city, good, numbers):
        why = "Your store is full, so it becomes luxury, which can stand in for any good"
    elif good is Good.FOOD:
        why = f"You have {held}, and {Good.INHABITANTS.counted(city.inhabitants)} to feed"
    elif owed := getattr(debts.owed(city), good):
        why = f"You have {held}, and your unfinished buildings need {owed}"
    elif good is Good.COINS:
        why = f"That makes {held + 1}, and every {numbers.coins_per_prestige} are worth 1 prestige"
    else:
        why = f"That makes {held + 1} to pay for buildings"
    return f"Take {good.counted(1)}. {why}."


def _feed(state: State, city: City, fed: int) -> str:
    numbers = state.pack.numbers
    if not fed:
        lost = Good.INHABITANTS.counted(city.hungry)
        return f"Feed nobody on luxury. You lose {lost}, but keep your {city.luxury} luxury."
    return (
        f"Feed {Good.INHABITANTS.counted(fed)} on {fed * numbers.luxury_per_good} luxury. "
        f"That saves {fed * numbers.points_per_inhabitant} population."
    )


def _rescue(state: State, seat: int, path: Path) -> str:
    tiles, price = disasters.at_stake(state, seat)
    lost = [tile for tile in tiles if f"lose {tile.id}" in path]
    kept = [tile for tile in tiles if tile not in lost]
    names = listing(tile.name for tile in lost)
    if not kept:
        return f"Give up {names}. You lose {sum(t.prestige for t in lost)} prestige, but pay nothing."
    paid = resources.payment_text(state.cities[seat], price, state.pack.numbers, len(kept))
    deed = f"Give up {names}, and pay {paid} for the rest" if lost else f"Pay {paid} to keep everything"
    return f"{deed}. That saves {sum(tile.prestige for tile in kept)} prestige."
