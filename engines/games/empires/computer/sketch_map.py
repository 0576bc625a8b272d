"""The playground as the expert's sketch has it: an army is one number, and a battle goes the likelier way."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from engines.games.empires.effects import Case
from engines.games.empires.ground import Ground
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Kind, Side
from engines.games.empires.powers import Powers
from engines.games.empires.state import State
from engines.games.empires.units import Squad

LEADER, KNIGHT, THROWER = 2.0, 1.4, 1.05  # in sluggers
ARMY = 0.55  # points for each slugger
_LAND, _POPULARITY, _AWARD, _CENTRE = 0.48, 0.2, 0.22, 1.1  # points for holding a place
_FOR_A_LEADER = 0.88  # points, since a beaten one may get away
_FOR_GOOD = 0.28  # the share of a winner's losses that do not stand up again
_AT_STAKE = 0.4  # of an army, in a battle that may go either way
_MOST_DEFENCE = 3


@dataclass(slots=True)
class Force:
    size: float = 0.0
    leaders: int = 0


def size_of(squad: Squad) -> float:
    return LEADER * squad[0] + KNIGHT * squad[1] + THROWER * squad[2] + squad[3]


def _quality(side: Side, powers: Powers, case: Case, defence: int = 0) -> float:
    """What each unit counts for, by Lanchester's square law."""
    shares = {Case.ALWAYS: 1.0, case: 1.0, Case.OUTNUMBERING: 0.7 * (case is Case.ATTACKING)}
    perks = [(perk, share) for perk in powers.perks if (share := shares.get(perk.when))]
    needed = (
        (RANGED_DIE, side.ranged.stun - sum(share * perk.ranged for perk, share in perks)),
        (MELEE_DIE, side.melee.stun - sum(share * perk.melee for perk, share in perks)),
    )
    fire = sum(min(1.0, max(0.04, (faces + 1 - stun - defence) / faces)) for faces, stun in needed)
    return sqrt(fire * (1 + sum(0.25 * (perk.dodge + perk.parry) + 0.3 * perk.shrug for perk, _ in perks)))


@lru_cache(maxsize=256)
def _qualities(side: Side, powers: Powers) -> tuple[dict[int, float], float]:
    """A side's quality in attack, by the ground's defence, and its quality in defence."""
    grounds = range(-_MOST_DEFENCE, _MOST_DEFENCE + 1)
    attack = {defence: _quality(side, powers, Case.ATTACKING, defence) for defence in grounds}
    return attack, _quality(side, powers, Case.DEFENDING)


@lru_cache(maxsize=16)
def _survey(ground: Ground) -> tuple[list[float], list[int], list[int]]:
    """Each place's prize, defence and distance from the centre."""
    prizes = [
        _LAND + _POPULARITY * popularity + _AWARD * (kind in (Kind.TREE, Kind.PLAYGROUND))
        for kind, popularity in zip(ground.kinds, ground.popularity, strict=True)
    ]
    prizes[KIDOPOLIS] += _CENTRE
    defences = [tile.defence if tile else 0 for tile in ground.tiles]
    return prizes, defences, list(map(ground.layout.depth, range(len(prizes))))


def _losses(ratio: float) -> float:
    """The share of its army that the winner loses, given the ratio of the loser's strength to its own."""
    return min(0.8, 1 - sqrt(max(0.0, 1 - ratio * ratio)))


