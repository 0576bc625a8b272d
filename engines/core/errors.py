"""Refusals: a request that was not carried out, with a reason meant for the person who made it."""


class Refusal(Exception):
    """A request was refused, and nothing changed. The message is plain text and may name seats with `who`."""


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

    def __init__(self, words: str = "Something else changed at the same moment. Try again.") -> None:
        super().__init__(words)


class BadPack(Refusal):
    """A content pack does not describe a playable game."""
