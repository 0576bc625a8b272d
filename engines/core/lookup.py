"""Finding a card, tile or rule by a loosely typed name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz

from engines.core.game import AnyGame, Term
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Joined, Message, PackText, Text, name_of
from engines.core.packs import Component, Pack
from engines.core.typed import words_of
from engines.core.writer import Writer

_MOST, _NEAR_ENOUGH = 3, 78
_NOT_DESCRIBED = {"id", "name", "icon", "at"}


@dataclass(frozen=True, slots=True)
class Article:
    name: Text
    text: Text
    component: Component | None = None  # if it is about one


def find(game: AnyGame, pack: Pack, typed: str, language: Language = ENGLISH) -> list[Article]:
    """A term's definition first; then the closest components by their names, and rules by any of their words."""
    wanted, say = " ".join(words_of(typed[:100])), Writer(language)
    if not wanted:
        return []
    terms = [
        (
            max(_closeness(wanted, say(name)) for name in (term.name, *term.also)),
            Article(term.name, term.text),
        )
        for term in game.glossary(pack)
    ]
    # Copies of a card have different ids, and make one article.
    articles = (Article(name_of(thing), describe(thing), thing) for thing in pack.components.values())
    things = {(say(article.name), say(article.text)): article for article in articles}
    scored = [(_likeness(wanted, name) + 2, thing) for (name, _), thing in things.items()]
    for page in game.rules(pack):
        heading, title = Message("Rules: {page}", page=page.title), _likeness(wanted, say(page.title)) - 3
        for paragraph in (*page.paragraphs, *page.rulings):
            words = say(paragraph)
            # A match at the start of a paragraph scores higher than one further in.
            score = max(_likeness(wanted, words[: len(wanted) + 16]) - 1, _likeness(wanted, words) - 4)
            scored.append((max(score, title), Article(heading, paragraph)))
    scored.sort(key=lambda pair: -pair[0])
    near = [article for score, article in scored if score >= max(_NEAR_ENOUGH, scored[0][0] - 8)]
    closeness, definition = max(terms, key=lambda pair: pair[0], default=(0, None))
    named = any(_closeness(wanted, name) > closeness for name, _ in things)
    return [*([definition] if definition and closeness >= _NEAR_ENOUGH and not named else []), *near][:_MOST]


def terms_in(game: AnyGame, pack: Pack, text: Text, language: Language = ENGLISH) -> list[Term]:
    """The glossary's terms that the reader meets in the text, also in the plural."""
    said = f" {' '.join(words_of(Writer(language)(text)))} "
    return [
        term
        for term in game.glossary(pack)
        if any(form in said for name in (term.name, *term.also) for form in _forms(name, language))
    ]


@lru_cache(maxsize=4096)
def _forms(name: Text, language: Language) -> tuple[str, str]:
    """The name as it would stand among other words, in the singular and in the plural."""
    words = " ".join(words_of(Writer(language)(name)))
    return f" {words} ", f" {words}s "


def _closeness(wanted: str, name: str) -> float:
    return fuzz.ratio(wanted, " ".join(words_of(name)))


def _likeness(wanted: str, text: str) -> float:
    words, length = words_of(text), len(wanted.split())
    runs = (" ".join(words[at : at + n]) for n in (length, length + 1) for at in range(len(words)))
    best = max((max(fuzz.ratio(wanted, run), 88 * run.startswith(wanted)) for run in runs), default=0.0)
    return best + (" ".join(words) == wanted)


def describe(thing: Component) -> Text:
    """Its `summary`, in whole sentences. Failing that, the plain facts that the pack gives, and its text."""
    summary: Text = getattr(thing, "summary", "")
    if summary:
        return summary
    text: Text = getattr(thing, "text", "")
    facts = thing.model_dump(exclude=_NOT_DESCRIBED, exclude_defaults=True, mode="json")
    plain = "; ".join(
        _facts({key: value for key, value in facts.items() if not text or isinstance(value, int)})
    )
    told = PackText(thing.id, "text", text) if isinstance(text, str) else text
    return Joined([plain and Message("{facts:capital}.", facts=plain), told])


def _facts(fields: dict[str, Any]) -> Iterator[str]:
    for key, value in fields.items():
        label = key.replace("_", " ")
        if isinstance(value, dict):
            yield f"{label}: {', '.join(_facts(value))}"
        elif isinstance(value, list):
            names = (part.get("name", "") if isinstance(part, dict) else str(part) for part in value)
            yield f"{label}: {', '.join(filter(None, names)) or len(value)}"
        else:
            yield label if value is True else f"{label} {value}"
