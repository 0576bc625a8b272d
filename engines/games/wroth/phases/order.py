"""One use of a die, an ability or a feat, while its details are being chosen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu, Presume
from engines.core.events import Referee
from engines.core.forms import Shortcut
from engines.core.walking import Step
from engines.core.words import Text, count
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import button_limits, control
from engines.games.wroth.phases.preview import Act, Losses, Preview, preview_of
from engines.games.wroth.state import Army, State

# What is used. An exodus uses the action dice that it names, and the all-seeing die if it says so.
Means = Face | Elite | Ability | Feat | tuple[Face, ...] | None
# A few words about a region, for its button.
Note = Callable[["Order", int], str]


def free(state: State) -> None:
    """A payment that does nothing, for an order that is paid for already."""


@dataclass(slots=True)
class Order:
    state: State
    seat: int
    cause: str
    pay: Callable[[State], None] = free
    means: Means = None
    all_seeing: bool = False

    @property
    def army(self) -> Army:
        return self.state.armies[self.seat]

    @property
    def reason(self) -> str:
        """The cause, for readers who have not met another faction's ability."""
        if isinstance(self.means, Ability):
            return f"{self.cause} ability, for {self.means.cost} Corra"
        return self.cause

    def tell(self, referee: Referee, effect: Callable[[], str], *, routine: bool = False) -> None:
        if not referee.silent:
            referee.tell(
                f"{self.state.name(self.seat)} {effect()}{self.cause and f' ({self.reason})'}.",
                routine=routine,
            )

    def final(
        self,
        token: str,
        label: str,
        act: Act,
        losses: Callable[[], Losses] | None = None,
        room: int = button_limits.WHOLE_ROW,
    ) -> Choice:
        """The choice that carries the order out. Its detail and its outcome say what will come of it."""

        preview = Preview(self.state, self.seat, self.pay, act, room - len(label), losses)
        choice = Choice(token, label, preview)
        choice.preview = preview
        choice.play, choice.outcome = partial(self._carry_out, act), preview.outcome
        return choice

    def _carry_out(self, act: Act, referee: Referee) -> None:
        self.state.resolved = self.state.left = None
        self.pay(self.state)
        act(self.state, referee)

    def regions(
        self,
        prompt: Text,
        regions: Sequence[int],
        then: Callable[[int], Menu],
        about: object,
        note: Note,
        presume: Presume = Presume.ONLY,
    ) -> Menu:
        room = button_limits.WHOLE_ROW if len(regions) <= button_limits.FEW else button_limits.HALF_ROW
        options = Each(partial(self._region, then, note, presume, room), regions)
        asked = Menu(prompt, options)
        asked.otherwise, asked.about, asked.shortcuts = "Fewer…", about, partial(_usual, options, room)
        return asked

    def _region(
        self, then: Callable[[int], Menu], note: Note, presume: Presume, room: int, region: int
    ) -> Choice:
        pack, detail = self.state.pack, partial(self._balance, region)
        choice = Choice(pack.tokens_of_places[region], pack.names[region], detail, partial(then, region))
        choice.presume = presume
        choice.outcome = partial(self._outcome, region, then, note, presume, room)
        return choice

    def _outcome(
        self, region: int, then: Callable[[int], Menu], note: Note, presume: Presume, room: int
    ) -> str:
        name = self.state.pack.names[region]
        choice, start = Choice(name, name, then=partial(then, region), presume=presume), Step(None)
        if start.presumed(choice):
            return ""
        move = start.take(choice).skip_ahead()
        if move.whole and (preview := preview_of(move.taken[-1])):
            return preview.outcome_for_place(room - len(name))
        return button_limits.fitting(room + 2 - len(name), note(self, region))

    def _balance(self, region: int) -> str:
        state, own = self.state, self.army.troops[region]
        if not region:
            return f"You have {count(own, 'troop')} there."
        others = [
            f"{state.called(seat)} has {army.troops[region]}"
            for seat, army in enumerate(state.armies)
            if seat != self.seat and army.troops[region]
        ]
        present = ", ".join(([f"you have {own}"] if own else []) + others) or "it is empty"
        return f"Its token is worth {state.tokens[region - 1].points}, and {present}."


def _usual(options: Sequence[Callable[[], Choice]], room: int) -> list[Shortcut]:
    """A button for each place with its usual answer.

    It goes by the place's name alone, since the prompt gives that answer.
    Where there is room, fewer troops get a button too if they score more, as by leaving one behind.
    """
    start, found = Step(None), list[tuple[str, Step]]()
    for choice in (option() for option in options):
        if move := start.presumed(choice):
            found.append((choice.label, move))
            asked = start.take(choice).skip_ahead()
            best = max((asked.take(answer) for answer in asked.choices()), key=_gain)
            if len(options) <= button_limits.FEW and _gain(best) > _gain(move):
                found.append((f"{best.path[-1]} to {choice.label}", best))
    room = room if len(found) <= button_limits.FEW else button_limits.HALF_ROW
    return [
        Shortcut(label, move.path, preview.outcome_for_place(room - len(label)))
        for label, move in found
        if (preview := preview_of(move.taken[-1]))
    ]


def _gain(move: Step) -> int:
    preview = preview_of(move.taken[-1])
    return preview.swing(preview.after())[0] if preview else 0


def own_troops(order: Order, region: int) -> str:
    return count(order.army.troops[region], "troop")


def troops_needed(order: Order, region: int) -> str:
    if not region:
        return ""
    needed = control.shortfall(order.state, order.seat, region)
    return f"needs {needed}" if needed else "yours"


def no_note(order: Order, region: int) -> str:
    return ""
