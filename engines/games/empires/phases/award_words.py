"""The news of the awards: a step for each, and one line with everyone's points and what they are for."""

from collections.abc import Mapping, Sequence

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.games.empires import words
from engines.games.empires.effects import Holding
from engines.games.empires.phases import scoring
from engines.games.empires.state import State

_IN_A_WORD = {
    Holding.KIDOPOLIS: Message("centre"),
    Holding.TERRITORIES: Message("territories"),
    Holding.PLAYGROUNDS: Message("playgrounds"),
    Holding.TREES: Message("trees"),
}


def tell(state: State, winners: Mapping[Holding, int | None], referee: Referee, *, over: bool) -> None:
    """The points of the cards just played are counted in. When the game is over, its result tells the lead."""
    gains = [empire.card_points for empire in state.empires]
    for award, seat in winners.items():
        if seat is not None:
            gains[seat] += (points := scoring.award_points(state, seat, award))
            won = Message(
                "{player} scores {n} for {award}.",
                player=state.name(seat),
                n=points,
                award=words.AWARDS[award],
            )
            referee.tell(Joined([won, _tie(state, seat, award)]), routine=True)
    seats = sorted((seat for seat, gain in enumerate(gains) if gain), key=lambda seat: -gains[seat])
    if not seats:
        referee.log(Message("Nobody wins an award."))
        return
    each = Listing((_share(state, seat, gains[seat], winners) for seat in seats), "commas")
    awards = Message("Awards: {gains}.", gains=each)
    referee.tell(Joined([awards, "" if over else _new_lead(state, gains)]), vital=True)


def _share(state: State, seat: int, points: int, winners: Mapping[Holding, int | None]) -> Text:
    reasons = [_IN_A_WORD[award] for award, winner in winners.items() if winner == seat]
    if state.empires[seat].card_points:
        reasons.append(Message("cards"))
    return Message(
        "{player} {n:+} ({reasons})", player=state.name(seat), n=points, reasons=Listing(reasons, "commas")
    )


def _leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _new_lead(state: State, gains: Sequence[int]) -> Text:
    """Who leads, if the awards have changed that."""
    scores = [empire.points for empire in state.empires]
    if _leaders(scores) == _leaders([score - gain for score, gain in zip(scores, gains, strict=True)]):
        return ""
    leaders = [state.name(seat) for seat in _leaders(scores)]
    if len(leaders) == 1:
        return Message("{player} leads with {n}.", player=leaders[0], n=max(scores))
    return Message("{players} share the lead with {n}.", players=Listing(leaders), n=max(scores))


def _tie(state: State, winner: int, award: Holding) -> Text:
    """PGE-24: why an award went to a side that has no more than another."""
    held = [scoring.holdings(state, seat)[award] for seat in range(len(state.empires))]
    if held.count(held[winner]) == 1:
        return ""
    return Message("It wins ties.") if winner == state.players else Message("Most popularity breaks the tie.")
