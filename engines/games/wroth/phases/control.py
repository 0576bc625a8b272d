"""Who controls a region, and what it pays (WRO-22 to WRO-24)."""

from typing import NamedTuple

from engines.core.messages import Message, Text
from engines.games.wroth.state import REGIONS, State


class Pay(NamedTuple):
    token: int
    domination: int
    stars: int

    @property
    def text(self) -> Text:
        """The sum that gives the total."""
        token, alone, stars, total = *self, sum(self)
        if alone and stars:
            return Message(
                "{token} + {alone} alone + {stars} star = {n}", token=token, alone=alone, stars=stars, n=total
            )
        if alone:
            return Message("{token} + {alone} alone = {n}", token=token, alone=alone, n=total)
        if stars:
            return Message("{token} + {stars} star = {n}", token=token, stars=stars, n=total)
        return Message("{n}", n=total)


def wins_ties(state: State, seat: int, region: int) -> bool:
    for piece in state.armies[seat].pieces:
        if piece.region == region and piece.kind.rule.wins_ties:
            return True
    return state.perk(seat).wins_ties


def controller(state: State, region: int) -> int | None:
    """Who controls the region, if anyone.

    Allies add up their troops, and the one with most there holds the region for them.
    """
    troops = [army.troops[region] for army in state.armies]
    if state.scenario is None:
        most = max(troops)
        if not most:
            return None
        if troops.count(most) == 1:
            return troops.index(most)
        claims = [
            seat for seat, number in enumerate(troops) if number == most and wins_ties(state, seat, region)
        ]
        return claims[0] if len(claims) == 1 else None
    *allies, automaton = troops
    lead = sum(allies) - automaton
    if not lead and automaton:
        lead = any(allies[seat] and wins_ties(state, seat, region) for seat in range(len(allies)))
        lead -= wins_ties(state, len(allies), region)
    return None if not lead else allies.index(max(allies)) if lead > 0 else len(allies)


def pay(state: State, seat: int, region: int) -> Pay:
    """What the region scores for its controller. The stars of allies count too."""
    enemies, alone, stars = state.enemies(seat), True, {}
    for other, army in enumerate(state.armies):
        if not army.troops[region]:
            continue
        if other in enemies:
            alone = False
        else:
            for piece in army.elites(region):
                stars[piece.kind] = piece.kind.star
    return Pay(
        state.tokens[region - 1].points,
        state.pack.numbers.domination + state.perk(seat).dominion if alone else 0,
        sum(stars.values()),
    )


def held(state: State, seat: int) -> list[int]:
    return [region for region in REGIONS if controller(state, region) == seat]


def prospect(state: State, seat: int) -> int:
    """What scoring would pay now."""
    return sum(sum(pay(state, seat, region)) for region in held(state, seat))


def side_due(state: State, seat: int) -> int:
    """What scoring would pay the seat and its allies now."""
    enemies = state.enemies(seat)
    return sum(prospect(state, ally) for ally in range(len(state.armies)) if ally not in enemies)


def enemies_due(state: State, seat: int) -> int:
    return sum(prospect(state, enemy) for enemy in state.enemies(seat))


def shortfall(state: State, seat: int, region: int) -> int:
    """How many more basic troops the seat needs there, for its side to control the region."""
    trial, enemies, needed = state.clone(), state.enemies(seat), 0
    while (holder := controller(trial, region)) is None or holder in enemies:
        trial.armies[seat].troops[region] += 1
        needed += 1
    return needed
