"""The opponent in the solo and co-operative game (WRO-26). It uses no chance beyond its open dice."""

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.words import listing
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Faction, Hold, Scenario
from engines.games.wroth.phases import attacking, control, die_faces, scoring, troops
from engines.games.wroth.phases.order import Order
from engines.games.wroth.state import PLACES, REGIONS, Army, Mark, State

PROCEDURE = (
    "Its target is the region that it can take with the fewest troops, counting any tie that it would win; "
    "among equals, one that you must hold, then the one worth most, then the lowest number. If it controls all "
    "that it can reach, it is the one where its lead is smallest.",
    "Maneuver: it deploys basic troops to its target, among the regions on the shores or in or next to its own.",
    "Extend: it deploys basic troops to its target among the regions where it has troops.",
    "Mine: it deploys its dearest elite from the mat as for extend, or basic troops if none is left.",
    "Battle: it attacks its target among the regions that it can hit. It picks the largest army there, the "
    "lowest seat among equals, and basic troops before elites. With nothing to hit, it maneuvers.",
    "Where one of its elites hits the largest force, it too picks the lowest seat among equals.",
)


def set_up(state: State, faction: Faction, scenario: Scenario, referee: Referee) -> None:
    seat = len(state.armies)
    reserve = state.pack.numbers.tables[seat - 1].automaton_troops
    state.armies.append(Army(faction, reserve, [0] * len(PLACES)))
    for camp in scenario.camps:
        troops.deploy(state, seat, camp, scenario.garrison + seat - 1)
    camps = listing(state.place(camp) for camp in scenario.camps)
    referee.explain("scenario")
    referee.tell(f"In {scenario.name}, the automaton leads the {faction.name} from {camps}.")
    referee.tell(f"Your goal is to {scoring.task_in_words(state)}, before it has {scenario.deadline} points.")
    if rule := str(scenario.rule):
        referee.tell(f"The automaton has a rule of its own. {rule}")
    for number in range(scenario.elites):
        _deploy_elite(state, scenario.camps[number % len(scenario.camps)], "setup", referee)
    state.marks = ()


def take_turn(state: State, referee: Referee) -> None:
    army = state.armies[-1]
    face, army.dice = army.dice[0], army.dice[1:]
    referee.explain("automaton")
    act(state, face, face, referee)


def next_move(state: State) -> Mark | None:
    """What its next die would do, as things stand."""
    if not (state.scenario and state.armies[-1].dice):
        return None
    take_turn(trial := state.clone(), Referee(FastChance(0), silent=True))
    return next(iter(trial.marks[len(state.marks) :]), None)


def act(state: State, face: Face, cause: str, referee: Referee) -> None:
    seat, army = state.players, state.armies[-1]
    rage = state.round >= state.pack.numbers.automaton_rage
    if face in (Face.BATTLE, Face.STRIKE, Face.ASSAULT):
        if found := attacking.targets(state, seat, face is Face.STRIKE):
            region = target(state, list(found))
            victim = max(found[region], key=lambda enemy: state.armies[enemy].troops[region])
            damage = die_faces.strength(state, seat, face) + rage
            wounds = attacking.divisions(state, victim, region, attacking.force(state, seat, region, damage))[
                0
            ]
            attacking.hit(Order(state, seat, cause), state, victim, region, damage, wounds, referee)
            return
        face, cause = Face.MANEUVER, f"{cause}, with nothing to hit"
    regions = [region for region in REGIONS if army.troops[region]]
    if face is Face.MANEUVER or not regions:
        near = state.pack.neighbours
        regions = [*regions, *near[SHORES], *(other for region in regions for other in near[region])]
    region = target(state, regions)
    if face is Face.MINE and _deploy_elite(state, region, cause, referee):
        return
    number = troops.deploy(state, seat, region, die_faces.strength(state, seat, face) + rage)
    if not number:
        referee.tell(f"The automaton has no troops left to deploy ({cause}).", routine=True)
        return
    state.mark(Mark(seat, region, None, False, number))
    referee.tell(
        lambda: f"The automaton deploys {army.faction.some(number)} to {state.place(region)} ({cause})."
    )


def target(state: State, regions: list[int]) -> int:
    assert state.scenario
    prizes = state.scenario.goal.hold if isinstance(state.scenario.goal, Hold) else ()

    def rank(region: int) -> tuple[bool, int, bool, int, int]:
        *allies, own = (army.troops[region] for army in state.armies)
        held = control.controller(state, region) == state.players
        gap = abs(sum(allies) - own)
        if not (held or state.edition.automaton_ignores_ties):
            gap += not (any(allies) and _takes_ties(state, region))
        return held, gap, region not in prizes, -state.tokens[region - 1].points, region

    return min(set(regions), key=rank)


def _takes_ties(state: State, region: int) -> bool:
    allies = (seat for seat in range(state.players) if state.armies[seat].troops[region])
    return control.wins_ties(state, state.players, region) and not any(
        control.wins_ties(state, seat, region) for seat in allies
    )


def _deploy_elite(state: State, region: int, cause: str, referee: Referee) -> bool:
    army = state.armies[-1]
    kind = max((k for k in army.faction.elites if army.on_mat(k)), key=lambda k: k.cost, default=None)
    if kind:
        referee.tell(f"The automaton deploys {kind.introduced} to {state.place(region)} ({cause}).")
        troops.deploy_elite(state, state.players, kind, region, referee)
    return kind is not None
