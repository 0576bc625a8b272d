"""Reads a PostgreSQL address as hosts hand it out, with the parameters of libpq, Prisma and node-postgres.

asyncpg knows only some of them, and would send the others to the server as settings.
"""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

from engines.store.errors import UnusableDatabase

MALFORMED = (
    "its address should read postgresql://USER:PASSWORD@HOST:PORT/NAME,"
    " with any of @ : / ? # in the password percent-encoded"
)
_CONNECT_SECONDS = 10
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg applies these only if the root certificates come from a file.
_TLS_DETAILS = ("sslcert", "sslkey", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")
_FOR_ASYNCPG = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service", "options"),
    *("sslmode", "sslpassword", "sslnegotiation", "target_session_attrs", "krbsrvname", "gsslib"),
    *_FILES,
    *_TLS_DETAILS,
}
# These tune or label another client, and ask for no protection.
_IGNORED = {
    *("application_name", "fallback_application_name", "client_encoding", "load_balance_hosts"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("sslcompression", "sslsni", "gssdelegation", "uselibpqcompat", "supa", "pgbouncer", "pool_mode"),
    *("connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size"),
    *("max_connection_lifetime", "max_idle_connection_lifetime"),
}
# Parameters that demand protection. For each value that can be met: the least `sslmode` that meets it, if any.
_DEMANDS: dict[str, dict[str, str | None]] = {
    # asyncpg has no channel binding. Verifying the server's certificate also keeps out a man in the middle.
    "channel_binding": {"disable": None, "prefer": None, "require": "verify-full"},
    "sslaccept": {"accept_invalid_certs": None, "strict": "verify-full"},
    "ssl": {"false": None, "0": None, "true": "require", "1": "require"},
    "requiressl": {"0": None, "1": "require"},
    "gssencmode": {"disable": None, "prefer": None},
    "sslcertmode": {"allow": None},
    **{name: {} for name in ("require_auth", "requirepeer", "sslcrldir", "sslidentity", "hostaddr")},
}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")  # from the weakest


@dataclass(frozen=True, slots=True)
class Address:
    dsn: str = field(repr=False)  # with only the parameters that asyncpg reads
    timeout: float  # seconds, for connecting
    system_roots: bool  # whether the server's certificate and name are verified with the system's authorities
    settings: dict[str, str]  # of the server, to be set on each connection


def read(text: str) -> Address:
    """Raises `UnusableDatabase` for what cannot be done as asked. No message quotes the password.

    >>> read("postgresql://db.example/games?connect_timeout=5&schema=bot&channel_binding=require")
    Address(timeout=5.0, system_roots=True, settings={'search_path': '"bot"'})
    """
    base, _, query = text.partition("?")
    try:
        given = dict(parse_qsl(query, strict_parsing=True))
    except ValueError:
        raise UnusableDatabase(MALFORMED) from None
    given = {name: value for name, value in given.items() if name not in _IGNORED}
    timeout = _seconds(given.pop("connect_timeout", "0")) or _CONNECT_SECONDS
    if schema := given.pop("schema", None):
        given["search_path"] = '"{}"'.format(schema.replace('"', '""'))
    _meet_demands(given)
    system_roots = _choose_roots(given)
    for name in _FILES:
        if name in given and not Path(given[name]).is_file():
            raise UnusableDatabase(f"there is no file {given[name]}, which `{name}` names")
    known = {name: given.pop(name) for name in list(given) if name in _FOR_ASYNCPG}
    return Address(f"{base}?{urlencode(known)}", timeout, system_roots, given)


def _seconds(text: str) -> float:
    if not text.isdecimal():
        raise UnusableDatabase("`connect_timeout` must be a whole number of seconds")
    return float(text)


def _stated(given: dict[str, str], name: str) -> str:
    """A TLS parameter from the address, or else from its variable, such as `PGSSLMODE`."""
    return given.get(name) or os.environ.get(f"PG{name.replace('_', '').upper()}", "")


def _meet_demands(given: dict[str, str]) -> None:
    """Replaces each demand for protection with an `sslmode` that meets it. The strongest counts."""
    mode = _stated(given, "sslmode") or "prefer"
    mode = "require" if mode == "no-verify" else mode.replace("_", "-")  # the first is node-postgres's word
    if mode not in _SSL_MODES:
        raise UnusableDatabase(f"`sslmode` must be one of {', '.join(_SSL_MODES)}")
    for name in sorted(_DEMANDS.keys() & given.keys()):
        if (value := given.pop(name)) not in _DEMANDS[name]:
            raise UnusableDatabase(f"its address asks for `{name}={value}`, which tablekeeper cannot do")
        mode = max(mode, _DEMANDS[name][value] or mode, key=_SSL_MODES.index)
    if mode != "prefer" or "sslmode" in given:  # otherwise a service file may still choose
        given["sslmode"] = mode


def _choose_roots(given: dict[str, str]) -> bool:
    """Whether to use the system's root certificates: on request, or if `verify-full` has no file of them."""
    roots, mode = _stated(given, "sslrootcert"), given.get("sslmode", "")
    if roots != "system":
        if roots or not mode.startswith("verify") or _has_default_roots():
            return False
        if mode == "verify-ca":  # with public authorities, anyone's certificate would pass
            raise UnusableDatabase("`sslmode=verify-ca` needs the authority's certificate in `sslrootcert`")
    if detail := next((name for name in _TLS_DETAILS if _stated(given, name)), None):
        raise UnusableDatabase(
            f"with `{detail}`, name the file of the authority's certificate in `sslrootcert`"
        )
    given.pop("sslrootcert", None)
    return True


def _has_default_roots() -> bool:
    try:
        return (Path.home() / ".postgresql" / "root.crt").exists()
    except (RuntimeError, OSError):  # the user has no home folder, or may not read it
        return False
