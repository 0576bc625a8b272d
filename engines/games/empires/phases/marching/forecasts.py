"""What a march will lead to, from public facts and in a player's words."""

from engines.core.words import listing, sentence
from engines.games.empires.phases.combat import bombarding, conquest, dice, odds
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.state import ATTACKER, State
from engines.games.empires.units import NOBODY, Squad, Unit


def is_defended(state: State, place: int) -> bool:
    return state.owners[place] != state.turn and any(state.active[place])


def is_settled(state: State, place: int, able: Squad) -> bool:
    """Whether choosing the place is the whole march: one unit can go, and there is no battle to think over."""
    return sum(able) == 1 and not is_defended(state, place)


def force(state: State, place: int, squad: Squad) -> Squad:
    """The squad, with those who have been sent there already."""
    return squad.plus(state.invaders.get(place, NOBODY))


def party(state: State, source: int, squad: Squad) -> str:
    """Who goes, in two or three words: "all 7", "2 leaders", "fastest 3", "3 of 7"."""
    size, ready = sum(squad), sum(Marches(state).ready(source))
    if size == ready > 1:
        return f"all {size}"
    if size == max(squad):
        return Unit(squad.index(size)).some(size)
    fastest = squad == Marches(state).able(source, everyone=False)
    return f"fastest {size}" if fastest else f"{size} of {ready}"


def winning(state: State, place: int, squad: Squad) -> str:
    """The odds of a march that is an attack."""
    return odds.figure(state, place, force(state, place, squad)) if is_defended(state, place) else ""


def immunity(state: State, place: int, attackers: Squad) -> str:
    """Why even a large army may have no chance: only a knockout removes a leader."""
    if not state.active[place].leaders:
        return ""
    steps = ([True] if attackers.ranged else []) + ([False] if attackers.melee else [])
    throws = [dice.in_battle(state, place, ATTACKER, ranged, 1) for ranged in steps]
    safe = all(throw.knockout > throw.faces for throw in throws)
    return "No roll can knock out a leader there, and leaders cannot be stunned." if safe and throws else ""


def gain(state: State, place: int) -> str:
    """What holding the place would add."""
    if state.owners[place] == state.turn:
        return "it is yours already"
    points, pays = conquest.worth(state, state.turn, place), state.ground[place].popularity
    gains = ([f"scores {points}"] if points else []) + ([f"pays {pays} popularity a round"] if pays else [])
    return f"taking it {listing(gains, empty='adds a territory')}"


def in_full(state: State, place: int, squad: Squad) -> str:
    if not is_defended(state, place):
        return f"{sentence(gain(state, place))} You send {squad}."
    chance = odds.in_words(state, place, force(state, place, squad))
    return f"{chance} {sentence(gain(state, place))} You send {squad}, against {state.active[place]}."


def empties_home(state: State, source: int, squad: Squad) -> bool:
    return source == state.ground.homes[state.turn] and squad == state.active[source]


def raiders(state: State) -> list[int]:
    """The sides that still move in this round, and could walk into the home of the side whose turn it is."""
    seat, order, trial = state.turn, state.acting_order(), state.clone()
    trial.moved, home, found = {}, state.ground.homes[seat], []
    for place in state.territories(seat):
        trial.active[place] = NOBODY
    for trial.turn in order[order.index(seat) + 1 :]:
        marches = Marches(trial)
        if any(home in routes for source in marches.sources() for routes in marches.targets(source)):
            found.append(trial.turn)
    return found


def home_warning(state: State) -> str:
    foes = listing((f"the {state.empires[seat].side.name}" for seat in raiders(state)), empty="")
    return foes and f"This leaves your home empty, and {foes} can reach it."


def risks(state: State, source: int, place: int, squad: Squad) -> str:
    """How the march may harm its player."""
    found = []
    if is_defended(state, place) and odds.percent(state, place, force(state, place, squad)) < odds.EVEN:
        found.append(f"You will probably lose: the odds to win are {winning(state, place, squad)}.")
        found.append(immunity(state, place, force(state, place, squad)))
    if empties_home(state, source, squad) and (raid := home_warning(state)):
        found.append(raid)
    if bombarding.sources(state) and not state.moved:
        found.append("Marching gives up your free shots.")
    return " ".join(filter(None, found))
