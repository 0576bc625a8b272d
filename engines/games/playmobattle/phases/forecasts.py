"""What an action would lead to, for labels, pictures, hints and the computer."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.phases import contests, targets
from engines.games.playmobattle.phases.question_subjects import Splitting
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Turn


class Blow(NamedTuple):
    """A Strike that would work, with the Tactical actions that it needs first."""

    destroys: bool
    damage: int  # the hit points that it takes
    target: int
    focuses: int
    reaches: bool

    @property
    def at_once(self) -> bool:
        return not (self.focuses or self.reaches)


def strikes(state: State, at: int, far: bool = False) -> list[int]:
    """The enemies that a Strike would take hit points from."""
    return targets.beaten(state, at, Stat.COMBAT, far=far) if state[at].stat(Stat.COMBAT) else []


def best_blow(state: State, at: int, turn: Turn | None = None) -> Blow | None:
    """The box's best Strike: at once, after putting each Focus on Combat, or after a Reach.

    Without a `turn`, it has a whole activation.
    """
    unit = state[at]
    turn = turn or Turn(at, 1 + (unit.box.kind is Kind.LARGE), True)
    if not turn.attack:
        return None
    ways = [(state, 0, False)]
    for times in range(1, turn.tactics + 1):
        ways.append((_changed(state, at, Stat.COMBAT, times * unit.stat(Stat.WILLPOWER)), times, False))
    if turn.tactics and unit.box.colour is Colour.YELLOW:
        ways.append((state, 0, True))
    blows = []
    for position, focuses, reaches in ways:
        damage = position[at].stat(Stat.COMBAT)
        for foe in strikes(position, at, far=turn.far or reaches):
            left = state[foe].hit_points
            blows.append(Blow(damage >= left, min(damage, left), foe, focuses, reaches))
    return max(blows, key=lambda blow: (blow.destroys, blow.damage), default=None)


def plain_blow(state: State, at: int, *, far: bool = False) -> Blow | None:
    """The best Strike that needs no Tactical action first."""
    return best_blow(state, at, Turn(at, 0, True, far))


def chief_blow(state: State, at: int) -> Blow | None:
    """The Strike to name if there is room for one: the plain one, unless only a prepared one works or destroys."""
    plain, best = plain_blow(state, at), best_blow(state, at)
    return plain if plain and best and plain.destroys == best.destroys else best


def on_arrival(state: State, at: int, end: int) -> list[int]:
    """Whom the box could Strike in this go after moving there."""
    if state.turn and not state.turn.attack:
        return []
    after = state.clone()
    after.swap(at, end)
    return strikes(after, end)


def newly_in_reach(state: State, at: int) -> list[int]:
    """The enemies two spaces away that an Attack would work on."""
    near = set(state.shelf.adjacent[at])
    further = [foe for foe in contests.foes(state, at, far=True) if foe not in near]
    return [
        foe
        for foe in further
        if not all(targets.refusal(state, at, foe, stat, len(further)) for stat in STATS)
    ]


def under_guard(state: State, at: int, ward: int) -> tuple[int, int]:
    """What the ward resists Strikes with now, and would under this box's Guard."""
    unit, now = state[ward], contests.resistance(state, ward, Stat.COMBAT)
    guarded = unit.under_guard(state[at].stat(Stat.COMBAT))
    return now, now + contests.defence(state, guarded) - contests.defence(state, unit)


def guard_matters(state: State, at: int, ward: int) -> bool:
    """Whether it changes the Test of a box that can be struck."""
    if state[ward].owner is None or ward < len(state.shelf.rack):
        return False
    now, then = under_guard(state, at, ward)
    return now != then


def guard_helps(state: State, at: int, ward: int) -> bool:
    """Whether it shields a friend or exposes an enemy."""
    if not guard_matters(state, at, ward):
        return False
    now, then = under_guard(state, at, ward)
    return then > now if state[ward].owner == state[at].owner else then < now


def turn_after(state: State, about: Splitting) -> Turn:
    """What the acting box has left once it has paid for this Focus or Intimidate."""
    turn = state.turn or state.whole_turn(about.at)
    return turn if state.sharing else turn.after(attack=about.sign < 0)


def actions_left(state: State, about: Splitting) -> tuple[bool, bool]:
    """Whether the box whose points change still has a Tactical action in this round, and whether an Attack."""
    if about.at == about.to and state.phase is Phase.ACTIONS:
        turn = turn_after(state, about)
        return turn.tactics > 0, turn.attack
    unit = state[about.to]
    ready = unit.owner is not None and not unit.marked
    return ready, ready


def newly_won(state: State, about: Splitting, stat: Stat, fewer: int, number: int) -> Iterator[int]:
    """The Attacks that this number of points would let through, and fewer would not.

    For a Focus it gives the enemies that the box could then attack. For an Intimidate, it gives the acting player's
    other boxes that could then attack the target.
    """
    at, to, _, sign, _ = about
    owner, rack = state[at].owner, len(state.shelf.rack)
    if sign < 0:
        own = (o for o in state.adjacent(to) if o != at and state[o].owner == owner and not state[o].marked)
        attacks = [(other, to) for other in own]
    else:
        _, may_attack = actions_left(state, about)
        foes = contests.foes(state, to) if may_attack and state[to].owner == owner else []
        attacks = [(to, foe) for foe in foes if foe >= rack]
    before, after = (_changed(state, to, stat, sign * points) for points in (fewer, number))
    for attacker, target in attacks:
        lost = contests.margin(before, attacker, target, stat) <= 0
        if lost and not targets.refusal(after, attacker, target, stat, len(attacks)):
            yield attacker if sign < 0 else target


def _changed(state: State, at: int, stat: Stat, by: int) -> State:
    after = state.clone()
    after.units[at] = state[at].changed(stat, by)
    return after
