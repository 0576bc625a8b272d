"""The game's noun phrases: goods, points and disasters."""

from collections.abc import Iterable

from engines.core.messages import Listing, ListStyle, Message, Plural, Text, WithSign
from engines.games.peloponnes.kinds import Disaster, Good

GOODS = {
    Good.INHABITANTS: Message("inhabitants"),
    Good.COINS: Message("coins"),
    Good.WOOD: Message("wood"),
    Good.STONE: Message("stone"),
    Good.FOOD: Message("food"),
    Good.LUXURY: Message("luxury"),
}
GOOD_TITLES = {
    Good.INHABITANTS: Message("Inhabitants"),
    Good.COINS: Message("Coins"),
    Good.WOOD: Message("Wood"),
    Good.STONE: Message("Stone"),
    Good.FOOD: Message("Food"),
    Good.LUXURY: Message("Luxury"),
}
DISASTERS = {
    Disaster.EARTHQUAKE: Message("earthquake"),
    Disaster.TEMPEST: Message("tempest"),
    Disaster.DROUGHT: Message("drought"),
    Disaster.PLAGUE: Message("plague"),
    Disaster.DECLINE: Message("decline"),
}
DISASTER_TITLES = {
    Disaster.EARTHQUAKE: Message("Earthquake"),
    Disaster.TEMPEST: Message("Tempest"),
    Disaster.DROUGHT: Message("Drought"),
    Disaster.PLAGUE: Message("Plague"),
    Disaster.DECLINE: Message("Decline"),
}
PRESTIGE, POPULATION = Message("Prestige"), Message("Population")


def amount(good: Good, n: int) -> Text:
    match good:
        case Good.INHABITANTS:
            counted = Plural("{n} inhabitant", "{n} inhabitants", n)
        case Good.COINS:
            counted = Plural("{n} coin", "{n} coins", n)
        case Good.WOOD:
            counted = Plural("{n} wood", "{n} wood", n)
        case Good.STONE:
            counted = Plural("{n} stone", "{n} stone", n)
        case Good.FOOD:
            counted = Plural("{n} food", "{n} food", n)
        case Good.LUXURY:
            counted = Plural("{n} luxury", "{n} luxury", n)
    return WithSign(good.value, counted)


def amounts(goods: Iterable[tuple[Good, int]], style: ListStyle = "and") -> Text:
    return Listing([amount(good, n) for good, n in goods], style) or Message("nothing")


def coins(n: int) -> Text:
    return amount(Good.COINS, n)


def inhabitants(n: int) -> Text:
    return amount(Good.INHABITANTS, n)


def food(n: int) -> Text:
    return amount(Good.FOOD, n)


def luxury(n: int) -> Text:
    return amount(Good.LUXURY, n)


def prestige(n: int) -> Text:
    return Plural("{n} prestige", "{n} prestige", n)


def population(n: int) -> Text:
    return Plural("{n} population", "{n} population", n)


def any_of(goods: Iterable[Good]) -> Text:
    return Listing([GOODS[good] for good in goods], "or")


def disasters(named: Iterable[Disaster], style: ListStyle = "and") -> Text:
    return Listing([DISASTERS[disaster] for disaster in named], style)


def tiles_at_stake(disaster: Disaster, n: int) -> Text:
    """So many of the tiles that an earthquake or a tempest threatens."""
    if disaster is Disaster.EARTHQUAKE:
        return Plural("{n} building", "{n} buildings", n)
    return Plural("{n} land", "{n} lands", n)


def tokens(n: int) -> Text:
    return Plural("{n} disaster token", "{n} disaster tokens", n)
