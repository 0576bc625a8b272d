"""What a plan's panels have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.features.plans.controls import Edit, editing
from bot.messages.post import Part
from bot.messages.writer import MarkdownWriter
from bot.render.scenes import Scene
from engines.core.messages import Message, Text
from engines.core.words import shorten
from engines.store.models.plan import PlannedMove, PlanStep
from engines.tables.plans.editing import PlanEditor

IN_A_LIST = 25


@dataclass(frozen=True, slots=True)
class Panel:
    parts: Sequence[Part]
    done: bool = False  # nothing is left unsaved, so it may lead on to another table


@dataclass(frozen=True, slots=True)
class QuestionPanel:
    """A picture with a question under it, which is laid out once the picture's height is known."""

    above: str
    scene: Scene
    below: Callable[[int], list[Part]]  # is given its room, in pixels


AnyPanel = Panel | QuestionPanel


def save_button(say: MarkdownWriter, editor: PlanEditor) -> list[ui.Button[Any]]:
    if editor.plan.draft is None:
        return []
    label = Message("Save and play now") if editor.to_move and editor.steps else Message("Save plan")
    return [say.button(editing(editor, Edit.SAVE), label, ButtonStyle.success)]


def cut(say: MarkdownWriter, text: Text, longest: int) -> str:
    """The text in plain words, of at most so many characters."""
    return shorten(say.plain(text), longest)


def move_in_words(move: PlannedMove) -> Text:
    if move.up_to and not move.bid_on:
        return Message("{move} at most", move=move.words)
    if move.up_to:
        thing, most = move.bid_on, int(move.path[-1])
        if move.at_least:
            return Message(
                "{thing} › Bid {least}, or up to {most}", thing=thing, least=move.at_least, most=most
            )
        return Message("{thing} › Bid the least, up to {most}", thing=thing, most=most)
    if len(move.path) == 1 and move.effects:
        return Message("{choice}: {outcome}", choice=move.words, outcome=move.effects[0])
    return move.words


def step_in_words(step: PlanStep) -> Text:
    words, *fallbacks = [*map(move_in_words, step.moves)] or [Message("Pass")]
    for fallback in fallbacks:
        words = Message("{move}, else {fallback}", move=words, fallback=fallback)
    if step.moves and step.passes:
        words = Message("{move}, else pass", move=words)
    return Message("{move} for the rest of this phase", move=words) if step.repeats else words
