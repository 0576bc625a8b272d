"""Words messages in a language, as plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from string import Formatter

from engines.core.languages import ENGLISH, Language
from engines.core.messages import (
    Date,
    Duration,
    Joined,
    Listing,
    Message,
    Named,
    Ordinal,
    PackText,
    Value,
    WithSign,
    Wordings,
    name_of,
)
from engines.core.words import SEAT_MARKER

_NUMBERS = (int, float)


@dataclass(frozen=True)
class Writer:
    """Call it with a text to get the words. By custom, one is named `say`."""

    language: Language = ENGLISH
    names: Sequence[str] = ()  # by seat. Without them, seats stay as `who` marks them

    def __call__(self, text: Value | Named) -> str:
        return self._word(text)

    def wordings(self, text: Value) -> list[str]:
        """Every way to say the text, the longest first.

        >>> Writer().wordings(Joined(["Strike", Wordings("7 damage", "7")], ": "))
        ['Strike: 7 damage', 'Strike: 7']
        """
        return [*dict.fromkeys(map(self, variants(text)))] if _has_wordings(text) else [self(text)]

    def _word(self, value: Value | Named, form: str = "") -> str:
        # The commonest kinds come first, and without `match`, which takes several times as long.
        if isinstance(value, str):
            words = self._verbatim(value)
        elif isinstance(value, Message):
            words = self._filled(value)
        elif isinstance(value, _NUMBERS):
            return self.language.number(value, form)
        elif isinstance(value, PackText):
            words = self._verbatim(self.language.pack_text(value))
        elif isinstance(value, Joined):
            return value.between.join(self._each(value.items, form))
        else:
            return self._rarer(value, form)
        return _capitalised(words) if form == "capital" else words

    def _filled(self, message: Message) -> str:
        template = self.language.template(message)
        if "{" not in template and "}" not in template:
            return template
        words, values = "", dict(message.values)
        for literal, name, form in _parsed(template):
            words += literal + self._word(values[name], form) if name else literal
        return words

    def _rarer(self, value: Value | Named, form: str) -> str:
        match value:
            case WithSign(sign, text):
                return self._signed(sign, self._word(text, form))
            case Listing(items, style):
                return self.language.listing(self._each(items, form), style)
            case Wordings(items):
                return self._word(items[0], form)
            case Ordinal(number):
                words = self._word(self.language.ordinal(number))
            case Duration(seconds):
                words = self.language.duration(seconds)
            case Date():
                words = self.language.date(value)
            case _:
                return self._word(name_of(value), form)  # type: ignore[arg-type]
        return _capitalised(words) if form == "capital" else words

    def _each(self, items: Sequence[Value], form: str) -> list[str]:
        """A capital is for the first item, and a number's format for all."""
        if not form:
            return [*map(self._word, items)]
        later = "" if form == "capital" else form
        return [self._word(item, later if at else form) for at, item in enumerate(items)]

    def _verbatim(self, text: str) -> str:
        """Text that is no template: a person's, a pack's or a plug-in's."""
        if self.names and SEAT_MARKER.search(text):
            return SEAT_MARKER.sub(lambda marker: self.names[int(marker[1])], text)
        return str(text)

    def _signed(self, sign: str, words: str) -> str:
        return words


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def variants(text: Value) -> Iterator[Value]:
    """The text with each choice among the `Wordings` in it. The last of them is shortened first."""
    match text:
        case Wordings(items):
            yield from (variant for item in items for variant in variants(item))
        case _ if not _has_wordings(text):
            yield text
        case Message(_, _, values):
            names = [name for name, _ in values]
            for picked in product(*(variants(value) for _, value in values)):
                yield text.with_values(**dict(zip(names, picked, strict=True)))
        case Listing(items, style):
            yield from (Listing(picked, style) for picked in product(*map(variants, items)))
        case Joined(items, between):
            yield from (Joined(picked, between) for picked in product(*map(variants, items)))
        case WithSign(sign, inner):
            yield from (WithSign(sign, each) for each in variants(inner) if not isinstance(each, int | float))


def _has_wordings(text: Value) -> bool:
    unseen = [text]
    while unseen:
        if isinstance(each := unseen.pop(), Message):
            unseen += [value for _, value in each.values]
        elif isinstance(each, (Listing, Joined)):
            unseen += each.items
        elif isinstance(each, WithSign):
            unseen.append(each.text)
        elif isinstance(each, Wordings):
            return True
    return False


@lru_cache(maxsize=8192)
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(literal, name, form or "") for literal, name, form, _ in Formatter().parse(template)]
