"""Telling who won each majority, which the score sheet only sums up."""

from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.rococo import scoring
from engines.games.rococo.state import State


def tell_majorities(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    referee.announce("The ball")
    for number, hall in enumerate(state.side.halls):
        referee.tell(_verdict(f"The {hall.name}’s majority", scoring.hall_podium(state, number), hall.prizes))
    referee.tell(
        _verdict("The majority of fireworks", scoring.firework_podium(state), state.side.firework_prizes)
    )


def _verdict(subject: str, places: scoring.Podium, prizes: tuple[int, int]) -> str:
    paid = [
        f"{prize} prestige {'each ' * (len(seats) > 1)}to {listing(map(who, seats))}"
        for prize, seats in zip(prizes, places, strict=True)
        if seats
    ]
    return f"{subject} pays {', and '.join(paid) or 'nobody'}."
