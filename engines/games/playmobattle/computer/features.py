"""A player's position in numbers, for the learned judge. Dollars and hit points are shares of the shelf's value."""

from engines.core.chance import FastChance, log_odds
from engines.games.playmobattle.computer import evaluation
from engines.games.playmobattle.computer.sketch import sketch
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import contests
from engines.games.playmobattle.state import Phase, State

_WITHIN_A_ROUND = {
    Phase.OPENING: 1.0,
    Phase.LOCKED: 0.1,
    Phase.ACTIONS: 0.4,
    Phase.RECRUITMENT: 0.9,
    Phase.OVER: 1.0,
}


def features(state: State, seat: int) -> tuple[float, ...]:
    units, adjacent, own = state.units, state.shelf.adjacent, state.owned(seat)
    share = 100 / (1 + sum(unit.box.price for unit in units if unit))
    acting, later = state.phase in (Phase.LOCKED, Phase.ACTIONS), state.last_round - state.round
    points = frail = hired = takings = ready_takings = combat = blows = ready_blows = kills = ready = 0.0
    for at in own:
        unit = state[at]
        left, fresh = unit.hit_points, acting and not unit.marked
        income = state.takings(at)
        points, combat = points + left, combat + contests.force(state, unit, Stat.COMBAT)
        frail, hired = frail + left * (unit.box.kind is Kind.SPECIAL), hired + left * bool(unit.box.sale)
        takings += income * (1 + unit.locked + (unit.box.kind is Kind.LARGE))
        ready, ready_takings = ready + fresh, ready_takings + income * fresh
        force = unit.stat(Stat.COMBAT)
        if beaten := [
            state[other].hit_points
            for other in contests.foes(state, at)
            if contests.margin(state, at, other, Stat.COMBAT) > 0
        ]:
            blow = min(force, max(beaten))
            blows, ready_blows, kills = (
                blows + blow,
                ready_blows + blow * fresh,
                kills + (min(beaten) <= force),
            )
    near = {other for at in own for other in adjacent[at]}
    on_offer = sum(state[other].box.cost for other in near if units[other] and state[other].owner is None)
    money, spends = state.money[seat], later > 0 or acting or state.phase is Phase.RECRUITMENT
    return (
        (state.round - 1 + _WITHIN_A_ROUND[state.phase]) / state.last_round,
        share * max(-300.0, min(300.0, evaluation.evaluate(state, seat))),
        share * points,
        (share * points) ** 0.5,
        len(own) ** 0.5,
        not own,
        share * frail,
        share * hired,
        share * money * spends,
        share * min(money, on_offer) * spends,
        share * on_offer,
        share * takings,
        share * takings * min(later, 4),
        share * ready_takings,
        share * combat,
        share * blows,
        share * blows * min(later, 4),
        share * ready_blows,
        kills,
        ready,
        acting,
        state.order[:1] == (seat,),
        money == max(state.money),
        log_odds(sketch(state, seat, 0.0, FastChance(0))),
    )
