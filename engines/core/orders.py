"""Turns a filled-in form into moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.core.choices import Path
from engines.core.errors import OutOfDate, Refusal
from engines.core.forms import Answer, Form
from engines.core.keys import path_key
from engines.core.messages import Message
from engines.core.walking import Step


@dataclass(frozen=True, slots=True)
class Order:
    """Moves that are played together or not at all. If `first` is incomplete, there are no others."""

    first: Step
    later: Sequence[Path] = ()
    closing: Path = ()


def form_of(step: Step) -> Form | None:
    return step.menu.form() if step.menu and step.menu.form else None


def answer_key(answer: Answer) -> str:
    return path_key(["\n".join(answer.tokens)])


def fill(step: Step, picks: Sequence[Sequence[str]]) -> Order:
    """The moves that the step's form makes. `picks` has the keys of the answers picked in each field."""
    form = form_of(step)
    if form is None or len(picks) != len(form.fields):
        raise OutOfDate(Message("That form is no longer on offer."))
    picked: list[Answer] = []
    for field, keys in zip(form.fields, picks, strict=True):
        own = [answer for answer in field.answers if answer_key(answer) in keys]
        if len(own) != len(keys):
            raise OutOfDate(Message("That choice is no longer on offer."))
        if not field.least <= len(own) <= field.most:
            span = Message("{least} to {most}", least=field.least, most=field.most)
            wanted = field.least if field.least == field.most else span
            raise Refusal(
                Message(
                    "“{field}” needs {wanted} picked, not {n}.", field=field.label, wanted=wanted, n=len(own)
                )
            )
        picked += own
    if form.objection and (why := form.objection(picked)):
        raise Refusal(why)
    paths = [path for answer in picked if answer.tokens for path in (answer.tokens, *answer.more)]
    if not paths:
        raise Refusal(Message("Nothing was picked, so nothing was played."))
    if not form.separate:
        paths = [tuple(token for path in paths for token in path)]
    return Order(step.reach(paths[0]), [(*form.again, *path) for path in paths[1:]], form.closing)
