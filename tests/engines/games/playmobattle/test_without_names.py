from dataclasses import replace

from pydantic import TypeAdapter

from engines.core import snapshots
from engines.core.chance import FastChance
from engines.core.events import Event
from engines.core.messages import PackText, parts_of
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.models.table import Seat, Table
from engines.tables import uploaded_files
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game
from engines.tables.records import record

GAME = GAMES["playmobattle"]
SHELF = "name,part number,price\n" + "".join(f"Секрет {n},7{n}5{n}3,1{n}.99\n" for n in range(8))
NAMED = GAME.upload.added_to(GAME.house_pack_text, SHELF.encode("cp1251"))


def test_a_game_loads_and_verifies_without_the_names_of_its_shelf():
    unnamed, chance = GAME.upload.without_names(NAMED), FastChance(1)
    assert ("Секрет" in NAMED, "Секрет" in unnamed) == (True, False)
    pack = GAME.pack_type.parse(unnamed)
    assert [box.name for box in pack.shelf] == [f"Box {n}" for n in range(1, 9)]
    table = Table(1, GAME.key, 1, 1, 2, "", bytes(32), seats=[Seat("Ann", 1), Seat("Bob", 2)])
    table.options = {"rounds": "3", "digits": "spread"}
    sitting = start_game(table, GAME, GAME.pack_type.parse(NAMED))
    while not sitting.over:
        play_move(sitting, sitting.awaited[0], random_move(sitting.menu(sitting.awaited[0]), chance))
    *_, named_end = record.replay(record.of_table(table, sitting.played.entries, NAMED))
    *_, end = record.replay(record.of_table(table, sitting.played.entries, unnamed))
    snapshot = snapshots.save(GAME, named_end.state)
    assert snapshots.save(GAME, snapshots.load(GAME, pack, snapshot)) == snapshots.save(GAME, end.state)


def test_stored_messages_hold_a_name_as_plain_text_and_lose_it_with_the_uploader():
    table, chance = (
        Table(1, GAME.key, 1, 1, 2, "", bytes(32), seats=[Seat("Ann", 1), Seat("Bob", 2)]),
        FastChance(1),
    )
    sitting = start_game(table, GAME, GAME.pack_type.parse(NAMED))
    while not sitting.over:
        play_move(sitting, sitting.awaited[0], random_move(sitting.menu(sitting.awaited[0]), chance))
    log = sitting.played.entries
    events = [event for entry in log for event in entry.events]
    assert "Секрет" in TypeAdapter(list[Event]).dump_json(events).decode()
    assert not any(isinstance(part, PackText) for event in events for part in parts_of(event.text))
    rewritten = uploaded_files.take_out_names(table, GAME, NAMED, log)
    assert "Секрет" not in repr(
        (rewritten, table, sitting.played.snapshots, GAME.result(sitting.view(None).known))
    )


def test_a_pack_stays_as_it_is_where_there_is_nothing_to_replace():
    assert GAME.upload.without_names(GAME.house_pack_text) == GAME.house_pack_text
    assert replace(GAME.upload, unnamed=None).without_names(NAMED) == NAMED
    assert GAME.upload.without_names(once := GAME.upload.without_names(NAMED)) == once
