"""What lies ahead for one city, as the private hand shows it."""

from dataclasses import dataclass

from engines.core.words import count, listing
from engines.games.peloponnes import disasters, stores
from engines.games.peloponnes.pack import Disaster, Land, Numbers
from engines.games.peloponnes.state import City, Stage, State


@dataclass(frozen=True, slots=True)
class Threat:
    disaster: Disaster
    chits_to_go: int
    cost: str
    harmless: bool
    affordable: bool = True


def next_supply(state: State) -> str:
    """When the next supply round comes, as far as anyone can know. Empty if none is left."""
    rounds = state.pack.numbers.rounds
    marked = {tile.stack for tile in state.unseen if tile.supply}
    ahead = [number for number in range(state.round + 1, len(rounds) + 1) if rounds[number - 1] in marked]
    if not ahead:
        return "" if state.agenda in ([], [Stage.END]) else f"after round {len(rounds)}"
    window = [number for number in ahead if rounds[number - 1] == rounds[ahead[0] - 1]]
    unsure = "perhaps " * state.pack.has_spares(rounds[ahead[0] - 1])
    return f"{unsure}in round {listing(map(str, window), 'or')}"


def food_outlook(state: State, city: City) -> str:
    when = next_supply(state)
    if not when:
        return "No more supply rounds to come."
    return f"Supply {when}: needs {city.inhabitants} food, you have {city.food}."


def effect(disaster: Disaster, numbers: Numbers) -> str:
    """What a disaster does, in a few words."""
    return {
        Disaster.EARTHQUAKE: "pay for each building",
        Disaster.TEMPEST: "pay for each land",
        Disaster.DROUGHT: f"lose 1/{numbers.drought_divisor} of food",
        Disaster.PLAGUE: f"lose 1/{numbers.plague_divisor} of people",
        Disaster.DECLINE: f"lose {numbers.decline_luxury} luxury",
    }[disaster]


def threats(state: State, city: City) -> list[Threat]:
    """What each disaster that is still to come would cost if it struck now."""
    return [_threat(state, city, disaster) for disaster in Disaster if state.chits_to_go(disaster)]


def _threat(state: State, city: City, disaster: Disaster) -> Threat:
    numbers, to_go = state.pack.numbers, state.chits_to_go(disaster)
    if city.protected_from(disaster):
        return Threat(disaster, to_go, "you are protected", harmless=True)
    if disaster not in disasters.TILE_DISASTERS:
        good, amount = disasters.toll(city, disaster, numbers)
        return Threat(disaster, to_go, f"lose {good.counted(amount) if amount else 'nothing'}", not amount)
    tiles, price = disasters.threatened(city, disaster, numbers)
    if not tiles:
        return Threat(disaster, to_go, "lose nothing", harmless=True)
    cost = "pay " + listing(good.counted(amount * len(tiles)) for good, amount in price.present())
    doomed = sum(not stores.can_pay(city, price, numbers, kept + 1) for kept in range(len(tiles)))
    if doomed:
        cost += f" (short for {count(doomed, 'tile')})"
    return Threat(disaster, to_go, cost, harmless=False, affordable=not doomed)


def lands_on_offer(state: State, city: City) -> list[tuple[Land, bool]]:
    """Each land on offer, and whether it fits."""
    return [(lot.tile, city.fits(lot.tile)) for lot in state.lots if isinstance(lot.tile, Land)]
