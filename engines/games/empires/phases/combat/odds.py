"""The attacker's chance in a battle fought to the end, from public facts: no cards, cheapest losses first."""

import random
from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from math import comb

from engines.core.claims import Estimate
from engines.core.messages import Message, Text, Wordings
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.combat.dice import Throw
from engines.games.empires.state import State
from engines.games.empires.units import DEAREST_FIRST, Squad

_EVEN = 50  # percent
_TRIALS = 400  # good to about 5 points either way, which is also how it is rounded
# For each side, for the ranged and the melee step: its throw when behind, level and ahead in numbers.
Throws = tuple[tuple[tuple[Throw, ...], ...], ...]


def percent(state: State, place: int, attackers: Squad) -> int:
    return round(chance(state, place, attackers) * 20) * 5


def are_poor(state: State, place: int, attackers: Squad) -> bool:
    return percent(state, place, attackers) < _EVEN


def figure(state: State, place: int, attackers: Squad) -> Text:
    """The attackers' odds as a percentage, which is never a certainty."""
    rounded = percent(state, place, attackers)
    if rounded > 95:
        return Message(">{n}%", n=Estimate(95))
    return Message("<{n}%", n=Estimate(5)) if rounded < 5 else Message("{n}%", n=Estimate(rounded))


def to_win(odds: Text) -> Text:
    """A `figure` for a button."""
    return Wordings(Message("{odds} to win", odds=odds), odds)


def in_words(state: State, place: int, attackers: Squad) -> Text:
    rounded = percent(state, place, attackers)
    if rounded > 95:
        return Message("The odds to win are over 95%.")
    if rounded < 5:
        return Message("The odds to win are under 5%.")
    return Message("The odds to win are about {n}%.", n=rounded)


def warning(state: State, place: int, attackers: Squad) -> Text:
    if not are_poor(state, place, attackers):
        return ""
    return Message(
        "You will probably lose: the odds to win are {odds}.", odds=figure(state, place, attackers)
    )


def chance(state: State, place: int, attackers: Squad) -> float:
    throws = tuple(
        tuple(
            tuple(dice.in_battle(state, place, side, ranged, lead) for lead in (-1, 0, 1))
            for ranged in (True, False)
        )
        for side in (0, 1)
    )
    return _estimate((attackers, state.active[place]), throws)


@lru_cache(maxsize=256)
def _estimate(squads: tuple[Squad, Squad], throws: Throws) -> float:
    # Losses come in a fixed order, so the number of units left says which they are.
    remnants = [[s.first(left, DEAREST_FIRST) for left in range(sum(s) + 1)] for s in squads]
    counts = [[(squad.ranged, squad.melee) for squad in side] for side in remnants]
    luck, wins = random.Random(0).random, 0

    def survivors(side: int, left: int, shooters: int, throw: Throw) -> int:
        knocking = throw.faces - throw.knockout + 1
        knockouts = bisect(_tails(shooters, knocking, throw.faces), luck())
        stuns = bisect(_tails(shooters - knockouts, throw.knockout - throw.stun, throw.knockout - 1), luck())
        left = max(0, left - knockouts)
        return max(min(left, squads[side].leaders), left - max(0, stuns - throw.shrugged))

    for _ in range(_TRIALS):
        own, foes = sum(squads[0]), sum(squads[1])
        for step in (0, 1) * dice.LONGEST_BATTLE:
            lead = (own > foes) - (own < foes)
            own, foes = (
                survivors(0, own, counts[1][foes][step], throws[1][step][1 - lead]),
                survivors(1, foes, counts[0][own][step], throws[0][step][1 + lead]),
            )
            if not (own and foes):
                break
        wins += own > 0 and not foes
    return wins / _TRIALS


@lru_cache(maxsize=4096)
def _tails(dice: int, hitting: int, faces: int) -> list[float]:
    """The chance of at most 0, 1, … hits, without the last, which is certain."""
    share = hitting and hitting / faces
    return list(accumulate(comb(dice, n) * share**n * (1 - share) ** (dice - n) for n in range(dice)))
