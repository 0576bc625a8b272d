"""Small helpers for text: marking a seat, shortening, and plain English for the command line and for plug-ins."""

import re
from collections.abc import Iterable, Sequence

from engines.core.messages import LazyText, Value, parts_of, resolved

Text = LazyText  # TRANSITION: import Text or LazyText from engines.core.messages

SEAT_MARKER = re.compile(r"\ue000(\d)")


def spell(text: LazyText) -> str:  # TRANSITION
    return str(resolved(text))


def who(seat: int) -> str:
    """Stands for a seat's name. Names are filled in on display, so stored text holds none."""
    return f"\ue000{seat}"


def seats_in(text: Value) -> set[int]:
    return {
        int(seat) for part in parts_of(text) if isinstance(part, str) for seat in SEAT_MARKER.findall(part)
    }


def with_names(text: str, names: Sequence[str]) -> str:  # TRANSITION
    return SEAT_MARKER.sub(lambda marker: names[int(marker[1])], str(text))


def count(number: int, singular: str, plural: str = "") -> str:
    """The number with its noun, in English. `Plural` says it in any language.

    >>> count(1, "coin"), count(2, "coin"), count(3, "city", "cities")
    ('1 coin', '2 coins', '3 cities')
    """
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def ordinal(number: int) -> str:  # TRANSITION
    """The number as a place.

    >>> [ordinal(n) for n in (1, 2, 3, 11, 22)]
    ['1st', '2nd', '3rd', '11th', '22nd']
    """
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def listing(items: Iterable[str], last: str = "and", empty: str = "nothing") -> str:
    """The items as a list in English. `Listing` says it in any language.

    >>> listing(["wood", "stone", "food"])
    'wood, stone and food'
    """
    *most, final = list(map(str, items)) or [empty]  # TRANSITION: no map
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(text: str) -> str:  # TRANSITION
    """The text with a capital at its start, and a full stop unless it has an ending already."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def shorten(text: str, limit: int) -> str:
    text = str(text)  # TRANSITION
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def duration(seconds: float) -> str:  # TRANSITION
    """The time in words, rounded down, in one unit."""
    minutes = int(seconds // 60)
    if (hours := minutes // 60) >= 48:
        return count(hours // 24, "day")
    return count(hours, "hour") if hours else count(minutes, "minute")
