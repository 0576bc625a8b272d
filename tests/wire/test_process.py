"""Starting, stopping and crashing the real process."""

import socket

import aiohttp
import pytest

from engines.games import GAMES
from tests.support.wire import crashes, spec
from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to
from tests.support.wire.world import words


async def test_every_game_is_played_within_discords_description(discord, host):
    await host.start()
    for number, key in enumerate(GAMES):
        party = await Party(discord, key, [10 * number + 11, 10 * number + 12]).open()
        for move in (party.click_move, party.type_move) * 2:
            await host.settled()
            interaction = await move()
            await until(lambda i=interaction: host.rows("SELECT 1 FROM log WHERE request_id = ?", i.id))
    assert (
        "Invite the bot to a server: https://discord.com/oauth2/authorize?client_id=900"
        in host.log.read_text()
    )
    assert discord.violations == []
    if not discord.check_spec:
        pytest.skip(spec.ABSENT)
    assert spec.fault("POST", "/channels/1/messages", {"nonce": "x" * 26})


async def test_a_killed_bot_loses_and_doubles_nothing(tmp_path):
    """`python -m bench.crashes` is the long form."""
    assert await crashes.survive(tmp_path, kills=5, check_every=3) > 0


@pytest.mark.posix
async def test_a_second_process_refuses_and_sigterm_ends_cleanly(host, party):
    assert await (await host.launch("run")).wait() == 1
    assert "Another tablekeeper is running" in host.log.read_text()
    move = await party.type_move()
    await until(lambda: move.acknowledged)
    host.process.terminate()
    assert await host.process.wait() == 0
    assert "✓" in words(move.answers[0])
    assert "Traceback" not in host.log.read_text()
    await host.start()
    await host.settled()
    assert len(party.boards) == 1


async def test_health_and_metrics(host, discord):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host.environment["TABLEKEEPER_MONITOR_PORT"] = str(port)
    assert await (await host.launch("health")).wait() == 1
    await host.start()
    await Party(discord, "wroth", [11, 12]).open()
    for _ in range(20):
        if not await (await host.launch("health")).wait():
            break
    assert "Well." in host.log.read_text()
    async with (
        aiohttp.ClientSession() as session,
        session.get(f"http://127.0.0.1:{port}/metrics") as response,
    ):
        assert "tablekeeper_open_tables 1.0" in await response.text()


@pytest.mark.parametrize(
    "part", ["engines.games.wroth.Wroth.play", "bot.render.games.wroth.WrothArtist.draw_board"]
)
async def test_a_bug_stops_one_move_and_logs_no_secret(discord, host, part):
    module = part.rsplit(".", 2)[0]
    # Every process of the bot reads this file as it starts.
    (host.folder / "sitecustomize.py").write_text(
        f"import {module}; {part} = lambda _, hidden, *more: {{}}[repr(hidden)]"
    )
    host.environment["PYTHONPATH"] = str(host.folder)
    await host.start()
    party = await Party(discord, "wroth", [11, 12]).open()
    reply = words(await answer_to(await party.type_move()))
    await host.settled()
    told = reply if part.endswith("play") else words(party.boards[-1])
    assert f"reference {told.split('look up `')[1][:8]}" in host.log.read_text()
    assert host.rows("SELECT count(*) FROM log") == [(1 if part.endswith("play") else 2,)]
    assert "Army(" not in host.log.read_text()
    other = await Party(discord, "peloponnes", [21, 22]).open()
    assert "✓" in words(await answer_to(await other.type_move()))
