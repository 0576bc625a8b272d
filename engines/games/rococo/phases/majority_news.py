"""Telling who won each majority, which the score sheet only sums up."""

from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import State


def tell_majorities(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    referee.announce("The ball")
    for number, hall in enumerate(state.side.halls):
        merits = scoring.hall_merits(state, number)
        referee.tell(_verdict(f"The {hall.name}’s majority", merits, scoring.HALL_TIES, hall.prizes))
    merits, prizes = scoring.firework_merits(state), state.side.firework_prizes
    referee.tell(_verdict("The majority of fireworks", merits, scoring.FIREWORK_TIES, prizes))


def _verdict(subject: str, merits: scoring.Merits, breaks: tuple[str, ...], prizes: tuple[int, int]) -> str:
    paid = []
    for prize, seats in zip(prizes, scoring.podium(merits), strict=True):
        if seats:
            tie = scoring.tie_break(merits, seats[0], breaks)
            why = f" ({tie} won the tie)" if tie else ""
            paid.append(
                f"{prize} prestige {'each ' if len(seats) > 1 else ''}to {listing(map(who, seats))}{why}"
            )
    return f"{subject} pays {', and '.join(paid) or 'nobody'}."
