"""Autocomplete for a typed move: the next steps of the choice tree."""

from dataclasses import dataclass

from bot.features.move.offers import BLOCKED
from bot.messages.direction import isolated
from engines.core.choices import Choice, Menu
from engines.core.keys import path_key
from engines.core.typed import ASIDE, KEY_SIGN, read, resembles
from engines.core.walking import Step
from engines.core.words import shorten
from engines.core.writer import Writer

MOST, LONGEST = 25, 100
UNFINISHED = " …"


@dataclass(frozen=True, slots=True)
class Suggestion:
    name: str
    value: str


def suggest(menu: Menu, typed: str, say: Writer, prefix: str = "") -> list[Suggestion]:
    """The suggestions for what has been typed.

    Both a suggestion's name and its value read back as the same move, since a client may send either. A closed choice
    comes last, with its reason, and only once the player has begun to type it.
    """
    reading = read(menu, typed, say.language)
    step = reading.step if reading.rest else reading.step.skip_ahead()
    if step.whole:
        return [] if reading.rest else [_suggestion(step, step.taken[-1], say, prefix)]
    wanted = list(reading.rivals) or [c for c in step.choices() if resembles(c, reading.rest, say.language)]
    open_ = [choice for choice in wanted if not choice.blocked][:MOST]
    found = [_suggestion(step.take(choice).skip_ahead(), choice, say, prefix) for choice in open_]
    if reading.rest:
        closed = [Step(None, (*step.taken, choice)) for choice in wanted if choice.blocked]
        found += [_suggestion(end, end.taken[-1], say, prefix) for end in closed[:MOST]]
    return found[:MOST]


def _suggestion(step: Step, choice: Choice, say: Writer, prefix: str) -> Suggestion:
    ending = "" if step.whole else UNFINISHED
    room = LONGEST - len(prefix) - len(UNFINISHED)
    value = " ".join(step.path)
    if len(value) > room:
        value = KEY_SIGN + path_key(step.path)
    name = isolated(say(step.trail))
    if len(name) > room - len(BLOCKED) - 1:
        # Too long to be read back from its labels: the key stands for it, and the last label explains.
        name = f"{KEY_SIGN}{path_key(step.path)}{ASIDE}{say(choice.label)}"
    elif step.whole and (
        remark := choice.reason if choice.blocked else step.taken[-1].detail or choice.detail
    ):
        name = f"{f'{BLOCKED} ' if choice.blocked else ''}{name}{ASIDE}{say(remark)}"
    return Suggestion(prefix + shorten(isolated(name), room) + ending, prefix + value + ending)
