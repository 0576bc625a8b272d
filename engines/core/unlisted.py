"""Legal answers that the tree of choices does not list."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields

from engines.core.choices import Choice, Menu

_MOST_DIGITS, _FIELDS = 400, fields(Choice)


@dataclass(slots=True)
class LongMenu(Menu):
    """A question with very many answers. It may list only some: any other can be typed."""

    # The answer with that token, found without building the others. On None, the listed options are searched.
    find: Callable[[str], Choice | None] = field(kw_only=True)


@dataclass(slots=True)
class ShortenedChoice(Choice):
    """Ends its move, but stored records may hold an answer to one more question, which `Step.follow` accepts."""

    former_question: Callable[[], Menu] = field(kw_only=True)


def shortened(choice: Choice, former_question: Callable[[], Menu]) -> ShortenedChoice:
    return ShortenedChoice(*(getattr(choice, f.name) for f in _FIELDS), former_question=former_question)


def number_among(token: str, numbers: range) -> int | None:
    """The number that the token spells, if it is one of these."""
    if token.isascii() and token.isdigit() and len(token) <= _MOST_DIGITS and str(int(token)) == token:
        return int(token) if int(token) in numbers else None
    return None
