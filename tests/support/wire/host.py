"""The real `tablekeeper run` process, pointed at a fake Discord."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing

import psutil

from bot.delivery.roster import ROLL_CALL_SECONDS
from engines.store.postgres.peers import CLAIMS
from tests.support import postgres
from tests.support.wire.discord import TOKEN
from tests.support.wire.world import CHANNEL

COMMAND = "import sys; from bot.cli.main import main; sys.exit(main())"


async def until(condition, seconds=40, every=0.02):
    """Waits for something to become true, and returns it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(every)
    return found


class Host:
    def __init__(self, discord, folder, **settings):
        self.discord, self.folder, self.process = discord, folder, None
        self.database, self.log = settings.get("DATABASE", folder / "wire.db"), folder / "wire.log"
        self.shard = discord.gateway.shards[int(settings.get("SHARDS", 0))]
        own = {"DATABASE": self.database, "DISCORD_API": discord.url, "LOG_LEVEL": "DEBUG", **settings}
        self.environment = (
            os.environ | {"DISCORD_TOKEN": TOKEN} | {f"TABLEKEEPER_{k}": str(v) for k, v in own.items()}
        )
        self.prelude = ""  # code to run in the process first

    async def launch(self, *arguments):
        with self.log.open("ab") as log:
            command = (sys.executable, "-c", self.prelude + COMMAND, *arguments)
            return await asyncio.create_subprocess_exec(
                *command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )

    async def start(self):
        before, self.process = self.discord.gateway.identified, await self.launch("run")
        gateway = self.discord.gateway
        await until(
            lambda: (
                (gateway.identified > before and self.shard.connected.is_set())
                or self.process.returncode is not None
            )
        )
        assert self.process.returncode is None, self.log.read_text()

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    def processes(self):
        """The bot's own, and then its workers."""
        return [bot := psutil.Process(self.process.pid), *bot.children(recursive=True)]

    def rows(self, query, *values):
        if isinstance(self.database, str):
            return postgres.rows(self.database, query, *values)
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query, values).fetchall()

    async def settled(self, seconds=60, every=0.02):
        """Until every audience of every table is up to date."""
        await until(
            lambda: not self.rows("SELECT 1 FROM tables WHERE settled < revision LIMIT 1"), seconds, every
        )

    def boards_behind(self):
        """The started tables whose board is not current, whatever their other audiences are owed."""
        return self.rows(
            "SELECT id FROM tables JOIN deliveries AS d ON table_id = id AND audience = 'board'"
            " WHERE d.revision < tables.revision OR message_id IS NULL"
        )


class Pair:
    """Two processes on one PostgreSQL database, with a shard each. `channels` has one in a server of each."""

    def __init__(self, discord, folder, address, **settings):
        self.channels = [CHANNEL, discord.world.add_server(1 << 22)]
        self.hosts = [
            Host(discord, folder, DATABASE=address, SHARD_COUNT=2, SHARDS=n, **settings) for n in (0, 1)
        ]

    async def __aenter__(self):
        return self

    async def start(self):
        await asyncio.gather(*(host.start() for host in self.hosts))
        await self.ready(2)

    async def ready(self, shards):
        """Until so many are known to be connected, and the processes have had a roll call since."""
        await until(lambda: sum(number >= 2 for _, number in self.hosts[0].rows(CLAIMS)) == shards)
        await asyncio.sleep(1.2 * ROLL_CALL_SECONDS)

    async def __aexit__(self, *_):
        for host in self.hosts:
            await host.kill()
