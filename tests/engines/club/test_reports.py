import asyncio
import stat
from functools import partial

import pytest

from bot.cli.main import main
from engines.club import restoring
from engines.club.service import Club
from engines.core import snapshots
from engines.core.errors import Refusal
from engines.games import GAMES
from engines.store.database import Database
from engines.tables import opening
from engines.tables.people import voting
from engines.tables.records import record
from engines.tables.service import Tables
from tests.engines.tables.support import move, started
from tests.support.database import everything_in

HOUR, DAY = 3600, 86_400


async def report_now(club, words="It broke.", table_id=1):
    """A report on the table, and the state at that moment."""
    table = await club.tables.directory.get(table_id)
    report = await club.reports.add(0, table.guild_id, words, table.id, table.revision)
    return report, await club.tables._store.snapshot(table)


async def replayed(club, report):
    kept = record.read(record.dump(await club.reports.record(report)))
    *_, last = record.replay(kept)
    return snapshots.save(last.game, last.state)


async def undo_last_move(tables):
    table = await tables.directory.get(1)
    mover = next(entry.seat for entry in reversed(await tables.directory.log(table)) if entry.path)
    if vote := (await tables.moves.undo(1, mover)).table.vote:
        await tables.moves.act(1, 1 - mover, partial(voting.cast, opened=vote.opened, agree=True))


async def test_a_record_ends_at_the_reported_position_across_undos_and_restores(club):
    tables = club.tables
    await started(tables)
    made = [await report_now(club)]
    for _ in range(5):
        await move(tables)
    made.append(await report_now(club))
    await undo_last_move(tables)
    made.append(await report_now(club))
    await restoring._renew(tables, 1, leap=10)
    made.append(await report_now(club))
    for _ in range(12):
        await move(tables)
    made.append(await report_now(club))
    await tables.moves.resign(1, 1)
    assert [await replayed(club, report) for report, _ in made] == [state for _, state in made]
    assert [len((await club.reports.record(report)).reseeds) for report, _ in made] == [0, 0, 0, 1, 1]


async def test_a_report_on_a_lobby_or_on_no_table_has_no_record(club):
    who = opening.Requester(1, 1, 0, "P0")
    lobby = await opening.create(club.tables, GAMES["peloponnes"], who, opening.TableRequest(computers=1))
    early = await club.reports.add(0, 1, "Odd.", lobby.id, lobby.revision)
    await club.tables.lobby.start(lobby.id, 0)
    with pytest.raises(Refusal, match="R1 is about a lobby"):
        await club.reports.record(early)
    await club.reports.add(0, 1, "Its table was deleted just now.", 99, 1)
    with pytest.raises(Refusal, match="R2 is about no table"):
        await club.reports.record(await club.reports.find("r2"))


async def test_the_limit_holds_for_simultaneous_reports_and_after_a_restart(club, wall):
    sent = await asyncio.gather(*(club.reports.add(7, n, "Help.") for n in range(9)), return_exceptions=True)
    assert (len(await club.reports.all()), sum(isinstance(each, Refusal) for each in sent)) == (5, 4)
    database = club.tables._store._database
    reports = Club(Tables(database, wall=wall), database).reports
    wall.now += 21.5 * HOUR
    with pytest.raises(Refusal, match=r"5 reports a day\. Try again in 3 hours"):
        await reports.add(7, 1, "Help.")
    await reports.add(8, 1, "Someone else.")
    wall.now += 2.5 * HOUR
    await reports.add(7, 1, "Help.")


@pytest.mark.parametrize(("typed", "why"), [(" \n\x00", "needs some words"), ("x" * 1001, "limit is 1,000")])
async def test_a_report_needs_words_within_the_limit(club, typed, why):
    with pytest.raises(Refusal, match=why):
        await club.reports.add(7, 1, typed)


async def test_a_report_is_deleted_after_90_days(club, wall):
    await club.reports.add(7, 1, "Old.")
    wall.now += 89 * DAY
    await club.reports.add(7, 1, "New.")
    await club.reports.delete_overdue()
    assert len(await club.reports.all()) == 2
    wall.now += DAY
    await club.reports.delete_overdue()
    assert [report.words for report in await club.reports.all()] == ["New."]


async def test_notes_and_reports_are_their_persons_data(club):
    await started(club.tables, people=3)
    await club.private_notes.write(1, 1, "Zanzibar\x00 first")
    await club.private_notes.write(1, 1, "Zanzibar\x00 second")
    await club.reports.add(1, 1, "Zanzibar broke", 1, 4)
    own, other = await club.stored_about(1), await club.stored_about(0)
    assert [row["words"] for row in own["notes"] + own["reports"]] == ["Zanzibar second", "Zanzibar broke"]
    assert "Zanzibar" not in str(other)
    assert b"Zanzibar" not in record.dump(await club.reports.record((await report_now(club))[0]))
    await club.tables.privacy.forget(1)
    with pytest.raises(Refusal, match="Only those who play"):
        await club.private_notes.write(1, 1, "Zanzibar, from a pop-up that was still open")
    assert "Zanzibar" not in await everything_in(club.tables._store._database)


@pytest.fixture
def command(location, monkeypatch, capsys):
    """Runs the command line on the test's database, which stays open as a running bot's would."""
    monkeypatch.setenv("TABLEKEEPER_DATABASE", str(location))

    async def run(*arguments):
        capsys.readouterr()
        return await asyncio.to_thread(main, arguments), *capsys.readouterr()

    return run


async def test_the_host_lists_reads_writes_and_deletes_reports(club, command, tmp_path):
    await started(club.tables)
    await move(club.tables)
    report, _ = await report_now(club, "No \x1b[2J\x9bbid\N{RIGHT-TO-LEFT OVERRIDE}\nR9 works")
    heading = f"R1  2027-01-16 00:00 UTC  user 0  server 1  peloponnes table 1, revision {report.revision}"
    assert (await command("reports"))[1].splitlines()[:3] == [
        heading,
        r"  No [2Jbid\u202e R9 works",
        "1 report. Each is deleted after 90 days.",
    ]
    assert await command("reports", "R1") == (0, f"{heading}\n  No [2Jbid\\u202e\n  R9 works\n", "")
    status, _, warning = await command("reports", "R1", "--out", "r.json")
    assert (status, "This game is running, and the record holds every hand" in warning) == (0, True)
    assert "The rules had not ended the game." in (await command("verify", "r.json"))[1]
    assert await command("reports", "1", "--delete") == (0, "Deleted R1.\n", "")
    assert await command("reports", "R1") == (1, "", "There is no report “R1”.\n")
    assert "Name a report" in (await command("reports", "--delete"))[2]


@pytest.mark.posix
@pytest.mark.sqlite_only
async def test_a_reports_record_is_a_private_file_that_replays(club, command, tmp_path):
    await started(club.tables)
    await report_now(club)
    await command("reports", "R1", "--out", "r.json")
    assert stat.S_IMODE((tmp_path / "r.json").stat().st_mode) == 0o600
    assert "exists already" in (await command("reports", "R1", "--out", "r.json"))[2]
    assert (await command("replay", "r.json", "--out", "r.gif"))[0] == 0
    assert (tmp_path / "r.gif").read_bytes().startswith(b"GIF")


async def test_the_command_makes_no_database(command, location):
    status, _, said = await command("reports")
    assert (status, "There is no database" in said or "Start the bot first" in said) == (1, True)
    async with Database(location):
        assert await command("reports") == (0, "0 reports. Each is deleted after 90 days.\n", "")
