"""Setup, and the parts of a round before the draft (WRO-1 to WRO-6)."""

from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.editions import find_edition
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.setup import Setup, deal_factions
from engines.core.words import who
from engines.games.wroth import words
from engines.games.wroth.editions import EDITIONS
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES, Faction, WrothPack
from engines.games.wroth.phases import (
    automaton,
    control,
    die_faces,
    effect_choices,
    troops,
)
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.scenarios import Scenario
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
        if not referee.silent:
            referee.tell(Message("{player} leads the {faction}.", player=who(seat), faction=faction))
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
    state.phase, state.turn = Phase.SPOILS, 0
    if referee.silent:
        return
    referee.announce(Message("Round {n}", n=state.round))
    if state.scenario and state.round == state.pack.numbers.automaton_rage:
        referee.tell(Message("From now on the automaton’s dice are stronger by 1."), vital=True)


def next_spoils(state: State, referee: Referee) -> None:
    """Goes on to the next region whose controller has an action to take. After the last comes the groundwork."""
    for region in REGIONS[state.turn :]:
        state.turn, face = region, state.tokens[region - 1].action
        if face and (seat := control.controller(state, region)) is not None:
            if seat == state.players:
                automaton.act(state, face, referee)
            elif face is Face.MINE:
                effect_choices.mine(seat, die_faces.strength(state, seat, face), state, referee)
            else:
                state.waiting = [seat]
                return
    _groundwork(state, referee)


def spoils_menu(state: State, seat: int) -> Menu:
    face = state.tokens[state.turn - 1].action
    assert face
    options = effect_choices.face_options(Order(state, seat, face, _take_spoils), face)
    return LazyMenu([*options, partial(_skipping, state, seat)], _ask_spoils, face)


def _ask_spoils(face: Face) -> Question:
    return Question(Message("How do you use your free {die}?", die=face.called), Plain.SPOILS)


def _take_spoils(state: State) -> None:
    state.waiting = []


def _skipping(state: State, seat: int) -> Choice:
    return LazyChoice("skip", _describe_skipping, play=partial(_skip, state, seat), passes=True)


def _describe_skipping() -> Description:
    return Description(Message("Skip"), Message("Go without these spoils."), tone=Tone.QUIET)


def _skip(state: State, seat: int, referee: Referee) -> None:
    if not referee.silent:
        referee.log(
            Message(
                "{player} skips the spoils of {region}.", player=who(seat), region=state.place(state.turn)
            )
        )
    _take_spoils(state)


def _groundwork(state: State, referee: Referee) -> None:
    """Income and the draft are only logged, so that the scoring and the spoils are still the latest news."""
    numbers, chance, order, gains = state.pack.numbers, referee.chance, state.order(), {}
    for seat in order:
        deployed = troops.deploy(state, seat, SHORES, numbers.groundwork_troops)
        state.armies[seat].eye = chance.pick(numbers.all_seeing_die)
        gains[seat] = deployed, troops.take_corra(state, seat, numbers.groundwork_corra)
    if not referee.silent:
        referee.explain("groundwork")
        referee.log(_income(gains))
    for seat in (*order, *range(len(order), len(state.armies))):
        if boon := state.perk(seat).each_round:
            troops.grant(state, seat, boon, SHORES, troops.card_of_perk(state, seat), referee, routine=True)
        for piece in state.armies[seat].pieces:
            if boon := piece.kind.rule.each_round:
                troops.grant(state, seat, boon, piece.region, piece.kind, referee, routine=True)
    table = numbers.tables[state.players - 1]
    state.pool = tuple(sorted([chance.pick(numbers.action_die) for _ in range(table.roll)]))
    if state.scenario:
        state.armies[-1].dice = tuple([chance.pick(numbers.action_die) for _ in range(table.automaton_dice)])
    if not referee.silent:
        _log_rolls(state, referee)
    state.phase, state.turn, state.waiting = Phase.DRAFT, state.first, [state.first]


def _income(gains: dict[int, tuple[int, int]]) -> Text:
    """One line for the troops and Corra of all seats. Those who got the same are named together."""
    shares = []
    for deployed, corra in dict.fromkeys(gains.values()):
        amounts = ((deployed, words.troops(deployed)), (corra, words.corra(corra)))
        income = Listing(amount for number, amount in amounts if number) or Message("nothing")
        seats = [seat for seat, gain in gains.items() if gain == (deployed, corra)]
        players = Message("everyone") if len(seats) == len(gains) > 1 else Listing(map(who, seats))
        shares.append(Message("{income} for {players}", income=income, players=players))
    return Message("Income: {shares}.", shares=Joined(shares, "; "))


def _log_rolls(state: State, referee: Referee) -> None:
    """The pictures show these dice for as long as they matter."""
    eyes = [
        Message("{die} for {player}", die=eye.called, player=who(seat))
        for seat in state.order()
        if (eye := state.armies[seat].eye)
    ]
    referee.log(Message("Black dice: {dice}.", dice=Listing(eyes)))
    referee.log(Message("Dice to draft: {dice}.", dice=Listing(face.called for face in state.pool)))
    if state.scenario:
        rolled = Listing(face.called for face in state.armies[-1].dice)
        referee.log(Message("The automaton rolls {dice}.", dice=rolled))
