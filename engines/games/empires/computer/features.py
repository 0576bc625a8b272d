"""An empire's position in numbers, for the learned judge."""

from engines.core.chance import FastChance, log_odds
from engines.games.empires.computer import evaluation
from engines.games.empires.computer.sketch import sketch
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.phases import scoring
from engines.games.empires.phases.combat import conquest
from engines.games.empires.state import Phase, State

_COUNT = 31


def features(state: State, seat: int) -> tuple[float, ...]:
    if state.phase is Phase.BUILD:
        return (0.0, evaluation.evaluate(state, seat), *[0.0] * (_COUNT - 2))
    empire, goal, field = state.empires[seat], state.pack.numbers.goal, evaluation.Field(state, seat)
    own, ways, order = empire.territories, state.ground.ways, state.acting_order()
    invaders = state.invaders if state.turn == seat else {}
    acting = state.phase in (Phase.MOVE, Phase.FIGHT)
    to_act = state.phase is Phase.RECRUIT or (acting and order.index(seat) > order.index(state.turn))
    squads = [*(state.active[place] for place in own), *invaders.values()]
    squads += [empire.cart.recruits] if empire.cart else []
    exposed = targets = front = 0.0
    for place in own:
        here, rivals = (
            sum(state.active[place]),
            [n for n in ways[place] if state.owners[n] not in (None, seat)],
        )
        threat = sum(sum(state.active[n]) for n in rivals if state.owners[n] != state.players)
        exposed += threat > 1.5 * here
        front += here * bool(rivals)
    for place in {n for held in own for n in ways[held] if state.owners[n] not in (None, seat)}:
        force = sum(sum(state.active[n]) for n in ways[place] if state.owners[n] == seat)
        targets += conquest.worth(state, seat, place) * (force > 1.5 * sum(state.active[place]))
    gains = losses = taken = 0.0
    for place, squad in state.invaders.items():
        if seat in (state.turn, owner := state.owners[place]):
            odds = 1.0 if owner is None else field.odds(place, state.turn, squad, owner, state.active[place])
            gains += odds * conquest.worth(state, seat, place) * (seat == state.turn)
            taken, losses = taken + odds * (seat == state.turn), losses + odds * (seat != state.turn)
    held = [scoring.holdings(state, other) for other in range(len(state.empires))]
    awards = sum(
        all(n > other[award] for other in held if other is not held[seat]) for award, n in held[seat].items()
    )
    return (
        min(1.0, max(each.points for each in state.empires) / goal),
        max(-40.0, min(40.0, evaluation.evaluate(state, seat))),
        empire.points,
        gains,
        taken,
        losses,
        awards,
        empire.points + gains + awards >= goal,
        len(own),
        scoring.income(state, seat),
        state.owners[KIDOPOLIS] == seat,
        state.owners[state.ground.homes[seat]] == seat,
        sum(squad[0] for squad in squads),
        sum(squad[1] + squad[2] for squad in squads),
        sum(squad[3] for squad in squads),
        field.strength(seat, max(squads, key=sum)) ** 0.5 if squads else 0.0,
        sum(field.rates[seat]),
        front,
        exposed,
        targets,
        targets * to_act,
        exposed * (not to_act),
        to_act,
        acting and state.turn == seat and bool(state.waiting),
        state.first == seat,
        0 if empire.cart else empire.popularity * (state.phase is Phase.RECRUIT),
        empire.hand_size,
        not empire.played_card,
        len(empire.boosts),
        sum(sum(state.active[place]) * state.ground.layout.depth(place) for place in own),
        log_odds(sketch(state, seat, 0.0, FastChance(0))),
    )
