from typing import Annotated

from bot.messages.controls import IN_KEY, Paged


class ShowRules(Paged, action="rules"):
    """The rules of a table, or else of a game."""

    table: int = 0
    game: Annotated[str, IN_KEY] = ""
