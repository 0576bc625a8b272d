"""Income, awards and who wins (PGE-23, PGE-24, PGE-26)."""

from engines.core.messages import Joined, Message, Ordinal, Text
from engines.core.results import Line, Result, places_by
from engines.games.empires import words
from engines.games.empires.effects import STALL_INCOME, Holding, Token
from engines.games.empires.hexes import KIDOPOLIS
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
    total, popularity = state.powers(seat).income, state.ground.popularity
    for place in state.empires[seat].territories:
        total += popularity[place]
    for place, token in state.tokens:
        if token is Token.STALL and state.owners[place] == seat:
            total += STALL_INCOME
    return total


def holdings(state: State, seat: int) -> dict[Holding, int]:
    return dict(zip(_AWARDS, _counts(state, seat), strict=True))


def _counts(state: State, seat: int) -> tuple[int, int, int, int]:
    own, ground = state.empires[seat].territories, state.ground
    playgrounds, trees = ground.playgrounds.intersection(own), ground.trees.intersection(own)
    return int(state.owners[KIDOPOLIS] == seat), len(own), len(playgrounds), len(trees)


def awards(state: State, popularity: list[int]) -> dict[Holding, int | None]:
    """Who gets each. A tie goes to the neutral Empire, then to most popularity, and else to nobody."""
    sides = range(len(state.empires))
    winners: dict[Holding, int | None] = dict.fromkeys(_AWARDS)
    for award, held in zip(_AWARDS, zip(*[_counts(state, seat) for seat in sides], strict=True), strict=True):
        if most := max(held):
            winners[award] = held.index(most) if held.count(most) == 1 else _tie(state, held, popularity)
    return winners


def _tie(state: State, held: tuple[int, ...], popularity: list[int]) -> int | None:
    neutral = [False] * state.players + [True]
    claims = list(zip(held, neutral, popularity, strict=False))
    return claims.index(best) if claims.count(best := max(claims)) == 1 else None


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
