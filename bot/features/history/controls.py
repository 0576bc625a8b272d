from typing import Annotated

from bot.messages.controls import IN_KEY, Control, Paged


class AboutPlayer(Paged):
    subject: Annotated[str, IN_KEY]  # a person's id, a dash, and a game's key if only that game is wanted


class ShowHistory(AboutPlayer, action="history"):
    pass


class ShowRivals(AboutPlayer, action="rivals"):
    pass


class ShowPastGame(Control, action="past"):
    table_id: Annotated[str, IN_KEY] = ""  # without one, the control is a list of tables
