"""The game's names and amounts, as messages."""

from engines.core.messages import Message, Plural, Text, WithSign

# In the order of a part number's digits.
STATISTICS = (
    WithSign("influence", Message("Influence")),
    WithSign("combat", Message("Combat")),
    WithSign("agility", Message("Agility")),
    WithSign("willpower", Message("Willpower")),
)
COLLECT, GUARD, MOVE, FOCUS = TACTICS = (
    Message("Collect"),
    Message("Guard"),
    Message("Move"),
    Message("Focus"),
)
MANIPULATE, STRIKE, EVADE, INTIMIDATE = ATTACKS = (
    Message("Manipulate"),
    Message("Strike"),
    Message("Evade"),
    Message("Intimidate"),
)
FORTIFY, REACH, TOPPLE = Message("Fortify"), Message("Reach"), Message("Topple")


def dollars(number: int) -> Text:
    return Message("${n}", n=number)


def hit_points(number: int) -> Text:
    return Message("{n} HP", n=number)


def boxes(number: int) -> Text:
    return Plural("{n} box", "{n} boxes", number)


def spaces(number: int) -> Text:
    return Plural("{n} space", "{n} spaces", number)


def points(number: int) -> Text:
    return Plural("{n} point", "{n} points", number)


def unfinished(outcome: Text) -> Text:
    """The outcome on a button that opens a further question."""
    return Message("{outcome}…", outcome=outcome)


def figure(statistic: int, number: int) -> Text:
    return Message("{statistic} {n}", statistic=STATISTICS[statistic], n=number)
