"""The part of a pack that describes games against the automaton (WRO-26)."""

from pydantic import Field, PrivateAttr

from engines.core.messages import Joined, Listing, Message, Text
from engines.core.packs import Amount, Component, Positive, Record
from engines.games.wroth import words
from engines.games.wroth.effects import NO_PERK, Few, Perk, Regions

HUNT_STEP = 2


class Race(Record):
    race: Positive


class Hold(Record):
    hold: Regions = Field(min_length=1)
    scorings: Few


class Hunt(Record):
    hunt: Few


class Scenario(Component):
    goal: Race | Hold | Hunt
    deadline: Positive  # the automaton wins with this many points
    camps: Regions = Field(min_length=1)
    garrison: Few  # basic troops in each camp, and one more for each further player
    elites: Amount = 0  # that start in the camps
    rule: Perk = NO_PERK

    _regions: tuple[Component, ...] = PrivateAttr(())  # of its pack, to name those that its goal numbers

    def needed(self, players: int) -> int:
        """The points, scorings or elites that so many players must reach."""
        match self.goal:
            case Race(race=number) | Hold(scorings=number):
                return number
            case Hunt(hunt=elites):
                return elites + HUNT_STEP * (players - 1)

    def task(self, players: int) -> Text:
        """The goal, as a label."""
        needed = self.needed(players)
        if isinstance(self.goal, Hunt):
            return Message("Defeat {elites}", elites=words.elites(needed))
        if isinstance(self.goal, Hold):
            return Message(
                "Hold {regions} at {scorings}", regions=self._prizes(), scorings=words.scorings(needed)
            )
        return (
            Message("Score {n} together and lead", n=needed)
            if players > 1
            else Message("Score {n} and lead", n=needed)
        )

    def aim(self, players: int | None = None) -> Text:
        """The goal and the deadline, for so many players or for any number."""
        needed, deadline = self.needed(players or 1), words.points(self.deadline)
        if isinstance(self.goal, Hold):
            return Message(
                "Control {regions} at {scorings}, before the automaton has {deadline}.",
                regions=self._prizes(),
                scorings=words.scorings(needed),
                deadline=deadline,
            )
        if isinstance(self.goal, Race):
            if players == 1:
                return Message(
                    "Score {n} and lead, before the automaton has {deadline}.", n=needed, deadline=deadline
                )
            return Message(
                "Score {n} together and lead, before the automaton has {deadline}.",
                n=needed,
                deadline=deadline,
            )
        if players:
            return Message(
                "Defeat {elites}, before the automaton has {deadline}.",
                elites=words.elites(needed),
                deadline=deadline,
            )
        return Message(
            "Defeat {elites} (+{more} for each further player), before the automaton has {deadline}.",
            elites=words.elites(needed),
            more=HUNT_STEP,
            deadline=deadline,
        )

    def _prizes(self) -> Text:
        assert isinstance(self.goal, Hold)
        return Listing(self._regions[number - 1] for number in self.goal.hold)

    @property
    def rule_text(self) -> Text:
        return Message("For the automaton: {rule}", rule=self.rule.text) if self.rule != NO_PERK else ""

    @property
    def text(self) -> Text:
        return Joined([self.aim(), self.rule_text])

    @property
    def summary(self) -> Text:
        return Joined([Message("A scenario against the automaton."), self.text])
