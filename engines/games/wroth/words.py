"""The amounts that Wroth's sentences and labels are made with."""

from engines.core.messages import Plural, Text, WithSign


def corra(number: int) -> Text:
    return WithSign("Corra", Plural("{n} Corra", "{n} Corra", number))


def points(number: int) -> Text:
    return Plural("{n} point", "{n} points", number)


def troops(number: int) -> Text:
    return Plural("{n} troop", "{n} troops", number)


def basic_troops(number: int) -> Text:
    return Plural("{n} basic troop", "{n} basic troops", number)


def damage(number: int) -> Text:
    return Plural("{n} damage", "{n} damage", number)


def regions(number: int) -> Text:
    return Plural("{n} region", "{n} regions", number)


def elites(number: int) -> Text:
    return Plural("{n} elite", "{n} elites", number)


def scorings(number: int) -> Text:
    return Plural("{n} scoring", "{n} scorings", number)
