"""What the lobby may decide."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from engines.core.errors import Refusal
from engines.core.messages import Message, Plural, Text, name_of
from engines.core.setup import Setting, Setup, Value
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Box, PlaymobattlePack, Size, Stat
from engines.games.playmobattle.state import Customers

SIZE, CUSTOMERS, ROUNDS, MONEY, DIGITS = "size", "customers", "rounds", "money", "digits"
USUAL_SUM, SPREAD = "usual", "spread"

_LENGTH = Setting(
    ROUNDS,
    Message("Length"),
    tuple(Value(str(n), Plural("{n} round", "{n} rounds", n)) for n in (8, 3, 5, 12)),
)
_MONEY = Setting(
    MONEY,
    Message("Money"),
    (
        Value(USUAL_SUM, Message("By the shelf’s value")),
        *(Value(str(n), Message("${n} each", n=n)) for n in (25, 50, 100, 200)),
    ),
)


def settings(pack: PlaymobattlePack) -> list[Setting]:
    shelf = [] if pack.shelf else [_sizes(pack.sizes)]
    return [
        *shelf,
        *_readings(pack.shelf or pack.catalogue),
        _customers(pack.numbers.buyers_in_six),
        _LENGTH,
        _MONEY,
    ]


@lru_cache(maxsize=16)
def _sizes(sizes: tuple[Size, ...]) -> Setting:
    values = (
        Value(size.id, name_of(size), Plural("{n} shelf high", "{n} shelves high", size.rows))
        for size in sizes
    )
    return Setting(SIZE, Message("Shelf"), tuple(values))


@cache
def _customers(buyers_in_six: int) -> Setting:
    simulated = Plural(
        "Between rounds each picks a box, and buys it {n} time in 6, or else moves it",
        "Between rounds each picks a box, and buys it {n} times in 6, or else moves it",
        buyers_in_six,
    )
    reported = Message("The host reports what they do, under My move")
    values = (
        Value(Customers.NONE, Message("None")),
        Value(Customers.SIMULATED, Message("Simulated"), simulated),
        Value(Customers.REPORTED, Message("Real ones"), reported, unrated=True),
    )
    return Setting(CUSTOMERS, Message("Customers"), values)


def _readings(boxes: Sequence[Box]) -> list[Setting]:
    """The setting for how five-digit numbers are read, if any box has one.

    Numbers of one series begin alike, so their last four digits give all boxes nearly the same Influence.
    """
    if not (long := [box for box in boxes if len(box.number) > 4]):
        return []
    last_four = Message(
        "They are a box’s four statistics. Here that gives {influence}, which earns the money",
        influence=_influence(long),
    )
    spread = Message(
        "Mixes in all five digits, for {influence} here", influence=_influence(b.spread for b in long)
    )
    values = (
        Value("last-four", Message("The last four count"), last_four),
        Value(SPREAD, Message("Spread"), spread),
    )
    return [Setting(DIGITS, Message("Five-digit numbers"), values)]


def _influence(boxes: Iterable[Box]) -> Text:
    figures = {box.stats[Stat.INFLUENCE] for box in boxes}
    if len(figures) == 1:
        return Message("Influence {n}", n=min(figures))
    return Message("Influence {least} to {most}", least=min(figures), most=max(figures))


def check(pack: PlaymobattlePack, setup: Setup) -> None:
    if pack.shelf and len(pack.shelf) < setup.players:
        boxes = words.boxes(len(pack.shelf))
        raise Refusal(
            Message("This shelf has {boxes}, too few for {n} players.", boxes=boxes, n=setup.players)
        )
