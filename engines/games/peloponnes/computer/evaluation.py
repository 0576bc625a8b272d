"""The computer's judgement of a city: its final score if the rest of the game goes in an ordinary way."""

from dataclasses import dataclass

from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Building, Goods, Land, Numbers
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import City, Stage, State

# What an ordinary later round is taken to add and to cost.
_PRESTIGE, _INHABITANTS, _FOOD_INCOME, _MATERIAL, _COINS = 2.9, 1.3, 0.5, 0.2, 3.6
# Spare goods have some worth, since the real game will differ from this forecast.
_SPARE_COIN, _SPARE_GOOD = 0.2, 0.06
_HIGHER_FIGURE = 0.2


@dataclass(slots=True)
class _Outlook:
    prestige: float
    inhabitants: float
    coins: float
    wood: float
    stone: float
    food: float
    luxury: float

    def add(self, goods: Goods) -> None:
        self.inhabitants += goods.inhabitants
        self.coins += goods.coins
        self.wood += goods.wood
        self.stone += goods.stone
        self.food += goods.food
        self.luxury += goods.luxury

    def overflow(self, numbers: Numbers) -> None:
        room = numbers.stores
        kept = min(self.wood, room.wood), min(self.stone, room.stone), min(self.food, room.food)
        self.luxury += self.wood + self.stone + self.food - sum(kept)
        self.wood, self.stone, self.food = kept

    def cover(self, short: float, numbers: Numbers) -> float:
        """Spends luxury on a shortage, and says how much of it remains."""
        covered = min(max(0.0, short), self.luxury / numbers.luxury_per_good)
        self.luxury -= covered * numbers.luxury_per_good
        return max(0.0, short) - covered

    def build(self, wood: float, stone: float, numbers: Numbers) -> float:
        short = max(0.0, wood - self.wood) + max(0.0, stone - self.stone)
        self.wood, self.stone = max(0.0, self.wood - wood), max(0.0, self.stone - stone)
        return self.cover(short, numbers)

    def feed(self, numbers: Numbers) -> None:
        hungry = self.inhabitants - self.food
        self.food = max(0.0, -hungry)
        self.inhabitants -= self.cover(hungry, numbers)


def evaluate(state: State, seat: int) -> float:
    return forecast(state, seat)[0]


def forecast(state: State, seat: int) -> tuple[float, float, float]:
    """The city's worth, and the prestige and the population that it is heading for."""
    numbers = state.pack.numbers
    city = after_auction(state, seat)
    tiles = city.tiles
    outlook = _Outlook(
        sum(tile.prestige for tile in tiles), city.inhabitants, city.coins + len(city.unfinished),
        city.wood, city.stone, city.food, city.luxury,
    )  # fmt: skip
    incomes = [source.income for source in (city.civilisation, *tiles) if source]
    chosen, leaving = sum(a.choice for a in city.assets), sum(a.loses_each_round for a in city.assets)
    unfinished = city.unfinished
    pending = [disaster for disaster in Disaster if state.chits_to_go(disaster)]
    rounds = range(state.round + (Stage.INCOME not in state.agenda), len(numbers.rounds) + 1)
    supplies = _supply_rounds(state)
    for number in rounds:
        if number in supplies:
            _supply(outlook, unfinished, numbers)
            unfinished = []
        if number > state.round:
            outlook.prestige += _PRESTIGE
            outlook.inhabitants += _INHABITANTS
            outlook.coins -= _COINS
            outlook.food += _FOOD_INCOME * (number - state.round)
            outlook.wood += _MATERIAL
            outlook.stone += _MATERIAL
        for income in incomes:
            outlook.add(income)
        outlook.coins += chosen
        outlook.inhabitants = max(0.0, outlook.inhabitants - leaving)
        outlook.coins += state.pack.tax(outlook.inhabitants).coins
        outlook.overflow(numbers)
        # Disasters need all their chits, so they tend to come late.
        if number == max(rounds[0], rounds[-1] - 1):
            _disasters(outlook, city, pending, numbers)
    if state.agenda != [Stage.END]:
        outlook.feed(numbers)
    _finish(outlook, unfinished, numbers)
    prestige = outlook.prestige + outlook.coins / numbers.coins_per_prestige
    population = outlook.inhabitants * numbers.points_per_inhabitant
    spare = _SPARE_COIN * outlook.coins + _SPARE_GOOD * (outlook.wood + outlook.stone + outlook.food)
    later = (len(numbers.rounds) - state.round) / len(numbers.rounds)
    higher = 0.02 + _HIGHER_FIGURE * later * 2
    worth = (
        (1 - higher) * min(prestige, population)
        + higher * max(prestige, population)
        + (spare + _SPARE_GOOD * outlook.luxury / 2) * (later + 0.05)
    )
    return worth, prestige, population


def after_auction(state: State, seat: int) -> City:
    """The city as if its standing bid had won, and a building were left for later."""
    city, numbers = state.cities[seat].clone(), state.pack.numbers
    for lot in state.lots:
        if lot.bidder != seat:
            continue
        resources.pay(city, resources.ONE_COIN, numbers, city.bid or 0)
        tile = lot.tile
        if isinstance(tile, Land) and city.fits(tile):
            city.lands.append(tile)
        elif isinstance(tile, Building) and resources.can_pay(city, tile.cost, numbers):
            resources.pay(city, tile.cost, numbers)
            city.buildings.append(tile)
        elif isinstance(tile, Building) and city.coins:
            city.coins -= 1
            city.buildings.append(tile)
            city.unfinished.append(tile)
        else:
            break
        resources.gain(city, tile.gift, numbers)
        resources.lose_inhabitants(city, tile.loses_once)
    return city


def _supply_rounds(state: State) -> set[int]:
    """For each supply mark still in a stack, the middle one of the rounds that could reveal it."""
    rounds = state.pack.numbers.rounds
    windows = (
        [number for number in range(state.round + 1, len(rounds) + 1) if rounds[number - 1] == tile.stack]
        for tile in state.unseen
        if tile.supply
    )
    return {window[(len(window) - 1) // 2] for window in windows if window}


def _supply(outlook: _Outlook, unfinished: list[Building], numbers: Numbers) -> None:
    outlook.feed(numbers)
    _finish(outlook, unfinished, numbers)


def _finish(outlook: _Outlook, unfinished: list[Building], numbers: Numbers) -> None:
    for building in unfinished:
        outlook.prestige -= 0.1  # a risk that a finished building does not run
        if outlook.build(building.cost.wood, building.cost.stone, numbers):
            outlook.prestige -= building.prestige


def _disasters(outlook: _Outlook, city: City, pending: list[Disaster], numbers: Numbers) -> None:
    for disaster in pending:
        if city.protected_from(disaster):
            continue
        if disaster is Disaster.EARTHQUAKE:
            price, times = numbers.earthquake_price, len(city.buildings)
            outlook.prestige -= 2 * outlook.build(price.wood * times, price.stone * times, numbers)
        elif disaster is Disaster.TEMPEST:
            outlook.food = max(0.0, outlook.food - numbers.tempest_price.food * len(city.lands))
            outlook.coins -= numbers.tempest_price.coins * len(city.lands)
        elif disaster is Disaster.DROUGHT:
            outlook.food -= outlook.food / numbers.drought_divisor
        elif disaster is Disaster.PLAGUE:
            outlook.inhabitants -= 0.8 * outlook.inhabitants / numbers.plague_divisor
        else:
            outlook.luxury -= 0.7 * min(outlook.luxury, numbers.decline_luxury)
