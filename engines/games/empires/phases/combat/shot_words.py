"""The words for shots from high ground."""

from collections.abc import Sequence

from engines.core.choices import Description, Question
from engines.core.claims import Estimate
from engines.core.forms import Shortcut
from engines.core.messages import Message, Plural, Text, Wordings
from engines.games.empires import words
from engines.games.empires.phases import common_words
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.question_subjects import Scene, Shot
from engines.games.empires.state import State

_SHOOT = Wordings(Message("Shoot at…"), Message("Shoot…"))


def left(number: int) -> Text:
    return Plural("{n} shot left.", "{n} shots left.", number)


def rule(state: State) -> Text:
    """What a shot of the side to move does."""
    throw = dice.bombarding(state, state.turn)
    return Message("A d8 stuns on {stun}+, and scores on {out}+.", stun=throw.stun, out=throw.knockout)


def to_hit(state: State, place: int) -> Text:
    """The chance that a shot does anything. A stun does nothing where only leaders stand."""
    throw, squad = dice.bombarding(state, state.turn), state.active[place]
    least = throw.stun if sum(squad) > squad.leaders else throw.knockout
    percent = Estimate(round(100 * (throw.faces + 1 - least) / throw.faces))
    return Wordings(Message("{n}% to hit", n=percent), Message("{n}%", n=percent))


def shortcuts(state: State, shots: Sequence[tuple[int, int]]) -> list[Shortcut]:
    """A button for each shot, which is a source and its target."""
    tokens, names = state.ground.tokens, state.ground.layout.names
    return [
        Shortcut(
            Wordings(
                Message("Shoot at {place}", place=names[place]), Message("Shoot {place}", place=names[place])
            ),
            ("bombard", tokens[source], tokens[place]),
            to_hit(state, place),
        )
        for source, place in shots
    ]


def no_target() -> Description:
    return Description(_SHOOT, reason=Message("no target next to you is out of the trees and unpatrolled"))


def shooting() -> Description:
    return Description(_SHOOT, Message("free shots, only before you march"))


def ask_from_where() -> Question:
    return Question(Message("Where do you shoot from?"), Scene.SHOOTERS)


def shooters(state: State, source: int) -> Description:
    description = common_words.place(state, source)
    description.detail = left(state.shots[source])
    return description


def ask_at_what(source: int) -> Question:
    return Question(Message("What do you shoot at?"), Shot(source))


def target(state: State, place: int) -> Description:
    description = common_words.place(state, place)
    description.detail, description.outcome = words.squad(state.active[place]), to_hit(state, place)
    return description
