"""Choosing a part of a squad, one kind of unit after another, without listing every part."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Option, Play, Question
from engines.core.messages import Joined, Message, Text
from engines.games.empires import words
from engines.games.empires.phases import common_words
from engines.games.empires.phases.question_subjects import Bases, Casualties, Party
from engines.games.empires.units import NOBODY, Squad, Unit

_KINDS = tuple(Unit)
_ANY = 999  # more than any army has
HOW_MANY = {
    Unit.LEADER: Message("How many leaders?"),
    Unit.KNIGHT: Message("How many knights?"),
    Unit.THROWER: Message("How many throwers?"),
    Unit.SLUGGER: Message("How many sluggers?"),
}


class Amount(NamedTuple):
    """One answer: so many units of one kind."""

    token: str
    kind: Unit
    squad: Squad


# Makes the choice that completes a squad, from the last amount and the whole squad.
Finish = Callable[[Amount, Squad], Choice]
Subject = Party | Bases | Casualties


def all_or_some(party: Party, everyone: Play, finish: Finish) -> list[Option]:
    return [lambda: LazyChoice("all", common_words.everyone, play=everyone), partial(some, party, finish)]


def some(party: Party, finish: Finish) -> Choice:
    """The choice to send any part of the party, of one unit or more."""
    return LazyChoice("some", common_words.some, then=partial(pick, party.among, 1, _ANY, finish, party))


def pick(among: Squad, least: int, most: int, finish: Finish, about: Subject, picked: Squad = NOBODY) -> Menu:
    """Asks for one kind after another. Every answer still allows a total from `least` to `most`."""
    kind, rest = _first_kind(among)

    def option(number: int) -> Choice:
        amount = _amount(kind, number)
        squad = picked.plus(amount.squad)
        if not any(rest):
            return finish(amount, squad)
        then = partial(pick, rest, least - number, most - number, finish, about, squad)
        return LazyChoice(amount.token, _describe_with_rest, amount, rest, least, most, then=then)

    numbers = range(min(most, among[kind]), max(0, least - sum(rest)) - 1, -1)
    return LazyMenu(Each(option, numbers), _ask, kind, about)


@lru_cache(maxsize=1024)
def _first_kind(squad: Squad) -> tuple[Unit, Squad]:
    """The squad's first kind of unit, and its units of all other kinds."""
    kind = next(kind for kind in _KINDS if squad[kind])
    return kind, squad.minus(_amount(kind, squad[kind]).squad)


@cache
def _amount(kind: Unit, number: int) -> Amount:
    return Amount(kind.token(number), kind, Squad(*(number if each is kind else 0 for each in _KINDS)))


def describe(amount: Amount) -> Description:
    return Description(words.of_kind(amount.kind, sum(amount.squad)))


def _describe_with_rest(amount: Amount, rest: Squad, least: int, most: int) -> Description:
    """Where the total is fixed and one kind is left, this answer settles the rest."""
    description, others = describe(amount), most - sum(amount.squad)
    if least == most and others and max(rest) == sum(rest):
        description.detail = Message("together with {units}", units=words.squad(rest.first(others, _KINDS)))
    return description


def _ask(kind: Unit, about: Subject) -> Question:
    return Question(Joined([_purpose(about), HOW_MANY[kind]], " · "), about)


def _purpose(about: Subject) -> Text:
    match about:
        case Casualties():
            return Message("Stunned") if about.stunned else Message("Knocked out")
        case Party(carried=True):
            return Message("Stunned units to carry")
        case Party():
            return Message("Units that go")
        case Bases():
            return Message("Recruits for {place}", place=about.second)
