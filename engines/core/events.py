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
    routine: bool = False  # the first to be left out where news is short of room

    def reaches(self, seat: int | None) -> bool:
        return self.only_for is None or self.only_for == seat


@dataclass(frozen=True, slots=True)
class UndoneEvent(Event):
    """An event of a move that has since been taken back. The log holds it as it was told."""


class Referee:
    """Handed to the rules for the length of a move. A silent one keeps no events."""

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
        """Puts a lesson here, at a table for learning that has not had it yet."""
        if not self.silent:
            self.topics.append((len(self.events), topic))

    def join(self, since: int) -> None:
        """Joins all but the first so many events to the one before them."""
        if len(self.events) > since:
            self.events[since:] = [replace(event, joined=True) for event in self.events[since:]]

    def announce(self, text: Text) -> None:
        """Opens a new chapter of the game, such as a round."""
        if not self.silent:
            self.events.append(Event(spell(text), headline=True))
