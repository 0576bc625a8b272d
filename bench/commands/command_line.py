"""The `tablekeeper` command, each run in a process of its own, with the fake Discord in place of the real one."""

import asyncio
import shutil
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from bench.commands import crowded, inputs
from bench.commands.inputs import Size
from bench.commands.sheet import NotDone, Sheet, Time, seconds_of_children
from bench.stock import stock
from bot.settings import LOOPBACK
from engines.core.game import AnyGame
from engines.core.installation import ROOT
from engines.games import GAMES
from engines.store.database import Database
from engines.store.reports import Report, ReportStore
from engines.store.tables import TableStore
from tests.support import postgres
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host, until
from tests.support.wire.world import CHANNEL, GUILD

_PATIENCE = 120  # seconds, for a server to be ready
_LONGEST = GAMES["rococo"]  # its largest game has the most moves


class Terminal:
    """A folder with a database, in which one part runs its commands."""

    def __init__(self, host: Any, size: Size, part: str, sheet: Sheet) -> None:
        self.host, self.size, self._part, self._sheet = host, size, part, sheet

    def file(self, name: str, data: bytes) -> str:
        (self.host.folder / name).write_bytes(data)
        return name

    async def run(self, command: str, arguments: str = "", note: str = "") -> None:
        """Times the command to its end, with the processes that it starts."""
        before = seconds_of_children()
        if await (await self.host.launch(*f"{command} {arguments}".split())).wait():
            raise NotDone(f"tablekeeper {command}: {self.host.log.read_text()[-300:]}")
        self._add(command, seconds_of_children() - before, note)

    @asynccontextmanager
    async def serving(self, command: str, arguments: str, ready: Callable[[], object]) -> AsyncIterator[None]:
        """Times a server until it is ready, and stops it after the block."""
        before = seconds_of_children()
        process = await self.host.launch(*f"{command} {arguments}".split())
        try:
            await until(lambda: ready() or process.returncode is not None, _PATIENCE)
            if process.returncode is not None:
                raise NotDone(f"tablekeeper {command}: {self.host.log.read_text()[-300:]}")
            self._add(command, seconds_of_children() - before, "until ready")
            yield
        finally:
            if process.returncode is None:
                process.terminate()
                await process.wait()

    def _add(self, command: str, seconds: float, note: str) -> None:
        self._sheet.add(f"tablekeeper {command}", self.size, Time(seconds, self._part, note))


@cache
def _database(folder: Path, size: Size) -> Path:
    path = folder / f"stocked-{size}.db"
    if size is Size.SMALL:
        asyncio.run(stock(path, 1))
    else:
        people = [(n, f"P{n}") for n in range(1000, 1000 + crowded.PEOPLE)]
        crowded.Crowd(GUILD, CHANNEL, people, time.time()).store_in(path)
    return path


async def _with_database(terminal: Terminal) -> None:
    stocked = await asyncio.to_thread(_database, terminal.host.folder.parent, terminal.size)
    shutil.copy(stocked, terminal.host.database)


def _game(terminal: Terminal) -> AnyGame:
    return crowded.first_game() if terminal.size is Size.SMALL else _LONGEST


def _pack(terminal: Terminal) -> str:
    return terminal.file("own.toml", inputs.pack_text(_game(terminal), terminal.size).encode())


def _game_and_pack(terminal: Terminal) -> str:
    key = _game(terminal).key
    return key if terminal.size is Size.SMALL else f"{key} --pack {_pack(terminal)}"


def _table(terminal: Terminal) -> str:
    return f"{_game_and_pack(terminal)} --players {inputs.players(_game(terminal), terminal.size)}"


def _record(terminal: Terminal) -> str:
    return terminal.file("game.json", inputs.played(_game(terminal), terminal.size).record)


async def doctor(terminal: Terminal) -> None:
    await _with_database(terminal)
    await terminal.run("doctor")


async def backup(terminal: Terminal) -> None:
    await _with_database(terminal)
    await terminal.run("backup", "copy.db")
    await terminal.run("restore", "copy.db")


