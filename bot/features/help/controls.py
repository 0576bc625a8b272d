from typing import Annotated

from bot.messages.controls import IN_KEY, IN_PAGE, Control, Paged


class ShowRules(Paged, action="rules"):
    """The rules of a table, or else of a game."""

    table: int = 0
    game: Annotated[str, IN_KEY] = ""


class ChooseGame(Control, action="choose"):
    """Opens the chooser privately."""

    learning: Annotated[bool, IN_PAGE] = False  # it was opened by Learn, and not by Play
