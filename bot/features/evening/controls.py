from typing import Annotated

from bot.messages.controls import IN_PAGE, AtTable


class AskForTime(AtTable, action="asktime"):
    pass


class SetTime(AtTable, action="settime"):
    pass


class CheckIn(AtTable, action="checkin"):
    off_lobby: Annotated[bool, IN_PAGE] = False  # it stands on another message, so its click needs an answer
