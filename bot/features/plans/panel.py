"""What a plan's panels have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, ui

from bot.features.plans.controls import Edit, editing
from bot.messages.post import Part
from bot.render.scenes import Scene
from engines.core.words import shorten, with_names
from engines.store.models.plan import PlannedMove, PlanStep
from engines.tables.plans.editing import PlanEditor

IN_A_LIST = 25


@dataclass(frozen=True, slots=True)
class Panel:
    parts: Sequence[Part]
    scene: Scene | None = None  # its picture follows the first part
    done: bool = False  # nothing is left unsaved, so it may lead on to another table


def unsaved(editor: PlanEditor) -> list[str]:
    return ["-# ✏️ Your plan is not saved yet."] if editor.plan.draft is not None else []


def save_button(editor: PlanEditor) -> list[ui.Button[Any]]:
    if editor.plan.draft is None:
        return []
    now = editor.to_move and editor.steps
    return [
        editing(editor, Edit.SAVE).button("Save and play now" if now else "Save plan", ButtonStyle.success)
    ]


def move_in_words(move: PlannedMove) -> str:
    if move.up_to:
        amount = f"{move.at_least}, or" if move.at_least else "the least,"
        return f"{move.words.rpartition(' › ')[0]} › Bid {amount} up to {move.path[-1]}"
    return ": ".join([move.words, *move.effects * (len(move.path) == 1)])


def step_in_words(editor: PlanEditor, step: PlanStep, longest: int) -> str:
    tries = ", else ".join(
        [*map(move_in_words, step.moves), *(["pass" if step.moves else "Pass"] if step.passes else [])]
    )
    return shorten(
        with_names(
            tries + (" for the rest of this phase" if step.repeats else ""), editor.sitting.table.names
        ),
        longest,
    )
