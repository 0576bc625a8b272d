"""The board and the hand in words."""

from collections import Counter

from bot.render.artist import Section
from engines.core.words import count, listing, sentence
from engines.games.wroth import control, deeds, deploying, flow, scoring, troops
from engines.games.wroth.effects import Face
from engines.games.wroth.state import PLACES, Phase, State


def island(state: State) -> list[Section]:
    lines = []
    for place in (*PLACES[1:], PLACES[0]):
        present = [
            f"{state.name(seat)} {troops.party(army, army.basics(place), army.elites(place))}"
            for seat, army in enumerate(state.armies)
            if army.troops[place]
        ]
        facts = [f"to {', '.join(map(str, state.pack.neighbours[place]))}"]
        if place:
            token, holder = state.tokens[place - 1], control.controller(state, place)
            facts.insert(0, f"worth {token.points}{f' and {token.action}' if token.action else ''}")
            present += [f"{state.name(holder)} controls it"] if holder is not None else []
        lines.append(f"{state.pack.places[place]} ({'; '.join(facts)}): {'; '.join(present) or 'empty'}.")
    return [Section(flow.status(state), lines)]


def armies(state: State) -> list[Section]:
    lines = [
        f"{state.name(seat)}: {count(army.points, 'point')}, {control.prospect(state, seat)} due. "
        f"{stocks(state, seat)}. Dice: {listing(army.dice, empty='none')}"
        f"{f'; all-seeing {army.eye}' if army.eye else ''}.{' Goes first.' * (seat == state.first)}"
        for seat, army in enumerate(state.armies)
    ]
    return [
        *([Section(state.scenario.name, [goal(state)])] if state.scenario else []),
        *([Section("Dice to draft", [sentence(listing(state.pool))])] if state.pool else []),
        Section("Armies", lines),
    ]


def goal(state: State) -> str:
    assert state.scenario
    done, needed = scoring.task(state)
    return f"{state.scenario.text} So far: {done} of {needed}."


def stocks(state: State, seat: int) -> str:
    army = state.armies[seat]
    if seat == state.players:
        return f"{army.faction.name} · uses its dice from left to right"
    feat = [f"{army.feat.name}{' (used)' * army.feat_used}"] if army.feat else []
    return " · ".join([army.faction.name, f"{army.corra} Corra", f"{army.reserve} in reserve", *feat])


def hand(state: State, seat: int) -> list[Section]:
    army = state.armies[seat]
    have = f"You have {army.corra} Corra, {army.faction.some(army.reserve)} in reserve and {army.discard} in discard."
    elites = [
        f"{kind.name} ({army.on_mat(kind)} of {kind.copies} left): {deploying.price(state, seat, kind)} Corra, "
        f"vitality {kind.vitality}. {kind.text}"
        for kind in army.faction.elites
    ]
    return [
        Section(army.faction.name, [have, f"Scoring pays you {control.prospect(state, seat)} now."]),
        Section(
            "Your dice", [f"{title}: {meaning}" for *_, title, meaning in dice(state, seat)] or ["None."]
        ),
        Section("Elites", elites),
        Section("Powers", [f"{name} ({remark}): {meaning}" for name, remark, meaning in powers(state, seat)]),
    ]


def dice(state: State, seat: int) -> list[tuple[Face, bool, str, str]]:
    """Each face held, whether it is the all-seeing die's, its title and what it does."""

    def meaning(face: Face) -> str:
        if face is Face.DOUBLE:
            return "Straight after an action die, resolve it again."
        ways = deeds.of_face(face, deeds.strength(state, seat, face))
        return sentence(", or ".join(str(deed) for _, deed in ways))

    army = state.armies[seat]
    held = [
        (face, False, face.capitalize() + f" ×{number}" * (number > 1), meaning(face))
        for face, number in Counter(army.dice).items()
    ]
    return held + ([(army.eye, True, f"All-seeing {army.eye}", meaning(army.eye))] if army.eye else [])


def powers(state: State, seat: int) -> list[tuple[str, str, str]]:
    """The name, standing and text of each ability and of the feat; before the pick, of all three feats."""
    army = state.armies[seat]
    standing = "secret feat" if state.phase is Phase.FEATS else "feat, used" if army.feat_used else "feat"
    feats = [(army.feat, standing)] if army.feat else [(feat, "feat to pick") for feat in army.faction.feats]
    return [
        *((ability.name, "ability", ability.text) for ability in army.faction.abilities),
        *((feat.name, remark, feat.text) for feat, remark in feats),
    ]
