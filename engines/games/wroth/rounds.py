"""Setup, and the parts of a round before the actions (WRO-1 to WRO-7)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.editions import find_edition
from engines.core.events import Referee
from engines.core.setup import Setup, deal_factions
from engines.core.words import listing, sentence, who
from engines.games.wroth import automaton, control, deeds, troops, turn
from engines.games.wroth.editions import EDITIONS
from engines.games.wroth.effects import Face
from engines.games.wroth.order import Order
from engines.games.wroth.pack import SHORES, Faction, Scenario, WrothPack
from engines.games.wroth.state import PLACES, REGIONS, Army, Phase, State

MODE, VERSUS, ANY_SCENARIO = "mode", "versus", "co-op"


def lay_out(pack: WrothPack, setup: Setup, referee: Referee) -> State:
    chance, bag = referee.chance, list(pack.tokens)
    tokens = tuple(chance.draw(bag) for _ in REGIONS)
    foe, scenario = _opponent(pack, setup, referee)
    factions = deal_factions([faction for faction in pack.factions if faction is not foe], setup, chance)
    armies = [Army(faction, faction.troops, [0] * len(PLACES)) for faction in factions]
    seats = list(range(setup.players))
    state = State(pack, armies, tokens, scenario, pack.numbers.corra, chance.pick(seats), seats)
    state.edition = find_edition(EDITIONS, setup.edition)
    for seat, faction in enumerate(factions):
        troops.deploy(state, seat, SHORES, pack.numbers.starting_troops)
        referee.tell(f"{who(seat)} leads the {faction.name}.")
    if foe and scenario:
        automaton.set_up(state, foe, scenario, referee)
    return state


def _opponent(pack: WrothPack, setup: Setup, referee: Referee) -> tuple[Faction | None, Scenario | None]:
    mode = setup.options[MODE]
    if mode == VERSUS and setup.players > 1:
        return None, None
    free = [pair for pair in pack.scenarios.values() if pair[0].id not in setup.factions]
    return pack.scenarios.get(mode) or referee.chance.pick(free)


def begin(state: State, referee: Referee) -> None:
    state.round += 1
    if state.round > 1:
        state.first = (state.first + 1) % state.players
    referee.announce(f"Round {state.round}")
    state.phase, state.turn, state.marks = Phase.SPOILS, 0, ()


def next_spoils(state: State, referee: Referee) -> None:
    """On to the next region whose controller has an action to take. After the last comes the groundwork."""
    for region in REGIONS[state.turn :]:
        state.turn, face = region, state.tokens[region - 1].action
        if face and (seat := control.controller(state, region)) is not None:
            if seat == state.players:
                automaton.act(state, face, f"spoils of {state.place(region)}", referee)
            elif face is Face.MINE:
                taken = troops.take_corra(state, seat, deeds.strength(state, seat, face))
                referee.tell(f"{who(seat)} takes {taken} Corra (spoils of {state.place(region)}).")
            else:
                state.waiting = [seat]
                return
    _groundwork(state, referee)


def spoils_menu(state: State, seat: int) -> Menu:
    def done(state: State) -> None:
        state.waiting = []

    face, place = state.tokens[state.turn - 1].action, state.place(state.turn)
    assert face
    skip: Option = partial(Choice, "skip", "Skip", play=lambda _: done(state), tone=Tone.QUIET)
    options = deeds.face_options(Order(state, seat, f"spoils of {place}", done), face)
    return Menu(f"Spoils: you control {place}, so you get a free {face}.", [*options, skip])


def _groundwork(state: State, referee: Referee) -> None:
    numbers, chance = state.pack.numbers, referee.chance
    for seat in state.order():
        army = state.armies[seat]
        deployed = troops.deploy(state, seat, SHORES, numbers.groundwork_troops)
        army.eye = chance.pick(numbers.all_seeing_die)
        corra = troops.take_corra(state, seat, numbers.groundwork_corra)
        if not referee.silent:
            gains = f"lands {army.faction.some(deployed)}, takes {corra} Corra"
            referee.tell(f"{who(seat)} {gains} and rolls {army.eye} on the all-seeing die.")
    for seat in (*state.order(), *range(state.players, len(state.armies))):
        troops.grant(state, seat, state.perk(seat).each_round, SHORES, "Each round", referee)
        for piece in state.armies[seat].pieces:
            troops.grant(state, seat, piece.kind.rule.each_round, piece.region, piece.kind.name, referee)
    table = numbers.tables[state.players - 1]
    state.pool = tuple(sorted(chance.pick(numbers.action_die) for _ in range(table.roll)))
    if state.scenario:
        state.armies[-1].dice = dice = tuple(
            chance.pick(numbers.action_die) for _ in range(table.automaton_dice)
        )
        referee.tell(lambda: f"The automaton rolls {listing(dice)}, and will use them in that order.")
    state.phase, state.turn, state.waiting = Phase.DRAFT, state.first, [state.first]


def draft_menu(state: State, seat: int) -> Menu:
    def option(face: Face) -> Choice:
        def detail() -> str:
            ways = deeds.of_face(face, deeds.strength(state, seat, face))
            return ", or ".join(str(deed) for _, deed in ways) + ", to buy elites with" * (face is Face.MINE)

        return Choice(face, face.capitalize(), detail, play=partial(_draft, state, seat, face))

    number, each = len(state.armies[seat].dice) + 1, state.pack.numbers.tables[state.players - 1].each
    prompt = f"Draft die {number} of {each}. Each die is one of your turns this round."
    if not any(state.armies[seat].troops[1:]):
        prompt += (
            " Your troops score nothing on the shores: a maneuver moves them in, and so do any two dice."
        )
    return Menu(prompt, [partial(option, face) for face in dict.fromkeys(state.pool)])


def _draft(state: State, seat: int, face: Face, referee: Referee) -> None:
    _give(state, seat, face)
    state.waiting = []
    referee.tell(f"{who(seat)} drafts {face}.")


def next_draft(state: State, referee: Referee) -> bool:
    """False once everyone has their dice."""
    state.turn = (state.turn + 1) % state.players
    if len(state.armies[state.turn].dice) < state.pack.numbers.tables[state.players - 1].each:
        state.waiting = [state.turn]
        return True
    points = [army.points for army in state.armies[: state.players]]
    if len(state.pool) == 1 and points.count(min(points)) == 1:
        seat, face = points.index(min(points)), state.pool[0]
        _give(state, seat, face)
        referee.tell(sentence(f"{who(seat)} has the fewest points, and gets the last die: {face}"))
    state.pool = ()
    return False


def _give(state: State, seat: int, face: Face) -> None:
    state.pool = turn.without(state.pool, face)
    state.armies[seat].dice = tuple(sorted((*state.armies[seat].dice, face)))
