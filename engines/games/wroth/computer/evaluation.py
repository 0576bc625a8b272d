"""How the computer judges a position, in points."""

from math import exp

from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES
from engines.games.wroth.phases import scoring, troops
from engines.games.wroth.scenarios import Hold, Hunt
from engines.games.wroth.state import ACTIONS, OVER, REGIONS, Army, Phase, State

_DICE = {Face.MANEUVER: 1.1, Face.EXTEND: 1.0, Face.BATTLE: 2.2, Face.MINE: 0.45}
# A troop on the shores can land on most of the island, so it is worth far more than one that has landed.
_TROOP, _ASHORE, _LANDING, _RESERVE = 0.14, 1.0, 0.6, 0.15
_CORRA, _EYE, _FEAT, _SPOILS = 0.53, 1.3, 3.0, 2.9
# The chance to hold a region with a lead of so many troops.
_HOLDS = {lead: 1 / (1 + exp(-1.4 * (lead - 0.7))) for lead in range(-99, 100)}
_GOAL = 9.0


def evaluate(state: State, seat: int) -> float:
    if state.phase is OVER or state.contenders:
        return 1000.0 * (seat in state.contenders) - (state.phase is Phase.DUEL)
    if state.blows:
        troops.suppose_blows(state := state.clone())
    armies, numbers = state.armies, state.pack.numbers
    # As the end comes near, only the next scoring counts.
    future = min(1.0, max(0.15, 2.25 - 3.75 * max([army.points for army in armies]) / numbers.goal))
    worth = [army.points + _material(army, future) for army in armies]
    if state.scenario:
        return _allied(state, worth, 1 + future)
    placed, acts = [army.troops for army in armies], state.phase is ACTIONS
    if state.leaving is not None:
        placed[state.turn] = after_exodus(state, state.turn, state.leaving)
    acting = [other for other, army in enumerate(armies) if army.dice or not acts]
    for other in acting:
        if not acts or len(armies[other].dice) + bool(armies[other].eye) > 1:
            worth[other] += _LANDING * min(placed[other][SHORES], 7)
    for region in REGIONS:
        forces = [own[region] for own in placed]
        if everyone := sum(forces):
            token, (second, most) = state.tokens[region - 1], sorted(forces)[-2:]
            points = token.points + _SPOILS * bool(token.action) * future
            for other, own in enumerate(forces):
                if own:
                    pieces, lead = armies[other].pieces, own - (second if own == most else most)
                    stars = pieces and sum(
                        {p.kind: p.kind.star for p in pieces if p.region == region}.values()
                    )
                    # The next scoring is certain for a leader whom nobody can answer, and for a loser with no die.
                    settled = acting in ([], [other]) if lead > 0 else other not in acting
                    pay = points + (stars or 0) + numbers.domination * (own == everyone)
                    worth[other] += pay * (lead > 0 if settled else _HOLDS[lead])
    own_worth = worth.pop(seat)
    return own_worth - 0.73 * max(worth) - 0.37 * sum(worth) / len(worth)


def after_exodus(state: State, seat: int, source: int) -> list[int]:
    """The seat's troops, if just enough went from there to take each neighbour that pays best for them."""
    own, rivals = state.armies[seat].troops[:], [state.armies[other].troops for other in state.enemies(seat)]
    most = [max(forces) for forces in zip(*rivals, strict=True)]
    wanted = [
        (
            -(
                state.tokens[region - 1].points * (1.6 if most[region] > own[region] else 1)
                + (not most[region])
            )
            / needed,
            needed,
            region,
        )
        for region in state.pack.neighbours[source]
        if (needed := most[region] - own[region] + 1) > 0
    ]
    kept = most[source] + 1 if source and own[source] > most[source] else 0
    for _, needed, region in sorted(wanted):
        if own[source] - needed >= kept:
            own[source], own[region] = own[source] - needed, own[region] + needed
    return own


def _material(army: Army, future: float) -> float:
    ashore = army.troops[SHORES]
    value = _TROOP * (sum(army.troops) - ashore) + _ASHORE * min(ashore, 6) + _CORRA * army.corra
    value += _RESERVE * min(army.reserve, 8)
    for piece in army.pieces:
        value += (
            (0.36 if piece.region else 0.26)
            * piece.kind.cost
            * (1 + piece.vitality / piece.kind.vitality)
            / 2
        )
    if army.feat and not army.feat_used:
        value += _FEAT * future * future
    dice = sum(_DICE.get(face, 1.5) for face in army.dice)
    return value * future + dice + _EYE * bool(army.eye and army.dice)


def _allied(state: State, worth: list[float], scorings: float) -> float:
    assert state.scenario
    goal, foe, bonus = state.scenario.goal, state.armies[-1], state.pack.numbers.domination
    value = sum(worth[:-1]) - worth[-1]
    for region in REGIONS:
        theirs = foe.troops[region]
        ours = sum(army.troops[region] for army in state.armies) - theirs
        points = state.tokens[region - 1].points
        prize = _GOAL if isinstance(goal, Hold) and region in goal.hold else 0
        if ours:
            value += scorings * (points + prize + bonus * (not theirs)) * _HOLDS[max(-99, ours - theirs)]
            value += 0.3 * prize * min(1.0, ours / (theirs + 3))
        if theirs:
            value -= scorings * (points + bonus * (not ours)) * _HOLDS[max(-99, theirs - ours)]
    if isinstance(goal, Hunt):
        wounds = sum(1 - piece.vitality / piece.kind.vitality for piece in foe.pieces)
        done, needed = scoring.task(state)
        value += _GOAL * min(needed, done + 0.8 * wounds)
    return value
