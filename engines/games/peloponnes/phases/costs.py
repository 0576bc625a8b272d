"""What a choice costs, in words. On a button, each number is a claim that the contract checks."""

from collections.abc import Callable, Sequence

from engines.core.choices import Description
from engines.core.claims import Claim, spent
from engines.core.messages import Listing, Message, Text, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building, Goods, Numbers, Price, Tile
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import City, State

_NOTHING = Goods()


def holding(seat: int, good: Good) -> Callable[[State], int]:
    """A claim's measure: how much of the good the seat has."""
    return lambda state: int(getattr(state.cities[seat], good))


def finishes(seat: int, building: Building) -> Callable[[State], bool]:
    """The promise that the seat then has the building, and owes nothing for it."""
    return lambda state: building in set(state.cities[seat].buildings) - set(state.cities[seat].unfinished)


def payment(city: City, price: Price, numbers: Numbers, times: int = 1) -> Text:
    return words.amounts(resources.payment(city, price, numbers, times))


def claimed_payment(state: State, seat: int, price: Price, times: int = 1, gift: Goods = _NOTHING) -> Text:
    """A payment for a button. The `gift` is what the same move brings in, which is no part of it."""
    city, numbers = state.cities[seat], state.pack.numbers
    spilt = sum(n for good, n in resources.overflow(city, gift, numbers) if not getattr(price, good))

    def claim(good: Good, amount: int) -> Claim:
        unpaid: int = getattr(city, good) + getattr(gift, good) + (spilt if good is Good.LUXURY else 0)
        return Claim(amount, lambda after: unpaid - holding(seat, good)(after))

    return on_a_button([(good, claim(good, n)) for good, n in resources.payment(city, price, numbers, times)])


def on_a_button(paid: Sequence[tuple[Good, int]]) -> Text:
    """A payment in ever fewer words. Each names any luxury in it, and none hides that there is more."""
    if not paid:
        return Message("free")
    whole, goods = words.amounts(paid, "commas"), dict(paid)
    luxury = goods.pop(Good.LUXURY, 0)
    if not (luxury and goods):
        return whole
    named = Listing([words.GOODS[good] for good in goods], "commas")
    part = words.luxury(luxury)
    return Wordings(
        whole, Message("{goods} + {luxury}", goods=named, luxury=part), Message("uses {luxury}", luxury=part)
    )


def lost_prestige(state: State, seat: int, tiles: Sequence[Tile]) -> Text:
    """The prestige that goes with these tiles."""

    def on_them(state: State) -> int:
        return sum(tile.prestige for tile in state.cities[seat].tiles if tile in tiles)

    lost = spent(sum(tile.prestige for tile in tiles), on_them, state)
    return Wordings(Message("−{n} prestige", n=lost), Message("−{n}", n=lost))


def blocked(label: Text, city: City, price: Price, times: int = 1) -> Description:
    """Describes a choice that the city cannot pay for."""
    held = [(good, getattr(city, good)) for good, _ in price.present()]
    if city.luxury:
        held.append((Good.LUXURY, city.luxury))
    needed = words.amounts((good, amount * times) for good, amount in price.present())
    return Description(
        label, reason=Message("needs {price}, you have {held}", price=needed, held=words.amounts(held))
    )
