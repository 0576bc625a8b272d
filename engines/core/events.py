"""What a move can do besides changing the state: draw by chance, and tell people what happened."""

from dataclasses import dataclass, replace

from engines.core.chance import Chance
from engines.core.messages import LazyText, Text, resolved


@dataclass(frozen=True, slots=True)
class Event:
    """A line of a table's log. `Referee` explains its marks."""

    text: Text
    only_for: int | None = None
    headline: bool = False
    joined: bool = False  # to the one before, so that the two stay in one message
    lesson: bool = False
    routine: bool = False
    vital: bool = False
    merges: bool = False
    log_only: bool = False

    def reaches(self, seat: int | None) -> bool:
        return self.only_for is None or self.only_for == seat


@dataclass(frozen=True, slots=True)
class UndoneEvent(Event):
    """An event of a move that has since been taken back. The log keeps its text unchanged."""


class Referee:
    """Gives the rules their chance, and collects the events of one move. A silent one collects none."""

    __slots__ = ("chance", "events", "silent", "topics")

    def __init__(self, chance: Chance, *, silent: bool = False) -> None:
        self.chance = chance
        self.silent = silent
        self.events: list[Event] = []
        self.topics: list[tuple[int, str]] = []  # each with the number of events that came before it

    def tell(
        self, text: LazyText, *, routine: bool = False, vital: bool = False, merges: bool = False
    ) -> None:
        """Tells everyone an outcome, which stays in the channel. A turn should take one or two.

        A `routine` event is a step towards one. It is shown until an outcome follows, and then only in the log.
        A `vital` one, such as of points or the lead, is shown even where a message has no room for the others.
        One that `merges` becomes one line with the outcome before it, if they differ only in their `Listing`s.
        """
        if not self.silent:
            self.events.append(Event(resolved(text), routine=routine, vital=vital, merges=merges))

    def log(self, text: LazyText) -> None:
        """Notes for everyone what is no news, such as that a player has chosen in secret. Only the log shows it."""
        if not self.silent:
            self.events.append(Event(resolved(text), log_only=True))

    def whisper(self, seat: int, text: LazyText, *, routine: bool = False) -> None:
        """Tells one seat alone, such as of the cards that it has drawn."""
        if not self.silent:
            self.events.append(Event(resolved(text), only_for=seat, routine=routine))

    def explain(self, topic: str) -> None:
        """Shows the topic's lesson at this point, if the table is for learning and has not seen it yet."""
        if not self.silent:
            self.topics.append((len(self.events), topic))

    def join(self, since: int) -> None:
        """Keeps the events from index `since` onward in one message with the event before them."""
        if len(self.events) > since:
            self.events[since:] = [replace(event, joined=True) for event in self.events[since:]]

    def announce(self, text: LazyText) -> None:
        """Tells everyone with a headline, such as at the start of a round."""
        if not self.silent:
            self.events.append(Event(resolved(text), headline=True))
