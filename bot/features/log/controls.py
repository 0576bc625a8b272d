from typing import Annotated

from bot.messages.controls import IN_KEY, AtTable, Paged


class ShowLog(AtTable, Paged, action="log"):
    pass


class CatchUp(AtTable, Paged, action="since"):
    tag: Annotated[str, IN_KEY] = ""  # keeps the ids of two such buttons in one message apart
