"""The round's income (PEL-14), and the part of it that its owner chooses (PEL-2)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.peloponnes import stores
from engines.games.peloponnes.pack import CHOICES, Good, Goods, PeloponnesPack
from engines.games.peloponnes.state import City, State

_ONE = {good: Goods.model_validate({good: 1}) for good in CHOICES}


def pay_everyone(state: State, referee: Referee) -> None:
    for seat in state.order:
        city = state.cities[seat]
        if not referee.silent:
            referee.tell(f"Income for {who(seat)}: {in_words(city, state.pack)}.")
        collect(city, state.pack)
        if city.choices:
            state.waiting.append(seat)


def collect(city: City, pack: PeloponnesPack) -> None:
    """Inhabitants arrive and leave first, so that counts for this round's coins."""
    numbers, leaving = pack.numbers, 0
    for source in (city.civilisation, *city.lands, *city.buildings):
        if source:
            stores.gain(city, source.income, numbers)
            leaving += source.loses_each_round
            city.choices += source.choice
    stores.lose_inhabitants(city, leaving)
    tax = pack.tax(city.inhabitants)
    city.coins += tax.coins
    city.luxury += tax.luxury


def next_income(city: City, pack: PeloponnesPack) -> dict[Good, int]:
    """What the city would gain now, with anything its stores cannot hold counted as luxury. A loss is negative."""
    after = city.clone()
    collect(after, pack)
    return {good: gained for good in Good if (gained := getattr(after, good) - getattr(city, good))}


def in_words(city: City, pack: PeloponnesPack) -> str:
    parts = [
        good.counted(amount) if amount > 0 else f"{good.counted(-amount)} fewer"
        for good, amount in next_income(city, pack).items()
    ]
    chosen = sum(asset.choice for asset in city.assets)
    return listing(parts + [f"{chosen} to choose"] * bool(chosen))


def menu(state: State, seat: int) -> Menu:
    city, numbers = state.cities[seat], state.pack.numbers

    def take(good: Good, referee: Referee) -> None:
        stores.gain(city, _ONE[good], numbers)
        city.choices -= 1
        referee.tell(f"{who(seat)} chooses {good.counted(1)}.")
        if not city.choices:
            state.done(seat)

    def option(good: Good) -> Choice:
        held = getattr(city, good)
        full = held == getattr(numbers.stores, good, None)
        detail = "your store is full, so it becomes luxury" if full else f"you have {held}"
        return Choice(good, good.counted(1), detail, play=partial(take, good))

    more = f" You choose {city.choices}, one by one." * (city.choices > 1)
    return Menu(
        f"Part of your income is of your choice. What do you take?{more}",
        [partial(option, g) for g in CHOICES],
    )
