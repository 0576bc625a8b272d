"""The noun phrases that the game's sentences share: amounts of units, goods and hits."""

from engines.core.messages import Listing, Message, Plural, Text, WithSign
from engines.games.empires.effects import Holding, Token, Ware
from engines.games.empires.units import Squad, Unit

TOKENS = {
    Token.FORT: Message("Fort"),
    Token.TRUCE: Message("Truce"),
    Token.STALL: Message("Stall"),
    Token.PUDDLE: Message("Puddle"),
}
AWARDS = {
    Holding.KIDOPOLIS: Message("Kidopolis"),
    Holding.TERRITORIES: Message("most territories"),
    Holding.PLAYGROUNDS: Message("most playgrounds"),
    Holding.TREES: Message("most trees"),
}


def of_kind(kind: Unit, number: int) -> Text:
    match kind:
        case Unit.LEADER:
            return Plural("{n} leader", "{n} leaders", number)
        case Unit.KNIGHT:
            return WithSign("knight", Plural("{n} knight", "{n} knights", number))
        case Unit.THROWER:
            return WithSign("thrower", Plural("{n} thrower", "{n} throwers", number))
        case Unit.SLUGGER:
            return WithSign("slugger", Plural("{n} slugger", "{n} sluggers", number))


def squad(members: Squad) -> Text:
    """
    >>> str(squad(Squad(leaders=1, sluggers=2))), str(squad(Squad()))
    ('1 leader and 2 sluggers', 'nobody')
    """
    return Listing(of_kind(kind, members[kind]) for kind in Unit if members[kind]) or Message("nobody")


def units(number: int) -> Text:
    return Plural("{n} unit", "{n} units", number)


def wares(ware: Ware, number: int) -> Text:
    if ware is Ware.PLAN:
        return Plural("{n} plan", "{n} plans", number)
    return of_kind(Unit.THROWER if ware is Ware.THROWER else Unit.SLUGGER, number)


def secret_plans(number: int) -> Text:
    return Plural("{n} secret plan", "{n} secret plans", number)


def popularity(number: int) -> Text:
    return WithSign("popularity", Plural("{n} popularity", "{n} popularity", number))


def points(number: int) -> Text:
    return Plural("{n} point", "{n} points", number)


def shots(number: int) -> Text:
    return Plural("{n} shot", "{n} shots", number)


def stuns(number: int) -> Text:
    return Plural("{n} stun", "{n} stuns", number)


def knockouts(number: int) -> Text:
    return Plural("{n} knockout", "{n} knockouts", number)


def hits(out: int, down: int) -> Text:
    parts = [phrase(number) for phrase, number in ((knockouts, out), (stuns, down)) if number]
    return Listing(parts) or Message("no hit")


def holding(what: Holding, number: int) -> Text:
    match what:
        case Holding.KIDOPOLIS:
            return AWARDS[what]
        case Holding.TERRITORIES:
            return Plural("{n} territory", "{n} territories", number)
        case Holding.PLAYGROUNDS:
            return Plural("{n} playground", "{n} playgrounds", number)
        case Holding.TREES:
            return Plural("{n} tree", "{n} trees", number)
