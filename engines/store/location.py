"""Where a database is: a SQLite file, or the address of one on PostgreSQL."""

import re
from pathlib import Path

Location = Path | str
POSTGRESQL = ("postgresql://", "postgres://")  # how its addresses begin
_NAMES_A_SERVER = re.compile(r"://|(^|[\s;])(host|server|dbname)\s*=", re.IGNORECASE)


def parse(text: str | Path) -> Location:
    """The SQLite file or PostgreSQL address that the text names.

    Raises `ValueError` for any other way to name a server, which must not become the name of a new file.
    """
    if isinstance(text, Path) or not _NAMES_A_SERVER.search(text):
        return Path(text).expanduser()
    if not text.strip().startswith(POSTGRESQL):
        raise ValueError("give the path of a SQLite file, or an address that begins with postgresql://")
    return text.strip()


def describe(location: Location) -> str:
    """The location without a password, for messages.

    >>> describe("postgresql://keeper:p@ss@db.example:5432/games?password=secret")
    'postgresql://db.example:5432/games'
    """
    if isinstance(location, Path):
        return str(location)
    return "postgresql://" + location.partition("://")[2].rpartition("@")[2].partition("?")[0]
