"""Kills the bot at random moments while all five games are played, and checks that nothing is lost."""

import asyncio
import json
import random
from contextlib import suppress

from engines.games import GAMES
from tests.support.wire.discord import FakeDiscord
from tests.support.wire.host import Host
from tests.support.wire.people import Party, answer_to
from tests.support.wire.world import words


async def _play_on(party, sent):
    """It asks the bot whose move it is, since the board may be behind."""
    while True:
        for user_id in party.whim.sample(party.people, len(party.people)):
            if move := await party.pick_move(user_id):
                sent.append(await party.slash(user_id, "move", move=move))
                await answer_to(sent[-1])
        await asyncio.sleep(0.05)


async def _check(host, parties, sent):
    """Returns how many moves were confirmed to their players."""
    await host.settled()
    stored = [request for (request,) in host.rows("SELECT request_id FROM log WHERE request_id IS NOT NULL")]
    confirmed = [move.id for move in sent if move.answers and words(move.answers[0]).startswith("-# ✓")]
    assert set(confirmed) <= set(stored) <= {move.id for move in sent}
    assert len(set(stored)) == len(stored)
    # Each person's move in the log came from a request of its own.
    assert host.rows("SELECT count(*) FROM log WHERE entry ->> 'kind' = 'move'") == [(len(stored),)]
    assert host.rows("PRAGMA integrity_check") == [("ok",)]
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
                for task in playing:
                    task.cancel()
                    with suppress(asyncio.CancelledError):
                        await task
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
