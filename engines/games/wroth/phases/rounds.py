"""Setup, and the parts of a round before the actions (WRO-1 to WRO-7)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone, any_open
from engines.core.editions import find_edition
from engines.core.events import Referee
from engines.core.setup import Setup, deal_factions
from engines.core.words import count, listing, who
from engines.games.wroth.editions import EDITIONS
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Faction, Scenario, WrothPack
from engines.games.wroth.phases import (
    automaton,
    available_actions,
    control,
    die_faces,
    effect_choices,
    troops,
    turn,
)
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.state import PLACES, REGIONS, Army, Phase, State

MODE, VERSUS, ANY_SCENARIO = "mode", "versus", "co-op"
_ENDING_TAUGHT = 3  # the round


def lay_out(pack: WrothPack, setup: Setup, referee: Referee) -> State:
    chance, bag = referee.chance, list(pack.tokens)
    tokens = tuple(chance.draw(bag) for _ in REGIONS)
    foe, scenario = _opponent(pack, setup, referee)
    factions = deal_factions([faction for faction in pack.factions if faction is not foe], setup, chance)
    armies = [Army(faction, faction.troops, [0] * len(PLACES)) for faction in factions]
    seats = list(range(setup.players))
    state = State(pack, armies, tokens, scenario, pack.numbers.corra, chance.pick(seats), seats)
    state.edition = find_edition(EDITIONS, setup.edition)
    if scenario is None:
        referee.explain("control")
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
    state.phase, state.turn = Phase.SPOILS, 0
    if state.scenario is None and state.round == _ENDING_TAUGHT:
        referee.explain("ending")
    if state.scenario and state.round == state.pack.numbers.automaton_rage:
        referee.tell("From now on the automaton’s dice are stronger by 1.")


def next_spoils(state: State, referee: Referee) -> None:
    """Goes on to the next region whose controller has an action to take. After the last comes the groundwork."""
    for region in REGIONS[state.turn :]:
        state.turn, face = region, state.tokens[region - 1].action
        if face and (seat := control.controller(state, region)) is not None:
            referee.explain("spoils")
            if seat == state.players:
                automaton.act(state, face, f"spoils of {state.place(region)}", referee)
            elif face is Face.MINE:
                wanted = die_faces.strength(state, seat, face)
                taken = troops.corra_taken(troops.take_corra(state, seat, wanted), wanted)
                referee.tell(f"{who(seat)} takes {taken} (spoils of {state.place(region)}).", routine=True)
            else:
                state.waiting = [seat]
                return
    _groundwork(state, referee)


def spoils_menu(state: State, seat: int) -> Menu:
    def done(state: State) -> None:
        state.waiting = []

    face, place = state.tokens[state.turn - 1].action, state.place(state.turn)
    assert face
    options = effect_choices.face_options(Order(state, seat, f"spoils of {place}", done, face), face)

    def play(referee: Referee) -> None:
        referee.tell(
            lambda: (
                f"{who(seat)} {'declines' if any_open(options) else 'has no way to use'} the free {face} "
                f"(spoils of {place})."
            ),
            routine=True,
        )
        done(state)

    def skip() -> Choice:
        return Choice("skip", "Skip", play=play, tone=Tone.QUIET, passes=True, outcome=f"no {face}")

    return Menu(f"You control {place}. How do you use its free {face}?", [*options, skip], about=Plain.SPOILS)


def _groundwork(state: State, referee: Referee) -> None:
    numbers, chance, gains = state.pack.numbers, referee.chance, {}
    for seat in state.order():
        deployed = troops.deploy(state, seat, SHORES, numbers.groundwork_troops)
        state.armies[seat].eye = chance.pick(numbers.all_seeing_die)
        gains[seat] = deployed, troops.take_corra(state, seat, numbers.groundwork_corra)
    if not referee.silent:
        _tell_groundwork(state, gains, referee)
    for seat in (*state.order(), *range(state.players, len(state.armies))):
        if boon := state.perk(seat).each_round:
            troops.grant(state, seat, boon, SHORES, _perk_name(state, seat), referee, routine=True)
        for piece in state.armies[seat].pieces:
            if boon := piece.kind.rule.each_round:
                troops.grant(state, seat, boon, piece.region, piece.kind.name, referee, routine=True)
    table = numbers.tables[state.players - 1]
    state.pool = tuple(sorted([chance.pick(numbers.action_die) for _ in range(table.roll)]))
    if state.scenario:
        state.armies[-1].dice = dice = tuple(
            chance.pick(numbers.action_die) for _ in range(table.automaton_dice)
        )
        referee.tell(
            lambda: f"The automaton rolls {count(len(dice), 'die', 'dice')}, and will begin with {dice[0]}.",
            routine=True,
        )
    referee.explain("draft")
    state.phase, state.turn, state.waiting = Phase.DRAFT, state.first, [state.first]


def _tell_groundwork(state: State, gains: dict[int, tuple[int, int]], referee: Referee) -> None:
    """Tells of the groundwork. `gains` holds each seat's troops and Corra. Those who got the same share a sentence."""
    numbers = state.pack.numbers
    referee.explain("groundwork")
    for deployed, corra in dict.fromkeys(gains.values()):
        seats = [seat for seat, gain in gains.items() if gain == (deployed, corra)]
        subject = "Everyone" if len(seats) == state.players > 1 else listing(map(who, seats))
        s = "s" if len(seats) in (1, state.players) else ""
        landed = f"{count(deployed, 'troop')} on the shores"
        if deployed < numbers.groundwork_troops:
            landed = (
                f"the reserve’s last {count(deployed, 'troop')}" if deployed else "no troops (empty reserve)"
            )
        referee.tell(
            f"{subject} land{s} {landed} and take{s} {troops.corra_taken(corra, numbers.groundwork_corra)}.",
            routine=deployed == numbers.groundwork_troops or not deployed,
        )
    rolls = listing(f"{state.armies[seat].eye} for {who(seat)}" for seat in gains)
    referee.tell(f"The all-seeing {'dice show' if state.players > 1 else 'die shows'} {rolls}.", routine=True)


