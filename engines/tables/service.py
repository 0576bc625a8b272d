"""Every change to a table: under its lock, checked, then committed in one transaction."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from engines.core import incidents, snapshots
from engines.core.choices import Menu, Path
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.events import Event
from engines.core.game import AnyGame
from engines.core.orders import Order
from engines.core.packs import Pack
from engines.core.registry import Registry
from engines.core.walking import Step
from engines.core.words import count, listing, who, with_names
from engines.games import GAMES
from engines.store.database import Database, StoreTrouble
from engines.store.downtime import DowntimeStore
from engines.store.exclusions import ExclusionStore
from engines.store.inboxes import InboxStore
from engines.store.models import Kind, Motion, Person, Status, Table
from engines.store.names import NameStore
from engines.store.people import PeopleStore
from engines.store.restores import RestoreStore
from engines.store.results import Outcome, ResultStore
from engines.store.servers import ServerStore
from engines.store.tables import Extra, Played, TableStore
from engines.tables import (
    admission,
    bars,
    clock,
    forfeits,
    history,
    lobby,
    options,
    own_files,
    parcel,
    seats,
    thinking,
    voting,
)
from engines.tables.admission import Admission
from engines.tables.directory import Directory
from engines.tables.history import WayBack
from engines.tables.outcomes import Scorekeeper
from engines.tables.plans import playing
from engines.tables.plans.editing import Editor
from engines.tables.record import Record, of_table
from engines.tables.retrying import retried
from engines.tables.sitting import Sitting
from engines.tables.timekeeping import Clock
from engines.workers.fair_queue import Owner
from engines.workers.pool import Workers
from engines.workers.rules_threads import RulesThreads

_log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
_RECENT = 60
_WAY_BACK_SECONDS = 20  # a moderator may rewind a whole game


class _AsRead(NamedTuple):
    revision: int
    people: Collection[int]


def computers_due(table: Table) -> list[int]:
    """The seats for which the computer is to move.

    Computers do not play on by themselves at a table that every person has stepped away from.
    """
    going = table.people and not table.paused
    return [
        n
        for n, seat in enumerate(table.seats)
        if going and seat.awaited and (seat.overdue or not seat.person)
    ]


def _taking_back(seat: int, way: WayBack) -> str:
    later = f", and the {count(len(way.later), 'move')} after it" if way.later else ""
    return f"{who(seat)} takes back a move{later}."


def _worth_saving(table: Table) -> object:
    """What tells whether the table has changed: its revision and its plans.

    A change of plan leaves the revision alone, since buttons show that to everyone.
    """
    return table.revision, [seat.plan for seat in table.seats]


def _loaded(table: Table, game: AnyGame, pack_text: str, snapshot: str) -> Sitting:
    pack = parcel.parsed(game, pack_text)
    return Sitting(table, game, pack, snapshots.load(game, pack, snapshot))


class Tables:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame] = GAMES,
        wall: Callable[[], float] | None = None,
    ) -> None:
        self.games, self.peers = Registry(games), database.peers
        self.store, self.people, self.servers = (
            TableStore(database),
            PeopleStore(database),
            ServerStore(database),
        )
        self.names, self.inboxes = NameStore(database), InboxStore(database)
        self._results, self._restores = ResultStore(database), RestoreStore(database)
        self.directory = Directory(self.store, self.people, self.servers, self.names, self._results)
        self.admission = Admission(ExclusionStore(database))
        self.scorekeeper = Scorekeeper(self._results, self.store)
        self.on_change: list[Callable[[Table], None]] = []  # told of each new revision, once it is stored
        self.on_forget: list[Callable[[int], Awaitable[None]]] = []  # for whatever else keeps personal data
        self._as_read: dict[int, _AsRead] = {}  # of the tables whose lock is held
        self.clock = Clock(DowntimeStore(database), wall)
        self.workers = Workers()
        self._rules = RulesThreads()

    def game(self, key: str) -> AnyGame:
        if key not in self.games:
            raise Refusal(f"I do not know the game “{key}”.")
        return self.games[key]

    async def check_games(self) -> None:
        """Refuses to go on without a game that has open tables, since their players could do nothing."""
        if missing := sorted(await self.store.open_games() - self.games.keys()):
            raise Refusal(
                f"There are open tables of {listing(missing)}, which this bot does not have. Install it again; "
                "tablekeeper doctor says if it is broken. To remove a game, first let its tables end."
            )

    def server_lock(self, guild_id: int) -> asyncio.Lock:
        """The lock for what several tables of a server share. Take it after a table's lock, never before."""
        return self.peers.lock(f"server {guild_id}")

    async def get(self, table_id: int) -> Table:
        table = await self.store.get(table_id)
        if table is None:
            raise Refusal(f"There is no table {table_id}.")
        return table

    async def run_rules(
        self, table: Table | Owner, job: Callable[P, T], *arguments: P.args, **named: P.kwargs
    ) -> T:
        """Runs the job in a rules thread.

        Whatever calls a game's code goes through here, so that it cannot hold up the event loop.
        """
        owner = table if isinstance(table, Owner) else table.work_owner
        return await self._rules.run(owner, partial(job, *arguments, **named))

    async def pack(self, table: Table) -> Pack:
        text = await self.store.pack_text(table.pack_hash)
        return await self.run_rules(table, parcel.parsed, self.games[table.game], text)

    async def open(self, table: Table) -> Sitting:
        """The game as of this copy of the table."""
        if table.status in (Status.LOBBY, Status.CANCELLED):
            raise Refusal(f"Table {table.id} has not started.")
        texts = await self.store.pack_text(table.pack_hash), await self.store.snapshot(table)
        sitting = await self.run_rules(table, _loaded, table, self.games[table.game], *texts)
        if sitting.over and table.result is None:
            table.result = await self.run_rules(table, sitting.result)
            await self.store.keep_result(table.id, table.result)
        return sitting

    async def events(self, table: Table, seat: int | None, after: int = 0) -> list[Event]:
        """What the seat, or a spectator, has been told."""
        return history.told(await self.store.log(table.id, after, table.revision), seat)

    @asynccontextmanager
    async def locked(self, table_id: int) -> AsyncIterator[Table]:
        """A fresh copy of the table, which nobody else changes meanwhile. Unsaved changes die with it."""
        async with self.peers.lock(f"table {table_id}"):
            table = await self.get(table_id)
            self._as_read[table_id] = _AsRead(table.revision, admission.present(table))
            try:
                yield table
            except Refusal as refusal:
                refusal.args = (with_names(str(refusal), table.names),)
                raise
            finally:
                del self._as_read[table_id]

    async def add(self, table: Table, pack_text: str, played: Played | None = None, *also: Extra) -> None:
        """Stores a new table. `engines.tables.opening` makes them."""
        await self.admission.check(table)
        table.lost_time = self.clock.of(table.guild_id).lost_time()
        await self._schedule(table)
        await self.store.create(table, pack_text, played, *also)
        self._announce(table)

    async def save(self, table: Table, played: Played | None = None, *also: Extra) -> None:
        """Stores a table that is being held. Whatever follows from a change follows from this."""
        read = self._as_read[table.id]
        await self.admission.check(table, read.people)
        await self.store.save(table, played, *also)
        if table.revision != read.revision:
            self._announce(table)

    def _announce(self, table: Table) -> None:
        for listener in self.on_change:
            listener(table)

    async def outcome(self, table_id: int) -> Outcome:
        """A finished game's outcome. If a crash or an earlier release has left it unrecorded, it is recorded now."""
        async with self.locked(table_id) as table:
            if table.status is not Status.FINISHED:
                raise Refusal(f"No game has finished at table {table_id}.")
            stored = await self._results.get(table_id)
            if stored and not (stored.rated and table.voided):
                return stored
            result = table.result or (await self.open(table)).result()
            return await self.scorekeeper.record(table, self.game(table.game), result)

    async def record(self, table_id: int) -> Record:
        table = await self.get(table_id)
        time = self.clock.of(table.guild_id)
        if table.daily and time.wall < time.moved(table.closes_at or 0, table.lost_time):
            raise Refusal(
                "That would give away today’s draws, so it comes when the daily challenge has closed."
            )
        log = await self.store.log(table.id, 0, table.revision)
        return of_table(table, log, await self.store.pack_text(table.pack_hash)).among(self.games)

    async def put_away(self, table: Table) -> None:
        """Drops all of a finished game's states but the last. Call it once the game has been shown."""
        if table.status is Status.FINISHED:
            await self.store.prune(table.id)

    @asynccontextmanager
    async def transaction(self, table_id: int, *also: Extra) -> AsyncIterator[Sitting]:
        """A running game, which is committed after the block if that changed it."""
        async with self.locked(table_id) as table:
            sitting, before = await self.open(table), _worth_saving(table)
            if sitting.over:
                raise OutOfDate("This game is over.")
            yield sitting
            await self._settle_vote(sitting)
            if _worth_saving(table) != before:
                await self._commit(sitting, *also)

    async def _settle_vote(self, sitting: Sitting) -> None:
        if (vote := sitting.table.vote) is None:
            return
        if vote.motion is Motion.UNDO and sitting.played.snapshots:
            voting.inform(sitting, await self.way_back(sitting, vote.target))
        if (target := voting.settle(sitting)) is not None:
            way = await self.way_back(sitting, target)
            await self.run_rules(
                sitting.table, sitting.go_back, way, f"All agree. {_taking_back(vote.by, way)}"
            )

    async def _play_plans(self, sitting: Sitting) -> None:
        """Plays the plans in the change that made them due, so nobody is called in between.

        Their failure does not undo the change.
        """
        while playing.due(sitting.table):
            fork = sitting.fork()
            try:
                while due := playing.due(fork.table):
                    await self.run_rules(fork.table, playing.play_next, fork, due[0])
            except Exception as error:
                incidents.report(_log, f"A plan at table {fork.table.id} failed", error)
                playing.stop(sitting.table, due[0], playing.FAILED)
            else:
                sitting.adopt(fork)
        playing.clear_away(sitting.table)

    async def settings_at(self, table: Table) -> dict[int, Person]:
        return await self.people.settings([s.user_id for s in table.seats if s.user_id is not None])

    async def _schedule(self, table: Table) -> None:
        people = await self.settings_at(table) if table.status is Status.RUNNING else None
        clock.schedule(table, self.clock.of(table.guild_id), people)

    async def _commit(self, sitting: Sitting, *also: Extra) -> None:
        await self._play_plans(sitting)
        table = sitting.table
        await self._schedule(table)
        table.ended_at = self.clock.wall() if sitting.over else None
        await self.save(table, sitting.played, *also)
        if sitting.over:
            with suppress(StoreTrouble):  # the move stands, and whoever next asks for the outcome records it
                await self.scorekeeper.record(table, sitting.game, sitting.result())

    @retried
    async def change_lobby(self, table_id: int, change: Callable[[Table], None], *also: Extra) -> Table:
        """Applies a function of `lobby` or `invitations`."""
        async with self.locked(table_id) as table:
            lobby.check_open(table)
            await self.run_rules(table, change, table)
            table.revision += 1
            if lobby.starts_itself(table):
                return (await self._start(table, *also)).table
            await self._schedule(table)
            await self.save(table, None, *also)
            return table

    @retried
    async def rename(self, table_id: int, user_id: int, name: str) -> None:
        """Changes the person's name at the table.

        A lobby shows it at once. A game's revision stays, so its next board is the first to show it.
        """
        async with self.locked(table_id) as table:
            if (seat := table.seat_of(user_id)) is not None:
                table.seats[seat].name = lobby.tidy_name(name)
                table.revision += table.status is Status.LOBBY
                await self.save(table)

    @retried
    async def start(self, table_id: int, user_id: int) -> Sitting:
        async with self.locked(table_id) as table:
            lobby.check_start(table, self.games[table.game], user_id)
            return await self._start(table)

    async def _start(self, table: Table, *also: Extra) -> Sitting:
        game = self.games[table.game]
        sitting = await self.run_rules(table, Sitting.start, table, game, await self.pack(table))
        await self._commit(sitting, *also)
        return sitting

    @retried
    async def submit(
        self,
        table_id: int,
        user_id: int,
        find: Callable[[Menu], Step | Order],
        *,
        seat: int | None = None,
        revision: int | None = None,
        request_id: int | None = None,
    ) -> tuple[Sitting, Step]:
        """Lets `find` walk the person's menu. A whole move is played; a part of one changes nothing.

        A button passes the seat and the revision that it was made for. A request is played at most once.
        """

        def walk(sitting: Sitting) -> Step:
            own = sitting.seat_of(user_id)
            sitting.check_running()
            menu = sitting.question(own, revision if seat in (None, own) else None)
            if seat not in (None, own):
                raise NotYourTurn("Those choices were another player's. These are yours.")
            order = found if isinstance(found := find(menu), Order) else Order(found)
            if order.first.whole:
                sitting.play_order(own, order)
            return order.first

        async with self.transaction(table_id) as sitting:
            await self._claim(sitting, request_id)
            step = await self.run_rules(sitting.table, walk, sitting)
        return sitting, step

    async def _claim(self, sitting: Sitting, request_id: int | None) -> None:
        if request_id is not None and await self.store.has_played(request_id):
            raise OutOfDate("That move has already been played.")
        sitting.played.request_id = request_id

    @retried
    async def act(
        self, table_id: int, user_id: int, deed: Callable[[Sitting, int], None], *, away: bool = False
    ) -> Sitting:
        """Applies a function of `voting` or `seats` for the person's seat."""
        async with self.transaction(table_id) as sitting:
            await self.run_rules(sitting.table, deed, sitting, sitting.seat_of(user_id, away=away))
        return sitting

    @retried
    async def plan(self, table_id: int, user_id: int, edit: Callable[[Editor], T]) -> tuple[Sitting, T]:
        """Lets `edit` see or change the person's plan. One that it saves on their turn is played at once."""
        async with self.transaction(table_id) as sitting:
            seat = sitting.seat_of(user_id)
            found = await self.run_rules(sitting.table, lambda: edit(Editor(sitting, seat)))
        return sitting, found

    async def resign(self, table_id: int, user_id: int) -> Sitting:
        return await self.act(table_id, user_id, Sitting.resign, away=True)

    @retried
    async def undo(
        self, table_id: int, user_id: int, *, revision: int | None = None, request_id: int | None = None
    ) -> Sitting:
        """Takes back the person's last move if that is free, and otherwise asks the others.

        A button passes its revision, so that a double click takes back one move and not two.
        """
        async with self.transaction(table_id) as sitting:
            await self._claim(sitting, request_id)
            seat, log = sitting.seat_of(user_id), await self.store.log(table_id, 0, sitting.table.revision)
            sitting.check_running()
            sitting.check_unaided("undo")
            if revision is not None and any(e.kind is Kind.UNDO and e.revision > revision for e in log):
                raise OutOfDate("A move has just been taken back. For another, use the new board's button.")
            way = await self.way_back(sitting, history.before_last_move(log, seat))
            if way.is_free_for(seat) or (sitting.table.people == [seat] and not forfeits.away(sitting.table)):
                await self.run_rules(sitting.table, sitting.go_back, way, _taking_back(seat, way))
            else:
                voting.propose(sitting, seat, Motion.UNDO, way.target)
                voting.inform(sitting, way)
        return sitting

    async def way_back(self, sitting: Sitting, target: int, *, rewind: bool = False) -> WayBack:
        table, played = sitting.table, sitting.played
        log = await self.store.log(table.id, target - 1, table.revision) + played.entries
        states = await self.store.snapshots(table.id, target) | played.snapshots
        job = partial(
            history.way_back, sitting.game, sitting.pack, len(table.seats), log, states, target, rewind=rewind
        )
        return await self._rules.run(table.work_owner, job, _WAY_BACK_SECONDS)

    async def liked_moves(
        self, sitting: Sitting, seat: int, agent: str, *, ideas: bool = False
    ) -> list[Path]:
        """The moves that the agent likes for the seat, the best first. `ideas` is for a hint."""
        pack_text = await self.store.pack_text(sitting.table.pack_hash)
        return await thinking.liked_moves(
            self.workers, sitting, pack_text, seat, agent, ideas=ideas, rules=self._rules
        )

    async def news(self, table: Table, seat: int, audience: int | None) -> list[Event]:
        """What has happened since the seat last moved, up to a few rounds of it."""
        log = await self.store.log(table.id, max(0, table.revision - _RECENT), table.revision)
        return history.news(log, seat, audience, self.games[table.game].aim)

    @retried
    async def play_computer(self, table_id: int) -> bool:
        """Lets the computer make one decision. False if it has none. The table is not locked while it thinks."""
        seen = await self.get(table_id)
        if not (due := computers_due(seen)):
            return False
        seat = due[0]
        agent = seen.seats[seat].agent or options.LEVEL.value(None).key
        [path, *_] = await self.liked_moves(await self.open(seen), seat, agent)
        try:
            async with self.transaction(table_id) as sitting:
                if seat in computers_due(sitting.table):
                    await self.run_rules(seen, thinking.play, sitting, seat, seen.revision, path)
        except Refusal:
            if (await self.get(table_id)).revision == seen.revision:
                raise
        return True  # if the game moved on meanwhile, the caller asks again

    @retried
    async def note_shown(self, table_id: int, *, shown: bool) -> None:
        """Stops the table's clocks while its board cannot be posted, and starts them again once it has been."""
        async with self.locked(table_id) as table:
            if table.status is Status.RUNNING and table.unshown == shown:
                table.unshown = not shown
                await self._schedule(table)
                await self.save(table)

    async def set_person(self, user_id: int, person: Person) -> None:
        """Stores the person's settings. Their tables' clocks take note at once, and their inbox with the next sweep."""
        await self.people.set(user_id, person)
        await self.store.wake_of_user(user_id)
        await self.inboxes.touch(user_id)
        for table in await self.store.of_user(user_id):
            if table.status is Status.RUNNING:
                await self.tick(table.id)

    @retried
    async def tick(self, table_id: int) -> None:
        """Does what the clock has made due at a table."""
        async with self.locked(table_id) as table:
            if table.wake_at is None or table.wake_at > self.clock.of(table.guild_id).now:
                return
            if table.status is Status.LOBBY:
                table.status, table.ending, table.wake_at = Status.CANCELLED, lobby.EXPIRED, None
                table.revision += 1
                await self.save(table)
                return
            sitting = await self.open(table)
            people = await self.settings_at(table)
            regulars = await self.inboxes.regulars(people, self.clock.wall())
            await self.run_rules(table, clock.tick, sitting, self.clock.of(table.guild_id), people, regulars)
            await self._commit(sitting)

    async def forget(self, user_id: int) -> None:
        """Removes a person from everything stored, also if an earlier backup is restored."""
        await self._restores.note_forgotten(bars.new_mark(user_id), self.clock.wall())
        await self.erase(user_id)

    async def erase(self, user_id: int) -> None:
        """Removes a person from the database. A table in direct messages goes whole: its channel is theirs."""
        for forget in self.on_forget:
            await forget(user_id)
        for table_id in await self.store.naming(user_id):
            await self._forget_file_at(table_id, user_id)
            await self._forget_at(table_id, user_id)
        await self.store.forget_hands(user_id)
        await self.admission.forget(user_id)
        await self.people.forget(user_id)

    @retried
    async def _forget_file_at(self, table_id: int, user_id: int) -> None:
        async with self.locked(table_id) as table:
            if table.direct or own_files.uploader(table) != user_id or table.game not in self.games:
                return
            stored = await self.store.pack_text(table.pack_hash), await self.directory.log(table)
            sitting = await self.open(table) if table.status is Status.RUNNING else None
            rewritten = await self.run_rules(
                table, own_files.take_out_names, table, self.games[table.game], *stored
            )
            if rewritten and sitting:
                sitting.note(own_files.UNNAMED)
            elif rewritten and table.status is Status.LOBBY:
                table.revision += 1
            await self.save(table, sitting.played if sitting else None, *filter(None, [rewritten]))

    @retried
    async def _forget_at(self, table_id: int, user_id: int) -> None:
        async with self.locked(table_id) as table:
            if table.direct:
                await self.store.delete(table)
                return
            await self.scorekeeper.forget(table_id, user_id)
            sitting = await self.open(table) if table.status is Status.RUNNING else None
            await self.run_rules(table, seats.forget, table, sitting, user_id)
            if sitting:
                await self._settle_vote(sitting)
                await self._commit(sitting)
            else:
                await self._schedule(table)
                await self.save(table)
