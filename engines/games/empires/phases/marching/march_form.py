"""A whole turn in one form, with a few orders for each army."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import overload

from engines.core.forms import Answer, Field, Form
from engines.core.messages import Joined, Message, Plural, Text
from engines.games.empires import words
from engines.games.empires.phases.combat import bombarding
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.marching.routes import Marches, sources
from engines.games.empires.phases.marching.suggestions import March, is_free, party, prize, ranked
from engines.games.empires.state import State
from engines.games.empires.units import CHEAPEST_FIRST, Squad, Unit

_ARMIES_IN_A_FORM = 5
_WHOLE, _WITH_LEADERS_AHEAD, _SCOUTS = 5, 2, 1  # the most answers of each kind for one army


def form(state: State) -> Form | None:
    """The form that orders several armies at once.

    There is none while there are shots to fire, which a march would give up. It ends the turn if it has every army.
    """
    marches = Marches(state)
    armies = [source for source in sources(state) if marches.can_leave(source)]
    if len(armies) < 2 or (not state.moved and bombarding.sources(state)):
        return None
    largest = sorted(armies, key=lambda source: -sum(marches.ready(source)))[:_ARMIES_IN_A_FORM]
    whole, home = len(largest) == len(armies), state.ground.homes[state.turn]
    return Form(
        Message("March all, end turn")
        if whole
        else Plural("March {n} army", "March {n} armies", len(largest)),
        _Fields(state, sorted(largest, key=lambda source: (source != home, source))),
        separate=True,
        closing=("end",) if whole else (),
        any_order=True,
    )


@dataclass(frozen=True, slots=True, eq=False)
class _Fields(Sequence[Field]):
    """A field for each army, built when the form is opened, since the odds take time."""

    state: State
    armies: Sequence[int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __len__(self) -> int:
        return len(self.armies)

    @overload
    def __getitem__(self, at: int) -> Field: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Field]: ...
    def __getitem__(self, at: int | slice) -> Field | Sequence[Field]:
        if isinstance(at, slice):
            return _Fields(self.state, self.armies[at])
        return _field(self.state, self.armies[at], at + 1, len(self))


def _field(state: State, source: int, number: int, armies: int) -> Field:
    """Only the first army opens on an order. The others may be out of view, so they open on staying."""
    ready, plans = Marches(state).ready(source), _plans(state, source)
    safe = (plan for plan in plans if plan[0].squad == ready and not plan[0].risks(state))
    usual = next((plan for plan in safe if plan[0].merit > 0), None) if number == 1 else None
    answers = [_answer(state, plan, usual=plan is usual) for plan in plans]
    label = Message(
        "Army {n} of {all}: {size} in {place}",
        n=number,
        all=armies,
        size=sum(ready),
        place=state.ground.name(source),
    )
    return Field(label, [*answers, Answer(Message("Stay"), usual=usual is None)])


def _plans(state: State, source: int) -> list[tuple[March, ...]]:
    """The ways to order an army: as a whole; its leaders, or one, ahead of the rest; a scout; all but a home guard."""
    ready, marches = Marches(state).ready(source), ranked(state, source)
    whole = [march for march in marches if march.squad == ready]
    ahead = [march for march in marches if march.squad != ready]
    plans: list[tuple[March, ...]] = [
        (march,) for march in whole[: _WHOLE + _WITH_LEADERS_AHEAD * (not ahead)]
    ]
    for march in ahead[:_WITH_LEADERS_AHEAD]:
        rest = [other._replace(squad=ready.minus(march.squad)) for other in whole[:1] if other.merit > 0]
        plans.append((march, *rest))
    free = [march for march in ahead if is_free(state, march) and sum(march.squad) > 1]
    for march in free[:_SCOUTS]:
        one = march.squad.first(1, CHEAPEST_FIRST)
        rest = [other._replace(squad=ready.minus(one)) for other in whole[:1] if other.merit > 0]
        plans.append((march._replace(squad=one, size=("one",)), *rest))
    if sum(ready) > 1 and whole:
        one = ready.first(1, CHEAPEST_FIRST)
        if forecasts.empties_home(state, source, ready):
            others = ready.minus(one)
            tokens = ("some", *(kind.token(others[kind]) for kind in Unit if ready[kind]))
            if not forecasts.is_defended(state, whole[0].place):
                plans.append((whole[0]._replace(squad=others, size=tokens),))
        else:
            free = [march for march in whole if is_free(state, march)]
            plans += [(march._replace(squad=one, size=("one",)),) for march in free[:_SCOUTS]]
    return plans


def _answer(state: State, plan: Sequence[March], *, usual: bool) -> Answer:
    """A plan as an answer in the form. Only a risk gets a second line, so that the form stays short."""
    first, alone = plan[0], len(plan) == 1
    parts = [_order(state, first, party(state, first), alone=alone)]
    parts += [_order(state, march, words.units(sum(march.squad)), alone=False) for march in plan[1:]]
    empties = forecasts.empties_home(state, first.source, reduce(Squad.plus, (march.squad for march in plan)))
    risks = [*(march.risks(state) for march in plan), forecasts.home_warning(state) if empties else ""]
    label = Joined([Joined(parts, "; "), prize(state, first.place) if alone else ""], " · ")
    return Answer(
        Joined(["⚠️" if any(risks) else "", label]),
        first.tokens(state),
        next(filter(None, risks), ""),
        usual,
        tuple(march.tokens(state) for march in plan[1:]),
    )


def _order(state: State, march: March, units: Text, *, alone: bool) -> Text:
    place = state.ground.label(march.place) if alone else state.ground.layout.names[march.place]
    if chance := forecasts.winning(state, march.place, march.squad):
        if sent := state.invaders.get(march.place):
            return Message(
                "{odds} to win: {units} with your {n} at {place}",
                odds=chance,
                units=units,
                n=sum(sent),
                place=place,
            )
        return Message("{odds} to win: {units} at {place}", odds=chance, units=units, place=place)
    return Message("{units:capital} to {place}", units=units, place=place)
