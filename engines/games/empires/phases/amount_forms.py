"""Several amounts, which the tree asks one after another, as one form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engines.core.forms import Answer, Field, Form, Tokens
from engines.core.messages import Message, Text
from engines.games.empires import words
from engines.games.empires.phases import picking
from engines.games.empires.units import Squad, Unit

MOST_ANSWERS = 25  # in a field
_SOME = Message("Some")


def form(
    title: Text, lead: Tokens, fields: Sequence[Field], objection: Callable[[Sequence[Answer]], Text]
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


def split(among: Squad, lead: str = "some", least: int = 1, title: Text = _SOME) -> Form | None:
    """The form for `picking.pick`, behind the choice with the token `lead`."""
    kinds = [kind for kind in Unit if among[kind]]
    fewest = least if len(kinds) == 1 else 0
    fields = [
        Field(
            picking.HOW_MANY[kind],
            [
                Answer(words.of_kind(kind, number), (kind.token(number),), usual=number == among[kind])
                for number in range(among[kind], fewest - 1, -1)
            ],
        )
        for kind in kinds
    ]

    def objection(picked: Sequence[Answer]) -> Text:
        nobody = all(answer.tokens[-1] == kind.token(0) for answer, kind in zip(picked, kinds, strict=True))
        return Message("Pick at least one unit.") if least and nobody else ""

    return form(title, (lead,), fields, objection)
