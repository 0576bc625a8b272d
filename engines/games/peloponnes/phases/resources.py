"""Gaining and paying goods (PEL-3, PEL-22)."""

from engines.games.peloponnes.kinds import RESOURCES, Good
from engines.games.peloponnes.pack import Goods, Numbers, Price
from engines.games.peloponnes.state import City

ONE_COIN = Price(coins=1)


def gain(city: City, goods: Goods, numbers: Numbers) -> None:
    """Gives the city the goods. What the stores cannot hold becomes luxury goods, one for one."""
    room = numbers.stores
    city.inhabitants += goods.inhabitants
    city.coins += goods.coins
    city.luxury += goods.luxury
    city.wood += goods.wood
    city.stone += goods.stone
    city.food += goods.food
    if city.wood > room.wood:
        city.luxury += city.wood - room.wood
        city.wood = room.wood
    if city.stone > room.stone:
        city.luxury += city.stone - room.stone
        city.stone = room.stone
    if city.food > room.food:
        city.luxury += city.food - room.food
        city.food = room.food


def lose_inhabitants(city: City, number: int) -> int:
    """Takes up to that many inhabitants from the city, and returns how many there were to lose."""
    lost = min(number, city.inhabitants)
    city.inhabitants -= lost
    return lost


def luxury_needed(city: City, price: Price, numbers: Numbers, times: int = 1) -> int:
    """How many luxury goods the payment takes. They stand in only for what the city is short of."""
    short = 0
    for good, amount in price.parts:
        if (lacking := amount * times - getattr(city, good)) > 0:
            short += lacking
    return short * numbers.luxury_per_good


def can_pay(city: City, price: Price, numbers: Numbers, times: int = 1) -> bool:
    return luxury_needed(city, price, numbers, times) <= city.luxury


def pay(city: City, price: Price, numbers: Numbers, times: int = 1) -> None:
    city.luxury -= luxury_needed(city, price, numbers, times)
    for good, amount in price.parts:
        setattr(city, good, max(0, getattr(city, good) - amount * times))


def purse(city: City, numbers: Numbers) -> int:
    """The most coins that the city could pay."""
    return city.coins + city.luxury // numbers.luxury_per_good


def is_full(city: City, good: Good, numbers: Numbers) -> bool:
    return bool(getattr(city, good) == getattr(numbers.stores, good, None))


def payment(city: City, price: Price, numbers: Numbers, times: int = 1) -> list[tuple[Good, int]]:
    """What would really leave the stores."""
    paid = [(good, min(amount * times, getattr(city, good))) for good, amount in price.present()]
    paid.append((Good.LUXURY, luxury_needed(city, price, numbers, times)))
    return [(good, amount) for good, amount in paid if amount]


def overflow(city: City, goods: Goods, numbers: Numbers) -> list[tuple[Good, int]]:
    """The part of a gain that the stores cannot hold."""
    spilt = [
        (good, getattr(city, good) + getattr(goods, good) - getattr(numbers.stores, good))
        for good in RESOURCES
    ]
    return [(good, amount) for good, amount in spilt if amount > 0]
