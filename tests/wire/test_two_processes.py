"""Two real processes on one PostgreSQL database, each with one shard."""

import asyncio
import os

from tests.support import postgres as server
from tests.support.wire import crashes
from tests.support.wire.host import Host, Pair, until
from tests.support.wire.people import Party, answer_to, command
from tests.support.wire.world import components, words
from tests.wire.conftest import QUICK_SWEEPS

SLOW_SWEEPS = "import bot.delivery.courier as courier; courier.SWEEP_SECONDS = 600; "


def prepared(pair, prelude):
    for host in pair.hosts:
        host.prelude = prelude
    return pair


async def test_a_direct_message_works_for_the_other_shards_table_and_deliveries_are_taken_over(
    discord, tmp_path, postgres
):
    """With no sweep to help, only news and roll calls can bring these boards."""
    async with prepared(Pair(discord, tmp_path, postgres), SLOW_SWEEPS) as pair:
        await pair.start()
        first, second = pair.hosts
        party = await Party(discord, "rococo", [11, 12], channel=pair.channels[1]).open()
        await first.settled()

        async def move_in_private(user_id):
            typed = await party.pick_move(user_id) if second.process.returncode is None else planned[user_id]
            move = await command(discord, user_id, user_id, "rococo move", move=typed)
            assert words(await answer_to(move)).startswith("-# ✓")
            await asyncio.wait_for(party.shown_after(move), 30)
            await first.settled()

        planned = {12: await party.pick_move(12)}
        [hand] = discord.world.messages[11].values()
        button = components(hand, 2)[0]
        assert not words(await answer_to(await party.click(11, hand, button["custom_id"]))).startswith("⛔")
        await move_in_private(11)
        assert party.awaited == [12]
        await second.kill()
        await move_in_private(12)
        assert len(party.boards_and_calls) == 1
    assert "the clocks of their servers stand still" in first.log.read_text()
    assert "Traceback" not in first.log.read_text()


async def test_a_reminder_and_an_alert_for_the_other_shard_come_once(discord, tmp_path, postgres):
    hurried = (
        "import engines.tables.timing.deadlines as c; c.PACES['daily'] = c.Pace(86400, (2, 80000, 86400)); "
    )
    async with prepared(Pair(discord, tmp_path, postgres), QUICK_SWEEPS + hurried) as pair:
        await pair.start()
        channel = pair.channels[1]
        server.rows(
            postgres, "INSERT INTO alerts VALUES (?, 'wroth', 77, 0)", discord.world.server_of(channel)
        )
        await answer_to(await command(discord, 21, channel, "wroth new"))
        party = await Party(discord, "peloponnes", [11, 12], channel=channel).open()

        def pinged(user_id):
            return sum(who == user_id for _, who, _ in discord.world.pings)

        await until(lambda: pinged(party.awaited[0]) >= 2 and pinged(77))
        await asyncio.sleep(1)  # three more sweeps of each
        assert (pinged(party.awaited[0]), pinged(77)) == (2, 1)


async def test_a_replacement_stands_by_and_takes_over_from_one_that_has_lost_its_claim(
    discord, tmp_path, postgres
):
    old, new = (Host(discord, tmp_path, DATABASE=postgres) for _ in range(2))
    try:
        await old.start()
        party = await Party(discord, "peloponnes", [11, 12]).open()
        starting = asyncio.create_task(new.start())
        await until(lambda: "Standing by, since another process runs shard 0" in new.log.read_text())
        old.processes()[0].suspend()
        server.cut_connections(postgres)  # as the server does by itself after half a minute
        await starting
        old.processes()[0].resume()
        assert await asyncio.wait_for(old.process.wait(), 30) == 1
        assert "lost touch with the database" in old.log.read_text()
        assert words(await answer_to(await party.type_move())).startswith("-# ✓")
        await new.settled()
        assert len(party.boards_and_calls) == 1
    finally:
        await old.kill()
        await new.kill()
    assert os.environ["TEST_POSTGRES"].partition("@")[0] not in old.log.read_text()


async def test_processes_that_are_killed_in_turn_lose_and_double_nothing(tmp_path, postgres):
    """`python -m bench.crashes --pair` is the long form."""
    moves, takeovers, wrong = await crashes.survive_in_turn(tmp_path, postgres, kills=2)
    assert (moves > 0, len(takeovers), wrong) == (True, 2, [])
