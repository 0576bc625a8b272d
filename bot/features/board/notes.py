"""What delivery remembers about a table's board, beside the `BoardMessage` itself."""

from typing import Annotated

from bot.delivery.notes import (
    IN_DIGEST,
    IN_REVISION,
    IN_SINCE,
    MessageNote,
    Note,
)
from engines.store.deliveries import DUE


class OldBoard(MessageNote, name="retired", each="message_id"):
    """An earlier board that still has its picture and buttons."""

    since: int = 0
    revision: int = 0


class Uncertain(Note, name="uncertain"):
    """A board is being posted here. If the note is found later, that board may have arrived without our knowing."""

    channel_id: int | None = None
    attempt: Annotated[int, IN_SINCE] = 0


class Relocations(Note, name="postings"):
    followed: Annotated[int, IN_REVISION] = 0  # how many of the table's moves to another channel


class Restores(Note, name="restores"):
    followed: Annotated[int, IN_SINCE] = 0  # how many restores from a backup


class Welcomed(Note, name="welcome"):
    pass


class ToldLast(Note, name="last"):
    """This seat has been told that all the others have chosen."""

    seat: Annotated[int, IN_SINCE]
    asked_at: Annotated[int, IN_REVISION]


class StoryTold(Note, name="story"):
    """So many pages have been posted of what happened after this revision, ahead of a board that is yet to come."""

    channel_id: int | None
    pages: Annotated[int, IN_SINCE]
    after: Annotated[int, IN_REVISION]


class RoundBoard(MessageNote, name="round"):
    """The board that was kept for the latest round that has one."""

    since: int = 0
    revision: int = 0
    number: Annotated[str, IN_DIGEST] = "0"

    @property
    def round(self) -> int:
        return int(self.number)


class HeldCall(Note, name=DUE):
    """This board made no sound for these seats, whose people were at the table. A sweep looks again in time."""

    message_id: int | None
    until: Annotated[int, IN_SINCE]  # on the wall clock
    revision: int
    seats: Annotated[str, IN_DIGEST]


class LateCall(MessageNote, name="late call", each="message_id"):
    """The ping that was held back. It is deleted once it has been answered."""

    revision: int = 0
    seats: Annotated[str, IN_DIGEST] = ""


class ResultShown(Note, name="result"):
    """The lobby's message tells how the game ended, as of this place and revision."""

    channel_id: int | None
    revision: int
