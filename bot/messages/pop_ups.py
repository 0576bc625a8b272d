"""Pop-ups that ask about anything but a move."""

from collections.abc import Collection, Sequence
from typing import Any

from discord import SelectOption, TextStyle, ui

from bot.messages.controls import Control
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Plural, Text
from engines.core.setup import Value
from engines.core.words import shorten


def _within(say: MarkdownWriter, text: Text, most: int) -> str:
    """The longest of the text's wordings that has at most so many characters, or else the shortest, cut."""
    wordings = say.plain.wordings(text)
    return shorten(next((words for words in wordings if len(words) <= most), wordings[-1]), most)


def choice(
    say: MarkdownWriter,
    custom_id: str,
    values: Sequence[Value],
    chosen: Collection[str],
    *,
    several: bool = False,
    placeholder: Text = "",
) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=_within(say, value.label, 100),
            value=value.key,
            description=_within(say, value.detail, 100) or None,
            default=value.key in chosen,
        )
        for value in values[:25]
    ]
    return ui.Select(
        custom_id=custom_id,
        options=options,
        max_values=len(options) if several else 1,
        placeholder=_within(say, placeholder, 150) or None,
    )


def paragraph(custom_id: str, longest: int, written: str = "", *, required: bool = True) -> ui.TextInput[Any]:
    """A field for several lines of a person's own words."""
    return ui.TextInput(
        custom_id=custom_id,
        style=TextStyle.paragraph,
        default=written or None,
        max_length=longest,
        required=required,
    )


def table_sizes(most: int) -> list[Value]:
    return [Value(str(n), Plural("{n} player", "{n} players", n)) for n in range(2, most + 1)]


def pop_up(
    say: MarkdownWriter, title: Text, control: Control, *fields: tuple[Text, Text, ui.Item[Any]]
) -> ui.Modal:
    """A pop-up of these fields, each of which has a label, a line of explanation, and its input."""
    modal = ui.Modal(title=_within(say, title, 45), custom_id=str(control))
    for label, explanation, component in fields:
        description = _within(say, explanation, 100) or None
        modal.add_item(ui.Label(text=_within(say, label, 45), description=description, component=component))
    # Its answer is routed by custom id. A stopped one is not kept in memory.
    modal.stop()
    return modal
