"""A database of the test run's own, on the PostgreSQL server that `scripts/with_postgres` names."""

import asyncio
import os
import threading
from functools import cache

import asyncpg
from yarl import URL

from engines.store.postgres.session import numbered

SERVER = os.environ.get("TEST_POSTGRES", "")
ABSENT = "no PostgreSQL: `scripts/with_postgres scripts/test` runs these tests too"


@cache
def _loop():
    threading.Thread(target=(loop := asyncio.new_event_loop()).run_forever, daemon=True).start()
    return loop


def _wait_for(work):
    return asyncio.run_coroutine_threadsafe(work, _loop()).result()


@cache
def _connection(address):
    return _wait_for(asyncpg.connect(address))


def rows(address, query, *values):
    """It blocks, so that a condition can ask it."""
    return [tuple(row) for row in _wait_for(_connection(address).fetch(numbered(query), *values))]


@cache
def _own_database():
    name = f"tablekeeper_test_{os.getpid()}"
    rows(SERVER, f"DROP DATABASE IF EXISTS {name}")
    rows(SERVER, f"CREATE DATABASE {name}")
    return str(URL(SERVER).with_path(name, keep_query=True))


def cut_connections(address):
    """As a restart of the server would."""
    others = "datname = current_database() AND application_name = 'tablekeeper'"
    rows(address, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")


def empty_database():
    """Its address. Each call empties the same one."""
    cut_connections(address := _own_database())
    rows(address, "DROP SCHEMA public CASCADE")
    rows(address, "CREATE SCHEMA public")
    return address
