"""The round's income (PEL-14), and the part of it that its owner chooses (PEL-2)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.claims import Claim
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import CHOICES, RESOURCES, Good
from engines.games.peloponnes.pack import Goods, PeloponnesPack
from engines.games.peloponnes.phases import costs, resources
from engines.games.peloponnes.phases.question_subjects import ChosenIncome
from engines.games.peloponnes.state import City, State

_ONE = {good: Goods.model_validate({good: 1}) for good in CHOICES}


def pay_everyone(state: State, referee: Referee) -> None:
    if not referee.silent:
        referee.explain("income")
        referee.tell(Message("The round’s income is paid."), routine=True)
        for seat in state.order:
            referee.log(_account(seat, state.cities[seat], state.pack))
        _tell_of_overflow(state, referee)
    for seat in state.order:
        city = state.cities[seat]
        collect(city, state.pack)
        if city.choices:
            state.waiting.append(seat)


def collect(city: City, pack: PeloponnesPack) -> None:
    """Gives the city its income. Inhabitants arrive and leave first, so that counts for this round's coins."""
    numbers, leaving = pack.numbers, 0
    for source in (city.civilisation, *city.lands, *city.buildings):
        if source:
            resources.gain(city, source.income, numbers)
            leaving += source.loses_each_round
            city.choices += source.choice
    if leaving:
        resources.lose_inhabitants(city, leaving)
    tax = pack.tax(city.inhabitants)
    city.coins += tax.coins
    city.luxury += tax.luxury


def _produced(city: City) -> Goods:
    sources = [source.income for source in (city.civilisation, *city.tiles) if source]
    return Goods.model_validate({good: sum(getattr(goods, good) for goods in sources) for good in Good})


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


def next_overflow(city: City, pack: PeloponnesPack) -> list[tuple[Good, int]]:
    """What the stores will not hold of the next income."""
    return resources.overflow(city, _produced(city), pack.numbers)


def _tell_of_overflow(state: State, referee: Referee) -> None:
    spilt = {seat: sum(n for _, n in next_overflow(state.cities[seat], state.pack)) for seat in state.order}
    gains = Listing(
        Message("{goods} for {player}", goods=words.luxury(n), player=who(seat))
        for seat, n in spilt.items()
        if n
    )
    if gains:
        referee.tell(Message("Full stores turn income into {gains}.", gains=gains))


def _account(seat: int, city: City, pack: PeloponnesPack) -> Text:
    """A city's income with its arithmetic, for the log. Ask before it is collected."""
    after = city.clone()
    collect(after, pack)
    produced, tax = _produced(city), pack.tax(after.inhabitants)
    sentences = [
        Message(
            "As income, {player} gets {goods}, plus {tax} for {inhabitants}.",
            player=who(seat),
            goods=produced.text,
            tax=Goods(coins=tax.coins, luxury=tax.luxury).text,
            inhabitants=words.inhabitants(after.inhabitants),
        )
    ]
    if spilt := next_overflow(city, pack):
        sentences.append(Message("Full stores turn {goods} into luxury.", goods=words.amounts(spilt)))
    if left := city.inhabitants + produced.inhabitants - after.inhabitants:
        causes = Listing(asset for asset in city.assets if asset.loses_each_round)
        sentences.append(
            Message("The city loses {goods} to {tiles}.", goods=words.inhabitants(left), tiles=causes)
        )
    return Joined(sentences)


def menu(state: State, seat: int) -> Menu:
    return LazyMenu(Each(partial(_take, state, seat), CHOICES), _ask, state.cities[seat].choices)


def _ask(choices: int) -> Question:
    left = Message("Left to choose: {n}.", n=choices) if choices > 1 else ""
    return Question(Joined([Message("Which good do you take as income?"), left]), ChosenIncome())


def _take(state: State, seat: int, good: Good) -> Choice:
    def play(referee: Referee) -> None:
        if not referee.silent:
            told = Message(
                "{player} chooses {goods} as income.", player=who(seat), goods=words.amount(good, 1)
            )
            referee.tell(told, routine=True)
        city = state.cities[seat]
        resources.gain(city, _ONE[good], state.pack.numbers)
        city.choices -= 1
        if not city.choices:
            state.done(seat)

    return LazyChoice(good, _describe, state, seat, good, play=play)


def _describe(state: State, seat: int, good: Good) -> Description:
    city, label = state.cities[seat], words.amount(good, 1)
    if not resources.is_full(city, good, state.pack.numbers):
        held = Claim(getattr(city, good) + 1, costs.holding(seat, good))
        return Description(label, outcome=Message("you then have {n}", n=held))
    luxury = city.luxury + 1
    return Description(
        label,
        Message("your store is full"),
        Message("becomes luxury"),
        promise=lambda after: after.cities[seat].luxury == luxury,
    )
