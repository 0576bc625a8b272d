"""What a plan's controls say in their ids. In place of a revision, each has the plan's stamp."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from bot.features.move.controls import AtQuestion, Choose
from bot.messages.controls import IN_KEY, IN_PAGE, IN_REVISION, AtTable
from engines.core.errors import OutOfDate
from engines.core.messages import Message
from engines.tables.plans.editing import PlanEditor


class OpenPlan(AtTable, action="plan"):
    in_place: Annotated[bool, IN_PAGE] = False  # the answer replaces the private panel that this is on


class EditPlan(AtTable, action="edit"):
    stamp: Annotated[int, IN_REVISION]  # of the plan as it was shown
    seat: int
    step: Annotated[int, IN_PAGE]
    edit: Annotated[str, IN_KEY]  # an `Edit`


class Edit(StrEnum):
    SHOW = "show"
    GO_ON = "more"
    SAVE = "save"
    DISCARD = "discard"
    DROP = "drop"
    CAUTION = "caution"
    PASS_PHASE = "phase"
    # Of one step, whose number is picked from a list, or else is the control's:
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
    def of(cls, control: AtQuestion) -> "Aim":
        return cls(int(control.plan[1:]), control.plan[0] == "r") if control.plan[1:] else cls()

    def __str__(self) -> str:
        return "n" if self.step is None else f"{'r' if self.replaces else 'f'}{self.step}"


def asking(editor: PlanEditor, aim: Aim) -> Choose:
    return Choose(editor.sitting.table.id, editor.stamp(of_copy=True), editor.seat, plan=str(aim))


def editing(editor: PlanEditor, edit: Edit, number: int = 0) -> EditPlan:
    stamp = editor.stamp(of_copy=edit is Edit.PASS_PHASE)
    return EditPlan(editor.sitting.table.id, stamp, editor.seat, number, edit)


def check_stamp(editor: PlanEditor, stamp: int, *, of_copy: bool) -> None:
    """Refuses a control that is out of date: what is planned must be what was shown."""
    if stamp != editor.stamp(of_copy=of_copy):
        raise OutOfDate(
            Message("The game or your plan has changed since that was shown. This is how it stands now.")
        )
