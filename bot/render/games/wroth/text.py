"""The board and the hand in words."""

from collections import Counter
from collections.abc import Sequence

from bot.render.artist import Section
from engines.core.choices import Menu
from engines.core.words import count, listing, sentence, spell
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import automaton, available_actions, control, die_faces, flow, scoring, troops
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Where
from engines.games.wroth.state import PLACES, Mark, Phase, State


def island(state: State) -> list[Section]:
    lines = []
    for place in (*PLACES[1:], PLACES[0]):
        present = [
            f"{state.called(seat)} has {troops.party(army, army.basics(place), army.elites(place))}"
            for seat, army in enumerate(state.armies)
            if army.troops[place]
        ]
        facts = [f"to {', '.join(map(str, state.pack.neighbours[place]))}"]
        if place:
            token, holder = state.tokens[place - 1], control.controller(state, place)
            facts.insert(0, f"worth {token.points}{f' and {token.action}' if token.action else ''}")
            if holder is not None:
                present.append(f"{state.called(holder)} controls it, for {control.pay(state, holder, place)}")
        lines.append(f"{state.pack.places[place]} ({'; '.join(facts)}): {'; '.join(present) or 'empty'}.")
    return [Section(flow.status(state), lines)]


def race(state: State) -> list[Section]:
    lines = [
        f"{state.name(seat)} has {count(army.points, 'point')}, and {control.prospect(state, seat)} due."
        for seat, army in enumerate(state.armies)
    ]
    return [
        Section(state.scenario.name, [goal(state), *lines]) if state.scenario else Section("The race", lines)
    ]


def latest(state: State, marks: Sequence[Mark]) -> list[Section]:
    def told(mark: Mark) -> str:
        name, place, number = state.name(mark.seat), state.place(mark.region), count(mark.amount, "troop")
        if mark.hit:
            return f"{name} dealt {mark.amount} damage to {state.called(mark.army)} in {place}."
        if mark.source is None:
            return f"{name} added {number} to {place}."
        return f"{name} moved {number} from {state.place(mark.source)} to {place}."

    lines = [told(mark) for mark in marks if mark.amount]
    return [Section("The latest moves", lines)] if lines else []


def threat(state: State) -> list[str]:
    mark = automaton.next_move(state)
    if mark is None:
        return []
    effect = f"deal {mark.amount} damage in" if mark.hit else f"add {mark.amount} to"
    return [f"The automaton plans to {effect} {state.place(mark.region)}."]


def step(state: State, menu: Menu) -> list[Section]:
    options = [": ".join(filter(None, (choice.label, spell(choice.outcome)))) for choice in menu.answers()]
    question = Section(spell(menu.prompt), [sentence("; ".join(options))])
    on_map = menu.about in (Plain.TURN, Plain.SPOILS) or isinstance(menu.about, Where | Gathering | Inside)
    on_map |= menu.about is Plain.DRAFT and state.round > 1
    return [question, *(island(state) if on_map else race(state))]


def armies(state: State) -> list[Section]:
    lines = [
        f"{state.name(seat)}: {' '.join(standing(state, seat))} Dice: {listing(army.dice, empty='none')}"
        f"{f'; all-seeing {army.eye}' if army.eye else ''}.{' Goes first.' if seat == state.first else ''}"
        for seat, army in enumerate(state.armies)
    ]
    return [
        *([Section("Dice to draft", [sentence(listing(state.pool))])] if state.pool else []),
        Section("Armies", lines),
    ]


def elites(state: State) -> list[Section]:
    kinds = dict.fromkeys(piece.kind for army in state.armies for piece in army.pieces)
    return [Section("Elites on the map", [f"{kind.name}: {kind.summary}" for kind in kinds])]


def goal(state: State) -> str:
    assert state.scenario
    done, needed = scoring.task(state)
    return f"{state.scenario.text} So far: {done} of {needed}."


def standing(state: State, seat: int, *, briefly: bool = False) -> list[str]:
    """An army's stocks, and the rules that it alone has."""
    army = state.armies[seat]
    if state.scenario and seat == state.players:
        rule = str(state.scenario.rule)
        return [f"{army.faction.name}. It uses its dice from the left.", *([rule] if rule else [])]
    stocks = f"{army.faction.name}: {army.corra} Corra, reserve {army.reserve}, discard {army.discard}."
    rules = [
        f"{one.name}: {available_actions.gist(one.does)}."
        if briefly
        else f"{one.name}, for {one.cost} Corra: {one.does}."
        for one in army.faction.abilities
    ]
    if feat := army.feat:
        name = f"{feat.name}{' (used)' if army.feat_used else ''}"
        rules.insert(0, f"Feat: {name}." if briefly or army.feat_used else f"{name}. {feat.text}")
    return [stocks, *([" ".join(rules)] if briefly and rules else rules)]


def hand(state: State, seat: int) -> list[Section]:
    army = state.armies[seat]
    have = f"You have {army.corra} Corra, {army.faction.some(army.reserve)} in reserve and {army.discard} in discard."
    elites = [
        f"{kind.name} ({army.on_mat(kind)} of {kind.copies} left): {troops.price(state, seat, kind)} Corra, "
        f"vitality {kind.vitality}. {kind.text}"
        for kind in army.faction.elites
    ]
    held = [
        f"{f'all-seeing {face}' if all_seeing else face}{f' ×{number}' if number > 1 else ''}".capitalize()
        + f": {die_faces.meaning_for(state, seat, face)}"
        for face, all_seeing, number in dice(state, seat)
    ]
    return [
        Section(army.faction.name, [have, f"Scoring pays you {control.prospect(state, seat)} now."]),
        Section("Your dice", held or ["None."]),
        Section("Elites", elites),
        Section("Powers", [f"{name} ({remark}): {meaning}" for name, remark, meaning in powers(state, seat)]),
    ]


def dice(state: State, seat: int) -> list[tuple[Face, bool, int]]:
    """Each face held, whether it is the all-seeing die's, and how many show it."""
    army = state.armies[seat]
    held = [(face, False, number) for face, number in Counter(army.dice).items()]
    return held + ([(army.eye, True, 1)] if army.eye else [])


def standing_of_feat(state: State, seat: int) -> str:
    if state.phase is Phase.FEATS:
        return "secret feat"
    return "feat, used" if state.armies[seat].feat_used else "feat"


def powers(state: State, seat: int) -> list[tuple[str, str, str]]:
    """The name, standing and text of each ability and of the feat; before the pick, of all three feats."""
    army = state.armies[seat]
    feats = (
        [(army.feat, standing_of_feat(state, seat))]
        if army.feat
        else [(feat, "feat to pick") for feat in army.faction.feats]
    )
    return [
        *((ability.name, "ability", ability.text) for ability in army.faction.abilities),
        *((feat.name, remark, feat.text) for feat, remark in feats),
    ]
