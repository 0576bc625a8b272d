"""Buttons that take their reader to another place in Discord."""

from typing import Any

from discord import ui

from bot.messages import text
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, Text
from engines.store.models.table import Table


def go_to_table(say: MarkdownWriter, table: Table, place: int | None, label: Text = "") -> ui.Button[Any]:
    """A button that opens the channel or thread in which the table plays."""
    return ui.Button(label=say.plain(label or Message("Go to the table")), url=text.link(table, place))
