"""Reads a typed move: tokens or labels, in any letter case and spacing, or unambiguous prefixes of them."""

import re
import unicodedata
from bisect import bisect
from dataclasses import dataclass

from engines.core.choices import Choice, Menu
from engines.core.errors import Ambiguous, Unreadable
from engines.core.keys import follow_key
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Listing, Message, Text
from engines.core.walking import Step
from engines.core.words import shorten
from engines.core.writer import Writer

# Whatever follows this in a suggestion explains the move and is no part of it.
ASIDE = " — "
# A move too long to spell out starts with this sign and its key.
KEY_SIGN = "~"

Words = tuple[str, ...]

_WORD = re.compile(r"(?<!\S)-\d+|[^\W_]+")
# Marks that people may leave out: accents, and the vowel points of Hebrew and Arabic.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u20d0-\u20ff\ufe00-\ufe0f]")
_KEY = re.compile(rf"\s*{KEY_SIGN}([a-z2-7]+)", re.IGNORECASE)
_SHORTEST_BEGINNING = 3
_MOST_NAMED = 12


@dataclass(frozen=True, slots=True)
class Reading:
    """The step that the text reaches, and the words left over. `rivals` are ambiguous matches, or one blocked."""

    step: Step
    rest: Words
    rivals: tuple[Choice, ...] = ()


def words_of(text: str) -> Words:
    """The words to compare, without case and accents. They are not for showing.

    Marks that make another word are kept, such as those of kana and the vowel signs of Hindi.

    >>> words_of("Café-Noir -2"), words_of("パス") == words_of("ﾊﾟｽ") != words_of("ハス")
    (('cafe', 'noir', '-2'), True)
    """
    if text.isascii():
        return tuple(_WORD.findall(text.lower()))
    letters = unicodedata.normalize("NFKD", text).casefold()
    letters = "".join(c for c in letters if not (_is_mark(c) and _OPTIONAL_MARKS.match(c)))
    # A regular expression takes no mark for part of a word, so a letter stands in for each.
    masked = "".join("a" if _is_mark(c) else c for c in letters)
    return tuple(letters[word.start() : word.end()] for word in _WORD.finditer(masked))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _as_typed(text: str, last_words: Words) -> str:
    """The end of the text that has these words, as it was written."""
    text = text.split(ASIDE)[0]
    before = len(words_of(text)) - len(last_words)
    start = bisect(range(len(text)), before, key=lambda at: len(words_of(text[: at + 1])))
    signs = text[:start].rpartition(" ")[2]
    if not words_of(signs):  # such as a minus or a bracket before the first of the words
        start -= len(signs)
    return " ".join(text[start:].split())


def read(menu: Menu, text: str, language: Language = ENGLISH) -> Reading:
    """Labels are understood in the language and in English."""
    step = Step(menu)
    if key := _KEY.match(text):
        step, text = follow_key(step, key[1].lower()), text[key.end() :]
    return _read(step, words_of(text.split(ASIDE)[0]), language)


def read_move(menu: Menu, text: str, language: Language = ENGLISH) -> Step:
    """The step that the text names, whole or not. Raises a refusal if any of the text is not understood."""
    reading = read(menu, text, language)
    step = reading.step
    if not reading.rest:
        return step.skip_ahead()
    rest = shorten(_as_typed(text, reading.rest), 60)
    if len(reading.rivals) == 1:
        raise reading.rivals[0].refusal()
    if reading.rivals:
        rivals = _named(reading.rivals)
        raise Ambiguous(
            Message("“{typed}” is not clear: it could mean {choices}.", typed=rest, choices=rivals)
        )
    if step.menu is None:
        raise Unreadable(
            Message(
                "“{move}” is a whole move already, so “{typed}” does not fit after it.",
                move=step.trail,
                typed=rest,
            )
        )
    raise Unreadable(
        Message(
            "“{typed}” is not a choice here. {question} You can choose {choices}.",
            typed=rest,
            question=step.menu.prompt,
            choices=_named(tuple(step.menu.open_choices())),
        )
    )


def resembles(choice: Choice, words: Words, language: Language = ENGLISH) -> bool:
    """Whether someone who has typed these words might be after this choice."""
    own = words_of(f"{choice.token} {Writer(language)(choice.label)}")
    return all(any(name.startswith(word) for name in own) for word in words)


def _names(choice: Choice, language: Language) -> set[Words]:
    """All that the choice may be called. A label's shorter wordings are on its button, so they count."""
    called = (choice.label, *choice.also_called)
    said = (words for each in {language, ENGLISH} for name in called for words in Writer(each).wordings(name))
    return {words_of(choice.token), *map(words_of, said)}


def _read(step: Step, words: Words, language: Language) -> Reading:
    if not words or step.menu is None:
        return Reading(step, words)
    choices = step.choices()
    found = step.menu.find(words[0]) if step.menu.find else None
    if found and all(choice.token != found.token for choice in choices):
        choices.append(found)
    named = [(choice, _names(choice, language)) for choice in choices]
    matches = _matches(named, words, exact=True) or _matches(named, words, exact=False)
    if not matches:
        only = step.only_answer()
        skipped = _read(step.take(only), words, language) if only else None
        return (
            skipped
            if skipped and (skipped.rivals or len(skipped.rest) < len(words))
            else Reading(step, words)
        )
    readings = []
    for length in sorted(matches, reverse=True):
        rivals = matches[length]
        if len(rivals) > 1 or rivals[0].blocked:
            readings.append(Reading(step, words, tuple(rivals)))
            break
        readings.append(_read(step.take(rivals[0]), words[length:], language))
    return min(readings, key=lambda reading: len(reading.rest))


def _matches(named: list[tuple[Choice, set[Words]]], words: Words, *, exact: bool) -> dict[int, list[Choice]]:
    """The choices that the first words name, by how many words that takes."""
    found: dict[int, list[Choice]] = {}
    for choice, names in named:
        if exact:
            lengths = {len(name) for name in names if name and words[: len(name)] == name}
        else:
            lengths = {max(_begun(name, words) for name in names)} - {0}
        for length in lengths:
            found.setdefault(length, []).append(choice)
    return found


def _begun(name: Words, words: Words) -> int:
    """How many of the first words are prefixes of the name's words. Numbers must match exactly."""
    length = 0
    for part, word in zip(name, words, strict=False):
        if part != word and not (
            part.startswith(word) and len(word) >= _SHORTEST_BEGINNING and not any(map(str.isdigit, word))
        ):
            break
        length += 1
    return length


def _named(choices: tuple[Choice, ...]) -> Text:
    labels = [choice.label for choice in choices[:_MOST_NAMED]]
    if len(choices) > _MOST_NAMED:
        labels.append(Message("{n} more", n=len(choices) - _MOST_NAMED))
    return Listing(labels, "or")
