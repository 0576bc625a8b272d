"""Squads whose numbers a choice vouches for. The contract plays the choice to see that they hold."""

from collections.abc import Callable
from functools import partial

from engines.core.claims import gained, spent
from engines.games.empires.state import State
from engines.games.empires.units import Squad, Unit

Measure = Callable[[State], Squad]


def joining(squad: Squad, measure: Measure, before: State) -> Squad:
    """The squad, as the claim that the move adds it to what `measure` finds."""
    return Squad(*(gained(squad[kind], partial(_of_kind, measure, kind), before) for kind in Unit))


def leaving(squad: Squad, measure: Measure, before: State) -> Squad:
    """The squad, as the claim that the move takes it from what `measure` finds."""
    return Squad(*(spent(squad[kind], partial(_of_kind, measure, kind), before) for kind in Unit))


def _of_kind(measure: Measure, kind: Unit, state: State) -> int:
    return measure(state)[kind]
