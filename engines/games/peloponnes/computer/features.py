"""A city's position in numbers, for the learned judge."""

from engines.games.peloponnes.computer import evaluation
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.state import Stage, State


def features(state: State, seat: int) -> tuple[float, ...]:
    numbers, city = state.pack.numbers, evaluation.after_auction(state, seat)
    incomes = [source.income for source in (city.civilisation, *city.tiles) if source]
    later = len(numbers.rounds) - state.round + (Stage.INCOME in state.agenda)
    worth, prestige, population = evaluation.forecast(state, seat)
    bidding, food = state.stage is Stage.AUCTION, sum(income.food for income in incomes)
    lot = next((lot for lot in state.lots if lot.bidder == seat), None) if bidding else None
    purses = [
        other.coins + other.luxury // numbers.luxury_per_good for other in state.cities if other.bid is None
    ]
    exposed = bool(lot and not lot.conquest and max(purses, default=0) > (city.bid or 0))
    feared = [d for d in Disaster if state.chits_to_go(d) and not city.protected_from(d)]
    return (
        state.round / len(numbers.rounds),
        worth,
        prestige,
        population,
        abs(prestige - population),
        sum(tile.prestige for tile in city.tiles),
        city.inhabitants,
        city.coins,
        min(city.coins, 10) * bool(later),
        city.wood,
        city.stone,
        city.food,
        city.luxury,
        max(0, city.inhabitants - city.food - food - city.luxury // numbers.luxury_per_good),
        later * food,
        later * sum(income.wood for income in incomes),
        later * sum(income.stone for income in incomes),
        later * sum(income.coins for income in incomes),
        later * sum(income.inhabitants for income in incomes),
        later * state.pack.tax(city.inhabitants).coins,
        sum(building.prestige for building in city.unfinished),
        sum(building.cost.wood + building.cost.stone for building in city.unfinished),
        len(city.buildings) * (Disaster.EARTHQUAKE in feared),
        len(city.lands) * (Disaster.TEMPEST in feared),
        city.inhabitants * (Disaster.PLAGUE in feared),
        min(city.luxury, numbers.decline_luxury) * (Disaster.DECLINE in feared),
        len(city.lands[-1].produces) if city.lands and not city.takes_any_land else 3,
        bidding and city.bid is None,
        bidding and seat in state.waiting and city.bid is not None,
        bool(lot),
        exposed,
        city.won.prestige + city.won.inhabitants if city.won else 0,
        state.order[0] == seat,
    )
