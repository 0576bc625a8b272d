from typing import Annotated

from bot.messages.controls import IN_PAGE, IN_REVISION, AtTable


class ShowReview(AtTable, action="review"):
    pass


class ShowMistake(AtTable, action="mistakes"):
    seat: int
    number: Annotated[int, IN_PAGE] = 0  # from 0, the costliest first


class ShowMoment(AtTable, action="moment"):
    moves: Annotated[int, IN_REVISION] = 0  # that have been made
    tag: Annotated[int, IN_PAGE] = 0  # keeps the ids of buttons to the same moment apart


class PlayOn(AtTable, action="playon"):
    moves: Annotated[int, IN_REVISION] = 0  # that have been made
    seat: int = 0
    has_seat: Annotated[bool, IN_PAGE] = False  # the seat has been chosen
