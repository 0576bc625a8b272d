"""A rule can be corrected without disturbing any game that was opened before."""

import json
from dataclasses import dataclass, fields, replace
from functools import partial

import pytest

from engines.core.editions import Edition
from engines.core.errors import Refusal
from engines.core.typed import read_move
from engines.games import GAMES
from engines.store.models.log import Entry
from engines.store.models.table import Seat, Table
from engines.tables.records import record
from tests.contract.test_the_smallest_game import Nim, State
from tests.engines.tables.support import started


@dataclass(slots=True)
class LaterState(State):
    edition: int = 1


class CorrectedNim(Nim):
    """The next release, in whose edition 2 a stick scores 10."""

    editions, state_type = (Edition(1), Edition(2)), LaterState

    def lay_out(self, pack, setup, referee):
        return LaterState(pack.sticks, (0, 0), edition=setup.edition)

    def result(self, state):
        plain = super().result(state)
        return replace(plain, totals=tuple(total * (1, 10)[state.edition - 1] for total in plain.totals))


async def take(tables, table_id, *numbers):
    for number in numbers:
        seat = (await tables.loader.open(await tables.directory.get(table_id))).awaited[0]
        sitting, _ = await tables.submit(table_id, seat, partial(read_move, text=str(number)))
    return sitting


async def exported(tables, sitting):
    log = await tables._store.log(sitting.table.id, 0, sitting.table.revision)
    return record.dump(record.of_table(sitting.table, log, Nim.house_pack_text))


def verified(data):
    *_, last = record.replay(record.read(data))
    return last.entry.totals


async def test_a_new_edition_changes_scoring_for_new_tables_only(tables, monkeypatch):
    monkeypatch.setitem(GAMES, "nim", Nim())
    for _ in range(2):
        await started(tables, game=GAMES["nim"])
    old_record = await exported(tables, await take(tables, 1, 2, 2, 2, 2))
    await take(tables, 2, 2, 1)

    monkeypatch.setitem(GAMES, "nim", CorrectedNim())
    assert verified(old_record) == (5, 4)
    await tables.moves.undo(2, 1)
    running = await take(tables, 2, 2, 2, 2)
    assert (running.table.edition, running.result().totals) == (1, (5, 4))
    assert verified(await exported(tables, running)) == (5, 4)

    await started(tables, game=GAMES["nim"])
    new = await take(tables, 3, 2, 2, 2, 2)
    assert (new.table.edition, new.result().totals) == (2, (50, 40))
    new_record = await exported(tables, new)
    assert verified(new_record) == (50, 40)

    monkeypatch.setitem(GAMES, "nim", Nim())
    with pytest.raises(Refusal, match="I do not know edition 2"):
        verified(new_record)


async def test_a_finished_games_result_is_never_worked_out_again(tables, monkeypatch):
    monkeypatch.setitem(GAMES, "nim", Nim())
    await started(tables, game=GAMES["nim"])
    result = (await take(tables, 1, 2, 2, 2, 2)).result()
    monkeypatch.setattr(Nim, "result", None)
    assert ((await tables.loader.open(await tables.directory.get(1))).result(), result.winners) == (
        result,
        (0,),
    )


async def test_the_store_writes_every_field(tables):
    await started(tables)
    [(body,)] = await tables._store._database.rows("SELECT body FROM tables")
    [(entry,)] = await tables._store._database.rows("SELECT entry FROM log")
    for stored, kind in (
        (json.loads(body), Table),
        (json.loads(body)["seats"][0], Seat),
        (json.loads(entry), Entry),
    ):
        assert stored.keys() == {field.name for field in fields(kind)}
