"""Taking a territory, and what it scores (PGE-17, PGE-18, PGE-30)."""

from engines.core.events import Referee
from engines.core.words import count, listing, sentence
from engines.games.empires import deck
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.state import Source, State
from engines.games.empires.units import Squad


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
    free = []
    for place in sorted(state.invaders):
        if state.owners[place] is None and place != KIDOPOLIS:
            state.occupy(state.turn, place, state.invaders.pop(place))
            free.append(state.ground.labels[place])
        elif not any(state.active[place]):
            take(state, place, referee)
    if free and not referee.silent:
        referee.tell(sentence(f"{state.name(state.turn)} takes {listing(free)}, which nobody held"))


def tell_of_the_stunned(state: State, loser: int, stunned: Squad, referee: Referee) -> None:
    """PGE-17, PGE-21: the loser's stunned units return to the supply."""
    if not referee.silent and any(stunned):
        referee.tell(
            sentence(f"{state.name(loser)} loses {count(sum(stunned), 'stunned unit')}, left behind")
        )


def take(state: State, place: int, referee: Referee) -> None:
    seat, owner, home = state.turn, state.owners[place], is_home(state, place)
    points = state.score(seat, Source.CONQUEST, worth(state, seat, place))
    lost = 0
    if owner is not None and (home or place == KIDOPOLIS):
        loser = state.empires[owner]
        lost = -state.score(owner, Source.LOSSES, -1)
        loser.exiled = loser.exiled or (home and loser.minor is None)
    if owner is not None:
        tell_of_the_stunned(state, owner, state.stunned[place], referee)
    state.occupy(seat, place, state.invaders.pop(place))
    if not referee.silent:
        words = f"{state.name(seat)} takes {state.ground.labels[place]}"
        words += f" from {state.name(owner)}{', who loses 1,' * lost}" if owner is not None else ""
        why = " for the centre" if place == KIDOPOLIS else f" for a {'rival’s ' * (points > 2)}home" * home
        referee.tell(sentence(words + f" and scores {points}{why}" * bool(points)))
    if place == KIDOPOLIS:
        deck.draw(state, seat, 1, f"for taking {state.ground[place].name}", referee)
