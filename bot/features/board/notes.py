"""What delivery remembers about a table's board, beside the `BoardMessage` itself."""

from typing import Annotated

from bot.delivery.notes import (
    IN_REVISION,
    IN_SINCE,
    MessageNote,
    Note,
)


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
