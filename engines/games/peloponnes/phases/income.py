"""The round's income (PEL-14), and the part of it that its owner chooses (PEL-2)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.peloponnes.pack import CHOICES, RESOURCES, Good, Goods, PeloponnesPack
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.phases.question_subjects import ChosenIncome
from engines.games.peloponnes.state import City, State

_ONE = {good: Goods.model_validate({good: 1}) for good in CHOICES}


def pay_everyone(state: State, referee: Referee) -> None:
    referee.explain("income")
    for seat in state.order:
        city = state.cities[seat]
        if not referee.silent:
            referee.tell(_story(seat, city, state.pack), routine=True)
        collect(city, state.pack)
        if city.choices:
            referee.explain("choice")
            state.waiting.append(seat)


def _produced(city: City) -> Goods:
    sources = [source.income for source in (city.civilisation, *city.tiles) if source]
    return Goods.model_validate({good: sum(getattr(goods, good) for goods in sources) for good in Good})


def _story(seat: int, city: City, pack: PeloponnesPack) -> str:
    """The story of a city's income, told before it is collected."""
    assets, after = city.assets, city.clone()
    collect(after, pack)
    produced, tax = _produced(city), pack.tax(after.inhabitants)
    taxed = f"{Goods(coins=tax.coins, luxury=tax.luxury)} for {Good.INHABITANTS.counted(after.inhabitants)}"
    gains = f"{produced}, plus {taxed}" if any(produced.present()) else taxed
    story = f"As income, {who(seat)} gets {gains}.{resources.overflow_text(city, produced, pack.numbers)}"
    if left := city.inhabitants + produced.inhabitants - after.inhabitants:
        causes = listing(asset.name for asset in assets if asset.loses_each_round)
        story += f" The city loses {Good.INHABITANTS.counted(left)} to {causes}."
    return story


def collect(city: City, pack: PeloponnesPack) -> None:
    """Gives the city its income. Inhabitants arrive and leave first, so that counts for this round's coins."""
    numbers, leaving = pack.numbers, 0
    for source in (city.civilisation, *city.lands, *city.buildings):
        if source:
            resources.gain(city, source.income, numbers)
            leaving += source.loses_each_round
            city.choices += source.choice
    resources.lose_inhabitants(city, leaving)
    tax = pack.tax(city.inhabitants)
    city.coins += tax.coins
    city.luxury += tax.luxury


def next_income(city: City, pack: PeloponnesPack) -> dict[Good, int]:
    """What the city would gain now, with anything its stores cannot hold counted as luxury. A loss is negative."""
    after = city.clone()
    collect(after, pack)
    return {good: gained for good in Good if (gained := getattr(after, good) - getattr(city, good))}


def before_overflow(city: City, pack: PeloponnesPack) -> dict[Good, int]:
    """The next income as it would be if the stores held it all."""
    gains, produced = next_income(city, pack), _produced(city)
    for good in RESOURCES:
        if spilt := getattr(produced, good) - gains.get(good, 0):
            gains[good] = getattr(produced, good)
            gains[Good.LUXURY] -= spilt
    return {good: gains[good] for good in Good if gains.get(good)}


def next_overflow(city: City, pack: PeloponnesPack) -> list[str]:
    """A sentence on what the stores will not hold of the next income, if anything."""
    spilt = resources.overflow(city, _produced(city), pack.numbers)
    return [f"{spilt} will overflow into luxury."] if spilt else []


def in_words(city: City, pack: PeloponnesPack) -> str:
    parts = [
        good.counted(amount) if amount > 0 else f"{good.counted(-amount)} fewer"
        for good, amount in before_overflow(city, pack).items()
    ]
    chosen = sum(asset.choice for asset in city.assets)
    return listing(parts + ([f"{chosen} to choose"] if chosen else []))


def menu(state: State, seat: int) -> Menu:
    city, numbers = state.cities[seat], state.pack.numbers

    def take(good: Good, referee: Referee) -> None:
        if not referee.silent:
            spilt = resources.overflow_text(city, _ONE[good], numbers)
            referee.tell(
                f"{who(seat)} takes {good.counted(1)} as income of their choice.{spilt}", routine=True
            )
        resources.gain(city, _ONE[good], numbers)
        city.choices -= 1
        if not city.choices:
            state.done(seat)

    def option(good: Good) -> Choice:
        full = resources.is_full(city, good, numbers)
        outcome = "becomes luxury" if full else f"makes {getattr(city, good) + 1}"
        return Choice(
            good,
            good.counted(1),
            "your store is full" if full else "",
            play=partial(take, good),
            outcome=outcome,
        )

    more = f" You choose {city.choices}, one by one." if city.choices > 1 else ""
    return Menu(
        f"Which good do you take as your income of choice?{more}",
        [partial(option, g) for g in CHOICES],
        about=ChosenIncome(),
    )
