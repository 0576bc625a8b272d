"""Every change to a table: under its lock, checked, then committed in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache, partial
from weakref import WeakValueDictionary

from engines.core import snapshots
from engines.core.chance import FastChance, new_seed, seal
from engines.core.choices import Menu, Path
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.events import Event
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.walking import Step, random_move
from engines.core.words import with_names
from engines.games import GAMES
from engines.players import AGENTS, DEFAULT_AGENT
from engines.store.database import Database
from engines.store.records import Status, Table
from engines.store.tables import TableStore, hash_of
from engines.tables import lobby
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)


class Tables:
    def __init__(self, database: Database, games: Mapping[str, AnyGame] = GAMES) -> None:
        self.games = games
        self.store = TableStore(database)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def game(self, key: str) -> AnyGame:
        if key not in self.games:
            raise Refusal(f"I do not know the game “{key}”.")
        return self.games[key]

    async def create(
        self,
        game: AnyGame,
        *,
        guild_id: int,
        channel_id: int,
        user_id: int,
        name: str,
        players: int | None = None,
        computers: int = 0,
        upload: bytes | None = None,
    ) -> Table:
        capacity, pack_text = lobby.seats_for(game, players, computers), game.house_pack_text
        if game.upload and upload is not None:
            pack_text = await asyncio.to_thread(game.upload.added_to, pack_text, upload)
        table = Table(0, game.key, guild_id, channel_id, capacity, hash_of(pack_text), new_seed())
        lobby.join(table, user_id, name)
        for _ in range(computers):
            lobby.add_computer(table, user_id)
        await self.store.create(table, pack_text)
        return table

    async def get(self, table_id: int) -> Table:
        table = await self.store.get(table_id)
        if table is None:
            raise Refusal(f"There is no table {table_id}.")
        return table

    async def pack(self, table: Table) -> Pack:
        return _parse(self.games[table.game], await self.store.pack_text(table.pack_hash))

    async def open(self, table: Table) -> Sitting:
        """The game as of this copy of the table."""
        if table.status in (Status.LOBBY, Status.CANCELLED):
            raise Refusal(f"Table {table.id} has not started.")
        game, pack = self.games[table.game], await self.pack(table)
        return Sitting(table, game, pack, snapshots.load(game, pack, await self.store.snapshot(table)))

    async def events(self, table: Table, seat: int | None, after: int = 0) -> list[Event]:
        """What the seat, or a spectator, has been told."""
        entries = await self.store.log(table.id, after, table.revision)
        return [event for entry in entries for event in entry.events if event.reaches(seat)]

    async def change_lobby(self, table_id: int, change: Callable[[Table], None]) -> Table:
        """Applies one of the functions in `engines.tables.lobby`."""
        async with self._holding(table_id) as table:
            change(table)
            table.revision += 1
            await self.store.save(table)
            return table

    async def start(self, table_id: int, user_id: int) -> Sitting:
        async with self._holding(table_id) as table:
            game = self.games[table.game]
            lobby.check_start(table, game, user_id)
            sitting = Sitting.start(table, game, await self.pack(table))
            await self.store.save(table, sitting.played)
            return sitting

    async def submit(
        self,
        table_id: int,
        user_id: int,
        find: Callable[[Menu], Step],
        *,
        seat: int | None = None,
        revision: int | None = None,
        request_id: int | None = None,
    ) -> tuple[Sitting, Step]:
        """Lets `find` walk the person's menu. A whole move is played; a part of one changes nothing.

        A button passes the seat and the revision that it was made for. A request is played at most once.
        """
        async with self._holding(table_id) as table:
            if request_id is not None and await self.store.has_played(request_id):
                raise OutOfDate("That move has already been played.")
            sitting = await self.open(table)
            own = sitting.seat_of(user_id)
            menu = sitting.question(own, revision if seat in (None, own) else None)
            if seat not in (None, own):
                raise NotYourTurn("Those choices were another player's. These are yours.")
            step = find(menu)
            if step.whole:
                sitting.play(own, step, request_id)
                await self.store.save(table, sitting.played)
            return sitting, step

    async def resign(self, table_id: int, user_id: int) -> Sitting:
        async with self._holding(table_id) as table:
            sitting = await self.open(table)
            sitting.resign(sitting.seat_of(user_id))
            await self.store.save(table, sitting.played)
            return sitting

    async def play_computer(self, table_id: int) -> bool:
        """Lets one awaited computer seat move. False if there is none. The table is not locked while it thinks."""
        seen = await self.get(table_id)
        seat = next((n for n, seat in enumerate(seen.seats) if seat.awaited and not seat.person), None)
        if seat is None:
            return False
        path = await asyncio.to_thread(_think, await self.open(seen), seat)
        async with self._holding(table_id) as table:
            sitting = await self.open(table)
            try:
                menu = sitting.question(seat, seen.revision)
            except (NotYourTurn, OutOfDate):
                return True  # the game moved on meanwhile: the caller asks again
            sitting.play(seat, Step(menu).follow(path))
            await self.store.save(table, sitting.played)
        return True

    @asynccontextmanager
    async def _holding(self, table_id: int) -> AsyncIterator[Table]:
        """A fresh copy of the table, which nobody else changes meanwhile. Unsaved changes die with it."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            table = await self.get(table_id)
            try:
                yield table
            except Refusal as refusal:
                refusal.args = (with_names(str(refusal), table.names),)
                raise


@lru_cache(maxsize=32)
def _parse(game: AnyGame, text: str) -> Pack:
    pack: Pack = game.pack_type.parse(text)
    return pack


def _think(sitting: Sitting, seat: int) -> Path:
    table, menu = sitting.table, sitting.question(seat)
    # Derived from the secret, so that nobody can work out a computer's secret pick; hashed, so that the
    # computer learns nothing of what the table is about to draw.
    chance = FastChance(seal(table.seed + f"computer {table.revision}".encode()))
    player = AGENTS[table.seats[seat].agent or DEFAULT_AGENT]
    try:
        return player.choose(sitting.game, menu, partial(sitting.view, seat), chance).path
    except Exception:
        log.exception("The computer failed at table %s, and plays any legal move", table.id)
        return random_move(menu, chance).path
