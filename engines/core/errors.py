"""Refusals: a request that was not carried out, with a reason meant for the person who made it."""

from collections.abc import Sequence

from engines.core.messages import Message, Text
from engines.core.writer import Writer


class Refusal(Exception):
    """A request was refused, and nothing changed. Its text may name seats with `who`."""

    names: Sequence[str] = ()  # by seat, once the table that it is about is known

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return Writer(names=self.names)(self.text)


class Unreadable(Refusal):
    """The text names no choice."""


class Ambiguous(Refusal):
    """The text could mean several things."""


class Illegal(Refusal):
    """The choice exists, but the rules forbid it now."""


class NotYourTurn(Refusal):
    """The seat has nothing to decide."""


class OutOfDate(Refusal):
    """The request answers a question that is no longer being asked."""


class Conflict(OutOfDate):
    """Something else was stored between the request's reading and its writing."""

    def __init__(self, text: Text = "") -> None:
        super().__init__(text or Message("Something else changed at the same moment. Try again."))


class BadPack(Refusal):
    """A content pack does not describe a playable game."""
