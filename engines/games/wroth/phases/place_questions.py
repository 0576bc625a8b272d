"""The questions that are answered with a place on the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from engines.core.choices import (
    Choice,
    Description,
    Each,
    LazyChoice,
    LazyMenu,
    Menu,
    Option,
    Presume,
    Question,
)
from engines.core.claims import Estimate
from engines.core.forms import Form, Shortcut
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.walking import Step
from engines.games.wroth import words
from engines.games.wroth.phases import control, measures
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.preview import preview_of
from engines.games.wroth.phases.question_subjects import Where

FEWER = Message("Fewer troops…")
_FEW_PLACES = 4  # with more, a further button would crowd the panel

Then = Callable[[int], Menu]


@dataclass(frozen=True, slots=True)
class PlaceQuestion:
    """One kind of such question. `note` says a few words about a place, if choosing it does not settle the move."""

    prompt: Text | Callable[[Where], Text]
    note: Callable[[Where, int], Text] | None = None
    presume: Presume = Presume.ONLY
    form: Callable[[Where], Form | None] | None = None

    def menu(self, about: Where, places: Sequence[int], then: Then) -> Menu:
        options = Each(partial(self._choice, about, then), places)
        return LazyMenu(options, self._ask, about, options)

    def _choice(self, about: Where, then: Then, place: int) -> Choice:
        token = about.order.state.pack.tokens_of_places[place]
        return LazyChoice(token, self._describe, about, then, place, then=partial(then, place))

    def _ask(self, about: Where, options: Sequence[Option]) -> Question:
        prompt = self.prompt(about) if callable(self.prompt) else self.prompt
        form = partial(self.form, about) if self.form else None
        return Question(prompt, about, partial(_usual, about.order, options), form, FEWER)

    def _describe(self, about: Where, then: Then, place: int) -> Description:
        return Description(
            about.order.state.pack.names[place],
            partial(_balance, about.order, place),
            partial(self._outcome, about, then, place),
            presume=self.presume,
        )

    def _outcome(self, about: Where, then: Then, place: int) -> Text:
        choice, start = self._choice(about, then, place), Step(None)
        if start.presumed(choice):
            return ""
        move = start.take(choice).skip_ahead()
        if move.whole and (preview := preview_of(move.taken[-1])):
            return preview.outcome_for_place()
        return self.note(about, place) if self.note else ""


def _balance(order: Order, place: int) -> Text:
    state = order.state
    if not place:
        return Message("You have {troops} there.", troops=words.troops(order.army.troops[place]))
    forces = Listing(
        Message("{n} of yours", n=number)
        if seat == order.seat
        else Message("{n} of {player}’s", n=number, player=state.called(seat))
        for seat, army in enumerate(state.armies)
        if (number := army.troops[place])
    )
    worth = Message("It is worth {points}.", points=words.points(state.tokens[place - 1].points))
    return Joined([worth, Message("Troops: {forces}.", forces=forces) if forces else Message("It is empty.")])


def _usual(order: Order, options: Sequence[Option]) -> list[Shortcut]:
    """A button for each place with its usual answer.

    It goes by the place's name alone, since the prompt gives that answer. Among few places, the best move with
    fewer troops gets a button too if it scores most, as by leaving one behind. Then every button has its number.
    """
    start = Step(None)
    usual = [(choice, move) for option in options if (move := start.presumed(choice := option()))]
    found = [(choice.label, move) for choice, move in usual]
    if usual and len(options) <= _FEW_PLACES:
        asked = [start.take(choice).skip_ahead() for choice, _ in usual]
        moves = [move for _, move in usual]
        best = max((step.take(answer) for step in asked for answer in step.choices()), key=_gain)
        if _gain(best) > max(map(_gain, moves)):
            found = [(_with_number(order, move), move) for move in (best, *moves)]
    return [
        Shortcut(label, move.path, preview.outcome_for_place())
        for label, move in found
        if (preview := preview_of(move.taken[-1]))
    ]


def _with_number(order: Order, move: Step) -> Text:
    place = order.state.pack.tokens_of_places.index(move.path[0])
    going = measures.arriving(int(move.path[-1]), order.state, order.seat, place)
    return Message("{n} to {place}", n=going, place=move.taken[0].label)


def _gain(move: Step) -> int:
    preview = preview_of(move.taken[-1])
    return preview.swing(preview.after())[0] if preview else 0


def own_troops(about: Where, place: int) -> Text:
    there = measures.drawn_on(about.order.state, about.order.seat, lambda army: army.troops[place])
    return Message("has {n}", n=there)


def troops_needed(about: Where, place: int) -> Text:
    if not place:
        return ""
    needed = control.shortfall(about.order.state, about.order.seat, place)
    return Message("needs {n}", n=Estimate(needed)) if needed else Message("yours")
