"""How much a phone's buttons can say, counted in characters."""

from collections.abc import Iterable
from string import ascii_uppercase

from engines.core.choices import Choice

WHOLE_ROW, HALF_ROW = 33, 14
BESIDE_A_PLACE = WHOLE_ROW - len("Dunes › ")  # for an answer that may share its button with its place's name
# With more options than this, each keeps to half a row, so that all stay in view under the picture.
FEW = 4
_PADDING = 5  # what a second button in a row takes, besides its words


def fitting(room: int, *wordings: str) -> str:
    """The first wording that fits behind a label, or none."""
    return next((words for words in wordings if words and len(words) + len(": ") <= room), "")


def rows(labels: Iterable[str]) -> int:
    number = free = 0
    for label in labels:
        if len(label) + _PADDING <= free:
            free -= len(label) + _PADDING
        else:
            number, free = number + 1, WHOLE_ROW - len(label)
    return number


def lettered(noun: str, number: int) -> str:
    """A name for an option that is too long to spell out. Its picture says what it is."""
    laps, letter = divmod(number, len(ascii_uppercase))
    return f"{noun} {ascii_uppercase[letter]}{laps or ''}"


def unaffordable(token: str, label: str, cost: int, corra: int) -> Choice:
    return Choice(token, label, blocked=f"costs {cost} Corra, you have {corra}")
