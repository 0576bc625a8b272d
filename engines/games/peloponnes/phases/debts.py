"""What unfinished buildings will cost at the next supply round, and whether the city can expect to pay."""

from typing import NamedTuple

from engines.core.words import listing
from engines.games.peloponnes.pack import CHOICES, Building, Good, Price
from engines.games.peloponnes.phases import income, resources
from engines.games.peloponnes.state import City, State


class Prospect(NamedTuple):
    """A city at the earliest next supply round, if it only takes its income until then."""

    owed: Price
    city: City
    missing: int  # goods that neither its income of choice nor its luxury would make up

    @property
    def stock(self) -> str:
        """What the city has of the goods that it owes, in words."""
        return listing(good.counted(getattr(self.city, good)) for good, _ in self.owed.present())


def owed(city: City) -> Price:
    total: dict[Good, int] = {g: sum(getattr(b.cost, g) for b in city.unfinished) for g in CHOICES}
    return Price.model_validate(total)


def incomes_before_supply(state: State) -> int:
    """How many incomes come before a supply round at the least, counting the present round's."""
    rounds = state.pack.numbers.rounds
    return [*state.supply_rounds(), len(rounds) + 1][0] - state.round


def if_left_unfinished(state: State, city: City, building: Building) -> Prospect:
    numbers, later = state.pack.numbers, city.clone()
    resources.pay(later, resources.ONE_COIN, numbers)
    later.buildings.append(building)
    later.unfinished.append(building)
    resources.gain(later, building.gift, numbers)
    resources.lose_inhabitants(later, building.loses_once)
    for _ in range(incomes_before_supply(state)):
        income.collect(later, state.pack)
    price = owed(later)
    short = resources.luxury_needed(later, price, numbers) // numbers.luxury_per_good
    return Prospect(price, later, max(0, short - later.choices - later.luxury // numbers.luxury_per_good))


def warning(state: State, city: City, building: Building) -> str:
    """Why leaving the building unfinished is likely to cost a building. Empty if the income covers it."""
    prospect = if_left_unfinished(state, city, building)
    if not prospect.missing:
        return ""
    lost = "one of your unfinished buildings" if city.unfinished else building.name
    return (
        f"At the next supply round you would owe {prospect.owed}, and may have only {prospect.stock}. "
        f"You would then lose {lost}."
    )
