"""Income, awards and who wins (PGE-23, PGE-24, PGE-26)."""

from engines.core.results import Line, Result, places_by
from engines.games.empires.effects import STALL_INCOME, Holding, Token
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.state import Source, State

_LINES = {
    Source.CONQUEST: ("Conquests", "flying-flag"),
    Source.KNOCKOUTS: ("Knockouts", "spiky-explosion"),
    Source.AWARDS: ("Awards", "laurel-crown"),
    Source.CARDS: ("Cards", "sparkles"),
    Source.LOSSES: ("Lost bases", "castle"),
}


def income(state: State, seat: int) -> int:
    stalls = sum(token is Token.STALL and state.owners[place] == seat for place, token in state.tokens)
    tiles = sum(state.ground[place].popularity for place in state.territories(seat))
    return tiles + STALL_INCOME * stalls + sum(perk.income for perk in state.perks(seat))


def holdings(state: State, seat: int) -> dict[Holding, int]:
    kinds = [state.ground[place].kind for place in state.territories(seat)]
    return {
        Holding.KIDOPOLIS: int(state.owners[KIDOPOLIS] == seat),
        Holding.TERRITORIES: len(kinds),
        Holding.PLAYGROUNDS: kinds.count(Kind.PLAYGROUND),
        Holding.TREES: kinds.count(Kind.TREE),
    }


def awards(state: State, popularity: list[int]) -> dict[Holding, int | None]:
    """Who gets each. A tie goes to the neutral Empire, then to most popularity, and else to nobody."""
    held, winners = [holdings(state, seat) for seat in range(len(state.empires))], {}
    for award in Holding:
        claims = [(own[award], seat == state.players, popularity[seat]) for seat, own in enumerate(held)]
        best = max(claims)
        winners[award] = claims.index(best) if best[0] and claims.count(best) == 1 else None
    return winners


def award_points(state: State, seat: int, award: Holding) -> int:
    return 1 + (seat == state.players and award is Holding.KIDOPOLIS)


def result(state: State) -> Result:
    order = state.acting_order()
    merits = [
        (empire.points, state.owners[KIDOPOLIS] == seat, empire.popularity, -order.index(seat))
        for seat, empire in enumerate(state.empires)
    ]
    places, seats = places_by(merits), state.empires[: state.players]
    lines = tuple(
        Line(label, tuple(e.earned[source] for e in seats), icon) for source, (label, icon) in _LINES.items()
    )
    points, notes, verdict = [merit[0] for merit in merits], [], ""
    if points.count(max(points)) > 1:
        notes.append("A tie goes to the holder of Kidopolis, then to most popularity, then to turn order.")
    if len(places) > state.players:
        notes.append(f"The neutral {state.pack.title} scored {points[-1]}.")
        verdict = f"The {state.pack.title} wins." if places[-1] == 1 else ""
    return Result(tuple(points[: state.players]), places[: state.players], lines, " ".join(notes), verdict)
