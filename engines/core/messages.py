"""Text as values. Rules and services say what they mean, and a `Writer` words it last, for a stated language.

>>> from engines.core.words import who
>>> price = Plural("{n} coin", "{n} coins", 3)
>>> won = Message("{player} wins {tile} for {price}.", player=who(0), tile="A1", price=price)
>>> from engines.core.writer import Writer
>>> Writer(names=["Ann"])(won)
'Ann wins A1 for 3 coins.'
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, Protocol

from pydantic_core import CoreSchema, core_schema

ListStyle = Literal["and", "or", "commas"]


class Phrase:
    """Text that has not been worded yet. `str` gives it in English, for logs and the command line."""

    __slots__ = ()

    def __str__(self) -> str:
        from engines.core.writer import Writer  # which imports this module

        return Writer()(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        from engines.core import stored_messages  # which imports this module

        saving = core_schema.plain_serializer_function_ser_schema(stored_messages.dump)
        return core_schema.no_info_plain_validator_function(stored_messages.load_phrase, serialization=saving)


class Named(Protocol):
    """A component of a pack. As a value, it stands for its name."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


# A plain string is shown as it is in every language: a person's own text, a place such as "A1", or `who(seat)`.
Text = str | Phrase
# Text that costs something to build may be passed as a function, which is called only if it is shown.
LazyText = Text | Callable[[], Text]
Value = Text | int | float
_VALUES = (Phrase, str, int, float)


def resolved(text: LazyText) -> Text:
    return text() if callable(text) else text


def _value(given: Value | Named) -> Value:
    return given if isinstance(given, _VALUES) else name_of(given)


# A move makes a thousand of these, and a frozen dataclass takes twice as long to fill. Never change one.
@dataclass(unsafe_hash=True, slots=True, init=False)
class Message(Phrase):
    """A whole sentence, or a whole label, with its values. The template is a literal, so that it can be extracted.

    A placeholder may have a format: `{n:+}` for a sign, `{n:,}` for thousands, `{share:%}`, `{x:.1}` for decimal
    places, and `{goods:capital}` for a phrase that opens the sentence.
    """

    template: str
    plural: str
    values: tuple[tuple[str, Value], ...]

    def __init__(self, template: str, /, **values: Value | Named) -> None:
        self._fill(template, "", values)

    def _fill(self, template: str, plural: str, values: dict[str, Any]) -> None:
        """It takes `values` for its own."""
        for name, each in values.items():
            if not isinstance(each, _VALUES):
                values[name] = name_of(each)
        self.template, self.plural, self.values = template, plural, tuple(values.items())

    def with_values(self, **values: Value) -> Message:
        """The same message with some of its values replaced."""
        other = object.__new__(type(self))
        other._fill(self.template, self.plural, {**dict(self.values), **values})
        return other


class Plural(Message):
    """A message whose form depends on the number `n`.

    >>> [str(Plural("{n} city", "{n} cities", n)) for n in (1, 3)]
    ['1 city', '3 cities']
    """

    __slots__ = ()

    def __init__(self, singular: str, plural: str, n: int, /, **values: Value | Named) -> None:
        self._fill(singular, plural, {"n": n, **values})


@dataclass(frozen=True, slots=True, init=False)
class Listing(Phrase):
    """Things in a list. An empty one is false, and has no words: say something else instead.

    >>> str(Listing(["A1", "B2", "C3"])), str(Listing([1, 2], "or")), str(Listing([1, 2], "commas"))
    ('A1, B2 and C3', '1 or 2', '1, 2')
    """

    items: tuple[Value, ...]
    style: ListStyle

    def __init__(self, items: Iterable[Value | Named], style: ListStyle = "and") -> None:
        object.__setattr__(self, "items", tuple(map(_value, items)))
        object.__setattr__(self, "style", style)

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass(frozen=True, slots=True, init=False)
class Joined(Phrase):
    """Texts that are each whole, side by side: sentences, or labels with a mark between. Empty ones are left out.

    >>> str(Joined([Message("Round {n}", n=2), "", Message("Auction")], " · "))
    'Round 2 · Auction'
    """

    items: tuple[Value, ...]
    between: str

    def __init__(self, items: Iterable[Value | Named], between: str = " ") -> None:
        kept = [each for each in map(_value, items) if each or isinstance(each, (int, float))]
        object.__setattr__(self, "items", tuple(kept))
        object.__setattr__(self, "between", between)

    def __bool__(self) -> bool:
        return bool(self.items)


@dataclass(frozen=True, slots=True, init=False)
class Wordings(Phrase):
    """Ways to say one thing, from long to short. A button or a picture takes the first that fits; text, the first."""

    items: tuple[Text, ...]

    def __init__(self, first: Text, *shorter: Text) -> None:
        object.__setattr__(self, "items", (first, *shorter))


@dataclass(frozen=True, slots=True)
class WithSign(Phrase):
    """Text about a good or a die. Discord shows it after the emoji of the artist's `Sign` of that name."""

    sign: str
    text: Text


@dataclass(frozen=True, slots=True)
class PackText(Phrase):
    """What a pack calls something, or says of it. A translation finds it by the id and the field."""

    id: str
    field: str
    written: str

    def __bool__(self) -> bool:
        return bool(self.written)


@dataclass(frozen=True, slots=True)
class Ordinal(Phrase):
    """
    >>> [str(Ordinal(n)) for n in (1, 2, 3, 11, 22)]
    ['1st', '2nd', '3rd', '11th', '22nd']
    """

    number: int


@dataclass(frozen=True, slots=True)
class Duration(Phrase):
    """A time, rounded down, in one unit.

    >>> [str(Duration(seconds)) for seconds in (90, 47.5 * 3600, 3 * 86_400)]
    ['1 minute', '47 hours', '3 days']
    """

    seconds: float


@dataclass(frozen=True, slots=True)
class Date(Phrase):
    """A day of the calendar, which is the same in every time zone.

    >>> str(Date(date(2027, 3, 1))), str(Date(date(2027, 3, 1), in_full=True))
    ('1 March', 'Monday, 1 March 2027')
    """

    day: date
    in_full: bool = False


def name_of(component: Named) -> PackText:
    return PackText(component.id, "name", component.name)


def parts_of(text: Value) -> Iterator[Value]:
    """The text and everything inside it, for logic that looks at values. Of `Wordings`, only the longest counts."""
    yield text
    inner: Iterable[Any] = ()
    if isinstance(text, Message):
        inner = (value for _, value in text.values)
    elif isinstance(text, Listing | Joined):
        inner = text.items
    elif isinstance(text, Wordings):
        inner = text.items[:1]
    elif isinstance(text, WithSign):
        inner = [text.text]
    for each in inner:
        yield from parts_of(each)
