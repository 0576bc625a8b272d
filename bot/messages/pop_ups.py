"""Pop-ups that ask about anything but a move."""

from collections.abc import Collection, Sequence
from typing import Any

from discord import SelectOption, ui

from bot.messages.controls import Control
from engines.core.setup import Value
from engines.core.words import shorten


def choice(
    custom_id: str, values: Sequence[Value], chosen: Collection[str], *, several: bool = False
) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=shorten(v.label, 100),
            value=v.key,
            description=shorten(v.detail, 100) or None,
            default=v.key in chosen,
        )
        for v in values[:25]
    ]
    return ui.Select(custom_id=custom_id, options=options, max_values=len(options) if several else 1)


def table_sizes(most: int) -> list[Value]:
    return [Value(str(players), f"{players} players") for players in range(2, most + 1)]


def pop_up(title: str, control: Control, *fields: tuple[str, str, ui.Item[Any]]) -> ui.Modal:
    """A pop-up of these fields, each of which has a label, a line of explanation, and its input."""
    modal = ui.Modal(title=shorten(title, 45), custom_id=str(control))
    for label, explanation, component in fields:
        modal.add_item(ui.Label(text=label, description=explanation or None, component=component))
    # Its answer is routed by custom id. A stopped one is not kept in memory.
    modal.stop()
    return modal
