"""Asking before something that cannot be taken back."""

from discord import ButtonStyle

from bot.messages.controls import Control
from bot.messages.post import Post, rows
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, Text


class Cancel(Control, action="cancel"):
    pass


def confirmation(
    say: MarkdownWriter, question: Text, label: Text, control: Control, cancel: Text = ""
) -> Post:
    go_on = say.button(control, label, ButtonStyle.danger)
    return Post([say(question), *rows(go_on, say.button(Cancel(), cancel or Message("Cancel")))])
