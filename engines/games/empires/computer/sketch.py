"""The expert's look ahead: the rest of this round and all of the next, played on a rough map."""

from math import exp, tanh

from engines.core.chance import Chance
from engines.games.empires.computer.sketch_map import ARMY, LEADER, THROWER, Force, RoughMap, size_of
from engines.games.empires.computer.sketch_marches import RoughMarches
from engines.games.empires.effects import Token, Ware
from engines.games.empires.phases import prestige
from engines.games.empires.state import ATTACKER, DEFENDER, Phase, State
from engines.games.empires.units import NOBODY

# In points.
_PLAN, _OWN_CARDS, _BOOST, _MINOR, _SHOT, _POPULARITY, _INWARD = 0.42, 0.07, 0.33, 0.5, 0.1, 0.05, 0.04
_WIN, _SCALE = 3.0, 6.0  # for being ahead at the end, and the lead that makes odds of e to 1
_NEXT_ROUND, _GLANCE = 0.25, 0.26  # how much these count
_BOOSTED = 1.48  # an army, with a card in its battle


def sketch(state: State, seat: int, glance: float, chance: Chance) -> float:
    worths = [0.0] * state.players if state.phase is Phase.BUILD else _worths_ahead(state, chance)
    own = worths.pop(seat) + _GLANCE * glance
    return 1 / (1 + sum(exp(min(50.0, (worth - own) / _SCALE)) for worth in worths))


def _worths_ahead(state: State, chance: Chance) -> list[float]:
    land = RoughMap(state, chance.below(2**30))
    _finish_round(land)
    income = land.settle()
    now = _worths(land)
    if not _is_over(land):
        _next_round(land, income)
        land.settle()
    return [
        soon + _NEXT_ROUND * (later - soon) + _cards(state, seat)
        for seat, soon, later in zip(range(state.players), now, _worths(land), strict=False)
    ]


def _is_over(land: RoughMap) -> bool:
    return max(land.points) >= land.state.pack.numbers.goal


def _worths(land: RoughMap) -> list[float]:
    """What each side's position is worth. Land and armies count for less as the end comes near."""
    worths = [points + credit for points, credit in zip(land.points, land.credit, strict=True)]
    if _is_over(land):
        second, best = sorted(land.points)[-2:]
        worths[land.points.index(best)] += _WIN * tanh((best - second) / 2)
        return worths
    future = min(1.0, (land.state.pack.numbers.goal + 3 - max(land.points)) / 12)
    for owner, prize, army, depth in zip(land.owners, land.prizes, land.armies, land.depths, strict=True):
        if owner is not None:
            worths[owner] += future * (prize + army * (ARMY - _INWARD * depth))
    return worths


def _cards(state: State, seat: int) -> float:
    empire = state.empires[seat]
    plans = empire.hand_size + (empire.cart.plans if empire.cart else 0)
    own_cards = _OWN_CARDS * max(1, 5 - state.round) * (not empire.played_card)
    return _PLAN * plans + own_cards + _BOOST * len(empire.boosts) + _MINOR * bool(empire.minor)


def _finish_round(land: RoughMap) -> None:
    state, later = land.state, land.state.order()
    land.forts = [place for place, token in state.tokens if token is Token.FORT]
    if state.phase is Phase.RECRUIT:
        for seat in later:
            if cart := state.empires[seat].cart:
                land.muster(seat, Force(size_of(cart.recruits)))
            else:
                _recruit(land, seat, state.empires[seat].popularity)
    elif state.phase in (Phase.MOVE, Phase.FIGHT):
        _finish_turn(land)
        later = later[later.index(state.turn) + 1 :] if state.turn in later else later
    else:
        later = ()
    for seat in later:
        _take_turn(land, seat)


def _finish_turn(land: RoughMap) -> None:
    state, side, fight = land.state, land.state.turn, land.state.fight
    invaders = {place: Force(size_of(squad), squad.leaders) for place, squad in state.invaders.items()}
    land.fallen[side] -= sum(force.leaders for force in invaders.values())
    if state.phase is Phase.MOVE and side < state.players:
        land.points[side] += _SHOT * sum(state.shots.values()) * (not state.moved)
        ready = {
            place: size
            for place in state.territories(side)
            if (size := land.armies[place] - size_of(state.moved.get(place, NOBODY))) > 0.5
        }
        RoughMarches(land, side, ready, invaders).make()
    if fight and (force := invaders.pop(fight.place, None)):
        force.size = max(0.1, force.size - sum(fight.hits[ATTACKER]))
        land.armies[fight.place] = max(0.0, land.armies[fight.place] - sum(fight.hits[DEFENDER]))
        edge = _BOOSTED ** (len(fight.boosts[ATTACKER]) - len(fight.boosts[DEFENDER]))
        land.invade(side, fight.place, force, edge)
        if land.owners[fight.place] == side:
            land.stunned[fight.place] = land.stunned.get(fight.place, 0) + size_of(fight.stunned)
    for place, force in invaders.items():
        land.invade(side, place, force)


def _take_turn(land: RoughMap, seat: int) -> None:
    land.shoot(seat)
    ready = {place: army for place, army in enumerate(land.armies) if army and land.owners[place] == seat}
    invaders: dict[int, Force] = {}
    RoughMarches(land, seat, ready, invaders).make()
    for place, force in invaders.items():
        land.invade(seat, place, force)


def _recruit(land: RoughMap, seat: int, popularity: float) -> None:
    costs, limits = land.state.pack.numbers.costs, land.state.empires[seat].faction.limits
    size = size_of(land.powers[seat].free)
    for ware, each in ((Ware.SLUGGER, 1), (Ware.THROWER, THROWER)):
        number = min(limits[ware], popularity / costs[ware])
        size, popularity = size + number * each, popularity - number * costs[ware]
    land.credit[seat] += _POPULARITY * popularity
    land.muster(seat, Force(size))


def _next_round(land: RoughMap, income: list[int]) -> None:
    """Plays another round roughly. The neutral Empire only refills its guards."""
    state, ground, (first, *others) = land.state, land.ground, land.state.order()
    land.seed += 1
    teacher = ground.layout.clockwise(state.teacher, 1 + int(land.roll() * prestige.teachers_die(state)))
    land.patrolled, land.forts = ground.patrols[teacher], []
    for seat in range(state.players):
        back = max(0, land.fallen[seat])
        land.muster(seat, Force(LEADER * back, back))
        _recruit(land, seat, income[seat])
    for place in ground.layout.inner:
        if land.owners[place] == state.players:
            land.armies[place] = max(land.armies[place], size_of(state.pack.neutral.guard))
    for seat in (*others, first):
        _take_turn(land, seat)
