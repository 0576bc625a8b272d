"""Opens connections to PostgreSQL, directly or through a pooler in session mode."""

import ssl
from typing import TypeAlias

import asyncpg

from engines.store.errors import StoreTrouble, UnusableDatabase
from engines.store.postgres.address import MALFORMED, Address, read

RawConnection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

# The server gives up on a process that hangs or is cut off, which frees whatever that process has locked.
# They are set after connecting, because PgBouncer refuses them as start-up parameters.
_SETTINGS = {
    "lock_timeout": "5s",
    "idle_in_transaction_session_timeout": "60s",
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
}
_POOLER_ROUNDS = 4


async def connect(text: str, command_timeout: float, *, for_locks: bool = False) -> RawConnection:
    """Connects to the address. With `for_locks`, raises `StoreTrouble` if a pooler would share the session."""
    address = read(text)
    connection = await _open(address, command_timeout)
    try:
        if for_locks:  # first, so that no setting is left on a session that other clients use
            await _require_own_session(connection, address, command_timeout)
        settings = address.settings | _SETTINGS
        await connection.execute(
            "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS s (name, value)",
            list(settings),
            list(settings.values()),
        )
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _open(address: Address, command_timeout: float) -> RawConnection:
    try:
        return await asyncpg.connect(
            address.dsn,
            ssl=address.system_roots or None,
            timeout=address.timeout,
            command_timeout=command_timeout,
            statement_cache_size=500,
            server_settings={"application_name": "tablekeeper"},
        )
    except OSError:  # a certificate's error is also a ValueError
        raise
    except (ValueError, OverflowError) as error:
        names_a_parameter = "` parameter" in str(error)  # the words of any other could quote the password
        raise UnusableDatabase(str(error) if names_a_parameter else MALFORMED) from None


def explain(error: BaseException) -> str:
    """Why connecting failed, for the host."""
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate could not be verified ({error.verify_message.rstrip('.')})."
            " If your provider has its own authority, name that certificate's file in `sslrootcert`"
        )
    return str(error) or "the server did not answer"


async def server_process(connection: RawConnection) -> int:
    """The id of the server's process that answers. Behind a pooler, `get_server_pid` gives a made-up one."""
    # Unnamed, since a named statement would stay in the session.
    query = await connection.prepare("SELECT pg_backend_pid()", name="")
    return int(await query.fetchval())


async def _require_own_session(connection: RawConnection, address: Address, command_timeout: float) -> None:
    """Raises `StoreTrouble` unless the connection keeps one server process, which no other connection gets.

    Two connections each ask twice in a row, for several rounds. A pooler that hands out the process used last gives
    both the same one. A pooler that takes its processes in turn, or is busy, gives one connection several.
    """
    own = {await server_process(connection)}
    if own == {connection.get_server_pid()}:  # there is no pooler
        return
    others: set[int] = set()
    try:
        second = await _open(address, command_timeout)
        try:
            for _ in range(_POOLER_ROUNDS):
                others |= {await server_process(second), await server_process(second)}
                own |= {await server_process(connection), await server_process(connection)}
        finally:
            second.terminate()
    except TimeoutError:
        raise StoreTrouble("the connection pooler has too few free connections") from None
    if len(own) > 1 or len(others) > 1 or own == others:
        raise StoreTrouble(
            "the connection pooler is in transaction or statement mode, where locks do not hold."
            " Use the database's direct address, or a pooler in session mode"
        )
