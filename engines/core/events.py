"""What a move can do besides changing the state: draw by chance, and tell people what happened."""

from dataclasses import dataclass, replace

from engines.core.chance import Chance
from engines.core.words import Text, spell


@dataclass(frozen=True, slots=True)
class Event:
    text: str
    only_for: int | None = None
    headline: bool = False
    joined: bool = False  # to the one before, so that the two stay in one message
    lesson: bool = False
    routine: bool = False  # left out first when a message has no room for all events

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

    def tell(self, text: Text, *, routine: bool = False) -> None:
        """Tells everyone."""
        if not self.silent:
            self.events.append(Event(spell(text), routine=routine))

    def whisper(self, seat: int, text: Text) -> None:
        """Tells one seat alone, such as of the cards that it has drawn."""
        if not self.silent:
            self.events.append(Event(spell(text), only_for=seat))

    def explain(self, topic: str) -> None:
        """Shows the topic's lesson at this point, if the table is for learning and has not seen it yet."""
        if not self.silent:
            self.topics.append((len(self.events), topic))

    def join(self, since: int) -> None:
        """Keeps the events from index `since` onward in one message with the event before them."""
        if len(self.events) > since:
            self.events[since:] = [replace(event, joined=True) for event in self.events[since:]]

    def announce(self, text: Text) -> None:
        """Tells everyone with a headline, such as at the start of a round."""
        if not self.silent:
            self.events.append(Event(spell(text), headline=True))
