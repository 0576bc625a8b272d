"""A city as it will meet the next supply round, if it gets no other tile.

A forecast counts what is certain: the incomes until then, and each disaster that must strike by then. `risks` names
the disasters that are only likely. Where the supply round may come in one of several rounds, the earliest is taken.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import comb

from engines.games.peloponnes.kinds import TILE_DISASTERS, Disaster, Good
from engines.games.peloponnes.pack import Building, Numbers, Price, Tile
from engines.games.peloponnes.phases import auction, disasters, income, resources, tiles
from engines.games.peloponnes.state import City, Stage, State

_LIKELY = 1 / 3  # the chance from which a disaster is worth naming
# Goods are taken before they could pay for tiles, which is the worst order for a city.
_ORDER = (Disaster.DECLINE, Disaster.DROUGHT, Disaster.PLAGUE, *TILE_DISASTERS)


@dataclass(slots=True)
class Forecast:
    city: City
    numbers: Numbers
    goods_taken: dict[Disaster, set[Good]] = field(default_factory=dict)
    tiles_taken: dict[Disaster, int] = field(default_factory=dict)  # it pays for as many as it can

    @property
    def hungry(self) -> int:
        """The inhabitants for whom there is no food."""
        return max(0, self.city.inhabitants - self.city.food)

    @property
    def unfed(self) -> int:
        """Those of them that luxury cannot feed either."""
        return max(0, self.hungry - self.city.luxury // self.numbers.luxury_per_good)

    def takers_of(self, goods: Iterable[Good]) -> list[Disaster]:
        wanted = set(goods)
        return [disaster for disaster in Disaster if wanted & self.goods_taken.get(disaster, set())]

    def loses_one_like(self, tile: Tile) -> bool:
        return (Disaster.EARTHQUAKE if isinstance(tile, Building) else Disaster.TEMPEST) in self.tiles_taken


def supply_is_ahead(state: State) -> bool:
    is_over = state.stage is Stage.END or (state.stage is Stage.SUPPLY and Stage.AUCTION not in state.agenda)
    return not (state.last_round and is_over)


def supply_is_near(state: State) -> bool:
    """Whether a supply round can come before the next round's auction."""
    return supply_is_ahead(state) and not _rounds_between(state)


def income_is_due(state: State) -> bool:
    """Whether the present round's income is still to come."""
    return state.stage in (Stage.AUCTION, Stage.PLACEMENT) or Stage.INCOME in state.agenda


def _rounds_between(state: State) -> int:
    """How many whole rounds lie between this one and the earliest supply round."""
    return [*state.supply_rounds(), len(state.pack.numbers.rounds) + 1][0] - state.round - 1


def chance(state: State, disaster: Disaster) -> float:
    """The chance that the disaster strikes between now and the supply round."""
    numbers, in_the_bag, to_go = state.pack.numbers, len(state.chit_bag), state.chits_to_go(disaster)
    rounds_after = len(numbers.rounds) - state.round - _rounds_between(state)
    draws = max(0, in_the_bag - rounds_after * numbers.chits_per_round)
    return comb(draws, to_go) / comb(in_the_bag, to_go) if to_go else 0


def at_supply(state: State, city: City, also: Disaster | None = None) -> Forecast:
    """The forecast for a city. `also` is a disaster to count although it is not certain."""
    forecast = Forecast(city.clone(), state.pack.numbers)
    if city.won:
        tiles.add(forecast.city, city.won, forecast.numbers)
    for _ in range(income_is_due(state) + _rounds_between(state)):
        income.collect(forecast.city, state.pack)
    for disaster in _ORDER:
        if (disaster is also or chance(state, disaster) == 1) and not forecast.city.protected_from(disaster):
            _strike(forecast, disaster)
    return forecast


def risks(state: State, city: City, harm: Callable[[Forecast], int]) -> list[Disaster]:
    """The disasters that are likely to come first, though not certain, and would add to the harm."""
    expected = harm(at_supply(state, city))
    return [
        disaster
        for disaster in Disaster
        if _LIKELY <= chance(state, disaster) < 1 and harm(at_supply(state, city, disaster)) > expected
    ]


def _strike(forecast: Forecast, disaster: Disaster) -> None:
    city, numbers, before = forecast.city, forecast.numbers, forecast.city.clone()
    if disaster in TILE_DISASTERS:
        threatened, price = disasters.threatened(city, disaster, numbers)
        choose_towards(city, price, len(threatened))
        kept = disasters.most_kept(city, threatened, price, numbers)
        resources.pay(city, price, numbers, kept)
        if kept < len(threatened):
            forecast.tiles_taken[disaster] = len(threatened) - kept
    else:
        disasters.take_toll(city, disaster, numbers)
    forecast.goods_taken[disaster] = {good for good in Good if getattr(city, good) < getattr(before, good)}


def choose_towards(city: City, price: Price, times: int = 1) -> None:
    """Takes the city's income of choice as the goods that it lacks for the price."""
    for good, amount in price.present():
        chosen = min(city.choices, max(0, amount * times - getattr(city, good)))
        setattr(city, good, getattr(city, good) + chosen)
        city.choices -= chosen


def if_won(state: State, seat: int, tile: Tile, bid: int) -> City:
    """A copy of the seat's city that has won a tile which it can place. A building is built at once if it can be."""
    city, numbers = auction.after_paying(state, seat, bid), state.pack.numbers
    if not isinstance(tile, Building):
        tiles.add(city, tile, numbers)
    elif resources.can_pay(city, tile.cost, numbers):
        tiles.build(city, tile, numbers)
    else:
        tiles.leave_unfinished(city, tile, numbers)
    return city