class RoughMap:
    def __init__(self, state: State, seed: int) -> None:
        self.state, self.ground, self.players, self.seed = state, state.ground, state.players, seed
        self.prizes, self.defences, self.depths = _survey(state.ground)
        self.owners, self.patrolled, self.forts = state.owners[:], state.patrolled(), list[int]()
        self.armies = list(map(size_of, state.active))
        self.leaders = [squad[0] for squad in state.active]
        self.stunned = {place: size_of(squad) for place, squad in enumerate(state.stunned) if any(squad)}
        self.powers = [state.powers(side) for side in range(len(state.empires))]
        self._qualities = [_qualities(e.side, own) for e, own in zip(state.empires, self.powers, strict=True)]
        self.points = [float(empire.points) for empire in state.empires]
        self.credit = [0.0] * len(state.empires)  # worth that is neither on the map nor scored
        self.fallen = [
            empire.side.units.leaders - sum([self.leaders[place] for place in empire.territories])
            for empire in state.empires
        ]

    def roll(self, *about: int) -> float:
        """A random number from 0 to 1.

        The same event always gets the same number, so that moves are compared under the same luck.
        """
        return hash((self.seed, *about)) % 1009 / 1009

    def spoils(self, side: int, place: int) -> tuple[int, int]:
        """What taking it scores, and what its owner loses."""
        owner = self.owners[place]
        if place == KIDOPOLIS:
            return 2, owner is not None
        if owner is not None and owner < self.players and place == self.ground.homes[owner]:
            return 2 + self.state.rivals(side, owner), 1
        return owner is not None, 0

    def resistance(self, side: int, place: int) -> float:
        """The army that would be an even match."""
        if (owner := self.owners[place]) is None or not self.armies[place]:
            return 0.0
        defence = max(-_MOST_DEFENCE, min(_MOST_DEFENCE, self.defences[place] + self.forts.count(place)))
        return self.armies[place] * self._qualities[owner][1] / self._qualities[side][0][defence]

    def invade(self, side: int, place: int, force: Force, edge: float = 1.0) -> None:
        owner, (gain, loss) = self.owners[place], self.spoils(side, place)
        self.stunned.pop(place, None)
        if owner is not None and self.armies[place] and not self._wins(side, owner, place, force, edge):
            return
        self.points[side] += gain
        if owner is not None:
            self.points[owner] -= loss
        self.owners[place], self.armies[place], self.leaders[place] = side, force.size, force.leaders

    def _wins(self, side: int, owner: int, place: int, force: Force, edge: float) -> bool:
        """Fights a battle, and returns whether the attacker wins. The less likely outcome counts too, as credit."""
        foes, (gain, loss), prize = self.armies[place], self.spoils(side, place), self.prizes[place]
        ratio = max(0.01, edge * force.size / self.resistance(side, place))
        power: float = ratio ** min(9.0, 2.4 + 0.1 * (force.size + foes))
        odds = power / (1 + power)
        won = odds > 0.5 + 0.15 * (self.roll(side, place) - 0.5)
        theirs, ours = _FOR_A_LEADER * self.leaders[place], _FOR_A_LEADER * force.leaders
        self.credit[side] += (odds - won) * (gain + prize + _AT_STAKE * ARMY * force.size + theirs)
        self.credit[owner] -= (odds - won) * (loss + prize + _AT_STAKE * ARMY * foes + ours)
        if won:
            self.points[side] += theirs
            self.fallen[owner] += self.leaders[place]
            lost = force.size * _losses(1 / ratio)
            force.size, self.stunned[place] = force.size - lost, lost * (1 - _FOR_GOOD)
        else:
            self.points[owner] += ours
            self.fallen[side] += force.leaders
            self.armies[place] *= 1 - _FOR_GOOD * _losses(ratio)
        return won

    def shoot(self, side: int) -> None:
        """Shoots from each high ground, at the first army in reach."""
        powers, owners, armies, ground = self.powers[side], self.owners, self.armies, self.ground
        most = self.state.pack.numbers.shots + powers.shots
        for source in ground.high:
            for place in ground.near[source] if owners[source] == side and armies[source] else ():
                hidden = place in self.patrolled or ground.kinds[place] is Kind.TREE
                if armies[place] and owners[place] != side and not hidden:
                    shots = 0.65 * min(armies[source] / 2, most) / RANGED_DIE
                    self.points[side] += shots * (1 + powers.aim)
                    armies[place] = max(0.5, armies[place] - shots * (2 + powers.aim))
                    break

    def muster(self, seat: int, force: Force) -> None:
        """Adds the force to the seat's home, or else to its largest army."""
        base: int | None = self.ground.homes[seat]
        if self.owners[self.ground.homes[seat]] != seat:
            own = (place for place, owner in enumerate(self.owners) if owner == seat)
            base = max(own, key=self.armies.__getitem__, default=None)
        if base is not None:
            self.armies[base] += force.size
            self.leaders[base] += force.leaders

    def settle(self) -> list[int]:
        """Ends a round, and returns each side's income."""
        for place, size in self.stunned.items():
            self.armies[place] += size
        self.stunned, sides = {}, range(len(self.points))
        income, held = [powers.income for powers in self.powers], [[0] * len(sides) for _ in range(3)]
        for owner, popularity, kind in zip(
            self.owners, self.ground.popularity, self.ground.kinds, strict=True
        ):
            if owner is not None:
                income[owner] += popularity
                held[0][owner] += 1
                held[1][owner] += kind is Kind.PLAYGROUND
                held[2][owner] += kind is Kind.TREE
        for counts in held:
            most, *_, winner = max((counts[side], side == self.players, income[side], side) for side in sides)
            self.points[winner] += bool(most)
        if (owner := self.owners[KIDOPOLIS]) is not None:
            self.points[owner] += 1 + (owner == self.players)
        return income
