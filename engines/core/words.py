"""Small helpers for the plain text that games write."""

import re
from collections.abc import Callable, Iterable, Sequence

# Text that costs something to build is passed as a function, so that simulations never pay for it.
Text = str | Callable[[], str]

SEAT_MARKER = re.compile(r"\ue000(\d)")


def spell(text: Text) -> str:
    return text if isinstance(text, str) else text()


def who(seat: int) -> str:
    """Stands for a seat's name. Names are filled in on display, so stored text holds none."""
    return f"\ue000{seat}"


def with_names(text: str, names: Sequence[str]) -> str:
    return SEAT_MARKER.sub(lambda marker: names[int(marker[1])], text)


def count(number: int, singular: str, plural: str = "") -> str:
    """The number with its noun.

    >>> count(1, "coin"), count(2, "coin"), count(3, "city", "cities")
    ('1 coin', '2 coins', '3 cities')
    """
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def ordinal(number: int) -> str:
    """The number as a place.

    >>> [ordinal(n) for n in (1, 2, 3, 11, 22)]
    ['1st', '2nd', '3rd', '11th', '22nd']
    """
    endings = {} if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def listing(items: Iterable[str], last: str = "and", empty: str = "nothing") -> str:
    """The items as a list in words.

    >>> listing(["wood", "stone", "food"])
    'wood, stone and food'
    """
    *most, final = list(items) or [empty]
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(text: str) -> str:
    """The text with a capital at its start, and a full stop unless it has an ending already."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def duration(seconds: float) -> str:
    """The time in words, rounded down, in one unit."""
    minutes = int(seconds // 60)
    if (hours := minutes // 60) >= 48:
        return count(hours // 24, "day")
    return count(hours, "hour") if hours else count(minutes, "minute")
