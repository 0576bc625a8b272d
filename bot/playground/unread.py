"""What each person has not seen yet, and the notifications that their phone would show."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count


@dataclass(frozen=True, slots=True)
class Notification:
    number: int
    user_id: int
    channel_id: int
    message_id: int
    content: str  # as it was posted: a later edit does not change a notification


class Unread:
    def __init__(self) -> None:
        # By person and channel: each message's id, and whether it is a ping or a direct message.
        self._messages = defaultdict[tuple[int, int], dict[int, bool]](dict)
        self._notifications = deque[Notification](maxlen=50)
        self._numbers = count(1)

    def add(self, user_id: int, channel_id: int, message_id: int, *, personal: bool) -> None:
        self._messages[user_id, channel_id][message_id] = personal

    def notify(self, user_id: int, channel_id: int, message_id: int, content: str) -> None:
        self._notifications.append(
            Notification(next(self._numbers), user_id, channel_id, message_id, content)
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

    def badge(self, user_id: int, channel_id: int | None = None) -> int:
        """The number of unread pings and direct messages, in one channel or in all."""
        return sum(
            sum(messages.values())
            for (person, channel), messages in self._messages.items()
            if person == user_id and channel_id in (None, channel)
        )

    @property
    def latest(self) -> int:
        """The number of the latest notification."""
        return self._notifications[-1].number if self._notifications else 0

    def notifications(self, user_id: int, after: int) -> list[Notification]:
        return [each for each in self._notifications if each.user_id == user_id and each.number > after]
