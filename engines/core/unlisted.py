"""Legal answers that the tree of choices does not list."""

from collections.abc import Callable

from engines.core.choices import Choice, Menu

_MOST_DIGITS = 400


def with_unlisted(menu: Menu, find: Callable[[str], Choice | None]) -> Menu:
    """Makes it a menu that may list only some of its answers. Any other can be typed."""
    menu.find = find
    return menu


def shortened(choice: Choice, former_question: Callable[[], Menu]) -> Choice:
    """Makes `Step.follow` accept an answer to one more question after this choice, which ends its move."""
    choice.former_question = former_question
    return choice


def number_among(token: str, numbers: range) -> int | None:
    """The number that the token spells, if it is one of these."""
    if token.isascii() and token.isdigit() and len(token) <= _MOST_DIGITS and str(int(token)) == token:
        return int(token) if int(token) in numbers else None
    return None
