"""The opponent in the solo and co-operative game (WRO-26). It uses no chance beyond its open dice."""

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.messages import Listing, Message
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Faction
from engines.games.wroth.phases import attacking, control, deploying, die_faces, troops
from engines.games.wroth.scenarios import Hold, Scenario
from engines.games.wroth.state import PLACES, REGIONS, Army, Mark, State


def set_up(state: State, faction: Faction, scenario: Scenario, referee: Referee) -> None:
    seat = len(state.armies)
    reserve = state.pack.numbers.tables[seat - 1].automaton_troops
    state.armies.append(Army(faction, reserve, [0] * len(PLACES)))
    for camp in scenario.camps:
        troops.deploy(state, seat, camp, scenario.garrison + seat - 1)
    if not referee.silent:
        camps = Listing(map(state.place, scenario.camps))
        referee.tell(
            Message(
                "In {scenario}, the automaton leads the {faction} from {camps}.",
                scenario=scenario,
                faction=faction,
                camps=camps,
            )
        )
        if scenario.rule_text:
            referee.tell(scenario.rule_text)
    for number in range(scenario.elites):
        _deploy_elite(state, scenario.camps[number % len(scenario.camps)], referee)
    state.marks = ()


def take_turn(state: State, referee: Referee) -> None:
    army = state.armies[-1]
    face, army.dice = army.dice[0], army.dice[1:]
    if not referee.silent:
        referee.log(Message("The automaton uses {die}.", die=face.called))
    act(state, face, referee)


def next_move(state: State) -> Mark | None:
    """What its next die would do, as things stand."""
    if not (state.scenario and state.armies[-1].dice):
        return None
    take_turn(trial := state.clone(), Referee(FastChance(0), silent=True))
    return next(iter(trial.marks[len(state.marks) :]), None)


def act(state: State, face: Face, referee: Referee) -> None:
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
            attacking.hit(seat, victim, region, damage, wounds, state, referee)
            return
        if not referee.silent:
            referee.log(Message("The automaton has nothing to hit, so it maneuvers."))
        face = Face.MANEUVER
    regions = [region for region in REGIONS if army.troops[region]]
    if face is Face.MANEUVER or not regions:
        near = state.pack.neighbours
        regions = [*regions, *near[SHORES], *(other for region in regions for other in near[region])]
    region = target(state, regions)
    if face is Face.MINE and _deploy_elite(state, region, referee):
        return
    if number := min(army.reserve, die_faces.strength(state, seat, face) + rage):
        deploying.deploy_basics(seat, region, number, state, referee)
    elif not referee.silent:
        referee.log(Message("The automaton has no troops left to deploy."))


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


def _deploy_elite(state: State, region: int, referee: Referee) -> bool:
    army = state.armies[-1]
    kind = max((k for k in army.faction.elites if army.on_mat(k)), key=lambda k: k.cost, default=None)
    if kind:
        troops.deploy_elite(state.players, kind, region, state, referee)
    return kind is not None
