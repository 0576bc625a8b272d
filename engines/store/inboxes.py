"""What each person's inbox last showed, and when they last came. Times are on the wall clock."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from engines.store.backend import placeholders
from engines.store.database import Statement, Store

# Someone comes every day if they have come for this long, with no gap longer than that.
_A_DAY, _LONGEST_GAP = 18 * 3600, 32 * 3600


@dataclass(frozen=True, slots=True)
class InboxState:
    channel_id: int | None = None
    message_id: int | None = None
    replaced: tuple[int, ...] = ()  # earlier messages, still to be deleted
    words: str = ""  # a hash of the message
    closed: bool = False  # direct messages were refused
    called_at: float = 0
    digest_at: float = 0  # when the next daily digest is due
    told: tuple[str, ...] = ()  # the keys of what needs no further call
    stops: tuple[str, ...] = ()  # the decisions at which a plan has stopped
    running: tuple[int, ...] = ()
    ended: tuple[tuple[int, float], ...] = ()  # each table, and when it was first shown as over


@dataclass(frozen=True, slots=True)
class Inbox:
    user_id: int
    changes: int = 0
    seen_at: float = 0
    shown: InboxState = InboxState()
    settled: int = 0  # of the changes
    due_at: float | None = None

    def is_behind(self, now: float) -> bool:
        return self.settled < self.changes or (self.due_at is not None and self.due_at <= now)


_SHOWN = TypeAdapter(InboxState)


def touching(user_ids: Iterable[int]) -> Statement:
    return (
        "INSERT INTO inboxes (user_id) VALUES (?) ON CONFLICT (user_id) DO UPDATE SET changes = inboxes.changes + 1",
        [(user_id,) for user_id in sorted(user_ids)],  # in one order everywhere, or two could deadlock
    )


class InboxStore(Store):
    async def get(self, user_id: int) -> Inbox:
        query = "SELECT changes, seen_at, body, settled, due_at FROM inboxes WHERE user_id = ?"
        for changes, seen_at, body, settled, due_at in await self._database.rows(query, user_id):
            return Inbox(user_id, changes, seen_at, _SHOWN.validate_json(body), settled, due_at)
        return Inbox(user_id)

    async def touch(self, user_id: int) -> None:
        await self._database.commit(touching([user_id]))

    async def record(self, user_id: int, shown: InboxState) -> None:
        body = _SHOWN.dump_json(shown).decode()
        await self._database.write("UPDATE inboxes SET body = ? WHERE user_id = ?", body, user_id)

    async def reopen(self, user_id: int) -> None:
        """Notes that the person's direct messages have turned out to be open."""
        await self.record(user_id, replace((await self.get(user_id)).shown, closed=False))
        await self.touch(user_id)

    async def settle(self, inbox: Inbox, due_at: float | None) -> None:
        """Notes that the inbox shows all changes that this copy counts, and when it next needs an update."""
        await self._database.write(
            "UPDATE inboxes SET settled = ?, due_at = ?, body = ? WHERE user_id = ?",
            inbox.changes,
            due_at,
            _SHOWN.dump_json(inbox.shown).decode(),
            inbox.user_id,
        )

    async def settle_unchanged(self, inboxes: Iterable[Inbox]) -> None:
        """The same, for inboxes on which their changes had no effect."""
        counts = sorted((inbox.user_id, inbox.changes) for inbox in inboxes)
        await self._database.commit(
            ("UPDATE inboxes SET settled = ?2 WHERE user_id = ?1 AND settled < ?2 AND changes >= ?2", counts)
        )

    async def behind(self, now: float) -> list[int]:
        return await self._database.column(
            "SELECT user_id FROM inboxes WHERE settled < changes"
            " UNION SELECT user_id FROM inboxes WHERE due_at <= ?",
            now,
        )

    async def visit(self, seen_at: Mapping[int, float]) -> None:
        """Notes when these people were seen. Nothing is kept about someone who has no inbox."""
        await self._database.commit(
            (
                "UPDATE inboxes SET daily_since = CASE WHEN seen_at + ?2 < ?1 THEN ?1 ELSE daily_since END,"
                " seen_at = ?1 WHERE user_id = ?3",
                [(at, _LONGEST_GAP, user_id) for user_id, at in sorted(seen_at.items())],
            )
        )

    async def regulars(self, user_ids: Collection[int], now: float) -> dict[int, float]:
        """The people who come every day, each with the seconds for which that holds without another visit."""
        rows = await self._database.rows(
            "SELECT user_id, seen_at + ?1 - ?2 FROM inboxes WHERE seen_at + ?1 > ?2"
            f" AND seen_at - daily_since >= ?3 AND user_id IN ({placeholders(user_ids)})",
            _LONGEST_GAP,
            now,
            _A_DAY,
            *user_ids,
        )
        return {row[0]: row[1] for row in rows}
