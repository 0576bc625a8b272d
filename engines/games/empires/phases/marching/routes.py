"""Where units can go (PGE-13 to PGE-16)."""

from functools import lru_cache
from typing import NamedTuple

from engines.games.empires.effects import Token
from engines.games.empires.ground import Paths
from engines.games.empires.state import State
from engines.games.empires.units import NOBODY, Squad

Way = tuple[int, ...]  # every place of a march, from its first to its last
Routes = dict[int, Way]  # by the last place
Places = tuple[int, ...]
_NOWHERE = frozenset[int]()


class Reach(NamedTuple):
    """Where an army can go. It is cached, so nothing may change it."""

    near: Routes  # for all of it
    far: Routes  # for its leaders and knights
    in_view: Places  # those, and any neighbours that it cannot enter
    crossed: Places  # what lies on the way to other places


def sources(state: State) -> list[int]:
    """The places with units that have yet to move in this turn."""
    active, moved, found = state.active, state.moved, []
    for place in state.empires[state.turn].territories:
        if active[place] != moved.get(place, NOBODY):
            found.append(place)
    return found


class Marches:
    """The moves open to the side whose turn it is."""

    __slots__ = ("guarded", "paths", "speed", "state")

    def __init__(self, state: State) -> None:
        powers = state.powers(state.turn)
        self.state, self.speed, self.paths = state, 1 + powers.speed, state.ground.paths[powers.wades]
        # The places that may be closed: few are, so the rest need no closer look.
        self.guarded = _NOWHERE if powers.sneaks else state.patrolled()
        if state.tokens:
            self.guarded = self.guarded.union(
                [place for place, token in state.tokens if token is Token.PUDDLE]
            )

    def _is_closed(self, place: int) -> bool:
        """Whether a guarded place has a puddle, or enemies whom the patrol protects."""
        state = self.state
        if state.tokens and (place, Token.PUDDLE) in state.tokens:
            return True
        return (owner := state.owners[place]) is not None and owner != state.turn and any(state.active[place])

    def ready(self, place: int) -> Squad:
        state = self.state
        return state.active[place].minus(state.moved[place]) if place in state.moved else state.active[place]

    def reach(self, source: int, squad: Squad) -> Reach:
        """Where that squad can go from the place. Enemy units stop a march, even stunned ones."""
        state, (leaders, knights, throwers, sluggers) = self.state, squad
        slow, fast = throwers + sluggers > 0, leaders + knights > 0
        reach = _reach(self.paths, source, self.speed, slow, fast, (), ())
        closed: Places = ()
        for place in self.guarded.intersection(reach.in_view):
            if self._is_closed(place):
                closed += (place,)
        stops: Places = ()
        open_to_us = (None, state.turn)
        for place in reach.crossed:
            if state.owners[place] not in open_to_us and any(state.active[place] + state.stunned[place]):
                stops += (place,)
        return _reach(self.paths, source, self.speed, slow, fast, closed, stops) if closed or stops else reach

    def targets(self, source: int) -> tuple[Routes, Routes]:
        """The places that all of a stack can reach, and those that its leaders and knights can."""
        near, far, _, _ = self.reach(source, self.ready(source))
        return near, far

    def able(self, source: int, everyone: bool) -> Squad:
        ready = self.ready(source)
        return ready if everyone else Squad(ready.leaders, ready.knights)

    def can_leave(self, source: int) -> bool:
        for place in self.paths.ways[source]:  # noqa: SIM110 (`any` takes three times as long)
            if place not in self.guarded or not self._is_closed(place):
                return True
        return False


@lru_cache(maxsize=4096)
def _reach(
    paths: Paths, source: int, speed: int, slow: bool, fast: bool, closed: Places, stops: Places
) -> Reach:
    """Nobody enters what is `closed`, or goes on from the `stops`. The same few cases come up again and again."""
    crossed: set[int] = set()

    def spread(steps: int, only_through: frozenset[int] | None = None) -> Routes:
        routes: Routes = {source: (source,)}
        edge = [source]
        while edge and steps:
            reached, edge, steps = edge, [], steps - 1
            for place in reached:
                if place in stops or (only_through is not None and place not in only_through):
                    continue
                crossed.add(place)
                for other in paths.ways[place]:
                    if other not in routes and other not in closed:
                        routes[other] = (*routes[place], other)
                        edge.append(other)
        del routes[source]
        return routes

    over_fields = spread(len(paths.ways), paths.fields)
    near = over_fields | spread(speed) if slow else {}
    far = over_fields | spread(speed + 1) if fast else {}
    return Reach(near, far, tuple(sorted({*near, *far, *paths.near[source]})), tuple(crossed - {source}))
