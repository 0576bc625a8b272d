"""What each person has not seen yet, and the notifications that their phone would show."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

from simcord.backend.models import Message


@dataclass(frozen=True, slots=True)
class Notification:
    number: int
    user_id: int
    channel_id: int
    content: str  # as it was posted: a later edit does not change a notification


class Urgency(IntEnum):
    ORDINARY = 0
    PERSONAL = 1  # a ping or a direct message that made no sound
    NOTIFIED = 2


class Unread:
    def __init__(self) -> None:
        self._messages = defaultdict[tuple[int, int], dict[int, Urgency]](dict)  # by person and channel
        self._notifications = deque[Notification](maxlen=50)
        self._numbers = count(1)

    def add(self, user_id: int, message: Message, urgency: Urgency) -> None:
        self._messages[user_id, message.channel_id][message.id] = urgency
        if urgency is Urgency.NOTIFIED:
            self._notifications.append(
                Notification(next(self._numbers), user_id, message.channel_id, message.content)
            )

    def mark_read(self, user_id: int, channel_id: int, message_ids: Iterable[int] | None = None) -> bool:
        """Marks these messages as read, or the whole channel. Returns whether any was unread."""
        unread = self._messages[user_id, channel_id]
        read = unread.keys() & (unread if message_ids is None else message_ids)
        for message_id in read:
            del unread[message_id]
        return bool(read)

    def any_in(self, user_id: int, channel_id: int) -> bool:
        return bool(self._messages[user_id, channel_id])

    def badge(self, user_id: int, channel_id: int) -> int:
        """The number of unread pings and direct messages."""
        return sum(urgency >= Urgency.PERSONAL for urgency in self._messages[user_id, channel_id].values())

    def is_called(self, user_id: int) -> bool:
        """Whether the person has had a notification that they have not followed."""
        own = (messages for (person, _), messages in self._messages.items() if person == user_id)
        return any(Urgency.NOTIFIED in messages.values() for messages in own)

    @property
    def latest(self) -> int:
        """The number of the latest notification."""
        return self._notifications[-1].number if self._notifications else 0

    def notifications(self, user_id: int, after: int) -> list[Notification]:
        return [each for each in self._notifications if each.user_id == user_id and each.number > after]
