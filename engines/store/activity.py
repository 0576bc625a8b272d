"""Queries for counting the games of one server, or of all."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from engines.store.backend import Row, placeholders
from engines.store.database import Store
from engines.store.models.results import Outcome
from engines.store.notes import NoteStore
from engines.store.table_events import TableEventKind

_PAGE = 500  # games in one read, so that other work gets its turn at the database
_SUMMED_UP = "summed up"


class EndedGame(NamedTuple):
    outcome: Outcome
    stopped: bool  # as `Table.stopped`


class Mark(NamedTuple):
    """How far the daily summaries have come."""

    midnight: int  # on the wall clock
    event_id: int


@dataclass(frozen=True, slots=True)
class _Ending:
    """The one field of a stored table that is needed here. Reading all of it would take far longer."""

    stopped: bool = False


_OUTCOME, _ENDING, _MARK = TypeAdapter(Outcome), TypeAdapter(_Ending), TypeAdapter(Mark)


class ActivityStore(Store):
    async def ended(self, since: float, until: float, guild_id: int | None = None) -> Iterator[EndedGame]:
        """The games that ended in that time, in one server or anywhere. Each is parsed when it is reached."""
        where, values = ("", ()) if guild_id is None else (" AND guild_id = ?", (guild_id,))
        ids = await self._database.column(
            f"SELECT table_id FROM results WHERE ended_at >= ? AND ended_at < ?{where}", since, until, *values
        )
        rows: list[Row] = []
        for start in range(0, len(ids), _PAGE):
            page = ids[start : start + _PAGE]
            rows += await self._database.rows(
                "SELECT results.body, tables.body FROM results JOIN tables ON id = table_id"
                f" WHERE table_id IN ({placeholders(page)})",
                *page,
            )
        return (
            EndedGame(_OUTCOME.validate_json(outcome), _ENDING.validate_json(table).stopped)
            for outcome, table in rows
        )

    async def last_event_id(self) -> int:
        [(last,)] = await self._database.rows("SELECT coalesce(max(id), 0) FROM happenings")
        return int(last)

    async def count_started(self, after: Mark, until: Mark) -> int:
        [(number,)] = await self._database.rows(
            "SELECT count(*) FROM happenings WHERE id > ? AND id <= ? AND kind = ?",
            after.event_id,
            until.event_id,
            TableEventKind.STARTED,
        )
        return int(number)

    async def mark(self) -> Mark | None:
        noted = await NoteStore(self._database).get(_SUMMED_UP)
        return _MARK.validate_json(noted) if noted else None

    async def set_mark(self, mark: Mark) -> None:
        await NoteStore(self._database).set(_SUMMED_UP, _MARK.dump_json(mark).decode())
