"""Where units can go, and sending them there (PGE-13 to PGE-16)."""

from functools import cached_property, partial

from engines.core.choices import Choice, Menu, Option, confirmation
from engines.core.events import Referee
from engines.core.words import sentence
from engines.games.empires import conquest, odds, units
from engines.games.empires.effects import Token
from engines.games.empires.pack import Kind
from engines.games.empires.state import State
from engines.games.empires.units import CHEAPEST_FIRST, NOBODY, Squad

Routes = dict[int, tuple[int, ...]]


class Marches:
    """The moves open to the side whose turn it is."""

    def __init__(self, state: State) -> None:
        self.state, self.seat = state, state.turn
        perks = state.perks(self.seat)
        self.speed = 1 + sum(perk.speed for perk in perks)
        self.ways = state.ground.near if any(perk.wades for perk in perks) else state.ground.ways

    @cached_property
    def closed(self) -> set[int]:
        state = self.state
        guarded = {
            p for p in state.off_limits(self.seat) if state.owners[p] != self.seat and any(state.active[p])
        }
        return guarded | {place for place, token in state.tokens if token is Token.PUDDLE}

    def ready(self, place: int) -> Squad:
        active, moved = self.state.active[place], self.state.moved.get(place)
        return active.minus(moved) if moved else active

    def sources(self) -> list[int]:
        return [place for place in self.state.territories(self.seat) if any(self.ready(place))]

    def routes(self, source: int, speed: int) -> Routes:
        found = self._spread(source, speed, fields=False)
        if self.state.ground[source].kind is Kind.FIELD:
            found = self._spread(source, len(self.ways), fields=True) | found
        del found[source]
        return found

    def _spread(self, source: int, steps: int, *, fields: bool) -> Routes:
        state, found, edge = self.state, {source: (source,)}, [source]
        routes: Routes = dict(found)
        while edge and steps:
            steps, reached, edge = steps - 1, edge, []
            for place in reached:
                for other in self.ways[place]:
                    if other not in routes and other not in self.closed:
                        routes[other] = (*routes[place], other)
                        met = state.owners[other] != self.seat and any(
                            state.active[other] + state.stunned[other]
                        )
                        if not met and (not fields or state.ground[other].kind is Kind.FIELD):
                            edge.append(other)
        return routes

    def targets(self, source: int) -> dict[int, tuple[Squad, tuple[int, ...]]]:
        """For each place in reach: who can get there, and by which way."""
        ready = self.ready(source)
        quick = Squad(ready.leaders, ready.knights)
        found = (
            {p: (quick, way) for p, way in self.routes(source, self.speed + 1).items()} if any(quick) else {}
        )
        if ready != quick:
            found.update({place: (ready, way) for place, way in self.routes(source, self.speed).items()})
        return found

    def option(self, source: int) -> Choice:
        token, label = self.state.ground.tokens[source], self.state.ground.labels[source]
        if self.closed.issuperset(self.ways[source]):
            return Choice(token, label, blocked="every way out is closed")
        return Choice(token, label, lambda: str(self.ready(source)), partial(self._where, source))

    def _where(self, source: int) -> Menu:
        state, ground, targets = self.state, self.state.ground, self.targets(source)

        def option(place: int) -> Choice:
            if place not in targets:
                why = (
                    "a puddle is in the way"
                    if (place, Token.PUDDLE) in state.tokens
                    else "patrolled: no attack there"
                )
                return Choice(
                    ground.tokens[place],
                    ground.labels[place],
                    blocked=why if place in self.ways[source] else "mud is in the way",
                )
            return Choice(
                ground.tokens[place],
                ground.labels[place],
                partial(self._sight, place),
                partial(self._who, *targets[place]),
            )

        options = [partial(option, place) for place in sorted({*targets, *ground.near[source]})]
        return Menu(f"From {ground.labels[source]} to where?", options, on_map=True)

    def _sight(self, place: int) -> str:
        state, owner = self.state, self.state.owners[place]
        if owner == self.seat:
            return "yours"
        points = conquest.worth(state, self.seat, place)
        gain = f"{state.ground[place].popularity} popularity" + f", scores {points}" * bool(points)
        if owner is None:
            return f"free; {gain}"
        return f"{state.name(owner)}: {state.active[place]}; {gain}"

    def _who(self, able: Squad, way: tuple[int, ...]) -> Menu:
        state, place = self.state, way[-1]
        battle = state.owners[place] != self.seat and any(state.active[place])

        def outlook(squad: Squad) -> str:
            return odds.in_words(state, place, squad.plus(state.invaders.get(place, NOBODY)))

        def shortcut(token: str, squad: Squad) -> Choice:
            def detail() -> str:
                return f"{squad}. {outlook(squad)}" if battle else str(squad)

            return Choice(token, token.capitalize(), detail, play=partial(march, state, way, squad))

        def finish(token: str, squad: Squad) -> Choice:
            play = partial(march, state, way, squad)
            if battle:
                return Choice(
                    token,
                    token,
                    then=partial(confirmation, lambda: f"{squad}. {outlook(squad)}", "Attack", play),
                )
            return Choice(token, token, play=play)

        options: list[Option] = [partial(shortcut, *pair) for pair in shortcuts(able).items()]
        if sum(able) > 1:
            options.append(
                partial(Choice, "some", "Some…", then=partial(units.pick, able, 1, 99, "go", finish))
            )
        return Menu(f"Who goes to {state.ground.labels[place]}?", options, always_ask=battle)


def shortcuts(able: Squad) -> dict[str, Squad]:
    found = {"all": able}
    if sum(able) > 3:
        found["half"] = Squad(able[0] // 2, able[1] // 2, (able[2] + 1) // 2, (able[3] + 1) // 2)
    if sum(able) > 1:
        found["one"] = able.first(1, CHEAPEST_FIRST)
    return found


def march(state: State, way: tuple[int, ...], squad: Squad, referee: Referee) -> None:
    source, place, labels = way[0], way[-1], state.ground.labels
    state.active[source] = state.active[source].minus(squad)
    state.enter(state.turn, place, squad)
    state.moved[place] = state.moved.get(place, NOBODY).plus(squad)
    state.trace(state.turn, *way)
    referee.tell(
        lambda: sentence(f"{state.name(state.turn)} moves {squad} from {labels[source]} to {labels[place]}")
    )
