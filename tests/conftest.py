import gc
import logging
import os

import pytest
import simcord
from hypothesis import settings

from bot.client import create_bot
from engines.workers.pool import Workers
from tests.support import loop_watch
from tests.support import postgres as postgres_server
from tests.support.server import Server, Wall

gc.set_threshold(50_000)  # the contract keeps so many states that collecting as often as usual is slow
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """No test reads the developer's .env, token or database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TABLEKEEPER_DATABASE", str(tmp_path / "test.db"))


@pytest.fixture
def postgres():
    """The address of an empty database."""
    if not postgres_server.SERVER:
        pytest.skip(postgres_server.ABSENT)
    return postgres_server.empty_database()


@pytest.fixture
def location(request, tmp_path):
    """A new database of each kind."""
    return tmp_path / "games.db" if request.param == "sqlite" else request.getfixturevalue("postgres")


def pytest_generate_tests(metafunc):
    if "location" in metafunc.fixturenames:
        one = metafunc.definition.get_closest_marker("sqlite_only")
        metafunc.parametrize("location", ["sqlite"] if one else ["sqlite", "postgresql"], indirect=True)


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("posix"):
        pytest.skip("not on Windows")


def pytest_terminal_summary(terminalreporter):
    if not postgres_server.SERVER:
        terminalreporter.write_line(f"Skipped for {postgres_server.ABSENT}.")


@pytest.fixture
def fixed_dice(monkeypatch):
    monkeypatch.setattr("engines.tables.opening.new_seed", lambda: bytes(32))


@pytest.fixture
async def server(caplog, fixed_dice, monkeypatch):
    """The real bot in a simulated server. An error in the bot's log fails the test, as do rules on the event loop."""
    wall, on_the_loop = Wall(), loop_watch.watch(monkeypatch)
    monkeypatch.setattr(Workers, "stop", lambda _: None)  # the next test takes over the idle processes
    # Collections of garbage can make the rules seem slow, and a slow table's rest would never end on simcord's clock.
    # Even a rest of no length would not: a test's own calls note its end on the real clock. So no table is set apart.
    monkeypatch.setattr("engines.workers.rules_threads._SERVER_ALLOWANCE", 10**6)
    env = simcord.Env(create_bot(wall=wall), shard_count=1, settle_timeout=60)
    await env.start()
    try:
        server = Server(env, wall)
        await env.settle()
        yield server
    finally:
        await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert server.errors_expected or not errors, errors[0].getMessage()
    assert not on_the_loop
