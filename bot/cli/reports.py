"""`tablekeeper reports`: the problems that players have reported. It is safe while the bot runs."""

import asyncio
from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli import files, hosting
from engines.club.reports import DAYS_KEPT, Report
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.words import count, shorten
from engines.store import upkeep
from engines.store.models.table import DIRECT, Status
from engines.tables.records import record
from engines.tables.service import Tables

_LISTED_LENGTH = 100  # of each report's words
_OF_A_DAILY = "It holds the draws of a daily challenge. Show it to no player until that has closed."
_OF_A_RUNNING_GAME = (
    "This game is running, and the record holds every hand and its seed. Show it to no player."
)


def main(options: Namespace) -> None:
    if options.reference is None and (options.out or options.delete):
        raise Refusal("Name a report by its reference. tablekeeper reports lists them.")
    with hosting.refusing_database_faults():
        asyncio.run(_run(options))


async def _run(options: Namespace) -> None:
    async with upkeep.opened(hosting.read_settings().database) as database:
        club = Club(Tables(database), database)
        if options.reference is None:
            await _list(club)
            return
        report = await club.reports.find(options.reference)
        if options.delete:
            await club.reports.delete(report)
            print(f"Deleted {report.reference}.")
        elif options.out:
            await _write_record(club, report, options.out)
        else:
            print(await _heading(club, report))
            for line in report.words.splitlines():
                print(f"  {_harmless(line)}")


async def _list(club: Club) -> None:
    for report in (reports := await club.reports.all()):
        print(await _heading(club, report))
        print(f"  {_harmless(shorten(' '.join(report.words.split()), _LISTED_LENGTH))}")
    print(f"{count(len(reports), 'report')}. Each is deleted after {DAYS_KEPT} days.")
    if reports:
        print(
            f"tablekeeper reports {reports[-1].reference} shows one whole. Add --out FILE for its record, or --delete."
        )


async def _heading(club: Club, report: Report) -> str:
    when = datetime.fromtimestamp(report.at, UTC)
    facts = [report.reference, f"{when:%Y-%m-%d %H:%M} UTC", f"user {report.user_id}"]
    if report.guild_id != DIRECT:
        facts.append(f"server {report.guild_id}")
    if report.table_id and (table := await club.tables.directory.table(report.table_id)):
        facts.append(f"{table.game} table {table.id}, revision {report.revision}")
    return "  ".join(facts)


async def _write_record(club: Club, report: Report, path: Path) -> None:
    kept = await club.reports.record(report)
    with upkeep.new_file(path) as unfinished:
        unfinished.write_bytes(record.dump(kept))
    print(path)
    table = await club.tables.directory.get(report.table_id or 0)
    if table.daily:
        files.print_notes([_OF_A_DAILY])
    elif table.status is Status.RUNNING:
        files.print_notes([_OF_A_RUNNING_GAME])


def _harmless(line: str) -> str:
    r"""The line with nothing in it that a terminal would obey, or that would reorder it.

    >>> print(_harmless("née\x1b[2J\u202e"))
    née\x1b[2J\u202e
    """
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in line)
