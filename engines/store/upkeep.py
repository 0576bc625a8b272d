"""Working on the database from outside the bot: claiming, examining and copying it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from engines.store.database import MIGRATIONS, Database, Statement, UnusableDatabase
from engines.store.location import Location, describe
from engines.store.restores import Witness, noting_restore
from engines.store.sqlite import require_recent_sqlite


@dataclass(frozen=True, slots=True)
class DatabaseReport:
    tables: int
    packs: list[str]
    ours: bool = True  # as against a SQLite file that the bot has never used


@contextmanager
def claimed(path: Location) -> Iterator[None]:
    """Holds the lock of the one process that runs the bot on a file.

    The system releases it however that process ends.
    """
    if not isinstance(path, Path):
        yield
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", timeout=0)
        lock.acquire()
    except Timeout:
        raise UnusableDatabase(
            f"Another tablekeeper is running on the database {path}. Stop it first."
        ) from None
    except OSError as error:
        raise UnusableDatabase(f"The database {path} cannot be used: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    require_recent_sqlite()
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise UnusableDatabase(f"Working on the database {path} failed: {error}.") from None


async def _examine_server(address: str) -> DatabaseReport | None:
    database = Database(address)
    await database.open(migrate=False)
    try:
        if not await database.rows("SELECT 1 WHERE to_regclass('tables') IS NOT NULL"):
            return None
        [(tables,)] = await database.rows("SELECT count(*) FROM tables")
        return DatabaseReport(tables, [body for (body,) in await database.rows("SELECT body FROM packs")])
    finally:
        await database.close()


def examine(path: Location) -> DatabaseReport | None:
    """What a check of the database finds, or None if there is no database yet and one could be made."""
    if not isinstance(path, Path):
        return asyncio.run(_examine_server(path))
    require_recent_sqlite()
    nearest = next(place for place in (path, *path.resolve().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        raise UnusableDatabase(f"{nearest} cannot be written to.")
    if nearest != path:
        return None
    with _reading(path) as connection:
        [(version,)] = connection.execute("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise UnusableDatabase(f"{path} was written by a newer release of tablekeeper.")
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise UnusableDatabase(f"{path} is damaged ({verdict}). Restore a backup.")
        if not version:
            return DatabaseReport(0, [], ours=False)
        [(tables,)] = connection.execute("SELECT count(*) FROM tables")
        return DatabaseReport(tables, [body for (body,) in connection.execute("SELECT body FROM packs")])


@asynccontextmanager
async def opened(path: Location) -> AsyncIterator[Database]:
    """The database, which a bot may be running on. It makes no new one, and migrates no file under that bot."""
    if isinstance(path, Path):
        with _reading(path) as connection:
            [(version,)] = connection.execute("PRAGMA user_version")
        ready = version >= len(MIGRATIONS)
    else:
        ready = await _examine_server(path) is not None
    if not ready:
        raise UnusableDatabase(f"This release has not run on {describe(path)} yet. Start the bot first.")
    async with Database(path) as database:
        yield database


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A private file to be filled, which takes that path once it is whole. It replaces nothing."""
    if path.exists():
        raise UnusableDatabase(f"{path} exists already. Name a new file.")
    unfinished = path.with_name(f"{path.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        yield unfinished
        unfinished.rename(path)
    except OSError as error:
        raise UnusableDatabase(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if unfinished.exists():
            unfinished.unlink()


def copy_file(path: Path, copy: Path, *also: Statement) -> None:
    """Copies one consistent moment of the database to a new file, and makes these changes to the copy."""
    with (
        new_file(copy) as unfinished,
        _reading(path) as source,
        closing(sqlite3.connect(unfinished)) as target,
    ):
        source.backup(target)
        with target:
            for statement in also:
                target.executemany(*statement)


def back_up(path: Path, copy: Path) -> None:
    """Copies the database, with the note by which the bot knows that a backup has been put in its place."""
    copy_file(path, copy, noting_restore(Witness()))


def replace_file(path: Path, new: Path, aside: Path) -> None:
    """Puts the new database in the old one's place. The old one, even if it is damaged, is moved aside."""
    try:
        for ending in ("-wal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        Path(f"{path}-shm").unlink(missing_ok=True)
        new.rename(path)
    except OSError as error:
        raise UnusableDatabase(f"Cannot replace {path}: {error.strerror}.") from None
