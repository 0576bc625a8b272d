"""Choices that name a box. A button has room for its outcome only if the name is short."""

from collections.abc import Callable

from engines.core.choices import Choice, Menu, Play
from engines.core.words import Text, shorten
from engines.games.playmobattle.state import State

# Up to so many boxes, the picture has a card with the name of each, so their buttons need none.
MOST_CARDS = 8
_LONGEST_NAME, _CUT_TO = 16, 13


def by_space(
    state: State,
    at: int,
    detail: Text = "",
    *,
    then: Callable[[], Menu] | None = None,
    play: Play | None = None,
    blocked: Text = "",
    outcome: Text = "",
    warning: Text = "",
) -> Choice:
    """The choice of a space, labelled “B3”. Its name may still be typed."""
    shelf = state.shelf
    choice = Choice(shelf.tokens[at], shelf.names[at], detail, then, play, blocked)
    choice.also_called, choice.outcome, choice.warning = (state.label(at),), outcome, warning
    return choice


def by_name(
    state: State,
    at: int,
    detail: Text = "",
    *,
    then: Callable[[], Menu] | None = None,
    play: Play | None = None,
    blocked: Text = "",
    outcome: Text = "",
) -> Choice:
    """The choice of a box, labelled “B3 Tin Butler”."""
    space, name = state.shelf.names[at], state[at].box.name
    choice = Choice(state.shelf.tokens[at], f"{space} {name}", detail, then, play, blocked)
    choice.outcome = outcome
    if len(name) > _LONGEST_NAME:
        choice.also_called, choice.label = (choice.label,), f"{space} {shorten(name, _CUT_TO)}"
    return choice
