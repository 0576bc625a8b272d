import asyncio
import sqlite3
from functools import partial

import asyncpg
import pytest

from engines.core.chance import FastChance
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.typed import read_move
from engines.core.walking import all_moves, random_move
from engines.games import GAMES
from engines.games.peloponnes import Peloponnes
from engines.games.peloponnes.state import Stage
from engines.players import AGENTS
from engines.store.models.log import EntryKind
from engines.store.models.table import Status
from engines.tables import lobby
from tests.engines.tables.support import started

PASS = partial(read_move, text="pass")


async def play_until(tables, sitting, reached):
    """Each bids as little as possible, on a building where they can."""

    def find(menu):
        moves = list(all_moves(menu))
        buildings = {f"bid {building.id}" for building in sitting.pack.buildings}
        taken = {f"bid {lot.tile.id}" for lot in sitting.view(None).known.lots if lot.bidder is not None}
        return next((move for move in moves if move.path[0] in buildings - taken), moves[0])

    while not reached(sitting):
        sitting, _ = await tables.submit(sitting.table.id, sitting.awaited[0], find)
    return sitting


async def test_of_two_equal_clicks_at_once_one_is_played(tables):
    sitting = await started(tables)
    click = partial(tables.submit, 1, sitting.awaited[0], PASS, revision=sitting.table.revision)
    first, second = await asyncio.gather(click(), click(), return_exceptions=True)
    assert first[1].whole
    assert isinstance(second, NotYourTurn)
    assert (await tables.directory.get(1)).revision == sitting.table.revision + 1


async def test_a_stale_click_is_refused_when_the_same_choice_is_on_offer_again(tables):
    sitting = await started(tables, people=1)
    sitting, _ = await tables.submit(1, 0, partial(read_move, text="argos"))
    await tables.submit(1, 0, PASS, revision=sitting.table.revision)
    with pytest.raises(OutOfDate):
        await tables.submit(1, 0, PASS, revision=sitting.table.revision)


async def test_a_request_that_arrives_twice_is_played_once(tables):
    await started(tables, people=1)
    await tables.submit(1, 0, partial(read_move, text="argos"))
    await tables.submit(1, 0, PASS, request_id=77)
    with pytest.raises(OutOfDate, match="already been played"):
        await tables.submit(1, 0, PASS, request_id=77)


async def test_simultaneous_answers_to_one_revision_all_count(tables):
    sitting = await play_until(tables, await started(tables, people=5), lambda s: len(s.awaited) > 1)
    assert sitting.view(None).known.stage is Stage.PLACEMENT
    revision, seats = sitting.table.revision, sitting.awaited
    later = partial(read_move, text="later")
    await asyncio.gather(*(tables.submit(1, seat, later, seat=seat, revision=revision) for seat in seats))
    entries = await tables._store.log(1, revision, revision + len(seats))
    assert sorted(entry.seat for entry in entries) == seats


async def test_two_secret_picks_that_arrive_together_both_count(tables):
    revision = (await started(tables, game=GAMES["rococo"])).table.revision
    pick = partial(read_move, text="cutter runner sweeper")
    await asyncio.gather(*(tables.submit(1, seat, pick, seat=seat, revision=revision) for seat in (0, 1)))
    assert str((await tables.loader.open(await tables.directory.get(1))).status) == "Round 1 of 7 · Actions"


async def test_a_move_that_cannot_be_stored_leaves_no_trace(tables):
    sitting = await started(tables)
    await tables._store._database.write("INSERT INTO log VALUES (1, ?, NULL, '')", sitting.table.revision + 1)
    with pytest.raises((sqlite3.IntegrityError, asyncpg.UniqueViolationError)):
        await tables.submit(1, sitting.awaited[0], PASS)
    assert await tables.directory.get(1) == sitting.table


async def test_a_table_keeps_the_pack_that_it_began_with(tables):
    edited = Peloponnes()
    edited.house_pack_text = edited.house_pack_text.replace("pass_coins = 3", "pass_coins = 9")
    await started(tables, game=edited)
    assert (await tables.loader.open(await tables.directory.get(1))).pack.numbers.pass_coins == 9


async def test_draws_go_on_where_they_stopped_and_only_moves_are_forced(tables):
    sitting = await play_until(tables, await started(tables), lambda s: s.over)
    entries = await tables._store.log(1, 0, sitting.table.revision)
    assert sum(len(entry.outcomes) for entry in entries) == sitting.table.drawn == 2 + 40 + 16
    forced = [entry for entry in entries if entry.kind is EntryKind.FORCED]
    assert forced
    assert all(e.events[0].only_for is None and "has only one move" in str(e.events[0].text) for e in forced)


async def test_a_computer_that_fails_still_moves(tables, monkeypatch, caplog):
    monkeypatch.setattr(AGENTS["normal"], "choose", lambda *_: 1 / 0)
    sitting = await started(tables, people=1, computers=1)
    if sitting.awaited == [0]:
        await tables.submit(1, 0, PASS)
    assert await tables.computer.play(1)
    assert "ZeroDivisionError" in caplog.text


async def test_the_last_one_left_wins_and_those_who_resigned_come_last(tables):
    await started(tables, people=3)
    sitting = await tables.moves.resign(1, 0)
    assert (sitting.table.status, sitting.table.seats[0].agent) == (Status.RUNNING, "normal")
    with pytest.raises(Refusal, match="resigned"):
        await tables.submit(1, 0, PASS)
    sitting = await tables.moves.resign(1, 2)
    assert (sitting.over, sitting.result().winners) == (True, (1,))


@pytest.mark.parametrize(("computers", "winners"), [(0, ()), (1, (1,)), (2, ())])
async def test_a_game_ends_when_its_last_person_resigns(tables, computers, winners):
    await started(tables, people=1, computers=computers)
    sitting = await tables.moves.resign(1, 0)
    assert (sitting.over, sitting.result().winners) == (True, winners)


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Ann\n# big", "Ann # big"),
        ("\u202eevil\ue0000", "evil0"),
        ("\u200b", "Player"),
        ("x" * 40, "x" * 31 + "…"),
    ],
)
def test_a_name_is_one_harmless_line(given, kept):
    assert lobby.tidy_name(given) == kept


@pytest.mark.parametrize("in_private", [True, False])
async def test_a_question_that_follows_a_private_move_is_noted_for_that_revision_only(tables, in_private):
    await started(tables, people=1)
    find, headlines = partial(random_move, chance=FastChance(1)), set()
    while headlines != {True, False}:
        sitting, _ = await tables.submit(1, 0, find, in_private=in_private)
        headline = any(event.headline for entry in sitting.played.entries for event in entry.events)
        headlines.add(headline)
        table = await tables.directory.get(1)
        assert table.is_asked_in_private == (in_private and not headline)
        await tables.moves.act(1, 0, lambda sitting, _: sitting.note("Something else."))
        assert not (await tables.directory.get(1)).is_asked_in_private


async def test_a_private_move_that_passes_the_turn_leaves_the_question_to_the_board(tables):
    [seat] = (await started(tables, people=3)).awaited
    sitting, _ = await tables.submit(1, seat, partial(random_move, chance=FastChance(1)), in_private=True)
    assert seat not in sitting.awaited
    assert not (await tables.directory.get(1)).is_asked_in_private
