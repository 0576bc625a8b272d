"""What each face of a die does."""

from functools import cache
from typing import NamedTuple

from engines.core.words import count, sentence
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Mine, Move, Site
from engines.games.wroth.state import State

# The words that set the all-seeing die's tokens apart from an action die's.
EYE, DOUBLE = "eye", "double"
_LEADS = {"": "", EYE: "all-seeing ", DOUBLE: "double "}


class Way(NamedTuple):
    """One way to use a face."""

    token: str
    label: str
    effect: Effect


def strength(state: State, seat: int, face: Face) -> int:
    return state.pack.numbers.strength[face] + (state.perk(seat).boosts is face)


@cache
def ways(face: Face, power: int, source: str = "") -> tuple[Way, ...]:
    effects: dict[str, Effect]
    if face is Face.MANEUVER:
        effects = {"move": Move(move=power), "deploy": Deploy(deploy=power)}
    elif face is Face.EXTEND:
        effects = {face: Deploy(deploy=power, to=Site.PRESENT)}
    elif face is Face.MINE:
        effects = {face: Mine(mine=power)}
    else:
        effects = {face: Damage(damage=power, anywhere=face is Face.STRIKE)}
    return tuple(
        Way(f"{source} {word}".strip(), f"{_LEADS[source]}{word}".capitalize(), effect)
        for word, effect in effects.items()
    )


@cache
def numbered_ways(face: Face) -> range:
    """The numbers of a face's ways. It has as many at any strength."""
    return range(len(ways(face, 1)))


def all_seeing_source(state: State, face: Face) -> str:
    return EYE if face in state.pack.numbers.action_die else ""


def meaning(face: Face, power: int) -> str:
    if face is Face.DOUBLE:
        return "Straight after an action die, use that die again."
    return sentence(", or ".join(str(way.effect) for way in ways(face, power)))


def meaning_for(state: State, seat: int, face: Face) -> str:
    return meaning(face, 0 if face is Face.DOUBLE else strength(state, seat, face)) + boost(state, seat, face)


def boost(state: State, seat: int, face: Face) -> str:
    """A further sentence, where a feat makes the face stronger than the rules say."""
    feat = state.armies[seat].feat
    if not feat or face is Face.DOUBLE or state.perk(seat).boosts is not face:
        return ""
    return f" That is {state.pack.numbers.strength[face]} + 1 for {feat.name}."


def brief(state: State, seat: int, face: Face) -> str:
    """The meaning, short enough for a line of a picture."""
    if face is Face.DOUBLE:
        return "repeat the die just used"
    power = strength(state, seat, face)
    return {
        Face.MINE: f"take {power} Corra",
        Face.EXTEND: f"add {count(power, 'troop')} where you have one",
        Face.MANEUVER: f"move {count(power, 'troop')} one step, or deploy {power}",
        Face.STRIKE: f"{power} damage in any region",
    }.get(face, f"{power} damage in or next to your regions")
