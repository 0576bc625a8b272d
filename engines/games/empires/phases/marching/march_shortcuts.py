"""A turn in few taps: the likeliest marches as buttons, and one form with an order for each army.

Marches are ranked by a rule of thumb over public facts: what the place is worth, and whether it is nearer the centre.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, overload

from engines.core.forms import Answer, Field, Form, Shortcut, Tokens
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.phases.combat import bombarding, conquest, dice
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.state import State
from engines.games.empires.units import CHEAPEST_FIRST, Squad, Unit

_ARMIES_IN_A_FORM = 5
_WHOLE, _WITH_LEADERS_AHEAD, _SCOUTS = 5, 2, 1  # the most answers of each kind for one army
_LONGEST_BUTTON = 33


class March(NamedTuple):
    merit: float
    source: int
    place: int
    squad: Squad
    size: Tokens = ("all",)

    def tokens(self, state: State) -> Tokens:
        return state.ground.tokens[self.source], state.ground.tokens[self.place], *self.size

    def risks(self, state: State) -> str:
        return forecasts.risks(state, self.source, self.place, self.squad)


def _merit(state: State, source: int, place: int, squad: Squad, *, alone: bool = False) -> float:
    """How good the march looks. `alone` leaves out the armies that have been sent there in this turn."""
    seat, ground = state.turn, state.ground
    inward = ground.layout.depth(source) - ground.layout.depth(place)
    merit = 0.1 * inward * sum(squad) - 2 * (source == KIDOPOLIS)
    if state.owners[place] == seat:
        return merit + 0.2 * any(state.owners[other] != seat for other in ground.ways[place])
    tile = ground[place]
    worth = 0.6 + 0.2 * tile.popularity + 0.25 * (tile.kind in (Kind.TREE, Kind.PLAYGROUND))
    worth += conquest.worth(state, seat, place) + 1.5 * (place == KIDOPOLIS)
    if not (foes := sum(state.active[place])):
        return merit + worth * (alone or place not in state.invaders)
    own = sum(squad if alone else forecasts.force(state, place, squad)) ** 3 * 0.6 ** dice.defence(
        state, place
    )
    share = own / (own + foes**3)
    return merit + share * worth - 1.5 * (1 - share)


def ranked(state: State, source: int) -> list[March]:
    """A march to each place in reach with all who can get there, the likeliest first."""
    marches = Marches(state)
    near, far = marches.targets(source)
    squads = {place: marches.able(source, place in near) for place in sorted(far | near)}
    found = [
        March(_merit(state, source, place, squad), source, place, squad) for place, squad in squads.items()
    ]
    return sorted(found, key=lambda march: -march.merit)


def destinations(state: State, source: int) -> list[Shortcut]:
    """A button for each place, which says who goes and at what odds. A settled march has its own."""
    ready, names = Marches(state).ready(source), state.ground.layout.names
    return [
        Shortcut(
            f"{_party(state, march).capitalize()} to {names[march.place]}",
            march.tokens(state)[1:],
            f"{chance} to win" if (chance := forecasts.winning(state, march.place, march.squad)) else "",
        )
        for march in sorted(ranked(state, source), key=lambda march: march.squad != ready)
        if not forecasts.is_settled(state, march.place, march.squad)
    ]


def _party(state: State, march: March) -> str:
    return forecasts.party(state, march.source, march.squad)


def buttons(state: State, room: int) -> list[Shortcut]:
    """Up to `room` buttons: the shots while there are any, and then each army's likeliest march."""
    if not state.moved and bombarding.sources(state):
        return bombarding.shortcuts(state)[:room]
    marches, found = Marches(state), []
    for source in marches.sources():
        whole = [march for march in ranked(state, source) if march.squad == marches.ready(source)]
        found += [(rank, march) for rank, march in enumerate(_steady(state, whole)[:room]) if march.merit > 0]
    found.sort(key=lambda pair: (pair[0], -pair[1].merit))
    offered = [_button(state, march) for _, march in found[:room]]
    return [each for each in offered if len(f"{each.label}: {each.outcome}") <= _LONGEST_BUTTON]


def _steady(state: State, marches: list[March]) -> list[March]:
    """An army's marches in a steady order.

    An army's first suggestion stays what it was before the others marched, unless one took that free place.
    """
    alone = [m._replace(merit=_merit(state, m.source, m.place, m.squad, alone=True)) for m in marches]
    first = max(alone, key=lambda march: march.merit, default=None)
    if first is None or first.merit <= 0 or (_is_free(state, first) and first.place in state.invaders):
        return marches
    return [first, *(march for march in marches if march.place != first.place)]


