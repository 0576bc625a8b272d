"""What a move would do, found by trying it on a copy."""

from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from engines.core.chance import FastChance
from engines.core.choices import Choice, Description
from engines.core.claims import Estimate, gained
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.wroth.phases import control, troops
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.state import REGIONS, State


class Losses(NamedTuple):
    """What an attack does to its victim."""

    sentences: Text  # "2 Smiths fall."
    by_a_place: Text  # for a button that names only the region: "2 Smiths fall"
    by_their_name: Text  # for a button that has named them: "fall"


@dataclass(frozen=True, slots=True)
class Preview:
    """The position that a choice leads to, for its button, its picture and hints."""

    order: Order
    act: Act
    losses: Losses | None = None
    letter: Text = ""  # the short name of an option whose label may be too long for its button

    def describe(self, label: Text, *also_called: Text) -> Description:
        outcome = partial(self._outcome, self.losses.by_their_name if self.losses else "")
        label = Wordings(label, self.letter) if self.letter else label
        return Description(label, self.detail, outcome, also_called=also_called, preview=self)

    def detail(self) -> Text:
        seat, after = self.order.seat, self._played()
        tie = Message("You choose which equal force to hit.") if after.blows else ""
        troops.suppose_blows(after)
        now, (own, theirs) = control.side_due(after, seat), self.swing(after)
        yours = Message("Scoring would pay you {now}, not {was}.", now=now, was=now - own)
        enemy = Message("It would pay the enemy {n} more.", n=theirs)
        if theirs < 0:
            enemy = Message("It would pay the enemy {n} less.", n=-theirs)
        return Joined(
            [
                self.losses.sentences if self.losses else "",
                tie,
                *self._changes_of_control(after),
                yours if own else Message("Scoring would still pay you {n}.", n=now),
                enemy if theirs else "",
            ]
        )

    def _played(self) -> State:
        after = self.order.state.clone()
        self.order.pay(after)
        self.act(after, Referee(FastChance(0), silent=True))
        return after

    def after(self) -> State:
        troops.suppose_blows(after := self._played())
        return after

    def _changes_of_control(self, after: State) -> list[Text]:
        changes: list[Text] = []
        for region in REGIONS:
            holder, name = control.controller(after, region), after.place(region)
            if holder == control.controller(self.order.state, region):
                continue
            if holder is None:
                changes.append(Message("Nobody would control {region}.", region=name))
            elif holder == self.order.seat:
                changes.append(Message("You would control {region}.", region=name))
            else:
                changes.append(
                    Message("{player} would control {region}.", player=after.name(holder), region=name)
                )
        return changes

    def swing(self, after: State) -> tuple[int, int]:
        """The change in what scoring pays the seat's side, and its enemies."""
        before, seat = self.order.state, self.order.seat
        return (
            control.side_due(after, seat) - control.side_due(before, seat),
            control.enemies_due(after, seat) - control.enemies_due(before, seat),
        )

    def outcome_for_place(self) -> Text:
        """The outcome, for a button that does not name the troops."""
        return self._outcome(self.losses.by_a_place if self.losses else "")

    def _outcome(self, losses: Text) -> Text:
        """Where room is short, the points stay and the losses go, since the picture shows those."""
        scores = self._scores()
        return Wordings(Joined([losses, scores], ", "), scores) if losses and scores else scores or losses

    def _scores(self) -> Text:
        """The swing in words. No wording leaves out a side whose points change."""
        state, seat, after = self.order.state, self.order.seat, self._played()
        undecided = not troops.settle_blows(after, Referee(FastChance(0), silent=True))
        troops.suppose_blows(after)
        own, theirs = self.swing(after)
        if undecided:
            own, theirs = Estimate(own), Estimate(theirs)
        else:
            own = gained(own, lambda now: control.side_due(_settled(now), seat), state)
            theirs = gained(theirs, lambda now: control.enemies_due(_settled(now), seat), state)
        if own and theirs:
            return Wordings(
                Plural("{n:+} point, foe {theirs:+}", "{n:+} points, foe {theirs:+}", own, theirs=theirs),
                Message("{n:+}, foe {theirs:+}", n=own, theirs=theirs),
            )
        if own:
            return Plural("{n:+} point", "{n:+} points", own)
        if theirs:
            return Wordings(
                Plural("foe {n:+} point", "foe {n:+} points", theirs), Message("foe {n:+}", n=theirs)
            )
        return ""


def _settled(state: State) -> State:
    """A copy in which the blows that need no choice have been dealt, as they are before anyone is asked again."""
    troops.settle_blows(state := state.clone(), Referee(FastChance(0), silent=True))
    return state


def letter(number: int) -> str:
    """A, B, C and so on, for options that are too long to spell out. Their picture says what they are."""
    laps, at = divmod(number, len(ascii_uppercase))
    return f"{ascii_uppercase[at]}{laps or ''}"


def preview_of(choice: Choice) -> Preview | None:
    return choice.preview if isinstance(choice.preview, Preview) else None
