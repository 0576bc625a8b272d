from typing import Annotated

from bot.messages.controls import IN_PAGE, Control


class SetTextFirst(Control, action="words"):
    on: Annotated[bool, IN_PAGE]


class SetWholeTable(Control, action="whole"):
    on: Annotated[bool, IN_PAGE]


class SetHeadsUp(Control, action="headsup"):
    on: Annotated[bool, IN_PAGE]
