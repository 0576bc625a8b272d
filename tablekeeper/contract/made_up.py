"""A made-up language: English with accents on all vowels, and 40% longer. A plain vowel has bypassed the catalogue."""

import inspect
import re
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

import bot
import engines
from engines.core.languages import ENGLISH, Language
from tablekeeper.contract.templates import uses_in

OWN_SOURCE = tuple(Path(package.__file__).parent for package in (bot, engines))
_LONGER, _VOWELS = 0.4, "aeiouyAEIOUY"
_ACCENTS = str.maketrans(_VOWELS, "áéíóúýÁÉÍÓÚÝ")
_KEPT = re.compile(r"(\{[^}]*\}|`[^`]*`)")  # placeholders and code
_NO_WORDS = re.compile(r"`[^`]*`|<[@#:t][^>]*>|https://\S+")


@dataclass(frozen=True)
class MadeUp(Language):
    code: str = ENGLISH.code
    source: tuple[Path, ...] = OWN_SOURCE  # only the templates that can be extracted from here are translated

    @classmethod
    def of(cls, game):
        own = Path(inspect.getfile(type(game))).parent
        return cls() if own.is_relative_to(OWN_SOURCE[1]) else cls(source=(*OWN_SOURCE, own))

    def template(self, message):
        english = super().template(message)
        return _translated(english) if message.template in _extracted(self.source) else english

    def pack_text(self, text):
        return text.written.translate(_ACCENTS) if text.field == "name" else _translated(text.written)

    def listing(self, items, style):
        slots = super().listing(["{}"] * len(items), style)
        return _translated(slots).format(*items)

    def duration(self, seconds):
        return _translated(super().duration(seconds))

    def month(self, number):
        return _translated(super().month(number))

    def date(self, date):
        return _translated(super().date(date))


def bypassed(words, *names):
    """The words that are not in the made-up language, apart from these names."""
    for name in names:
        words = words.replace(name, "")
    return [
        word for word in re.findall(r"[^\W\d_]{2,}", _NO_WORDS.sub("", words)) if set(word) & set(_VOWELS)
    ]


@cache
def _extracted(source):
    return {use.templates[0] for folder in source for use in uses_in(folder) if use.templates}


@cache
def _translated(english):
    parts = _KEPT.split(english)
    letters = [list(part) for part in parts[::2]]
    vowels = [(part, at) for part in letters for at, letter in enumerate(part) if letter in _VOWELS]
    for _, (part, at) in zip(range(round(_LONGER * sum(map(len, letters)))), cycle(vowels), strict=False):
        part[at] += part[at][0].lower()
    parts[::2] = ["".join(part).translate(_ACCENTS) for part in letters]
    return "".join(parts)
