"""Gaining and paying goods (PEL-3, PEL-22)."""

from engines.core.words import listing
from engines.games.peloponnes.pack import RESOURCES, Good, Goods, Numbers, Price
from engines.games.peloponnes.state import City

ONE_COIN = Price(coins=1)
_BUTTON = 31  # characters of a label and its outcome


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
    short = (
        max(0, price.coins * times - city.coins)
        + max(0, price.wood * times - city.wood)
        + max(0, price.stone * times - city.stone)
        + max(0, price.food * times - city.food)
    )
    return short * numbers.luxury_per_good


def can_pay(city: City, price: Price, numbers: Numbers, times: int = 1) -> bool:
    return luxury_needed(city, price, numbers, times) <= city.luxury


def pay(city: City, price: Price, numbers: Numbers, times: int = 1) -> None:
    city.luxury -= luxury_needed(city, price, numbers, times)
    city.coins = max(0, city.coins - price.coins * times)
    city.wood = max(0, city.wood - price.wood * times)
    city.stone = max(0, city.stone - price.stone * times)
    city.food = max(0, city.food - price.food * times)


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


def payment_text(city: City, price: Price, numbers: Numbers, times: int = 1) -> str:
    return listing(good.counted(amount) for good, amount in payment(city, price, numbers, times))


def brief_payment(label: str, city: City, price: Price, numbers: Numbers, times: int = 1) -> str:
    """As much of a payment as fits on a button after the label. A mixed payment is never shown as luxury alone."""
    paid = dict(payment(city, price, numbers, times))
    whole = ", ".join(good.counted(amount) for good, amount in paid.items()) or "free"
    luxury = paid.pop(Good.LUXURY, 0)
    if not luxury or not paid:
        return whole
    wordings = (whole, f"{', '.join(paid)} + {luxury} luxury", f"goods + {luxury} luxury")
    return next((words for words in wordings if len(label + words) <= _BUTTON), "partly luxury")


def overflow_text(city: City, goods: Goods, numbers: Numbers) -> str:
    """A sentence on the overflow, after a space. Empty if there is none."""
    spilt = overflow(city, goods, numbers)
    return spilt and f" Full stores turn {spilt} into luxury."


def overflow(city: City, goods: Goods, numbers: Numbers) -> str:
    """The part of a gain that the stores cannot hold. Empty if they hold it all."""
    spilt = [
        (good, getattr(city, good) + getattr(goods, good) - getattr(numbers.stores, good))
        for good in RESOURCES
    ]
    return listing((good.counted(amount) for good, amount in spilt if amount > 0), empty="")


def shortage_text(city: City, price: Price, times: int = 1) -> str:
    needs = listing(good.counted(amount * times) for good, amount in price.present())
    held = [good.counted(getattr(city, good)) for good, _ in price.present()]
    if city.luxury:
        held.append(Good.LUXURY.counted(city.luxury))
    return f"needs {needs}, you have {listing(held)}"
