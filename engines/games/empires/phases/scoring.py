"""Income, awards and who wins (PGE-23, PGE-24, PGE-26)."""

from engines.core.messages import Joined, Message, Ordinal, Text
from engines.core.results import Line, Result, places_by
from engines.games.empires import words
from engines.games.empires.effects import STALL_INCOME, Holding, Token
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.state import Source, State

_AWARDS = tuple(Holding)
_LINES = {
    Source.CONQUEST: (Message("Conquests"), "flying-flag"),
    Source.KNOCKOUTS: (Message("Knockouts"), "spiky-explosion"),
    Source.AWARDS: (Message("Awards"), "laurel-crown"),
    Source.CARDS: (Message("Cards"), "sparkles"),
    Source.LOSSES: (Message("Lost bases"), "castle"),
}


def income(state: State, seat: int) -> int:
    own, popularity = state.territories(seat), state.ground.popularity
    stalls = (
        sum(token is Token.STALL and place in own for place, token in state.tokens) if state.tokens else 0
    )
    return sum([popularity[place] for place in own]) + STALL_INCOME * stalls + state.powers(seat).income


def holdings(state: State, seat: int) -> dict[Holding, int]:
    return dict(zip(_AWARDS, _counts(state, seat), strict=True))


def _counts(state: State, seat: int) -> tuple[int, int, int, int]:
    kinds = [state.ground.kinds[place] for place in state.territories(seat)]
    return (
        int(state.owners[KIDOPOLIS] == seat),
        len(kinds),
        kinds.count(Kind.PLAYGROUND),
        kinds.count(Kind.TREE),
    )


def awards(state: State, popularity: list[int]) -> dict[Holding, int | None]:
    """Who gets each. A tie goes to the neutral Empire, then to most popularity, and else to nobody."""
    sides, winners = range(len(state.empires)), {}
    neutral = [seat == state.players for seat in sides]
    for award, held in zip(_AWARDS, zip(*[_counts(state, seat) for seat in sides], strict=True), strict=True):
        claims = list(zip(held, neutral, popularity, strict=True))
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
    points, notes = [merit[0] for merit in merits], list[Text]()
    verdict: Text = ""
    if points.count(max(points)) > 1:
        notes.append(
            Message("A tie goes to the holder of Kidopolis, then to most popularity, then to turn order.")
        )
    if len(places) > state.players:
        empire, score = state.name(state.players), words.points(points[-1])
        notes.append(
            Message(
                "The neutral {empire} came {place}, with {score}.",
                empire=empire,
                place=Ordinal(places[-1]),
                score=score,
            )
        )
        if places[-1] == 1:
            verdict = Message("The {empire} wins.", empire=empire)
    return Result(
        tuple(points[: state.players]), places[: state.players], lines, Joined(notes) or "", verdict
    )
