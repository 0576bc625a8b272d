"""What unfinished buildings will cost at the next supply round, and whether the city can expect to pay."""

from enum import IntEnum

from engines.core.messages import Joined, Message, Plural, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import CHOICES, Disaster, Good
from engines.games.peloponnes.pack import Building, Price
from engines.games.peloponnes.phases import forecast, resources, tiles
from engines.games.peloponnes.phases.forecast import Forecast
from engines.games.peloponnes.state import City, State


class Means(IntEnum):
    """What it would take to pay for all unfinished buildings, from best to worst."""

    GOODS = 0
    CHOICE = 1  # an income of choice as well
    LUXURY = 2
    LUXURY_OR_FEEDING = 3  # luxury that hungry inhabitants need too
    NONE = 4


def owed(city: City) -> Price:
    total: dict[Good, int] = {g: sum(getattr(b.cost, g) for b in city.unfinished) for g in CHOICES}
    return Price.model_validate(total)


def if_left_unfinished(state: State, city: City, building: Building) -> City:
    later = city.clone()
    tiles.leave_unfinished(later, building, state.pack.numbers)
    return later


def means(ahead: Forecast) -> Means:
    city, numbers, price = ahead.city.clone(), ahead.numbers, owed(ahead.city)
    city.food = max(0, city.food - city.inhabitants)  # the meal comes first
    if not resources.luxury_needed(city, price, numbers):
        return Means.GOODS
    forecast.choose_towards(city, price)
    if not (luxury := resources.luxury_needed(city, price, numbers)):
        return Means.CHOICE
    if luxury > city.luxury:
        return Means.NONE
    is_spare = luxury + ahead.hungry * numbers.luxury_per_good <= city.luxury
    return Means.LUXURY if is_spare else Means.LUXURY_OR_FEEDING


def is_short(ahead: Forecast) -> bool:
    return means(ahead) is Means.NONE


def outlook(state: State, city: City) -> Text:
    """Whether the city can expect to pay for its unfinished buildings, with the disasters that bear on it."""
    ahead = forecast.at_supply(state, city)
    how, goods = means(ahead), [good for good, _ in owed(city).present()]
    if how >= Means.LUXURY:
        goods.append(Good.LUXURY)
    stock = words.amounts((good, getattr(ahead.city, good)) for good in goods)
    verdicts = {
        Means.GOODS: Message("Expect {stock} by then: enough.", stock=stock),
        Means.CHOICE: Message("Expect {stock} by then. You can choose the rest as income.", stock=stock),
        Means.LUXURY: Message("Expect {stock} by then: enough with the luxury.", stock=stock),
        Means.LUXURY_OR_FEEDING: Message(
            "Expect {stock} by then: enough only if inhabitants go unfed.", stock=stock
        ),
        Means.NONE: Message("Expect {stock} by then: too little.", stock=stock),
    }
    return Joined([certain_first(ahead.takers_of(goods)), verdicts[how], likely_first(risks(state, city))])


def risks(state: State, city: City) -> list[Disaster]:
    """The likely disasters after which the city could no longer pay."""
    return forecast.risks(state, city, is_short)


def certain_first(named: list[Disaster]) -> Text:
    if not named:
        return ""
    return Plural(
        "{disasters:capital} strikes first.",
        "{disasters:capital} strike first.",
        len(named),
        disasters=words.disasters(named),
    )


def likely_first(named: list[Disaster]) -> Text:
    if not named:
        return ""
    return Message(
        "{disasters:capital} may well strike first, and leave too little.",
        disasters=words.disasters(named, "or"),
    )


def warning(state: State, city: City, building: Building) -> Text:
    """Why leaving the building unfinished is likely to cost a building. Empty if the city can expect to pay."""
    later = if_left_unfinished(state, city, building)
    if not is_short(forecast.at_supply(state, later)):
        return ""
    if city.unfinished:
        loss = Message("You would then lose one of your unfinished buildings.")
    else:
        loss = Message("You would then lose {tile}.", tile=building)
    debt = Message("At the next supply round you would owe {price}.", price=owed(later).text)
    return Joined([debt, outlook(state, later), loss])
