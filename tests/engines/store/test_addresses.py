"""PostgreSQL's addresses, as hosts hand them out."""

import asyncio
import socket
from pathlib import Path

import pytest
import trustme

from engines.store import location
from engines.store.database import Database, UnusableDatabase
from engines.store.postgres import address as postgres_address
from tests.support import postgres as server
from tests.support.pgbouncer import pooling

NOWHERE = "postgresql://ann:hunter2@127.0.0.1:1/games"


@pytest.fixture(autouse=True)
def no_tls_settings(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("PGSSLMODE", "PGSSLROOTCERT"):
        monkeypatch.delenv(name, raising=False)


async def test_other_clients_parameters_are_accepted_and_settings_are_set(postgres):
    server.rows(postgres, 'CREATE SCHEMA IF NOT EXISTS "Our Games"')
    query = (
        "connect_timeout=10&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
        "&application_name=other&client_encoding=LATIN1&pgbouncer=true&connection_limit=1&pool_timeout=0"
        "&supa=base-pooler.x&schema=Our%20Games&options=-c%20work_mem%3D5MB&statement_timeout=7s"
    )
    async with Database(f"{postgres}?{query}") as database:
        [row] = await database.rows(
            "SELECT schemaname, current_setting('work_mem'), current_setting('statement_timeout')"
            " FROM pg_tables WHERE tablename = 'tables'"
        )
    server.rows(postgres, 'DROP SCHEMA "Our Games" CASCADE')
    assert tuple(row) == ("Our Games", "5MB", "7s")
    with pytest.raises(UnusableDatabase, match="sslmdoe"):
        await Database(f"{postgres}?sslmdoe=require").open()


@pytest.mark.parametrize(
    ("query", "for_asyncpg", "system_roots"),
    [
        ("", "", False),
        ("ssl=true", "sslmode=require", False),
        ("sslmode=no-verify", "sslmode=require", False),
        ("sslmode=verify-full&ssl=true", "sslmode=verify-full", True),
        ("sslmode=require&sslaccept=strict", "sslmode=verify-full", True),
        ("sslmode=require&sslrootcert=system", "sslmode=require", True),
        ("channel_binding=require&sslrootcert=ca.pem", "sslrootcert=ca.pem&sslmode=verify-full", False),
    ],
)
def test_the_strongest_demand_counts(query, for_asyncpg, system_roots):
    Path("ca.pem").touch()
    address = postgres_address.read(f"{NOWHERE}?{query}")
    assert (address.dsn, address.system_roots) == (f"{NOWHERE}?{for_asyncpg}", system_roots)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("gssencmode=require", "`gssencmode=require`, which tablekeeper cannot do"),
        ("require_auth=scram-sha-256", "`require_auth=scram-sha-256`"),
        ("channel_binding=required", "`channel_binding=required`"),
        ("connect_timeout=soon", "whole number of seconds"),
        ("sslmode=verify-full&sslrootcert=bundle.pem", "no file bundle.pem, which `sslrootcert` names"),
        ("sslmode=verify-ca", "needs the authority's certificate"),
        ("sslrootcert=system&sslcrl=revoked.pem", "with `sslcrl`, name the file"),
        ("hunter2", "should read postgresql://"),
    ],
)
async def test_what_cannot_be_done_is_refused_before_connecting(query, cause):
    with pytest.raises(UnusableDatabase, match=cause) as raised:
        await Database(f"{NOWHERE}?{query}").open()
    assert "hunter2" not in str(raised.value)


async def test_connect_timeout_is_kept():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"postgresql://127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=1"
        with pytest.raises(UnusableDatabase, match="did not answer"):
            await asyncio.wait_for(Database(address).open(), 8)


async def test_channel_binding_connects_only_to_a_server_whose_certificate_is_verified(postgres, monkeypatch):
    demand, authority = "?sslmode=require&channel_binding=require", trustme.CA()
    authority.cert_pem.write_to_path("ca.pem")

    def serving_as(name):
        both = authority.issue_cert(name).private_key_and_cert_chain_pem.bytes()
        tls = {"client_tls_sslmode": "require", "client_tls_cert_file": both, "client_tls_key_file": both}
        return pooling(postgres, "session", **tls)

    with serving_as("127.0.0.1") as address:
        with pytest.raises(UnusableDatabase, match=r"could not be verified.*`sslrootcert`"):
            await Database(address + demand).open()
        async with Database(f"{address}{demand}&sslrootcert=ca.pem"):
            pass
        monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")  # now the system trusts it
        async with Database(address + demand):
            pass
    with serving_as("other.example") as address, pytest.raises(UnusableDatabase, match="mismatch"):
        await Database(address + demand).open()


@pytest.mark.parametrize(
    "text",
    [f"jdbc:{NOWHERE}", f"psql '{NOWHERE}'", f'"{NOWHERE}"', "user=ann host=db", "Server=db;Database=games"],
)
def test_another_way_to_name_a_server_does_not_become_a_sqlite_file(text):
    with pytest.raises(ValueError, match="begins with postgresql://"):
        location.parse(text)