def _perk_name(state: State, seat: int) -> str:
    feat = state.armies[seat].feat
    return feat.name if feat else "the scenario’s rule"


def draft_menu(state: State, seat: int) -> Menu:
    options = Each(partial(_draftable, state, seat), [*dict.fromkeys(state.pool)])
    return Menu(partial(_draft_prompt, state, seat), options, about=Plain.DRAFT)


def _draft_prompt(state: State, seat: int) -> str:
    number, each = len(state.armies[seat].dice) + 1, state.pack.numbers.tables[state.players - 1].each
    return f"Which die do you draft ({number} of {each})?"


def _draftable(state: State, seat: int, face: Face) -> Choice:
    choice = Choice(face, face.capitalize(), partial(die_faces.meaning_for, state, seat, face))
    choice.play, choice.outcome = (
        partial(_draft, state, seat, face),
        partial(available_actions.of_drafted, state, seat, face),
    )
    return choice


def _draft(state: State, seat: int, face: Face, referee: Referee) -> None:
    _give(state, seat, face)
    state.waiting = []
    if not referee.silent:
        referee.tell(f"{who(seat)} drafts {face}.", routine=True)


def next_draft(state: State, referee: Referee) -> bool:
    """Asks the next seat to draft a die. False once everyone has their dice."""
    players = state.players
    state.turn = (state.turn + 1) % players
    if len(state.armies[state.turn].dice) < state.pack.numbers.tables[players - 1].each:
        state.waiting = [state.turn]
        return True
    points = [army.points for army in state.armies[: state.players]]
    if len(state.pool) == 1 and points.count(min(points)) == 1:
        seat, face = points.index(min(points)), state.pool[0]
        _give(state, seat, face)
        referee.tell(f"{who(seat)} has the fewest points, and so gets the last die: {face}.")
    state.pool = ()
    return False


def _give(state: State, seat: int, face: Face) -> None:
    state.pool = turn.without(state.pool, face)
    state.armies[seat].dice = tuple(sorted((*state.armies[seat].dice, face)))
