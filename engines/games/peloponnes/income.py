"""The round's income (PEL-14)."""

from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.peloponnes import stores
from engines.games.peloponnes.pack import Good, PeloponnesPack
from engines.games.peloponnes.state import City, State


def pay_everyone(state: State, referee: Referee) -> None:
    for seat in state.order:
        city = state.cities[seat]
        if not referee.silent:
            gains = listing(good.counted(amount) for good, amount in next_income(city, state.pack).items())
            referee.tell(f"Income for {who(seat)}: {gains}.")
        collect(city, state.pack)


def collect(city: City, pack: PeloponnesPack) -> None:
    """Inhabitants arrive first, so they already count for this round's coins."""
    numbers = pack.numbers
    if city.civilisation:
        stores.gain(city, city.civilisation.income, numbers)
    for tile in city.tiles:
        stores.gain(city, tile.income, numbers)
    tax = pack.tax(city.inhabitants)
    city.coins += tax.coins
    city.luxury += tax.luxury


def next_income(city: City, pack: PeloponnesPack) -> dict[Good, int]:
    """What the city would gain now, with anything its stores cannot hold counted as luxury."""
    after = city.clone()
    collect(after, pack)
    return {good: gained for good in Good if (gained := getattr(after, good) - getattr(city, good))}
