"""Taking a territory, and what it scores (PGE-17, PGE-18, PGE-30)."""

from engines.core.events import Referee
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.phases import deck
from engines.games.empires.phases.combat import story
from engines.games.empires.state import Fight, Source, State


def is_home(state: State, place: int) -> bool:
    """Whether it is a home base in the hands of its own faction."""
    homes = state.ground.homes
    return place in homes and state.owners[place] == homes.index(place)


def worth(state: State, seat: int, place: int) -> int:
    owner = state.owners[place]
    if place == KIDOPOLIS:
        return 2
    if owner is None:
        return 0
    return 2 + state.rivals(seat, owner) if is_home(state, place) else 1


def occupy(state: State, referee: Referee) -> None:
    """After all movement: takes every territory where nobody stands against the invaders."""
    takings, centre = [], False
    for place in sorted(state.invaders):
        if not any(state.active[place]):
            takings.append(_take(state, place))
            centre |= place == KIDOPOLIS
    if takings and not referee.silent:
        story.tell_takings(state, takings, referee)
    if centre:
        deck.draw(state, state.turn, 1, deck.Cause.CENTRE, referee)


def conclude(state: State, fight: Fight, referee: Referee) -> None:
    """PGE-21: ends a battle in which a side has nobody left standing. The loser's stunned units are lost."""
    place, state.fight = fight.place, None
    if not any(state.invaders[place]):
        del state.invaders[place]
        if not referee.silent:
            story.tell_defeat(state, fight, referee)
        return
    taking = _take(state, place)
    state.stunned[place] = fight.stunned
    if not referee.silent:
        story.tell_victory(state, fight, taking, referee)
    if place == KIDOPOLIS:
        deck.draw(state, state.turn, 1, deck.Cause.CENTRE, referee)


def _take(state: State, place: int) -> story.Taking:
    seat, owner, abandoned = state.turn, state.owners[place], sum(state.stunned[place])
    points, penalty = worth(state, seat, place), 0
    if points:
        state.score(seat, Source.CONQUEST, points)
    if owner is not None and ((home := is_home(state, place)) or place == KIDOPOLIS):
        loser = state.empires[owner]
        penalty = -state.score(owner, Source.LOSSES, -1)
        loser.exiled = loser.exiled or (home and loser.minor is None)
    state.occupy(seat, place, state.invaders.pop(place))
    return story.Taking(place, points, owner, penalty, abandoned)
