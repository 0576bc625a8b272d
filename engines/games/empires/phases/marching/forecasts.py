"""What a march will lead to, from public facts and in a player's words."""

from engines.core.claims import Claim
from engines.core.messages import Joined, Listing, Message, Text
from engines.games.empires import words
from engines.games.empires.phases.combat import bombarding, conquest, dice, odds
from engines.games.empires.phases.marching.routes import Marches, sources
from engines.games.empires.state import ATTACKER, DEFENDER, State
from engines.games.empires.units import NOBODY, Squad


def is_defended(state: State, place: int) -> bool:
    return state.owners[place] != state.turn and any(state.active[place])


def is_settled(state: State, place: int, able: Squad) -> bool:
    """Whether choosing the place is the whole march: one unit can go, and there is no battle to think over."""
    return sum(able) == 1 and not is_defended(state, place)


def force(state: State, place: int, squad: Squad) -> Squad:
    """The squad, with those who have been sent there already."""
    return squad.plus(state.invaders.get(place, NOBODY))


def enemies_in_reach(state: State) -> set[int]:
    """The sides whose units the side to move could attack."""
    marches = Marches(state)
    places = {place for source in sources(state) for routes in marches.targets(source) for place in routes}
    return {dice.sides(state, place)[DEFENDER] for place in places if is_defended(state, place)}


def teacher_is_in_the_way(state: State) -> bool:
    """Whether the teacher shields an enemy next to one of the armies that can march."""
    shielded = state.ground.patrols[state.teacher] & state.off_limits(state.turn)
    return any(
        is_defended(state, place)
        for source in sources(state)
        for place in shielded.intersection(state.ground.near[source])
    )


def prospect(state: State, place: int, squad: Squad) -> Text:
    """For the button of an attack: its odds, and whom they count in."""
    if not (chance := winning(state, place, squad)):
        return ""
    if place not in state.invaders:
        return odds.to_win(chance)
    others = Claim(sum(state.invaders[place]), lambda after: sum(after.invaders[place]) - sum(squad))
    return Listing([Message("joins {n}", n=others), odds.to_win(chance)], "commas")


def winning(state: State, place: int, squad: Squad) -> Text:
    """The odds of a march that is an attack."""
    return odds.figure(state, place, force(state, place, squad)) if is_defended(state, place) else ""


def immunity(state: State, place: int, attackers: Squad) -> Text:
    """Why even a large army may have no chance: only a knockout removes a leader."""
    if not state.active[place].leaders:
        return ""
    steps = ([True] if attackers.ranged else []) + ([False] if attackers.melee else [])
    throws = [dice.in_battle(state, place, ATTACKER, ranged, 1) for ranged in steps]
    safe = all(throw.knockout > throw.faces for throw in throws)
    if safe and throws:
        return Message("No roll can knock out a leader there, and leaders cannot be stunned.")
    return ""


def gain(state: State, place: int) -> Text:
    """What holding the place would add."""
    if state.owners[place] == state.turn:
        return Message("It is yours already.")
    if place in state.invaders and not is_defended(state, place):
        return Message("You are taking it already.")
    points, pays = conquest.worth(state, state.turn, place), state.ground[place].popularity
    income = words.popularity(pays)
    if points and pays:
        return Message("Taking it scores {n} and pays {income} a round.", n=points, income=income)
    if points:
        return Message("Taking it scores {n}.", n=points)
    if pays:
        return Message("Taking it pays {income} a round.", income=income)
    return Message("Taking it adds a territory.")


def bounty(state: State, place: int) -> Text:
    """What the defending leaders would add to `gain`."""
    if not (is_defended(state, place) and state.active[place].leaders):
        return ""
    return Message("Each leader knocked out scores {n}.", n=1 + state.rivals(*dice.sides(state, place)))


def in_full(state: State, place: int, squad: Squad) -> Text:
    units = words.squad(squad)
    if not is_defended(state, place):
        return Joined([gain(state, place), Message("You send {units}.", units=units)])
    sent = Message("You send {units}, against {foes}.", units=units, foes=words.squad(state.active[place]))
    return Joined(
        [
            odds.in_words(state, place, force(state, place, squad)),
            gain(state, place),
            bounty(state, place),
            sent,
        ]
    )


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
        if any(home in routes for source in sources(trial) for routes in marches.targets(source)):
            found.append(trial.turn)
    return found


def home_warning(state: State) -> Text:
    foes = Listing(state.empires[seat].side for seat in raiders(state))
    return Message("This leaves your home empty, and the {foes} can reach it.", foes=foes) if foes else ""


def risks(state: State, source: int, place: int, squad: Squad) -> Text:
    """How the march may harm its player."""
    found, attackers = [], force(state, place, squad)
    if is_defended(state, place) and (likely_loss := odds.warning(state, place, attackers)):
        found += [likely_loss, immunity(state, place, attackers)]
    if empties_home(state, source, squad):
        found.append(home_warning(state))
    if bombarding.sources(state) and not state.moved:
        found.append(Message("Marching gives up your free shots."))
    return Joined(found) or ""
