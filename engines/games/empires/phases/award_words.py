"""The news of the awards: a step for each, and one line with everyone's points and the lead."""

from collections.abc import Mapping

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.games.empires import words
from engines.games.empires.effects import Holding
from engines.games.empires.phases import scoring
from engines.games.empires.state import State


def tell(state: State, winners: Mapping[Holding, int | None], referee: Referee, *, over: bool) -> None:
    """The points of the cards just played are counted in. When the game is over, its result tells the lead."""
    gains = [empire.card_points for empire in state.empires]
    by_cards = any(gains)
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
    each = Listing(
        (Message("{player} {n:+}", player=state.name(seat), n=gains[seat]) for seat in seats), "commas"
    )
    awards = (
        Message("Awards and cards: {gains}.", gains=each)
        if by_cards
        else Message("Awards: {gains}.", gains=each)
    )
    referee.tell(Joined([awards, "" if over else _lead(state)]), vital=True)


def _lead(state: State) -> Text:
    best = max(empire.points for empire in state.empires)
    leaders = [state.name(seat) for seat, empire in enumerate(state.empires) if empire.points == best]
    if len(leaders) == 1:
        return Message("{player} leads with {n}.", player=leaders[0], n=best)
    return Message("{players} share the lead with {n}.", players=Listing(leaders), n=best)


def _tie(state: State, winner: int, award: Holding) -> Text:
    """PGE-24: why an award went to a side that has no more than another."""
    held = [scoring.holdings(state, seat)[award] for seat in range(len(state.empires))]
    if held.count(held[winner]) == 1:
        return ""
    return Message("It wins ties.") if winner == state.players else Message("Most popularity breaks the tie.")
