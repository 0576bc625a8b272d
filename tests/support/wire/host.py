"""The real `tablekeeper run` process, pointed at a fake Discord."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing

import psutil

from tests.support.wire.discord import TOKEN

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
        self.database, self.log = folder / "wire.db", folder / "wire.log"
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
                (gateway.identified > before and gateway.connected.is_set())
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
