"""An army's position in numbers, for the learned judge."""

from engines.games.wroth.computer import evaluation
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES
from engines.games.wroth.phases import control
from engines.games.wroth.state import REGIONS, Phase, State

_FACES = (Face.MANEUVER, Face.EXTEND, Face.BATTLE, Face.MINE)


def features(state: State, seat: int) -> tuple[float, ...]:
    army, goal, perk = state.armies[seat], state.pack.numbers.goal, state.perk(seat)
    rivals = [state.armies[other] for other in state.enemies(seat)]
    most = [max(forces) for forces in zip(*(rival.troops for rival in rivals), strict=True)]
    own, acting = army.troops, state.phase is Phase.ACTIONS
    if state.leaving is not None and state.turn == seat:
        own = evaluation.after_exodus(state, seat, state.leaving)
    # What the regions pay in which it is one behind, level, and one, two or more ahead.
    by_lead, spoils, spare = [0] * 5, 0, 0
    for region in REGIONS:
        if own[region] and (lead := own[region] - most[region]) >= -1:
            by_lead[min(4, lead + 1)] += sum(control.pay(state, seat, region))
            spoils += lead > 0 and state.tokens[region - 1].action is not None
            spare += max(0, lead - 1)
    due, landed = sum(by_lead[2 - perk.wins_ties :]), evaluation.after_exodus(state, seat, SHORES)
    landing = sum(state.tokens[r - 1].points + 1 for r in REGIONS if landed[r] > most[r] >= own[r])
    dice, rival_dice = len(army.dice), max(len(rival.dice) for rival in rivals)
    can_land = not acting or dice + bool(army.eye and dice) >= 2
    later = min(1.0, max(0.0, (goal - 6 - max(each.points for each in state.armies)) / 12))
    return (
        min(1.0, max(each.points for each in state.armies) / goal),
        max(-40.0, min(40.0, evaluation.evaluate(state, seat))),
        army.points,
        due,
        due * (acting and not rival_dice),
        due * rival_dice,
        army.points + due >= goal,
        (army.points + due) * (1 - later),
        *by_lead,
        spoils,
        spare,
        sum(map(bool, own[1:])),
        sum(own[1:]),
        own[SHORES],
        min(army.reserve, 8),
        landing,
        landing * can_land,
        landing * (acting and can_land and dice > rival_dice - (state.turn == seat)),
        army.corra,
        sum(piece.kind.cost for piece in army.pieces if piece.region),
        sum(piece.kind.cost for piece in army.pieces if not piece.region),
        sum(piece.kind.star for piece in army.pieces),
        bool(army.feat and army.feat.once and not army.feat_used),
        perk.dominion,
        perk.wins_ties,
        bool(perk.boosts or perk.discount),
        bool(perk.each_round or perk.attacked),
        *map(army.dice.count, _FACES),
        *(
            (army.eye is face) and (dice > 0 or not acting)
            for face in (Face.DOUBLE, Face.ASSAULT, Face.STRIKE)
        ),
        acting,
        acting and state.turn == seat and not state.spent,
        state.first == seat,
    )
