"""Several amounts, which the tree asks one after another, as one form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engines.core.forms import Answer, Field, Form, Tokens
from engines.games.empires.units import Squad, Unit

MOST_ANSWERS = 25  # in a field


def form(
    title: str, lead: Tokens, fields: Sequence[Field], objection: Callable[[Sequence[Answer]], str]
) -> Form | None:
    """A form that asks for several amounts, if they fit one.

    `lead` is the way to the first amount. One that leaves no choice gets no field.
    """
    asked = []
    for field in fields:
        if len(field.answers) > MOST_ANSWERS:
            return None
        if len(field.answers) == 1:
            lead += field.answers[0].tokens
        else:
            asked.append(replace(field, answers=[replace(a, tokens=lead + a.tokens) for a in field.answers]))
            lead = ()
    return Form(title, asked, replaces=True, objection=objection) if asked else None


def split(among: Squad, purpose: str, lead: str = "some", least: int = 1) -> Form | None:
    """The form for `units.pick`, behind the choice with the token `lead`."""
    kinds = [kind for kind in Unit if among[kind]]
    fewest = least if len(kinds) == 1 else 0
    fields = [
        Field(
            f"How many {kind.word}s {purpose}?",
            [
                Answer(kind.some(number), (kind.token(number),), usual=number == among[kind])
                for number in range(among[kind], fewest - 1, -1)
            ],
        )
        for kind in kinds
    ]

    def objection(picked: Sequence[Answer]) -> str:
        nobody = all(answer.tokens[-1] == kind.token(0) for answer, kind in zip(picked, kinds, strict=True))
        return "Pick at least one unit." if least and nobody else ""

    return form("Some", (lead,), fields, objection)
