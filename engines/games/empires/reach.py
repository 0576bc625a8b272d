"""Where units can go (PGE-13 to PGE-16)."""

from engines.games.empires.effects import Token
from engines.games.empires.pack import Kind
from engines.games.empires.state import State
from engines.games.empires.units import NOBODY, Squad

Routes = dict[int, tuple[int, ...]]


class Marches:
    """The moves open to the side whose turn it is."""

    def __init__(self, state: State) -> None:
        self.state, self.seat = state, state.turn
        self._closed: set[int] | None = None
        powers = state.powers(self.seat)
        self.speed, self._sneaks = 1 + powers.speed, powers.sneaks
        self.ways = state.ground.near if powers.wades else state.ground.ways

    @property
    def closed(self) -> set[int]:
        if self._closed is None:
            self._closed = self._find_closed()
        return self._closed

    def _find_closed(self) -> set[int]:
        state, seat = self.state, self.seat
        owners, patrolled = state.owners, () if self._sneaks else state.patrolled()
        closed = {place for place in patrolled if owners[place] != seat and any(state.active[place])}
        return (
            closed.union(p for p, token in state.tokens if token is Token.PUDDLE) if state.tokens else closed
        )

    def ready(self, place: int) -> Squad:
        active, moved = self.state.active[place], self.state.moved.get(place)
        return active.minus(moved) if moved else active

    def sources(self) -> list[int]:
        active, moved = self.state.active, self.state.moved
        return [
            place for place in self.state.territories(self.seat) if active[place] != moved.get(place, NOBODY)
        ]

    def routes(self, source: int, speed: int) -> Routes:
        on_field, closed = self.state.ground.kinds[source] is Kind.FIELD, self.closed
        if speed == 1 and not on_field:
            return {place: (source, place) for place in self.ways[source] if place not in closed}
        found = self._spread(source, speed, fields=False)
        if on_field:
            found = self._spread(source, len(self.ways), fields=True) | found
        del found[source]
        return found

    def _spread(self, source: int, steps: int, *, fields: bool) -> Routes:
        state, closed, edge = self.state, self.closed, [source]
        routes: Routes = {source: (source,)}
        for step in range(steps):
            reached, edge = edge, []
            for place in reached:
                if (
                    step
                    and state.owners[place] != self.seat
                    and any(state.active[place] + state.stunned[place])
                ):
                    continue
                if fields and state.ground.kinds[place] is not Kind.FIELD:
                    continue
                way = routes[place]
                for other in self.ways[place]:
                    if other not in routes and other not in closed:
                        routes[other] = (*way, other)
                        edge.append(other)
            if not edge:
                break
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
