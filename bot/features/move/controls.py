from typing import Annotated, TypeVar

from bot.messages.controls import IN_PAGE, IN_SEAT, AtTable, Paged

Q = TypeVar("Q", bound="AtQuestion")
ALL_LESSONS = 99  # as `lessons_read`, for someone who comes back to a question


class MyMove(AtTable, action="move"):
    in_place: Annotated[bool, IN_PAGE] = False  # the answer replaces the private panel that this is on
    lessons_read: Annotated[int, IN_SEAT] = 0


class Hint(AtTable, action="hint"):
    pass


class AtQuestion(AtTable, Paged):
    """A control of one question in the tree of choices, at the table or in a plan's copy of the game."""

    revision: int = 0  # of the table when the question was shown, or in a plan, of the plan
    seat: int = 0
    key: str = ""  # of the path to the question, or to the choice
    plan: str = ""  # in a plan: what the answer is to become

    def as_a(self, kind: type[Q]) -> Q:
        """Another kind of control for the same question."""
        return kind.from_slots(self.to_slots())


class Choose(AtQuestion, action="go"):
    pass


class ChooseFromList(AtQuestion, action="pick"):
    """One of a question's lists. Its page only keeps its id apart from those of the others."""


class Confirm(AtQuestion, action="sure"):
    """Plays a move in spite of its warning."""


class OpenForm(AtQuestion, action="form"):
    pass


class FillForm(AtQuestion, action="fill"):
    pass


class Explain(AtQuestion, action="why"):
    pass
