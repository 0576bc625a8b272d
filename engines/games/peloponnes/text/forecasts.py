"""What lies ahead for one city, as the private hand and the auction show it."""

from dataclasses import dataclass

from engines.core.words import count, listing
from engines.games.peloponnes.pack import Building, Disaster, Good, Land, Numbers, Tile
from engines.games.peloponnes.phases import debts, disasters, income, resources
from engines.games.peloponnes.state import City, Stage, State


@dataclass(frozen=True, slots=True)
class Threat:
    disaster: Disaster
    chits_to_go: int
    verb: str  # all there is to say, where nothing is at stake
    goods: tuple[tuple[Good, int], ...] = ()
    doomed: int = 0  # tiles that the city could not pay for

    @property
    def cost(self) -> str:
        goods = listing((good.counted(amount) for good, amount in self.goods), empty="")
        short = f" (you have too few, and would lose {self.loss})" if self.doomed else ""
        return f"{self.verb} {goods}{short}".strip()

    @property
    def loss(self) -> str:
        return count(self.doomed, disasters.kind_at_stake(self.disaster))


def next_supply(state: State) -> str:
    """When the next supply round comes, as far as anyone can know. Empty if none is left."""
    rounds, ahead = state.pack.numbers.rounds, state.supply_rounds()
    if not ahead:
        return "" if state.agenda in ([], [Stage.END]) else f"after round {len(rounds)}"
    window = [number for number in ahead if rounds[number - 1] == rounds[ahead[0] - 1]]
    unsure = "perhaps " if state.pack.has_spares(rounds[ahead[0] - 1]) else ""
    return f"{unsure}in round {listing(map(str, window), 'or')}"


def has_income_ahead(state: State) -> bool:
    return not state.last_round or Stage.INCOME in state.agenda


def food_outlook(state: State, city: City) -> str:
    when = next_supply(state)
    if not when:
        return "No more supply rounds to come."
    return f"Supply {when}: needs {city.inhabitants} food, you have {city.food}."


def at_supply(state: State, city: City, tile: Tile | None = None) -> City | None:
    """During an auction, the city as it would meet a supply round before the next. None if there can be none.

    It counts the tile and this round's income, and in the last round the disasters, which are then certain.
    """
    if debts.incomes_before_supply(state) > 1:
        return None
    numbers, later = state.pack.numbers, city.clone()
    if tile:
        if isinstance(tile, Land):
            later.lands.append(tile)
        elif isinstance(tile, Building):
            later.buildings.append(tile)
        resources.gain(later, tile.gift, numbers)
        resources.lose_inhabitants(later, tile.loses_once)
    income.collect(later, state.pack)
    for disaster in Disaster if state.last_round else ():
        if not state.chits_to_go(disaster) or later.protected_from(disaster):
            continue
        if disaster in disasters.TILE_DISASTERS:
            tiles, price = disasters.threatened(later, disaster, numbers)
            resources.pay(later, price, numbers, disasters.most_kept(later, tiles, price, numbers))
        else:
            good, amount = disasters.toll(later, disaster, numbers)
            setattr(later, good, getattr(later, good) - amount)
    return later


def effect(disaster: Disaster, numbers: Numbers) -> str:
    """What a disaster does, in one line."""
    return {
        Disaster.EARTHQUAKE: f"pay {numbers.earthquake_price} for each building, or lose it",
        Disaster.TEMPEST: f"pay {numbers.tempest_price} for each land, or lose it",
        Disaster.DROUGHT: f"lose 1/{numbers.drought_divisor} of your food, rounded up",
        Disaster.PLAGUE: f"lose 1/{numbers.plague_divisor} of your inhabitants, rounded up",
        Disaster.DECLINE: f"lose up to {numbers.decline_luxury} luxury",
    }[disaster]


def threats(state: State, city: City) -> list[Threat]:
    """What each disaster that is still to come would cost if it struck now."""
    return [_threat(state, city, disaster) for disaster in Disaster if state.chits_to_go(disaster)]


def _threat(state: State, city: City, disaster: Disaster) -> Threat:
    numbers, to_go = state.pack.numbers, state.chits_to_go(disaster)
    if city.protected_from(disaster):
        return Threat(disaster, to_go, "you are protected")
    if disaster not in disasters.TILE_DISASTERS:
        good, amount = disasters.toll(city, disaster, numbers)
        return (
            Threat(disaster, to_go, "lose", ((good, amount),))
            if amount
            else Threat(disaster, to_go, "lose nothing")
        )
    tiles, price = disasters.threatened(city, disaster, numbers)
    if not tiles:
        return Threat(disaster, to_go, "lose nothing")
    goods = tuple((good, amount * len(tiles)) for good, amount in price.present())
    return Threat(
        disaster, to_go, "pay", goods, len(tiles) - disasters.most_kept(city, tiles, price, numbers)
    )


def lands_on_offer(state: State, city: City) -> list[tuple[Land, bool]]:
    """Each of this round's lands that the city does not own, and whether it fits.

    They stay after the auction has closed, so that its closing alone changes nobody's hand.
    """
    tiles = [lot.tile for lot in state.lots or state.last_auction]
    return [(tile, city.fits(tile)) for tile in tiles if isinstance(tile, Land) and tile not in city.lands]
