"""What delivery remembers about a person's hand in their direct messages."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import Annotated, Any, Self

from bot.delivery.notes import (
    IN_DIGEST,
    IN_NAME,
    IN_SINCE,
    MessageNote,
    Note,
)
from engines.club import private_notes


class HandState(Enum):
    """Any state but the first is stored in place of the digest."""

    CURRENT = ""
    DMS_CLOSED_UNTOLD = "closed, not told"  # the table has yet to tell them so
    DMS_CLOSED = "closed"
    OVER = "over"  # its buttons are gone


class HandMessage(MessageNote, name="hand", each="user_id"):
    user_id: Annotated[int, IN_NAME] = 0
    since: int = 0  # it has the secret events after this revision
    revision: int = 0  # that it shows
    digest: str = ""
    state: Annotated[HandState, IN_DIGEST] = HandState.CURRENT

    def to_slots(self) -> dict[str, Any]:
        return super().to_slots() | {"digest": self.state.value or self.digest}

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> Self:
        state = next((each for each in HandState if each.value == slots["digest"]), HandState.CURRENT)
        digest = slots["digest"] if state is HandState.CURRENT else ""
        return replace(super().from_slots(slots), digest=digest, state=state)


class NotesChanged(Note, name=private_notes.CHANGES, each="seat"):
    """The seat's player has changed their private notes. The store writes this together with them."""

    seat: Annotated[int, IN_NAME]
    times: Annotated[int, IN_SINCE]


class OldHand(MessageNote, name="replaced", each="message_id"):
    """A hand that a newer one has replaced, and that is to be deleted."""
