"""Where units can go (PGE-13 to PGE-16)."""

from engines.games.empires.effects import Token
from engines.games.empires.pack import Kind
from engines.games.empires.state import State
from engines.games.empires.units import NOBODY, Squad

Routes = dict[int, tuple[int, ...]]
_FIELD = Kind.FIELD  # looking up an enum's member is slow


def sources(state: State) -> list[int]:
    """The places with units that have yet to move in this turn."""
    active, moved = state.active, state.moved
    return [
        place for place in state.empires[state.turn].territories if active[place] != moved.get(place, NOBODY)
    ]


class Marches:
    """The moves open to the side whose turn it is."""

    __slots__ = ("closed", "speed", "state", "ways")

    def __init__(self, state: State) -> None:
        seat, owners = state.turn, state.owners
        powers = state.powers(seat)
        self.state, self.speed = state, 1 + powers.speed
        self.ways = state.ground.near if powers.wades else state.ground.ways
        self.closed = closed = set[int]()
        for place in () if powers.sneaks else state.patrolled():
            if (owner := owners[place]) is not None and owner != seat and any(state.active[place]):
                closed.add(place)
        if state.tokens:
            closed.update([place for place, token in state.tokens if token is Token.PUDDLE])

    def ready(self, place: int) -> Squad:
        active, moved = self.state.active[place], self.state.moved.get(place)
        return active.minus(moved) if moved else active

    def routes(self, source: int, speed: int) -> Routes:
        on_field, closed = self.state.ground.kinds[source] is _FIELD, self.closed
        if speed == 1 and not on_field:
            return {place: (source, place) for place in self.ways[source] if place not in closed}
        found = self._spread(source, speed, fields=False)
        if on_field:
            found = self._spread(source, len(self.ways), fields=True) | found
        del found[source]
        return found

    def _spread(self, source: int, steps: int, *, fields: bool) -> Routes:
        state, closed, edge = self.state, self.closed, [source]
        kinds, open_to_us = state.ground.kinds, (None, state.turn)
        routes: Routes = {source: (source,)}
        while edge and steps:
            reached, edge, steps = edge, [], steps - 1
            for place in reached:
                if fields and kinds[place] is not _FIELD:
                    continue
                held = state.owners[place] not in open_to_us and place != source
                if held and (any(state.active[place]) or any(state.stunned[place])):
                    continue
                way = routes[place]
                for other in self.ways[place]:
                    if other not in routes and other not in closed:
                        routes[other] = (*way, other)
                        edge.append(other)
        return routes

    def targets(self, source: int) -> tuple[Routes, Routes]:
        """The places that all of a stack can reach, and those that its leaders and knights can."""
        leaders, knights, throwers, sluggers = self.ready(source)
        everyone = self.routes(source, self.speed) if throwers or sluggers else {}
        return everyone, self.routes(source, self.speed + 1) if leaders or knights else {}

    def able(self, source: int, everyone: bool) -> Squad:
        ready = self.ready(source)
        return ready if everyone else Squad(ready.leaders, ready.knights)

    def can_leave(self, source: int) -> bool:
        return not self.closed.issuperset(self.ways[source])
