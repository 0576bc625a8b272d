"""What each face of a die does."""

from functools import cache
from typing import NamedTuple

from engines.core.messages import Joined, Message, Plural, Text
from engines.games.wroth import words
from engines.games.wroth.effects import Damage, Deploy, Effect, Face, Mine, Move, Site
from engines.games.wroth.state import State

# The words that set the all-seeing die's tokens apart from an action die's.
EYE, DOUBLE = "eye", "double"


class Way(NamedTuple):
    """One way to use a face."""

    token: str
    label: Text
    effect: Effect


def strength(state: State, seat: int, face: Face) -> int:
    return state.pack.numbers.strength[face] + (state.perk(seat).boosts is face)


@cache
def ways(face: Face, power: int, source: str = "") -> tuple[Way, ...]:
    if face is Face.MANEUVER:
        return (
            _way(source, "move", Message("Move"), Message("move"), Move(move=power)),
            _way(source, "deploy", Message("Deploy"), Message("deploy"), Deploy(deploy=power)),
        )
    effect: Effect
    if face is Face.EXTEND:
        effect = Deploy(deploy=power, to=Site.PRESENT)
    elif face is Face.MINE:
        effect = Mine(mine=power)
    else:
        effect = Damage(damage=power, anywhere=face is Face.STRIKE)
    return (_way(source, face.value, face.label, face.called, effect),)


def _way(source: str, word: str, label: Text, called: Text, effect: Effect) -> Way:
    if source == EYE:
        label = Message("Black-die {action}", action=called)
    elif source == DOUBLE:
        label = Message("{action} again", action=label)
    return Way(f"{source} {word}".strip(), label, effect)


@cache
def numbered_ways(face: Face) -> range:
    """The numbers of a face's ways. It has as many at any strength."""
    return range(len(ways(face, 1)))


def all_seeing_source(state: State, face: Face) -> str:
    return EYE if face in state.pack.numbers.action_die else ""


def meaning(face: Face, power: int) -> Text:
    if face is Face.DOUBLE:
        return Message("Straight after an action die, use that die again.")
    if face is Face.MANEUVER:
        return Plural(
            "Move {n} troop to an adjacent region, or deploy {n} basic troop to the shores.",
            "Move up to {n} troops to an adjacent region, or deploy up to {n} basic troops to the shores.",
            power,
        )
    return ways(face, power)[0].effect.text


def meaning_for(state: State, seat: int, face: Face) -> Text:
    power = 0 if face is Face.DOUBLE else strength(state, seat, face)
    return Joined([meaning(face, power), boost(state, seat, face)])


def boost(state: State, seat: int, face: Face) -> Text:
    """A further sentence, where a feat makes the face stronger than the rules say."""
    feat = state.armies[seat].feat
    if not feat or face is Face.DOUBLE or state.perk(seat).boosts is not face:
        return ""
    return Message("That is {n} + 1 for {feat}.", n=state.pack.numbers.strength[face], feat=feat)


def brief(state: State, seat: int, face: Face) -> Text:
    """The meaning, short enough for a line of a picture."""
    if face is Face.DOUBLE:
        return Message("Repeat the die just used.")
    power = strength(state, seat, face)
    return {
        Face.MINE: Message("Take {corra}.", corra=words.corra(power)),
        Face.EXTEND: Message("Add {troops} where you have one.", troops=words.troops(power)),
        Face.MANEUVER: Message(
            "Move {troops}, or add {n} to the shores.", troops=words.troops(power), n=power
        ),
        Face.STRIKE: Message("{damage} in any region.", damage=words.damage(power)),
    }.get(face, Message("{damage} in or next to your regions.", damage=words.damage(power)))
