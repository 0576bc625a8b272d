"""Kills the bot at random moments while all five games are played, and checks that nothing is lost."""

import asyncio
import json
import random
import time
from functools import partial
from itertools import cycle
from math import inf

from engines.games import GAMES
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host, Pair, until
from tests.support.wire.people import Party, answer_to
from tests.support.wire.world import words


async def _play_on(party, sent, pause=0):
    """It asks the bot whose move it is, since the board may be behind."""
    while True:
        await asyncio.sleep(pause * party.whim.expovariate(1))
        for user_id in party.whim.sample(party.people, len(party.people)):
            if move := await party.pick_move(user_id):
                sent.append(await party.slash(user_id, "move", move=move))
                await answer_to(sent[-1])
        await asyncio.sleep(0.05)


async def _stop(playing):
    for task in playing:
        while task.cancel():  # `wait_for` can swallow one
            await asyncio.wait([task], timeout=0.1)
        assert task.cancelled(), task.exception()


async def _check(host, parties, sent):
    """Returns how many moves were confirmed to their players."""
    await host.settled()
    stored = [request for (request,) in host.rows("SELECT request_id FROM log WHERE request_id IS NOT NULL")]
    confirmed = [move.id for move in sent if move.answers and words(move.answers[0]).startswith("-# ✓")]
    assert set(confirmed) <= set(stored) <= {move.id for move in sent}
    assert len(set(stored)) == len(stored)
    # Each person's move in the log came from a request of its own.
    assert sum(json.loads(entry)["kind"] == "move" for (entry,) in host.rows("SELECT entry FROM log")) == len(
        stored
    )
    assert isinstance(host.database, str) or host.rows("PRAGMA integrity_check") == [("ok",)]
    for party in parties:
        [(body,)] = host.rows("SELECT body FROM tables WHERE id = ?", party.table)
        table = json.loads(body)
        assert len(party.boards_and_calls) == 1, f"{party.game} has {len(party.boards_and_calls)} boards"
        assert party.over == (table["status"] == "finished")
        assert party.over or party.awaited == [
            seat["user_id"] for seat in table["seats"] if seat.get("awaited")
        ]
    return len(confirmed)


async def survive(folder, kills, check_every=10):
    whim, sent, confirmed = random.Random(1), [], 0
    async with FakeDiscord(route_limit=(50, 1.0), check_spec=False) as discord:
        host = Host(discord, folder)
        try:
            await host.start()
            parties = [
                await Party(discord, key, [10 * n + 11, 10 * n + 12]).open() for n, key in enumerate(GAMES)
            ]
            for kill in range(1, kills + 1):
                playing = [asyncio.create_task(_play_on(party, sent)) for party in parties]
                await asyncio.sleep(whim.uniform(0.1, 2.5))  # boards are posted from about a second on
                await host.kill()
                await _stop(playing)
                await host.start()
                if kill % check_every == 0 or kill == kills:
                    confirmed = await _check(host, parties, sent)
                    for party in [party for party in parties if party.over]:
                        await party.open()
        finally:
            await host.kill()
        assert "Traceback" not in host.log.read_text(), host.log.read_text()[-3000:]
        assert "reference" not in host.log.read_text()
    return confirmed


async def _play_while_served(party, host, sent, pause):
    """An interaction for a shard that is away gets no answer, and its person tries again."""
    while True:
        await host.shard.connected.wait()
        playing = asyncio.create_task(_play_on(party, sent, pause))
        try:
            await until(lambda task=playing: task.done() or not host.shard.connected.is_set(), seconds=inf)
        finally:
            await _stop([playing])


async def survive_in_turn(folder, address, kills, tables=2, pause=0, check_every=10):
    """Kills two processes in turn. The other plays on, and has to bring the dead one's boards up to date.

    A table's people come every `pause` seconds, on average. Returns how many moves were confirmed, the
    seconds from each kill until all that process's boards and hands were current, and the wrong requests.
    """
    whim, sent, confirmed, takeovers = random.Random(1), [], 0, []
    async with (
        FakeDiscord(route_limit=(50, 1.0), check_spec=False) as discord,
        Pair(discord, folder, address, LOG_LEVEL="INFO") as pair,
    ):
        await pair.start()
        parties = [
            Party(discord, key, [10 * n + 11, 10 * n + 12], channel=pair.channels[n % 2])
            for n, key in zip(range(tables), cycle(GAMES))
        ]
        for first in range(0, tables, 10):
            await asyncio.gather(*(party.open() for party in parties[first : first + 10]))
        for first in range(0, kills, check_every):
            playing = [
                asyncio.create_task(_play_while_served(party, pair.hosts[n % 2], sent, pause))
                for n, party in enumerate(parties)
            ]
            for kill in range(first, min(kills, first + check_every)):
                await asyncio.sleep(whim.uniform(0.1, 2.5))
                await (host := pair.hosts[kill % 2]).kill()
                began, guild_id = time.monotonic(), discord.world.server_of(pair.channels[kill % 2])
                await _taken_over(host, guild_id)
                takeovers.append(time.monotonic() - began)
                await host.start()
            await _stop(playing)
            await asyncio.sleep(1)  # for moves that were on their way
            confirmed = await _check(host, parties, sent)
            for party in [party for party in parties if party.over]:
                await party.open()
    assert "Traceback" not in host.log.read_text(), host.log.read_text()[-3000:]
    assert "reference" not in host.log.read_text()
    return confirmed, takeovers, discord.violations


async def _taken_over(host, guild_id):
    behind = partial(host.rows, "SELECT id FROM tables WHERE settled < revision AND guild_id = ?", guild_id)
    try:
        await until(lambda: not behind(), seconds=120, every=0.1)
    except AssertionError:
        raise AssertionError(f"{behind()} stay behind:\n{host.log.read_text()[-6000:]}") from None
