"""What delivery remembers about a table: where its messages are, what they show, and what is still to be tidied.

Each kind of note is a class over the general-purpose columns of a stored `Delivery`. Features declare their own.
Stored notes must stay readable, so never change a note's `name`, or the column in which a field is stored.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from bot.typed_fields import StoredIn, TypedFields
from engines.store.deliveries import Delivery

IN_SINCE, IN_REVISION, IN_DIGEST = map(StoredIn, ("since", "revision", "digest"))
IN_NAME = StoredIn("suffix")  # for the field that tells apart the notes of one kind


class Note(TypedFields):
    """A table has one note of each kind; or, if the kind names a field as `each`, one for each value of that."""

    name: ClassVar[str]
    each: ClassVar[str]

    def __init_subclass__(cls, name: str = "", each: str = "") -> None:
        super().__init_subclass__()
        cls.name, cls.each = name, each

    @property
    def key(self) -> str:
        return f"{self.name} {getattr(self, self.each)}" if self.each else self.name

    def stored(self) -> Delivery:
        columns = self.to_slots()
        columns.pop(IN_NAME.slot, None)
        return Delivery(self.key, **columns)

    @classmethod
    def matches(cls, key: str) -> bool:
        return cls.name == (key.rpartition(" ")[0] if cls.each else key)

    @classmethod
    def among(cls, rows: Mapping[str, Delivery], which: int | None = None) -> Self | None:
        """The note of this kind among a table's stored rows. `which` is the value of its field `each`."""
        row = rows.get(cls.name if which is None else f"{cls.name} {which}")
        return cls.read(row) if row else None

    @classmethod
    def read(cls, row: Delivery) -> Self:
        suffix = int(row.audience.rpartition(" ")[2]) if cls.each else 0
        return cls.from_slots(vars(row) | {IN_NAME.slot: suffix})


class MessageNote(Note):
    channel_id: int | None = None
    message_id: int | None = None


class LobbyMessage(MessageNote, name="lobby"):
    revision: int = 0  # that it shows
    ending: Annotated[str, IN_DIGEST] = (
        ""  # once the lobby is over: the table's status, place and players that it shows
    )


class BoardMessage(MessageNote, name="board"):
    since: int = 0  # it tells what happened after this revision
    revision: int = 0  # that it shows
    digest: str = ""


class CallMessage(MessageNote, name="call", each="message_id"):
    """A ping that could not be turned into the board, and is still posted."""

    revision: int = 0
