"""What earlier releases stored. These files are never remade: a change to the format must read them."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import fields
from functools import partial
from itertools import dropwhile
from pathlib import Path

import pytest
from pydantic import ConfigDict, TypeAdapter

from bot.features.board import panel as board
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import standings
from engines.club.service import Club
from engines.core.chance import FastChance
from engines.core.languages import Language
from engines.core.walking import random_move
from engines.core.writer import Writer
from engines.store.database import Database
from engines.store.models.log import Entry
from engines.store.models.results import Rating
from engines.store.models.table import Table
from engines.store.results import ResultStore
from engines.tables import game_log, packs
from engines.tables.moderation import Moderator
from engines.tables.people import voting
from engines.tables.records import record
from engines.tables.service import Tables
from engines.tables.services.scorekeeper import Scorekeeper

HERE = Path(__file__).parent
QUERIES = ("SELECT body FROM tables ORDER BY id", "SELECT entry FROM log ORDER BY table_id, revision")


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.db.gz")), ids=lambda file: file.name)
async def test_every_stored_table_is_played_to_its_end(frozen, tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress(frozen.read_bytes()))
    await database.open()
    try:
        tables, find = Tables(database), partial(random_move, chance=FastChance(2))
        running = await tables.directory.tables_of(1)
        assert {table.game for table in running} >= {
            "peloponnes",
            "rococo",
            "wroth",
            "empires",
            "playmobattle",
        }
        assert [rating.games for rating in await tables.directory.ratings(1, user_id=1)] == [1] * len(running)
        assert len(await tables.directory.audit(1, 100)) == 2 * len(running)
        assert (await tables.directory.people([1]))[1].quiet == (22, 7)
        for table in running:
            sitting = await tables.loader.open(table)
            say, events = MarkdownWriter().at(table), await tables.directory.events(table, 0)
            assert board.scene(say, sitting).draw()
            assert [Writer()(event.text) for event in events] == [event.text for event in events] != []
            while not sitting.over:
                sitting, _ = await tables.submit(table.id, sitting.awaited[0] + 1, find)
    finally:
        await database.close()


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.json.gz")), ids=lambda file: file.name)
def test_every_stored_record_is_still_verified(frozen):
    *_, last = record.replay(record.read(gzip.decompress(frozen.read_bytes())))
    assert not last.game.due(last.state)


@pytest.fixture
async def first_release(tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress((HERE / "1.db.gz").read_bytes()))
    with closing(sqlite3.connect(database.path)) as old:
        before = [[row for (row,) in old.execute(query)] for query in QUERIES]
    await database.open()
    yield database, before
    await database.close()


async def test_the_migration_writes_out_every_default_and_changes_nothing(first_release):
    database, before = first_release
    config = ConfigDict(ser_json_bytes="hex", val_json_bytes="hex")
    of_seats = {"plan", "last", "bank_spent", "bank_from", "rest", "rested", "starter", "missed", "forfeit"}
    of_seats |= {"moved", "reached_round", "here", "host_choice"}
    of_tables = dropwhile(lambda name: name != "writes", (field.name for field in fields(Table)))
    of_events = {"lesson", "routine", "vital", "merges", "log_only"}
    of_entries = {"continues": True, "planned": True, "events": {"__all__": of_events}}
    newer = {
        "__all__": of_entries | dict.fromkeys(of_tables, True) | {"seats": {"__all__": of_seats}}
    }  # than the migration
    for query, kind, rows in zip(QUERIES, (Table, Entry), before, strict=True):
        adapter = TypeAdapter(list[kind], config=config)
        whole = json.loads(adapter.dump_json(adapter.validate_json(f"[{','.join(rows)}]"), exclude=newer))
        expected = [row | {"edition": 1} if kind is Table else row for row in whole]
        assert [json.loads(row) for (row,) in await database.rows(query)] == expected


async def test_its_tables_undo_and_verify_under_edition_1_and_get_their_results(first_release):
    tables, find = Tables(first_release[0]), partial(random_move, chance=FastChance(3))
    for table in await tables.directory.tables_of(1):
        sitting = await tables.loader.open(table)
        sitting, _ = await tables.submit(table.id, (mover := sitting.awaited[0]) + 1, find)
        if vote := (await tables.moves.undo(table.id, mover + 1)).table.vote:
            await tables.moves.act(table.id, 2 - mover, partial(voting.cast, opened=vote.opened, agree=True))
        sitting = await tables.loader.open(await tables.directory.get(table.id))
        while not sitting.over:
            sitting, _ = await tables.submit(table.id, sitting.awaited[0] + 1, find)
        log = await tables._store.log(table.id, 0, sitting.table.revision)
        kept = record.read(
            record.dump(record.of_table(sitting.table, log, await tables.directory.pack_text(table)))
        )
        *_, last = record.replay(kept)
        assert (kept.edition, last.entry.totals, bool(game_log.undone(log))) == (
            1,
            sitting.result().totals,
            True,
        )
    for finished in range(6, 11):
        table = await tables.directory.get(finished)
        await tables.loader.open(table)
        [*_, last] = await tables._store.log(finished, 0, table.revision)
        assert (await tables.directory.get(finished)).result.totals == last.totals


def test_records_verify_however_labels_are_worded(monkeypatch):
    """No token comes from a label."""
    for name in ("template", "pack_text"):
        monkeypatch.setattr(Language, name, lambda *_: "reworded")
    for frozen in HERE.glob("*.json.gz"):
        test_every_stored_record_is_still_verified(frozen)


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.xlsx.gz")), ids=lambda file: file.name)
def test_every_stored_workbook_is_still_read(frozen):
    text = packs.text_of(gzip.decompress(frozen.read_bytes()))
    assert packs.parse(packs.game_of(text), text).game in frozen.name


async def test_stored_plans_and_inboxes_are_still_read(tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress((HERE / "7.db.gz").read_bytes()))
    await database.open()
    try:
        tables = Tables(database)
        for table in await tables.directory.tables_of(1):
            for user_id in (1, 2):
                # They are played through on the copy, so it stands at none of them.
                _, found = await tables.moves.plan(
                    table.id, user_id, lambda e: (len(e.steps), e.copy().next_move.left)
                )
                assert found == (2, ())
        assert (await tables.directory.people([1]))[1].digest_hour == 8
        assert (await tables.inboxes.get(1)).shown.running == (1,)
    finally:
        await database.close()


@pytest.mark.parametrize("frozen", sorted(HERE.glob("*.db.gz")), ids=lambda file: file.name)
async def test_earlier_games_get_their_results_and_ratings_carry_over(frozen, tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress(frozen.read_bytes()))
    with closing(sqlite3.connect(database.path)) as old:
        before = {Rating(*row) for row in old.execute("SELECT * FROM ratings WHERE guild_id = 1")}
    await database.open()
    try:
        tables = Tables(database)
        await Club(tables, database).record_results()
        await Scorekeeper(ResultStore(database), tables.directory).catch_up(0)
        games = await tables.directory.games_of(1, 1)
        assert sorted(game.table_id for game in games) == [6, 7, 8, 9, 10]
        assert {game.game for game in games if game.placing_of(1).place == 1} == {
            rating.game for rating in before if rating.user_id == 1 and rating.wins
        }
        assert set(await tables.directory.ratings(1)) == before
    finally:
        await database.close()


async def test_a_void_goes_back_to_the_ratings_that_the_first_release_left(first_release):
    tables = Tables(first_release[0])
    before, [table, *_] = await tables.directory.ratings(1), await tables.directory.tables_of(1)
    await tables.moves.resign(table.id, 1)
    assert await tables.directory.ratings(1) != before
    await Moderator(tables, 1, 8).void(table.id)
    assert await tables.directory.ratings(1) == before


async def test_a_private_game_that_release_7_rated_stays_in_the_ratings(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((HERE / "7.db.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE results SET body = json_set(body, '$.private', json('true')) WHERE table_id = 6")
    async with Database(path) as database:
        tables = Tables(database)
        await Scorekeeper(ResultStore(database), tables.directory).catch_up(0)
        games = {rating.game for rating in await tables.directory.ratings(1)}
        assert games == {"peloponnes", "rococo", "wroth", "empires", "playmobattle"}
        assert all(placing.after for placing in (await tables.finished.outcome(6)).placings)


async def test_a_stored_club_goes_on(tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress((HERE / "7.db.gz").read_bytes()))
    await database.open()
    try:
        club = Club(tables := Tables(database, wall=lambda: 0), database)
        [final] = [table for table in await tables.directory.tables_of(11) if table.league]
        await tables.moves.resign(final.id, 13)
        await club.run_leagues()
        assert standings.winner(await club.leagues.get(2, 1)) == 0
        assert [each.invited for each in await club.lobbies.vacancies(2, 12)] == [True]
        assert [each.user_id for each in await club.queue.waiting(2)] == [13]
        assert [await tables.admission.admits(2, user_id, [11]) for user_id in (13, 14, 15)] == [
            True,
            False,
            False,
        ]
        tables.clock.wall = lambda: 10**10
        assert len(await club.daily.close_past_days()) == 1
    finally:
        await database.close()