async def reports(terminal: Terminal) -> None:
    """The one that is written as a record is about the end of a game."""
    await _with_database(terminal)
    whole = inputs.played(_game(terminal), terminal.size)
    async with Database(terminal.host.database) as database:
        await TableStore(database).create(
            table := deepcopy(whole.late.table), whole.pack_text, whole.late.played
        )
        report = Report(0, GUILD, table.id, table.revision, 1, time.time(), "Some words.")
        reference = (await ReportStore(database).add(report, report.at, lambda times, since: None)).reference
    for arguments in ("", reference, f"{reference} --out game.json", f"{reference} --delete"):
        await terminal.run("reports", arguments, arguments or "the list")


async def migrate(terminal: Terminal) -> None:
    if not postgres.SERVER:
        raise NotDone("tablekeeper migrate: it needs PostgreSQL, which scripts/with_postgres gives")
    await _with_database(terminal)
    await terminal.run("migrate", f"--to {postgres.empty_database()}")


async def serve(terminal: Terminal) -> None:
    await _with_database(terminal)
    host, gateway = terminal.host, terminal.host.discord.gateway
    with socket.create_server((LOOPBACK, 0)) as free:
        host.environment["TABLEKEEPER_MONITOR_PORT"] = str(free.getsockname()[1])
    async with terminal.serving("start", "", lambda: gateway.identified == 1):
        pass
    async with terminal.serving("run", "", lambda: gateway.identified == 2):
        await asyncio.sleep(3)  # discord.py waits 2 seconds for more servers before it is ready
        await terminal.run("health")


async def sim(terminal: Terminal) -> None:
    games = 1 if terminal.size is Size.SMALL else 10
    await terminal.run(
        "sim", f"{_table(terminal)} --games {games}", f"{_game(terminal).key}, --games {games}"
    )


async def render(terminal: Terminal) -> None:
    moves = 0 if terminal.size is Size.SMALL else 5000
    await terminal.run(
        "render", f"{_table(terminal)} --moves {moves} --step --out pictures", _game(terminal).key
    )


async def pack(terminal: Terminal) -> None:
    await terminal.run("pack export", f"{_game_and_pack(terminal)} --out own.xlsx", _game(terminal).key)
    await terminal.run("pack check", "own.xlsx", _game(terminal).key)


async def verify(terminal: Terminal) -> None:
    await terminal.run("verify", _record(terminal), _game(terminal).key)


async def replay(terminal: Terminal) -> None:
    await terminal.run("replay", f"{_record(terminal)} --out game.gif", _game(terminal).key)


async def review(terminal: Terminal) -> None:
    await terminal.run("review", f"{_record(terminal)} --out chart.png", _game(terminal).key)


async def shelf(terminal: Terminal) -> None:
    for game in GAMES.values():
        if game.upload:
            await terminal.run(
                game.upload.name, terminal.file("list.csv", inputs.upload(game, terminal.size))
            )


async def one_size(terminal: Terminal) -> None:
    """The commands that have no larger input, or whose work is as long as one asks."""
    if terminal.size is not Size.SMALL:
        return
    host, key = terminal.host, crowded.first_game().key
    await terminal.run("new-game", "example")
    await terminal.run("selftest", f"--channel {CHANNEL}")
    await terminal.run("train", f"{key} --games 6 --jobs 1 --out judge.json", f"{key}, --games 6")
    async with terminal.serving("demo", "--no-browser", lambda: "is open at" in host.log.read_text()):
        pass
    host.environment["PYTEST_ADDOPTS"] = "--collect-only -p no:cacheprovider"
    await terminal.run("check-game", key, "until its tests begin")


Part = Callable[[Terminal], Awaitable[None]]
PARTS: list[Part] = [
    doctor,
    backup,
    reports,
    migrate,
    serve,
    sim,
    render,
    pack,
    verify,
    replay,
    review,
    shelf,
    one_size,
]


async def play(part: Part, folder: Path, size: Size, sheet: Sheet) -> None:
    (own := folder / f"{part.__name__}-{size}").mkdir()
    async with FakeDiscord(check_spec=False) as discord:
        host = Host(discord, own, LOG_LEVEL="WARNING", BACKUPS=0)
        host.environment["PYTHONPATH"] = str(ROOT)
        await part(Terminal(host, size, part.__name__, sheet))
