"""The real bot on simcord. Whatever a person does there is timed, until the bot has nothing left to do about it."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any

from discord import ComponentType, InteractionType
from simcord import actors, interactions
from simcord.builders import ChannelHandle, RoleHandle

from bench.commands import crowded, names
from bench.commands.inputs import Played, Size, played
from bench.commands.sheet import NotDone, Sheet, Time, seconds_of_children
from bench.commands.simulation import Simulation
from bot.client import Tablekeeper, create_bot
from bot.features.move.controls import Explain
from bot.messages.controls import Control, CustomId
from bot.settings import Settings
from engines.core import snapshots
from engines.core.game import AnyGame
from engines.store.deliveries import Delivery, DeliveryStore
from engines.store.models.settings import AuditEntry
from engines.store.tables import TableStore
from engines.tables import options, server_packs
from engines.tables.packed_view import parsed
from engines.tables.play.sitting import Sitting
from engines.workers import pool, rules_threads
from tests.support.server import Server, Wall, answer, words

_PATIENCE = 300  # seconds, for the bot to finish one thing
_FOR_EVER = 10**9
_LISTS = {RoleHandle: ComponentType.role_select, ChannelHandle: ComponentType.channel_select}
Person = Any  # simcord's actor


class Stage:
    """Unless another is named, everything is done by `ann`, in `place`. In the largest server she has everything."""

    def __init__(self, server: Any, size: Size, sheet: Sheet) -> None:
        self.server, self.size, self._sheet = server, size, sheet
        self.bot: Tablekeeper = server.env.bot
        self.ann, self.moderator, self.place = server.ann, server.moderator(), server.channel
        self.people: dict[int, Person] = {self.ann.id: self.ann}
        self._part, self._note, self._timing = "", "", True
        self._numbers, self._panels = count(1), dict[tuple[int, int], Any]()

    def begin(self, part: str, note: str) -> None:
        """Starts a part. A small input stays small, since each part has a new person."""
        self._part, self._note, self.place = part, note, self.server.channel
        if self.size is Size.SMALL:
            self.ann = self.newcomer()

    def newcomer(self) -> Person:
        person = self.server.member(f"Member {next(self._numbers)}")
        self.people[person.id] = person
        return person

    def new_channel(self) -> Any:
        return self.server.guild.create_text_channel(f"games-{next(self._numbers)}")

    @contextmanager
    def untimed(self) -> Iterator[None]:
        before, self._timing = self._timing, False
        try:
            yield
        finally:
            self._timing = before

    async def slash(self, command: str, by: Person = None, /, **given: Any) -> Any:
        return await self._time(
            names.of_command(command), (by or self.ann).slash(self.place, command, **given)
        )

    async def suggest(
        self, command: str, option: str, typed: str, by: Person = None, /, **given: Any
    ) -> None:
        asking = (by or self.ann).autocomplete(self.place, command, option, typed, **given)
        await self._time(names.of_suggestions(command), asking)

    async def click(self, control: Control, by: Person = None, *, pick: Any = None, on: Any = None) -> Any:
        """Presses the control, or picks from it, as if it stood on a private panel or `on` that.

        `pick` is a value, a person, a role or a channel, or a list of one of those kinds.
        """
        by = by or self.ann
        data = dict[str, Any](custom_id=str(control), component_type=ComponentType.button.value)
        if pick:
            data |= self._picking(by, pick if isinstance(pick, list) else [pick])
        message = self.server.env.backend.get_message(self.place.id, (on or await self._panel(by)).id)
        return await self._time(self._name(control), actors._component_interaction(by, message, data))

    def _picking(self, by: Person, picks: list[Any]) -> dict[str, Any]:
        if isinstance(picks[0], str):
            return {"component_type": ComponentType.select.value, "values": picks}
        kind, resolved = _LISTS.get(type(picks[0]), ComponentType.user_select), dict[str, Any]()
        for each in picks:
            interactions.resolve_handle(by, each, resolved, channel_id=self.place.id)
        return {
            "component_type": kind.value,
            "values": [str(each.id) for each in picks],
            "resolved": resolved,
        }

    async def submit(self, control: Control, picks: Sequence[Sequence[str]], by: Person = None) -> None:
        """Sends a pop-up, with what was picked or typed in each field."""
        fields = [{"type": ComponentType.label.value, "component": {"values": [*each]}} for each in picks]
        data, kind = {"custom_id": str(control), "components": fields}, InteractionType.modal_submit.value
        await self._time(
            self._name(control), actors._dispatch_actor_interaction(by or self.ann, kind, self.place, data)
        )

    async def _panel(self, person: Person) -> Any:
        if (key := (person.id, self.place.id)) not in self._panels:
            self._panels[key] = answer(await person.slash(self.place, "help"))
        return self._panels[key]

    def _name(self, control: Control) -> str:
        stored = CustomId.parse(str(control))
        assert stored
        route = self.bot.app.router.find(stored)
        assert route
        return names.of_route(route)

    def _own_seconds(self) -> float:
        return time.process_time() - float(self.server.env.seconds_waiting)

    async def _time(self, name: str, doing: Awaitable[Any]) -> Any:
        await self.server.env.settle()
        workers, began = seconds_of_children(), self._own_seconds()
        result = await doing
        seconds = self._own_seconds() - began
        seconds += seconds_of_children() - workers
        said = None if isinstance(result, list) else answer(result)
        # Explain has the same sign for a closed choice.
        refused = said and words(said).startswith("⛔") and not name.startswith(Explain.__name__)
        if self.bot.dispatcher.outcomes.pop("failed", 0) or refused:
            raise NotDone(f"{name}: {words(said)[:200] if said else 'it failed'}")
        if self._timing:
            self._sheet.add(name, self.size, Time(seconds, self._part, self._note))
        return said

    async def sit_down(
        self, game: AnyGame, moment: Callable[[Played], Sitting] | None = None, **chosen: str
    ) -> int:
        """Goes to a new table in a channel of its own, where `ann` is to move, and returns its number.

        Without a `moment`, a small game has just begun, and the largest is nearly over.
        """
        whole = played(game, self.size)
        sitting = moment(whole) if moment else whole.early if self.size is Size.SMALL else whole.late
        self.place, table = self.new_channel(), deepcopy(sitting.table)
        table.guild_id, table.channel_id = self.server.guild.id, self.place.id
        table.options = {options.PACE.key: options.NO_CLOCK, **chosen}
        table.ended_at = self.server.wall() if sitting.over else None
        own = next(iter(sitting.awaited), 0)
        for number, seat in enumerate(table.seats):
            person = self.ann if number == own else self.newcomer()
            seat.user_id, seat.name = person.id, person.name
        await TableStore(self.bot.database).create(table, whole.pack_text, sitting.played)
        board = Delivery("board", self.place.id, since=table.revision - 1, revision=table.revision - 1)
        await DeliveryStore(self.bot.database).record(table.id, board)
        await self.server.env.settle()
        with self.server.env._bot_scope():
            self.bot.courier.try_again(table.id)
        await self.server.env.settle()
        return table.id

    async def sitting(self, table_id: int) -> Sitting:
        """It is loaded past the bot's threads, which would charge the table for it, by another clock than simcord's."""
        store, table = TableStore(self.bot.database), await self.bot.tables.directory.get(table_id)
        game = self.bot.tables.games[table.game]
        pack = parsed(game, await store.pack_text(table.pack_hash))
        return Sitting(table, game, pack, snapshots.load(game, pack, await store.snapshot(table)))

    async def newest_table(self, of: Person = None) -> int:
        return (await self.bot.tables.directory.tables_of((of or self.ann).id))[0].id

    async def packs(self, game: AnyGame) -> server_packs.GamePacks:
        return await server_packs.of(self.bot.tables, game, self.server.guild.id)

    def person_in(self, sitting: Sitting, seat: int) -> Person:
        return self.people[sitting.table.seats[seat].user_id or 0]

    async def others_at(self, table_id: int) -> list[Person]:
        sitting = await self.sitting(table_id)
        return [
            each for seat in sitting.table.people if (each := self.person_in(sitting, seat)) is not self.ann
        ]


@asynccontextmanager
async def staged(folder: Path, size: Size, sheet: Sheet) -> AsyncIterator[Stage]:
    wall, path = Wall(), folder / f"{size}.db"
    bot = create_bot(Settings.model_construct(database=path, backups=0), wall)
    env = Simulation(bot, shard_count=1, settle_timeout=_PATIENCE)
    # The pause after slow rules takes no processor time, and simcord's clock can stall on it.
    rules_threads._LONGEST_REST = 0
    pool.IDLE_SECONDS = _FOR_EVER  # or whatever came next would pay for a worker's start
    await env.start()
    try:
        stage = Stage(server := Server(env, wall), size, sheet)
        await env.settle()
        if size is Size.SMALL:
            entry = AuditEntry(server.guild.id, int(wall()), None, None, "Set the server up.")
            await bot.tables.servers.set(crowded.ROOMY, entry)
        else:
            people = [stage.ann, *(stage.newcomer() for _ in range(crowded.PEOPLE - 1))]
            crowd = crowded.Crowd(
                server.guild.id, server.channel.id, [(p.id, p.name) for p in people], wall()
            )
            await asyncio.to_thread(crowd.store_in, path)
        await server.wait(0)
        yield stage
    finally:
        await env.shutdown()
