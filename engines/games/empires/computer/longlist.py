"""The moves that the expert looks at: the usual marches, and those that leave a guard or send a leader alone."""

from engines.core.choices import Path
from engines.games.empires.computer import evaluation
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.state import Ask, State
from engines.games.empires.units import CHEAPEST_FIRST, Squad, Unit


def longlist(state: State, seat: int) -> list[Path] | None:
    usual = evaluation.shortlist(state, seat)
    if usual is None or state.asked is not Ask.TURN:
        return usual
    marches, tokens, more = Marches(state), state.ground.tokens, []
    for source, place, _ in (path for path in usual if path[0] in tokens and path[-1] == "all"):
        start, end = tokens.index(source), tokens.index(place)
        able = marches.able(start, end in marches.targets(start)[0])
        battle = state.owners[end] != seat and any(state.active[end])
        parts = [able.minus(able.first(1, CHEAPEST_FIRST)), able._replace(leaders=0)] if sum(able) > 2 else []
        more += [
            (source, place, "some", *_counted(able, part), *(["confirm"] if battle else []))
            for part in dict.fromkeys(parts)
            if part != able and any(part)
        ]
    return [*more, *usual]


def _counted(able: Squad, part: Squad) -> list[str]:
    return [kind.token(part[kind]) for kind in Unit if able[kind]]
