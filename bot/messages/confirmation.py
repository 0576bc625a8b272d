"""Asking before something that cannot be taken back."""

from discord import ButtonStyle

from bot.messages.controls import Control
from bot.messages.post import Post, rows


class Cancel(Control, action="cancel"):
    pass


def confirmation(question: str, label: str, control: Control, cancel: str = "Cancel") -> Post:
    return Post([question, *rows(control.button(label, ButtonStyle.danger), Cancel().button(cancel))])
