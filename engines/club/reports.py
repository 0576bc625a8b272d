"""Reporting a problem to the host: a player's words, and the position that they are about."""

import logging
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from engines.club import own_words
from engines.core.errors import Refusal
from engines.core.messages import Duration, Message, Plural
from engines.core.words import shorten
from engines.store.reports import Report as Report
from engines.store.reports import ReportStore
from engines.tables.records import record
from engines.tables.records.record import GameRecord
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY, HOUR, MINUTE

_log = logging.getLogger(__name__)

LONGEST = 1000  # characters
MOST_A_DAY = 5  # from one person, in all servers together
DAYS_KEPT = 90
_REFERENCE = re.compile("R?([0-9]{1,15})", re.IGNORECASE)


def _check_limit(times: Sequence[float], since: float) -> None:
    """Refuses a person whose reports in the last day, which began at `since`, were made at these times."""
    if len(times) < MOST_A_DAY:
        return
    wait = times[-MOST_A_DAY] - since
    unit = HOUR if wait > HOUR else MINUTE
    raise Refusal(
        Plural(
            "You can send {n} report a day. Try again in {time}.",
            "You can send {n} reports a day. Try again in {time}.",
            MOST_A_DAY,
            time=Duration(unit * math.ceil(wait / unit)),
        )
    )


@dataclass
class Reports:
    _tables: Tables
    _store: ReportStore

    async def check_limit(self, user_id: int) -> None:
        """Refuses someone who may not report just now."""
        since = self._tables.clock.wall() - DAY
        _check_limit(await self._store.times_since(user_id, since), since)

    async def add(
        self,
        user_id: int,
        guild_id: int,
        typed: str,
        table_id: int | None = None,
        revision: int | None = None,
    ) -> Report:
        """Saves a report. It runs no rules, so it works at a table where those fail."""
        if not (words := own_words.tidy(typed, LONGEST)):
            raise Refusal(Message("A report needs some words on what went wrong."))
        now = self._tables.clock.wall()
        report = Report(0, guild_id, table_id, revision, user_id, now, words)
        report = await self._store.add(report, now - DAY, _check_limit)
        _log.warning(
            "A player has reported a problem. Read it with: tablekeeper reports %s", report.reference
        )
        return report

    async def all(self) -> list[Report]:
        return await self._store.all()

    async def find(self, reference: str) -> Report:
        number = _REFERENCE.fullmatch(reference.strip())
        if number is None or (report := await self._store.get(int(number[1]))) is None:
            raise Refusal(Message("There is no report “{reference}”.", reference=shorten(reference, 40)))
        return report

    async def record(self, report: Report) -> GameRecord:
        """The game up to the report. It holds every secret, so it is for the host alone."""
        if report.table_id is None or report.revision is None:
            raise Refusal(
                Message("{report} is about no table, so it has no record.", report=report.reference)
            )
        directory = self._tables.directory
        table = await directory.get(report.table_id)
        if not (log := await directory.log(table, until=report.revision)):
            raise Refusal(Message("{report} is about a lobby, so it has no record.", report=report.reference))
        return record.of_log(table, log, await directory.pack_text(table)).among(self._tables.games)

    async def delete(self, report: Report) -> None:
        await self._store.delete(report.id)

    async def delete_overdue(self) -> None:
        await self._store.delete(*await self._store.made_until(self._tables.clock.wall() - DAYS_KEPT * DAY))
