"""What a plan's controls say in their ids. In place of a revision, each has the plan's stamp."""

from enum import StrEnum
from typing import NamedTuple

from bot.panels.controls import Action, Control
from engines.core.errors import OutOfDate
from engines.tables.plans.editing import Editor


class Edit(StrEnum):
    SHOW = "show"
    GO_ON = "more"
    SAVE = "save"
    DISCARD = "discard"
    DROP = "drop"
    CAUTION = "caution"
    PASS_PHASE = "phase"
    # Of one step, whose number is picked from a list, or else is the page:
    STEP = "step"
    FALLBACK = "else"
    AGAIN = "again"
    UP_TO = "upto"
    PASS = "pass"
    REPEAT = "repeat"
    REMOVE = "remove"


class Aim(NamedTuple):
    """What the answer to a question is to become: a new step, or else a step's fallback or its new move."""

    step: int | None = None
    replaces: bool = False

    @classmethod
    def of(cls, control: Control) -> "Aim":
        return cls(int(control.plan[1:]), control.plan[0] == "r") if control.plan[1:] else cls()

    def __str__(self) -> str:
        return "n" if self.step is None else f"{'r' if self.replaces else 'f'}{self.step}"


def asking(editor: Editor, aim: Aim) -> Control:
    return Control(
        Action.CHOOSE, editor.sitting.table.id, editor.stamp(of_copy=True), editor.seat, plan=str(aim)
    )


def editing(editor: Editor, edit: Edit, number: int = 0) -> Control:
    stamp = editor.stamp(of_copy=edit is Edit.PASS_PHASE)
    return Control(Action.EDIT_PLAN, editor.sitting.table.id, stamp, editor.seat, number, edit)


def check_stamp(editor: Editor, control: Control) -> None:
    """Refuses a control that is out of date: what is planned must be what was shown."""
    if control.revision != editor.stamp(of_copy=bool(control.plan) or control.key == Edit.PASS_PHASE):
        raise OutOfDate("The game or your plan has changed since that was shown. This is how it stands now.")