def _button(state: State, march: March) -> Shortcut:
    """A march's button. It always gives the odds and any danger to the home, and other remarks if they fit."""
    names, who = state.ground.layout.names, _party(state, march).capitalize()
    label = f"{who}, {names[march.source]} → {names[march.place]}"
    chance = forecasts.winning(state, march.place, march.squad)
    empties = forecasts.empties_home(state, march.source, march.squad)
    risky = empties and bool(forecasts.raiders(state))
    remarks = ([f"{chance} to win"] if chance else []) + (["risks home"] if risky else [])
    if_room = [] if chance else _prize(state, march.place)
    if empties and not risky:
        if_room.append("home safe")
    for remark in if_room:
        if len(f"{label}: {', '.join([*remarks, remark])}") <= _LONGEST_BUTTON:
            remarks.append(remark)
    return Shortcut(label, march.tokens(state), ", ".join(remarks))


def form(state: State) -> Form | None:
    """The form that orders several armies at once.

    There is none while there are shots to fire, which a march would give up. It ends the turn if it has every army.
    """
    marches = Marches(state)
    armies = [source for source in marches.sources() if marches.can_leave(source)]
    if len(armies) < 2 or (not state.moved and bombarding.sources(state)):
        return None
    largest = sorted(armies, key=lambda source: -sum(marches.ready(source)))[:_ARMIES_IN_A_FORM]
    # A pop-up can be sent without scrolling, so the order that may empty the home comes first.
    whole, home = len(largest) == len(armies), state.ground.homes[state.turn]
    return Form(
        "Order all, end turn" if whole else f"Order {len(largest)} armies",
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
        return _field(self.state, self.armies[at], f"Army {at + 1} of {len(self)}")


def _field(state: State, source: int, title: str) -> Field:
    ready, plans = Marches(state).ready(source), _plans(state, source)
    safe = (plan for plan in plans if plan[0].squad == ready and not plan[0].risks(state))
    usual = next((plan for plan in safe if plan[0].merit > 0), None)
    answers = [_answer(state, plan, usual=plan is usual) for plan in plans]
    return Field(
        f"{title}: {sum(ready)} in {state.ground.labels[source]}",
        [*answers, Answer("Stay", usual=usual is None)],
    )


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
    free = [march for march in ahead if _is_free(state, march) and sum(march.squad) > 1]
    for march in free[:_SCOUTS]:
        one = march.squad.first(1, CHEAPEST_FIRST)
        rest = [other._replace(squad=ready.minus(one)) for other in whole[:1] if other.merit > 0]
        plans.append((march._replace(squad=one, size=("one",)), *rest))
    if sum(ready) > 1 and whole:
        one = ready.first(1, CHEAPEST_FIRST)
        if forecasts.empties_home(state, source, ready):
            others = ready.minus(one)
            tokens = ("some", *(kind.token(others[kind]) for kind in Unit if ready[kind]))
            if not _is_attack(state, whole[0]):
                plans.append((whole[0]._replace(squad=others, size=tokens),))
        else:
            free = [march for march in whole if _is_free(state, march)]
            plans += [(march._replace(squad=one, size=("one",)),) for march in free[:_SCOUTS]]
    return plans


def _is_free(state: State, march: March) -> bool:
    """Whether one unit would be enough to take the place."""
    return state.owners[march.place] != state.turn and not _is_attack(state, march)


def _is_attack(state: State, march: March) -> bool:
    return forecasts.is_defended(state, march.place)


def _answer(state: State, plan: Sequence[March], *, usual: bool) -> Answer:
    """A plan as an answer in the form. Only a risk gets a second line, so that the form stays short."""
    first, ground, parts = plan[0], state.ground, []
    for march in plan:
        chance, who = forecasts.winning(state, march.place, march.squad), _party(state, march)
        who = who if march is first else f"the other {sum(march.squad)}"
        place = ground.labels[march.place] if len(plan) == 1 else ground.layout.names[march.place]
        parts.append(f"{chance} to win: {who} at {place}" if chance else f"{who} to {place}")
    empties = forecasts.empties_home(state, first.source, reduce(Squad.plus, (march.squad for march in plan)))
    risks = [*(march.risks(state) for march in plan), forecasts.home_warning(state) if empties else ""]
    remarks = (["empties home"] if empties else []) + (_prize(state, first.place) if len(plan) == 1 else [])
    words = "; ".join(parts) + (f" ({', '.join(remarks)})" if remarks else "")
    return Answer(
        ("⚠️ " if any(risks) else "") + words[0].upper() + words[1:],
        first.tokens(state),
        next(filter(None, risks), ""),
        usual,
        tuple(march.tokens(state) for march in plan[1:]),
    )


def _prize(state: State, place: int) -> list[str]:
    if state.owners[place] == state.turn:
        return []
    points, pays = conquest.worth(state, state.turn, place), state.ground[place].popularity
    if points:
        return [f"scores {points}"]
    return [f"pays {pays}"] if pays else []
