"""Small helpers for text: marking a seat, shortening, and plain English for the command line and for plug-ins."""

import re
from collections.abc import Iterable

from engines.core.messages import Value, parts_of

SEAT_MARKER = re.compile(r"\ue000(\d)")


def who(seat: int) -> str:
    """Stands for a seat's name. Names are filled in on display, so stored text holds none."""
    return f"\ue000{seat}"


def seats_in(text: Value) -> set[int]:
    return {
        int(seat) for part in parts_of(text) if isinstance(part, str) for seat in SEAT_MARKER.findall(part)
    }


def count(number: int, singular: str, plural: str = "") -> str:
    """The number with its noun, in English. `Plural` says it in any language.

    >>> count(1, "coin"), count(2, "coin"), count(3, "city", "cities")
    ('1 coin', '2 coins', '3 cities')
    """
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listing(items: Iterable[str], last: str = "and", empty: str = "nothing") -> str:
    """The items as a list in English. `Listing` says it in any language.

    >>> listing(["wood", "stone", "food"])
    'wood, stone and food'
    """
    *most, final = list(items) or [empty]
    return f"{', '.join(most)} {last} {final}" if most else final


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
