"""Messages that are posted once, away from a table, when it opens or ends."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.delivery import codes, patience
from bot.delivery.retries import EXPECTED
from engines.club.service import Club, TableEventKind, TryLater
from engines.store.models.table import Table

log = logging.getLogger(__name__)

_SECONDS = 10  # after which a slow announcement is left to finish by itself


class Announcements:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._announcers: dict[TableEventKind, Callable[[Table], Coroutine[Any, Any, None]]] = {}

    def add(self, event: TableEventKind, announce: Callable[[Table], Coroutine[Any, Any, None]]) -> None:
        self._announcers[event] = announce

    async def post_new(self) -> None:
        async with self._club.tables.peers.lock("announcements"):
            await self._club.follow("announcements", list(self._announcers), self._post)

    async def _post(self, event: TableEventKind, table: Table) -> None:
        """An announcement that Discord refuses is dropped. If Discord fails, it is tried again later."""
        try:
            await patience.within(_SECONDS, self._announcers[event](table))
        except EXPECTED as error:
            log.warning("Table %s could not be announced: %s", table.id, error)
            if not codes.is_refusal(error):
                raise TryLater from error
