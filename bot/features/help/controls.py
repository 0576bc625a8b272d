from typing import Annotated

from bot.messages.controls import IN_KEY, IN_REVISION, IN_SEAT, Control, Paged


class ShowRules(Paged, action="rules"):
    """The rules of a table, or else of a game."""

    table: int = 0
    game: Annotated[str, IN_KEY] = ""


class ChooseGame(Paged, action="choose"):
    """Opens the chooser privately."""

    learning: Annotated[bool, IN_REVISION] = False  # it was opened by Learn, and not by Play
    in_help: Annotated[bool, IN_SEAT] = False  # it has the other buttons of `/help`


class ShowGame(Control, action="game"):
    """One game of the chooser. The other fields are those of the `ChooseGame` that leads back."""

    game: Annotated[str, IN_KEY]
    learning: Annotated[bool, IN_REVISION] = False
    in_help: Annotated[bool, IN_SEAT] = False


class ShowCommands(Control, action="commands"):
    pass
