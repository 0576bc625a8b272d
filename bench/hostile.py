"""The usual load with every failure at once, beside one hostile server: `python -m bench.hostile --help`."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from typing import Any

import psutil

from bench.crowd import Crowd, read_options, seat, staged
from bench.stock import Home, stock
from bench.vandals import Vandals
from engines.workers.lanes import PICTURES
from tests.support.wire.host import until

_SERVERS = 21  # no multiple of the number of games, so that each server plays them all
_THREAD_EVERY, _PROCESS_EVERY, _OLD_AFTER = 3, 45, 20  # seconds


def _homes(world: Any, tables: int) -> list[Home]:
    """Each table has a channel of its own, to go on in when its thread is lost."""
    servers = [world.server_of(world.add_server()) for _ in range(_SERVERS)]
    return [Home(server, world.add_channel(server)) for server, _ in zip(cycle(servers), range(tables))]


def _refuse(discord: Any, crowd: Crowd, homes: list[Home]) -> None:
    """These last for the whole run."""
    troubles, people = discord.troubles, [user_id for party in crowd.parties for user_id in party.people]
    troubles.dms_too_fast.update(people[::20])
    troubles.dms_closed.update(people[7::20])
    troubles.hanging.update(people[14::100])
    troubles.uploads_limited.update(home.guild_id for home in homes[:2])
    troubles.galleries_refused.update(home.guild_id for home in homes[2:4])
    troubles.old_edits_limited.update(home.guild_id for home in homes[4:8])
    troubles.old_after = _OLD_AFTER


async def _lose_threads(discord: Any, crowd: Crowd) -> None:
    for deleted in cycle((True, False)):
        await asyncio.sleep(_THREAD_EVERY)
        shut = discord.troubles.no_access
        in_threads = (p for p in reversed(crowd.idle) if p.place != p.channel and p.place not in shut)
        # A finished game does not move out of a lost thread.
        if party := next((p for p in in_threads if p.boards and not p.over), None):
            thread_id, party.place, party.open_panels = party.place, party.channel, {}
            await (
                discord.delete_thread(thread_id) if deleted else discord.change_thread(thread_id, locked=True)
            )


async def _shut_out(discord: Any, crowd: Crowd, seconds: float) -> None:
    """Of one thread in fifty, and then lets the bot in again."""
    discord.troubles.no_access.update(party.place for party in crowd.parties[3::50])
    await asyncio.sleep(seconds)
    while discord.troubles.no_access:
        await discord.add_to_thread(discord.troubles.no_access.pop())


async def _break_drawing(host: Any) -> None:
    for fate in cycle((psutil.Process.suspend, psutil.Process.kill)):
        await asyncio.sleep(_PROCESS_EVERY)
        bot, *workers = host.processes()
        with suppress(psutil.NoSuchProcess, StopIteration):
            fate(next(each for each in workers if each.nice() == bot.nice() + PICTURES.niceness))


def _wrong_boards(host: Any, parties: list[Any]) -> list[int]:
    """The tables whose last board, as Discord has it, does not call on those whom the database awaits."""
    bodies = {table_id: json.loads(body) for table_id, body in host.rows("SELECT id, body FROM tables")}

    def right(party: Any, table: dict[str, Any]) -> bool:
        awaited = [each["user_id"] for each in table["seats"] if each["awaited"]]
        return bool(party.boards) and (
            party.over if table["status"] == "finished" else party.awaited == awaited
        )

    return [party.table for party in parties if not right(party, bodies[party.table])]


async def main() -> None:
    options = read_options()
    async with staged(options) as (discord, host):
        homes, vandals = _homes(discord.world, options.tables), Vandals(discord)
        parties = [seat(discord, table) for table in await stock(host.database, options.tables, homes)]
        await vandals.stock(host.database)
        await host.start()
        await host.settled(options.tables + 60, every=1)
        crowd = Crowd(discord, host, parties)
        _refuse(discord, crowd, homes)
        async with asyncio.TaskGroup() as group:
            group.create_task(_shut_out(discord, crowd, options.seconds / 2))
            trouble = (vandals.rampage(), _lose_threads(discord, crowd), _break_drawing(host))
            endless = [group.create_task(each) for each in trouble]
            await crowd.play(options.seconds, options.rate)
            for task in endless:
                task.cancel()
        ended, own = time.monotonic(), {(party.table,) for party in parties}
        await until(lambda: own.isdisjoint(host.boards_behind()), 600, every=1)
        print(
            f"The other servers' boards were current {time.monotonic() - ended:.0f} s after the last move began"
        )
        await crowd.report()
        await until(lambda: not host.boards_behind(), 600, every=1)
        print(f"Boards that are missing, or call on the wrong people: {_wrong_boards(host, parties)}")
        print(f"Refusals met, by code: {Counter(code for *_, code in discord.refusals).most_common()}")
        vandals.report()


if __name__ == "__main__":
    asyncio.run(main())
