"""What a move would do, found by trying it on a copy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engines.core.chance import FastChance
from engines.core.choices import Choice
from engines.core.events import Referee
from engines.core.words import listing, sentence
from engines.games.wroth.phases import button_limits, control, troops
from engines.games.wroth.state import REGIONS, State

# Changes the given state.
Act = Callable[[State, Referee], None]


class Losses(NamedTuple):
    """What an attack does to its victim."""

    words: str  # "2 Smiths fall"
    brief: str  # "2 fall"
    after_name: str  # for a button that has named them: "fall"


@dataclass(slots=True)
class Preview:
    """A choice's detail, which also gives buttons, pictures and hints the position that it leads to."""

    state: State
    seat: int
    pay: Callable[[State], None]
    act: Act
    room: int  # for its outcome, on its own button
    losses: Callable[[], Losses] | None = None

    def __call__(self) -> str:
        after = self._played()
        changes = [self.losses().words] if self.losses else []
        if after.blows:
            changes.append("you choose which equal force to hit")
        troops.suppose_blows(after)
        changes += self.changes_of_control(after)
        was, now = control.side_due(self.state, self.seat), control.side_due(after, self.seat)
        score = f"Scoring pays you {now}, not {was}." if now != was else f"Scoring still pays you {now}."
        if theirs := self.swing(after)[1]:
            score += f" It pays the enemy {abs(theirs)} {'less' if theirs < 0 else 'more'}."
        return f"{sentence(listing(changes))} {score}" if changes else score

    def _played(self) -> State:
        after = self.state.clone()
        self.pay(after)
        self.act(after, Referee(FastChance(0), silent=True))
        return after

    def after(self) -> State:
        troops.suppose_blows(after := self._played())
        return after

    def changes_of_control(self, after: State) -> list[str]:
        changes = []
        for region in REGIONS:
            if (now := control.controller(after, region)) != control.controller(self.state, region):
                holder = "nobody" if now is None else after.called(now)
                subject = "you control" if now == self.seat else f"{holder} controls"
                changes.append(f"{subject} {after.place(region)}")
        return changes

    def swing(self, after: State) -> tuple[int, int]:
        """The change in what scoring pays the seat's side, and its enemies."""
        before, enemies = self.state, self.state.enemies(self.seat)
        return (
            control.side_due(after, self.seat) - control.side_due(before, self.seat),
            sum(control.prospect(after, enemy) - control.prospect(before, enemy) for enemy in enemies),
        )

    def outcome(self) -> str:
        return self._worded(self.room, [self.losses().after_name] if self.losses else [])

    def outcome_for_place(self, room: int) -> str:
        """The outcome in words, for a button that names only the place."""
        return self._worded(room, [self.losses().words, self.losses().brief] if self.losses else [])

    def _worded(self, room: int, leads: list[str]) -> str:
        """The outcome in words that fit the room.

        The points come before the losses, which the picture shows. Only a change of zero is left out.
        """
        scores = _scores(*self.swing(self.after()))
        both = (f"{lead}, {score}" for lead in leads for score in scores)
        if not scores:
            return button_limits.fitting(room, *leads)
        return button_limits.fitting(room, *both, *scores) or scores[-1]


def _scores(own: int, theirs: int) -> list[str]:
    """Ever shorter ways to say a swing. None leaves out a side whose points change."""
    mine, foe, s = signed(own), f"foe {signed(theirs)}", "s" if abs(own or theirs) > 1 else ""
    if own and theirs:
        return [f"{mine} pt{s}, {foe}", f"{mine}, {foe}", f"{mine}/{signed(theirs)}"]
    if own:
        return [f"{mine} point{s}", f"{mine} pt{s}", mine]
    return [f"{foe} pt{s}", foe, f"0/{signed(theirs)}"] if theirs else []


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def preview_of(choice: Choice) -> Preview | None:
    return choice.preview if isinstance(choice.preview, Preview) else None
