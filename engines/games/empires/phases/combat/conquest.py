"""Taking a territory, and what it scores (PGE-17, PGE-18, PGE-30)."""

from engines.core.events import Referee
from engines.core.words import count, listing, sentence
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.phases import deck
from engines.games.empires.state import ATTACKER, DEFENDER, Fight, Source, State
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


def _tell_of_the_stunned(state: State, loser: int, stunned: Squad, referee: Referee) -> None:
    """PGE-17, PGE-21: the loser's stunned units return to the supply."""
    if not referee.silent and any(stunned):
        referee.tell(
            sentence(f"{state.name(loser)} loses {count(sum(stunned), 'stunned unit')}, left behind"),
            routine=True,
        )


def take(state: State, place: int, referee: Referee, fight: Fight | None = None) -> None:
    seat, owner, home = state.turn, state.owners[place], is_home(state, place)
    points = state.score(seat, Source.CONQUEST, worth(state, seat, place))
    lost = 0
    if owner is not None and (home or place == KIDOPOLIS):
        loser = state.empires[owner]
        lost = -state.score(owner, Source.LOSSES, -1)
        loser.exiled = loser.exiled or (home and loser.minor is None)
    if owner is not None:
        _tell_of_the_stunned(state, owner, state.stunned[place], referee)
    if fight:
        fight.tally(DEFENDER, sum(state.stunned[place]))
    state.occupy(seat, place, state.invaders.pop(place))
    if not referee.silent:
        words = f"{state.name(seat)} takes {state.ground.labels[place]}"
        words += f" from {state.name(owner)}" if owner is not None else ""
        why = (
            " for the centre"
            if place == KIDOPOLIS
            else (f" for a {'rival’s ' if points > 2 else ''}home" if home else "")
        )
        gains = [f"{points}{why}"] if points else []
        loses = ["loses 1 point"] if lost else []
        referee.tell(_result(state, words, gains, owner, loses, fight))
    if place == KIDOPOLIS:
        deck.draw(state, seat, 1, f"for taking {state.ground[place].name}", referee)


def fail(state: State, fight: Fight, referee: Referee) -> None:
    """Ends an attack in which no attacker is left standing."""
    del state.invaders[fight.place]
    if not referee.silent:
        owner = state.owners[fight.place]
        assert owner is not None
        _tell_of_the_stunned(state, state.turn, fight.stunned, referee)
        fight.tally(ATTACKER, sum(fight.stunned))
        words = f"{state.name(state.turn)} fails to take {state.ground.labels[fight.place]} from {state.name(owner)}"
        referee.tell(_result(state, words, [], owner, [], fight))


def _result(
    state: State, deed: str, gains: list[str], owner: int | None, fate: list[str], fight: Fight | None
) -> str:
    """One sentence with every point of an attack: the attacker's `gains`, and the owner's `fate`."""
    if fight:
        if fight.round == 1:
            deed += " in one clash"
        own, theirs = fight.fallen
        cost = f"losing {count(own, 'unit') if own else 'no units'} and removing {theirs or 'none'}"
        deed += f", {cost}" + ("," if gains or fight.scored[ATTACKER] else "")
        gains = gains + ([f"{fight.scored[ATTACKER]} for leaders"] if fight.scored[ATTACKER] else [])
        fate = fate + ([f"scores {fight.scored[DEFENDER]} for leaders"] if fight.scored[DEFENDER] else [])
    if gains:
        deed += f" and scores {' + '.join(gains)}"
    if owner is not None and fate:
        deed += f"; {state.name(owner)} {listing(fate)}"
    return ("⚔️ " if fight else "") + sentence(deed)
