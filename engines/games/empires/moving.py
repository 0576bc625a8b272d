"""Where units can go, and sending them there (PGE-13 to PGE-16)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume, confirmation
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

    def option(self, source: int) -> Choice:
        ground = self.state.ground
        token, label = ground.tokens[source], ground.labels[source]
        if self.closed.issuperset(self.ways[source]):
            return Choice(token, label, blocked="every way out is closed")
        return Choice(token, label, lambda: str(self.ready(source)), partial(self._where, source))

    def _where(self, source: int) -> Menu:
        state, ground, (near, far) = self.state, self.state.ground, self.targets(source)
        targets = far | near if far else near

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
                partial(self._sight, source, place, place in near),
                partial(self._who, self.able(source, place in near), targets[place]),
                presume=Presume.ONLY if self._defended(place) else Presume.FIRST,
            )

        options = [partial(option, place) for place in sorted({*targets, *ground.near[source]})]
        return Menu(
            lambda: f"Move {self.ready(source)} from {ground.labels[source]} to where?",
            options,
            on_map=True,
            otherwise="Send only some…",
        )

    def _defended(self, place: int) -> bool:
        return self.state.owners[place] != self.seat and any(self.state.active[place])

    def _sight(self, source: int, place: int, everyone: bool) -> str:
        state, owner, facts = self.state, self.state.owners[place], ["yours"]
        if owner != self.seat:
            points = conquest.worth(state, self.seat, place)
            facts = ["free" if owner is None else f"{state.name(owner)}: {state.active[place]}"]
            pays = state.ground[place].popularity
            facts += [f"{pays} popularity a round"] * bool(pays)
            facts += [f"taking it scores {points}"] * bool(points)
            facts += [f"you have sent {sum(state.invaders[place])}"] if place in state.invaders else []
        stragglers = self.able(source, everyone) != self.ready(source)
        return "; ".join(facts + ["too far for throwers and sluggers"] * stragglers)

    def _who(self, able: Squad, way: tuple[int, ...]) -> Menu:
        state, place = self.state, way[-1]
        battle = self._defended(place)
        options: list[Option] = [
            partial(_shortcut, state, way, battle, able, size) for size in shortcuts(able)
        ]
        if len(options) > 1:
            options.append(partial(_some, state, way, battle, able))
        return Menu(
            lambda: f"Who goes to {state.ground.labels[place]}, of {able}?", options, always_ask=battle
        )


def _outlook(state: State, place: int, squad: Squad) -> str:
    return f"{squad}. {odds.in_words(state, place, squad.plus(state.invaders.get(place, NOBODY)))}"


def _shortcut(state: State, way: tuple[int, ...], battle: bool, able: Squad, size: str) -> Choice:
    squad = _share(able, size)
    detail = partial(_outlook, state, way[-1], squad) if battle else "" if size == "all" else squad.__str__
    return Choice(size, size.capitalize(), detail, None, partial(march, state, way, squad))


def _some(state: State, way: tuple[int, ...], battle: bool, able: Squad) -> Choice:
    def finish(token: str, label: str, squad: Squad) -> Choice:
        play = partial(march, state, way, squad)
        if battle:
            outlook = partial(_outlook, state, way[-1], squad)
            return Choice(token, label, then=partial(confirmation, outlook, "Attack", play))
        return Choice(token, label, play=play)

    return Choice("some", "Some…", "", partial(units.pick, able, 1, 99, "go", finish))


def shortcuts(able: Squad) -> tuple[str, ...]:
    size = sum(able)
    return ("all", "half", "one") if size > 3 else ("all", "one") if size > 1 else ("all",)


def _share(able: Squad, shortcut: str) -> Squad:
    if shortcut == "half":
        return Squad(able[0] // 2, able[1] // 2, (able[2] + 1) // 2, (able[3] + 1) // 2)
    return able if shortcut == "all" else able.first(1, CHEAPEST_FIRST)


def march(state: State, way: tuple[int, ...], squad: Squad, referee: Referee) -> None:
    source, place, labels = way[0], way[-1], state.ground.labels
    state.active[source] = state.active[source].minus(squad)
    state.enter(state.turn, place, squad)
    state.moved[place] = state.moved[place].plus(squad) if place in state.moved else squad
    state.trace(state.turn, *way)
    if not referee.silent:
        name = state.name(state.turn)
        referee.tell(sentence(f"{name} moves {squad} from {labels[source]} to {labels[place]}"))
