"""What lies ahead for one city, in words, as the private hand and the steps show it."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement
from operator import attrgetter

from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import TILE_DISASTERS, Disaster, Good
from engines.games.peloponnes.pack import Goods, Land
from engines.games.peloponnes.phases import debts, disasters, forecast, resources
from engines.games.peloponnes.phases.forecast import Forecast
from engines.games.peloponnes.state import City, State


@dataclass(frozen=True, slots=True)
class Threat:
    """What a disaster would cost a city if it struck now."""

    disaster: Disaster
    chits_to_go: int
    protected: bool = False
    goods: tuple[tuple[Good, int], ...] = ()
    doomed: int = 0  # tiles that the city could not pay for

    @property
    def cost(self) -> Text:
        if self.protected:
            return Message("you are protected")
        goods = words.amounts(self.goods)
        if not (self.goods and self.disaster in TILE_DISASTERS):
            return Message("lose {goods}", goods=goods)
        if self.doomed:
            lost = words.tiles_at_stake(self.disaster, self.doomed)
            return Message("pay {price} (you have too few, and would lose {tiles})", price=goods, tiles=lost)
        return Message("pay {price}", price=goods)


def threats(state: State, city: City) -> list[Threat]:
    return [_threat(state, city, disaster) for disaster in Disaster if state.chits_to_go(disaster)]


def _threat(state: State, city: City, disaster: Disaster) -> Threat:
    numbers, to_go = state.pack.numbers, state.chits_to_go(disaster)
    if city.protected_from(disaster):
        return Threat(disaster, to_go, protected=True)
    if disaster not in TILE_DISASTERS:
        good, amount = disasters.toll(city, disaster, numbers)
        return Threat(disaster, to_go, goods=((good, amount),) if amount else ())
    tiles, price = disasters.threatened(city, disaster, numbers)
    goods = tuple((good, amount * len(tiles)) for good, amount in price.present() if tiles)
    doomed = len(tiles) - disasters.most_kept(city, tiles, price, numbers)
    return Threat(disaster, to_go, goods=goods, doomed=doomed)


def after_choosing(state: State, city: City, threat: Threat) -> tuple[Threat, Text]:
    """The threat once the income of choice is taken at its best, and what to choose if that saves a tile."""
    if not threat.doomed:
        return threat, ""
    outcomes: list[tuple[Threat, Goods]] = []
    for chosen in combinations_with_replacement([good for good, _ in threat.goods], city.choices):
        after, goods = city.clone(), Goods.model_validate(Counter(chosen))
        resources.gain(after, goods, state.pack.numbers)
        outcomes.append((_threat(state, after, threat.disaster), goods))
    best = min((left for left, _ in outcomes), key=attrgetter("doomed"))
    if best == threat:
        return threat, ""
    return best, Message(
        "Take {goods} to save {tiles}.",
        goods=Listing([goods.text for left, goods in outcomes if left == best], "or"),
        tiles=words.tiles_at_stake(threat.disaster, threat.doomed - best.doomed),
    )


def next_supply(state: State) -> Text:
    """When the next supply round comes, as far as anyone can know. Empty if none is left."""
    rounds, ahead = state.pack.numbers.rounds, state.supply_rounds()
    if not ahead:
        return (
            Message("Next supply: after round {n}.", n=len(rounds)) if forecast.supply_is_ahead(state) else ""
        )
    stack = rounds[ahead[0] - 1]
    window = Listing([number for number in ahead if rounds[number - 1] == stack], "or")
    if state.pack.has_spares(stack):
        return Message("Next supply: perhaps round {rounds}.", rounds=window)
    return Message("Next supply: round {rounds}.", rounds=window)


def has_income_ahead(state: State) -> bool:
    return not state.last_round or forecast.income_is_due(state)


def food_matters(state: State) -> bool:
    """Whether a supply round is near, or the next is the last."""
    return forecast.supply_is_near(state) or (forecast.supply_is_ahead(state) and not state.supply_rounds())


def _food_for_mouths(ahead: Forecast) -> Text:
    stock, mouths = words.food(ahead.city.food), words.inhabitants(ahead.city.inhabitants)
    if causes := words.disasters(ahead.takers_of([Good.FOOD, Good.INHABITANTS])):
        return Message(
            "{food} for {inhabitants} after the {disasters}", food=stock, inhabitants=mouths, disasters=causes
        )
    return Message("{food} for {inhabitants}", food=stock, inhabitants=mouths)


def enough_food(state: State, city: City) -> Text:
    """The forecast in brief. Empty if an inhabitant is likely to be lost."""
    ahead = forecast.at_supply(state, city)
    if ahead.unfed or forecast.risks(state, city, attrgetter("unfed")):
        return ""
    if ahead.hungry:
        return Message("Supply: {food}, and luxury for the rest.", food=_food_for_mouths(ahead))
    if state.supply_rounds():
        return Message("Supply soon: expect {food}.", food=_food_for_mouths(ahead))
    return Message("Last supply: expect {food}.", food=_food_for_mouths(ahead))


def _expected_food(state: State, ahead: Forecast, bid: int) -> Text:
    expected = _food_for_mouths(ahead)
    rounds, is_last = len(state.pack.numbers.rounds), not state.supply_rounds()
    if bid and is_last:
        return Message("Win it for {n}, and expect {food} at the last supply.", n=bid, food=expected)
    if bid:
        return Message("Win it for {n}, and expect {food} at the next supply.", n=bid, food=expected)
    if is_last:
        return Message("Last supply: expect {food}.", food=expected)
    if state.round + 1 == rounds:
        return Message("Supply soon: expect {food}. They eat again after round {n}.", food=expected, n=rounds)
    return Message("Supply soon: expect {food}.", food=expected)


def food(state: State, city: City, bid: int = 0) -> Text:
    """Whether the food will be enough for the next supply round, with the disasters that bear on it.

    Give the `bid` if the city is imagined to have won a tile with it.
    """
    ahead = forecast.at_supply(state, city)
    sentences = [_expected_food(state, ahead, bid)]
    if covered := ahead.hungry - ahead.unfed:
        sentences.append(Message("Luxury could feed {n} more.", n=covered))
    return Joined([*sentences, debts.likely_first(forecast.risks(state, city, attrgetter("unfed")))])


def tiles_at_risk(ahead: Forecast) -> list[Text]:
    """A sentence for each certain disaster in which the city cannot expect to pay for all its tiles."""
    sentences: list[Text] = []
    if n := ahead.tiles_taken.get(Disaster.EARTHQUAKE):
        sentences.append(
            Plural(
                "The earthquake may cost you {n} building.", "The earthquake may cost you {n} buildings.", n
            )
        )
    if n := ahead.tiles_taken.get(Disaster.TEMPEST):
        sentences.append(
            Plural("The tempest may cost you {n} land.", "The tempest may cost you {n} lands.", n)
        )
    return sentences


def lands_on_offer(state: State, city: City) -> list[tuple[Land, bool]]:
    """Each of this round's lands that the city does not own, and whether it fits.

    They stay after the auction has closed, so that its closing alone changes nobody's hand.
    """
    tiles = [lot.tile for lot in state.lots or state.last_auction]
    return [(tile, city.fits(tile)) for tile in tiles if isinstance(tile, Land) and tile not in city.lands]
