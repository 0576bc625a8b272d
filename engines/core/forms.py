"""Shortcuts and forms, which make several choices at once. They hold paths, so the tree decides what is legal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engines.core.messages import Text

Tokens = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Shortcut:
    """One button for several choices in a row, from its menu onward."""

    label: Text
    tokens: Tokens
    outcome: Text = ""


@dataclass(frozen=True, slots=True)
class Answer:
    """One value of a field. Without tokens it adds nothing, as for "None"."""

    label: Text
    tokens: Tokens = ()
    detail: Text = ""
    usual: bool = False  # picked when a pop-up opens
    more: tuple[Tokens, ...] = ()  # in a separate form: further moves that this one answer makes


@dataclass(frozen=True, slots=True)
class Field:
    """One question of a form. It has at most 25 answers, no two with the same tokens."""

    label: Text
    answers: Sequence[Answer]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class Form:
    """Several choices made at once, in a list or a pop-up. It has up to five fields.

    The tokens of the picked answers, in the form's order, make one path from its menu onward. In a `separate`
    form each answer is a move of its own: the first from the form's menu, and the others from the start of
    the decisions that follow it.
    """

    title: Text
    fields: Sequence[Field]
    separate: bool = False
    again: Tokens = ()  # what the later moves of a separate form begin with
    closing: Tokens = ()  # a last move, such as "done", played if the next decision offers it
    replaces: bool = False  # the choices that its answers begin with get no buttons of their own
    objection: Callable[[Sequence[Answer]], Text] | None = None  # why these answers do not go together
    any_order: bool = False  # the moves of different fields have the same effect in any order
