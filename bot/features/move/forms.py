"""A form as a list in its panel, or as a pop-up behind a button."""

from typing import Any

import discord
from discord import ui

from bot.features.move.controls import AtQuestion, FillForm
from bot.messages.direction import isolated
from engines.core.forms import Field, Form
from engines.core.orders import answer_key
from engines.core.words import shorten
from engines.core.writer import Writer

_LONGEST_TITLE, _LONGEST_OPTION, _MOST_IN_A_GROUP = 45, 100, 10


def is_inline(form: Form) -> bool:
    """Whether the form stands in the message. One field needs no pop-up, which would cover the picture."""
    return len(form.fields) == 1


def is_a_list(field: Field) -> bool:
    """Whether the field is a list in a pop-up. A few answers are all in view, and more have to be unfolded."""
    return not 2 <= len(field.answers) <= _MOST_IN_A_GROUP


def inline(say: Writer, form: Form, control: AtQuestion) -> ui.ActionRow[Any]:
    """A form's one field as a list. Nothing is picked beforehand, since a list does not send what it already shows."""
    return ui.ActionRow(_list(say, form.fields[0], str(control.as_a(FillForm)), preset=False))


def pop_up(say: Writer, form: Form, control: AtQuestion) -> ui.Modal:
    modal = ui.Modal(title=shorten(say(form.title), _LONGEST_TITLE), custom_id=str(control.as_a(FillForm)))
    for number, field in enumerate(form.fields):
        modal.add_item(
            ui.Label(
                text=shorten(say(field.label), _LONGEST_TITLE), component=_input(say, field, str(number))
            )
        )
    # Its answer is routed by custom id. A stopped one is not kept in memory.
    modal.stop()
    return modal


def _input(say: Writer, field: Field, custom_id: str) -> ui.Item[Any]:
    if is_a_list(field):
        return _list(say, field, custom_id, preset=True)
    options = _options(say, field, preset=True)
    if field.most == 1:
        radios = [discord.RadioGroupOption(**option) for option in options]
        return ui.RadioGroup(custom_id=custom_id, required=bool(field.least), options=radios)
    boxes = [discord.CheckboxGroupOption(**option) for option in options]
    return ui.CheckboxGroup(custom_id=custom_id, options=boxes, **_limits(field))


def _list(say: Writer, field: Field, custom_id: str, *, preset: bool) -> ui.Select[Any]:
    options = [discord.SelectOption(**option) for option in _options(say, field, preset=preset)]
    return ui.Select(
        custom_id=custom_id,
        placeholder=shorten(say(field.label), _LONGEST_OPTION),
        options=options,
        **_limits(field),
    )


def _limits(field: Field) -> dict[str, Any]:
    most = min(field.most, len(field.answers))
    return {"min_values": field.least, "max_values": most, "required": bool(field.least)}


def _options(say: Writer, field: Field, *, preset: bool) -> list[dict[str, Any]]:
    return [
        {
            "label": shorten(isolated(say(answer.label)), _LONGEST_OPTION),
            "value": answer_key(answer),
            "description": shorten(isolated(say(answer.detail)), _LONGEST_OPTION) or None,
            "default": preset and answer.usual,
        }
        for answer in field.answers
    ]
