"""The bot on a database that has gone back in time, while Discord still shows what followed."""

# ruff: noqa: ASYNC240

import asyncio
import gzip
import secrets
import shutil
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.client import create_bot
from engines.club import restoring
from engines.core.chance import seal
from engines.core.errors import Refusal
from engines.games import GAMES
from engines.store import upkeep
from engines.store.database import Database
from engines.store.restores import RestoreStore, witness_file
from engines.tables.records import record
from engines.tables.service import Tables
from tests.engines.tables.support import move, started
from tests.support.database import everything_in
from tests.support.server import answer, hand, offers, words

DATABASE, BACKUP = Path("test.db"), Path("copy.db")


async def run(*arguments):
    return await asyncio.to_thread(main, list(map(str, arguments)))


def by_hand():
    for ending in ("", "-wal", "-shm"):
        Path(f"{DATABASE}{ending}").unlink(missing_ok=True)
    shutil.copy(BACKUP, DATABASE)


async def back_up(way):
    if way == "another tool's copy":
        upkeep.copy_file(DATABASE, BACKUP)
    else:
        assert await run("backup", BACKUP) == 0


async def restore(server, way="command"):
    await server.env.bot._let_go()
    if way == "command":
        assert await run("restore", BACKUP) == 0
    else:
        by_hand()
    if way == "another machine":
        witness_file(DATABASE).unlink()
    server.wall.now += 600
    await server.env.restart_bot(create_bot(wall=server.wall))
    await server.wait(0)


@pytest.mark.parametrize("way", ["command", "by hand", "another tool's copy", "another machine"])
async def test_a_game_that_had_ended_goes_on_unrated_with_a_new_seed_and_no_number_is_reused(server, way):
    table = await server.start(server.ann, server.bob)
    await table.play(table.move_by_clicks, moves=2)
    [mover], old = table.awaited, (await table.stored()).table
    await back_up(way)
    await table.slash(mover, "move", move="pass")
    lost = await server.open(server.cy, game="wroth")
    await restore(server, way)

    now = (await table.stored()).table
    assert (now.seed != old.seed, now.unrated, table.awaited, len(table.boards)) == (True, True, [mover], 1)
    assert "restored from a backup" in words(table.board)
    assert seal(now.seed) in words(table.board)
    assert mover.id in server.pings()[-1]
    assert (await server.open(server.bob, game="rococo")).id > lost.id
    assert f"There is no table {lost.id}" in words(answer(await server.ann.click(lost.lobby, label="Join")))


async def test_the_buttons_of_lost_moves_stay_stale_and_the_record_verifies(server, capsys):
    table = await server.start(server.ann, server.bob)
    await back_up("command")
    [first], shown = table.awaited, hand(server.ann).attachments[0].description
    await table.play(table.move_by_clicks, moves=5)
    panel = answer(await (later := table.awaited[0]).user.click(hand(later), label="My move"))
    await restore(server)
    assert (table.awaited, hand(server.ann).attachments[0].description) == ([first], shown)

    await table.play(table.move_by_clicks, moves=5)
    before, (custom_id, _) = await table.revision(), offers(panel)[0]
    await later.user.click(panel, custom_id=custom_id)
    assert await table.revision() == before
    await table.play(table.move_by_typing)
    kept = await server.env.bot.tables.finished.record(table.id)
    Path("game.json").write_bytes(record.dump(kept))
    assert await run("verify", "game.json") == 0
    assert kept.reseeds[0].seal in capsys.readouterr().out
    more = words(await table.press(server.ann, "Fair dice"))
    assert all(seed in more for seed in (kept.seed, kept.reseeds[0].seed))
    kept.reseeds[0].seed = secrets.token_hex(32)
    with pytest.raises(Refusal, match="does not have the hash"):
        list(record.replay(kept))


async def test_someone_who_was_forgotten_since_the_backup_stays_so(server):
    table = await server.start(server.ann, server.bob, server.cy)
    await back_up("command")
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    await restore(server, "by hand")
    assert str(server.ann.id) not in await everything_in(server.env.bot.database)
    assert "Ann" not in words(table.board)


async def test_a_restart_and_a_move_to_another_place_are_no_restore(server, monkeypatch):
    table = await server.start(server.ann, server.bob)
    before = (await table.stored()).table.revision
    await server.restart()
    await back_up("command")
    monkeypatch.setenv("TABLEKEEPER_DATABASE", "elsewhere/games.db")
    assert await run("restore", BACKUP, "--moving") == 0
    await server.restart()
    stored = (await table.stored()).table
    assert (server.env.bot.database.path.name, stored.revision, stored.unrated) == ("games.db", before, False)


async def test_the_command_replaces_either_kind_of_database_and_keeps_the_old(location, monkeypatch, capsys):
    monkeypatch.setenv("TABLEKEEPER_DATABASE", str(location))
    async with Database(location) as database:
        await started(tables := Tables(database))
        assert await run("backup", BACKUP) == 0
        await move(tables)
        await started(tables)
        await tables.privacy.forget(1)
        await database.peers.hold(1, [0], connected=True)
        with upkeep.claimed(location):
            assert await run("restore", BACKUP) == 1
    assert "Stop" in capsys.readouterr().err
    assert await run("restore", BACKUP) == 0
    async with Database(location) as database:
        await restoring.recover(database, GAMES, (tables := Tables(database)).clock.wall)
        assert [seat.user_id for seat in (await tables.directory.get(1)).seats] == [0, None]
        assert (await started(tables)).table.id == 1003
        assert await RestoreStore(database).pending() is None
    [aside] = Path().glob("replaced-*.db")
    assert upkeep.examine(aside).tables == 2


async def test_a_file_that_is_no_backup_changes_nothing(capsys):
    async with Database(DATABASE) as database:
        await started(Tables(database))
    Path("notes.txt").write_text("not a database, and long enough to have a header" * 5)
    Path("empty.db").touch()
    for file, cause in {
        "notes.txt": "not a database",
        "empty.db": "not a backup",
        "missing.db": "not a backup",
        DATABASE: "the database itself",
    }.items():
        assert (await run("restore", file), cause in capsys.readouterr().err) == (1, True)
    assert await run("backup", "notes.txt") == 1
    assert "exists already" in capsys.readouterr().err
    assert upkeep.examine(DATABASE).tables == 1


@pytest.mark.parametrize("release", [1, 7])
async def test_a_backup_of_an_earlier_release_is_restored_even_over_a_damaged_database(release):
    BACKUP.write_bytes(gzip.decompress((Path(__file__).parents[1] / f"stored/{release}.db.gz").read_bytes()))
    DATABASE.write_bytes(b"damaged" * 100)
    assert await run("restore", BACKUP) == 0
    async with Database(DATABASE) as database:
        await restoring.recover(database, GAMES, (tables := Tables(database)).clock.wall)
        assert [len(table.earlier_seeds) for table in await tables.directory.tables_of(1)] == [1] * 5


async def test_a_restore_by_other_means_can_be_announced(location, monkeypatch):
    monkeypatch.setenv("TABLEKEEPER_DATABASE", str(location))
    async with Database(location) as database:
        await started(Tables(database))
    assert await run("restore", "--in-place") == 0
    async with Database(location) as database:
        assert await RestoreStore(database).pending()
