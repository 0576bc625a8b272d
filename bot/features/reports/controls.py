from typing import Annotated

from bot.messages.controls import IN_PAGE, Control


class ReportProblem(Control, action="report"):
    """Opens the pop-up. Without a table, the report is about the one that plays where it is clicked, if any."""

    table: int = 0


class SendReport(Control, action="sendreport"):
    """The pop-up, with the position as it was when that opened.

    The table is not in its usual slot, so the words are saved even if it can no longer be seen.
    """

    about: Annotated[int, IN_PAGE] = 0
    revision: int = 0
