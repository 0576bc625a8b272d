"""Puts the club together, and lets it follow what happens to tables."""

import logging
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from engines.club.activity import Activity
from engines.club.daily import Daily
from engines.club.departures import Departures
from engines.club.exclusions import Exclusions
from engines.club.leagues.service import Leagues
from engines.club.lobbies import Lobbies
from engines.club.private_notes import PrivateNotes
from engines.club.queue import Queue
from engines.club.reports import Reports
from engines.club.spectators import Spectators
from engines.core import incidents
from engines.store.activity import ActivityStore
from engines.store.alerts import AlertStore
from engines.store.dailies import DailyStore
from engines.store.database import Database, StoreTrouble
from engines.store.departures import DepartureStore
from engines.store.exclusions import ExclusionStore
from engines.store.leagues import LeagueStore
from engines.store.models.table import Table
from engines.store.personal import PersonalStore
from engines.store.private_notes import PrivateNoteStore
from engines.store.reports import ReportStore
from engines.store.spectators import SpectatorStore
from engines.store.table_events import TableEventKind as TableEventKind
from engines.store.table_events import TableEventStore
from engines.store.tickets import TicketStore
from engines.tables import uploaded_files
from engines.tables.service import Tables

_log = logging.getLogger(__name__)

_AT_A_TIME = 500
Follower = Callable[[TableEventKind, Table], Awaitable[None]]


class TryLater(Exception):
    """A follower cannot deal with an event just now, and is to be given it again."""


class Club:
    def __init__(self, tables: Tables, database: Database) -> None:
        self.tables = tables
        self.lobbies = Lobbies(tables, AlertStore(database))
        self.queue = Queue(tables, TicketStore(database))
        self.leagues = Leagues(tables, LeagueStore(database))
        self.daily = Daily(tables, DailyStore(database))
        self.exclusions = Exclusions(tables, ExclusionStore(database), self.queue, self.leagues)
        self.departures = Departures(DepartureStore(database), tables.clock)
        self.spectators = Spectators(tables, SpectatorStore(database))
        self.private_notes = PrivateNotes(tables, PrivateNoteStore(database))
        self.reports = Reports(tables, ReportStore(database))
        self.activity = Activity(tables, ActivityStore(database))
        self._personal = PersonalStore(database)
        self._events = TableEventStore(database)
        tables.privacy.on_forget += [self.queue.leave, self.lobbies.forget, self.leagues.forget]

    async def stored_about(self, user_id: int) -> dict[str, Any]:
        """Everything that is stored about the person, as plain data."""
        tables, uploads = self.tables, []
        for table in await tables.directory.tables_naming(user_id):
            if (
                uploaded_files.uploader(table) == user_id
                and (game := tables.games.get(table.game))
                and game.upload
            ):
                text = await tables.directory.pack_text(table)
                if entries := await tables.run_rules(table, uploaded_files.entries_of, game, text):
                    uploads.append({"table": table.id, game.upload.name: entries})
        return await self._personal.about(user_id) | {"uploads": uploads}

    async def follow(self, name: str, kinds: Collection[TableEventKind], follower: Follower) -> None:
        """Gives the follower of that name what it has not yet dealt with, in order, and each at least once.

        An event on which it fails for good is logged and passed over, so that it holds up no other.
        """
        for event in await self._events.new_to(name, kinds, _AT_A_TIME):
            try:
                if table := await self.tables.directory.table(event.table_id):
                    await follower(event.kind, table)
            except (TryLater, StoreTrouble):
                return
            except Exception as error:
                incidents.report(_log, f"Table {event.table_id} could not be followed ({name})", error)
            await self._events.dealt_with(name, event)

    async def record_results(self) -> None:
        """Records the results that a crash or an earlier release has left out."""

        async def record(_: TableEventKind, table: Table) -> None:
            await self.tables.finished.outcome(table.id)

        await self.follow("results", (TableEventKind.FINISHED, TableEventKind.VOIDED), record)
        await self.tables.scorekeeper.catch_up(self.tables.clock.wall())

    async def run_leagues(self) -> None:
        async def advance(_: TableEventKind, table: Table) -> None:
            if table.league is not None:
                await self.leagues.advance(table.league)

        await self.follow("leagues", (TableEventKind.FINISHED,), advance)
        await self.leagues.advance_due()
