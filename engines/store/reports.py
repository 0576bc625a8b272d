"""The problems that players have reported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engines.store.database import Store

_COLUMNS = "id, guild_id, table_id, revision, user_id, at, words"
_TIMES_SINCE = "SELECT at FROM reports WHERE user_id = ? AND at > ? ORDER BY at"


@dataclass(frozen=True, slots=True)
class Report:
    id: int
    guild_id: int  # or `DIRECT`, outside the bot's servers
    table_id: int | None
    revision: int | None  # of that table. Its log up to there is the position
    user_id: int
    at: float  # on the wall clock
    words: str

    @property
    def reference(self) -> str:
        return f"R{self.id}"


class ReportStore(Store):
    async def add(
        self, report: Report, since: float, check: Callable[[Sequence[float], float], None]
    ) -> Report:
        """Stores the report, and returns it with its id.

        First `check` may refuse it, given its person's `times_since`. None of their other reports comes between.
        """
        async with self._database.transaction(f"reports {report.user_id}") as connection:
            check(
                [at for (at,) in await connection.execute_fetchall(_TIMES_SINCE, (report.user_id, since))],
                since,
            )
            [(report_id,)] = await connection.execute_fetchall(
                "INSERT INTO reports (guild_id, table_id, revision, user_id, at, words)"
                " VALUES (?, (SELECT id FROM tables WHERE id = ?), ?, ?, ?, ?) RETURNING id",
                (report.guild_id, report.table_id, report.revision, report.user_id, report.at, report.words),
            )
        return replace(report, id=report_id)

    async def times_since(self, user_id: int, since: float) -> list[float]:
        return await self._database.column(_TIMES_SINCE, user_id, since)

    async def get(self, report_id: int) -> Report | None:
        rows = await self._database.rows(f"SELECT {_COLUMNS} FROM reports WHERE id = ?", report_id)
        return next((Report(*row) for row in rows), None)

    async def all(self) -> list[Report]:
        """The oldest first."""
        return [
            Report(*row) for row in await self._database.rows(f"SELECT {_COLUMNS} FROM reports ORDER BY id")
        ]

    async def made_until(self, wall: float) -> list[int]:
        return await self._database.column("SELECT id FROM reports WHERE at <= ?", wall)

    async def delete(self, *report_ids: int) -> None:
        await self._database.commit(("DELETE FROM reports WHERE id = ?", [(n,) for n in report_ids]))
