"""Loads games, packs and states, and runs a game's code off the event loop."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec, TypeVar

from engines.core import snapshots
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Listing, Message
from engines.core.packs import Pack
from engines.store.models.table import Status, Table
from engines.store.tables import TableStore
from engines.tables import packed_view
from engines.tables.play import undo
from engines.tables.play.sitting import Sitting
from engines.workers.fair_queue import Owner
from engines.workers.rules_threads import RulesThreads

P = ParamSpec("P")
T = TypeVar("T")
_ROLLBACK_SECONDS = 20  # a moderator may rewind a whole game


def _load(table: Table, game: AnyGame, pack_text: str, snapshot: str) -> Sitting:
    pack = packed_view.parsed(game, pack_text)
    return Sitting(table, game, pack, snapshots.load(game, pack, snapshot))


class Loader:
    def __init__(self, games: Mapping[str, AnyGame], store: TableStore) -> None:
        self.games, self._store, self._threads = games, store, RulesThreads()

    def game(self, key: str) -> AnyGame:
        if key not in self.games:
            raise Refusal(Message("I do not know the game “{game}”.", game=key))
        return self.games[key]

    async def check_games(self) -> None:
        """Refuses to go on without a game that has open tables, since their players could do nothing."""
        if missing := sorted(await self._store.open_games() - self.games.keys()):
            raise Refusal(
                Message(
                    "There are open tables of {games}, which this bot does not have. Install it again; "
                    "tablekeeper doctor says if it is broken. To remove a game, first let its tables end.",
                    games=Listing(missing),
                )
            )

    async def run_rules(
        self, table: Table | Owner, job: Callable[P, T], *arguments: P.args, **named: P.kwargs
    ) -> T:
        """Runs the job in a thread. All calls of a game's code go through here, so none holds up the event loop."""
        owner = table if isinstance(table, Owner) else table.work_owner
        return await self._threads.run(owner, partial(job, *arguments, **named))

    async def pack(self, table: Table) -> Pack:
        text = await self._store.pack_text(table.pack_hash)
        return await self.run_rules(table, packed_view.parsed, self.games[table.game], text)

    async def open(self, table: Table) -> Sitting:
        """The game as of this copy of the table."""
        if table.status in (Status.LOBBY, Status.CANCELLED):
            raise Refusal(Message("Table {table} has not started.", table=table.id))
        texts = await self._store.pack_text(table.pack_hash), await self._store.snapshot(table)
        sitting = await self.run_rules(table, _load, table, self.games[table.game], *texts)
        if sitting.over and table.result is None:
            table.result = await self.run_rules(table, sitting.result)
            await self._store.keep_result(table.id, table.result)
        return sitting

    async def plan_rollback(self, sitting: Sitting, target: int, *, rewind: bool = False) -> undo.Rollback:
        """Loads the log and the states since the target revision, for `undo.plan_rollback`."""
        table, played = sitting.table, sitting.played
        log = await self._store.log(table.id, target - 1, table.revision) + played.entries
        states = await self._store.snapshots(table.id, target) | played.snapshots
        job = partial(
            undo.plan_rollback,
            sitting.game,
            sitting.pack,
            len(table.seats),
            log,
            states,
            target,
            rewind=rewind,
        )
        return await self._threads.run(table.work_owner, job, _ROLLBACK_SECONDS)
