"""Writes what every later release must still open: a database, records and workbooks.

Run it once for each release that changes what is stored: `python scripts/freeze_release.py NUMBER`.
"""

import asyncio
import gzip
import sys
import tempfile
from functools import partial
from pathlib import Path

from engines.club.service import Club
from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.database import Database
from engines.store.inboxes import InboxState
from engines.store.models.league import Format, Terms
from engines.store.models.settings import Calls, Person
from engines.store.tickets import Ticket
from engines.tables import lobby, opening
from engines.tables.moderation import Moderator
from engines.tables.plans.editing import PlanEditor
from engines.tables.records import record
from engines.tables.service import Tables
from engines.tables.timing import time_off
from engines.tables.timing.deadlines import DAY
from engines.uploads import pack_writer

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "tests" / "stored"


async def _play(tables: Tables, game: AnyGame, moves: int) -> int:
    """People 1 and 2, in server 1."""
    table, chance = (
        await opening.create(tables, game, opening.Requester(1, 1, 1, "Ann"), opening.TableRequest()),
        FastChance(1),
    )
    await tables.lobby.change(table.id, partial(lobby.join, user_id=2, name="Bob"))
    sitting = await tables.lobby.start(table.id, 1)
    for _ in range(moves):
        if not sitting.over:
            sitting, _ = await tables.submit(
                table.id, sitting.awaited[0] + 1, partial(random_move, chance=chance)
            )
    return table.id


def _plan(editor: PlanEditor) -> None:
    """Saved, for someone who waits, and else a draft."""
    for _ in range(2):
        editor.add_move(random_move(editor.decision().menu, FastChance(1)))
    if not editor.to_move:
        editor.save()


async def _run_a_club(club: Club) -> None:
    """In server 2: a league in its second round, an invitation, a ticket, a block, a ban and a daily attempt."""
    tables, now = club.tables, club.tables.clock.wall()
    moderator = Moderator(tables, 2, 3)
    terms = Terms("Cup", Format.SWISS, ("peloponnes",), 2, "daily", now + DAY, now + 40 * DAY)
    league = await club.leagues.create(moderator, 2, terms)
    for user_id in (11, 12, 13):
        await club.leagues.sign_up(2, league.id, user_id, f"P{user_id}")
    await club.leagues.start_now(moderator, league.id)
    await club.run_leagues()
    await tables.moves.resign((await tables.directory.tables_of(12))[0].id, 12)
    await club.run_leagues()
    await opening.create(
        tables, GAMES["wroth"], opening.Requester(2, 2, 11, "P11"), opening.TableRequest(guests={12: "P12"})
    )
    await club.queue.join(Ticket(2, 13, "P13", ("rococo",), "daily", 2, 2))
    await club.lobbies.set_alerts(2, 13, ["wroth"])
    await club.exclusions.block(11, 14, "P14")
    await club.exclusions.ban(moderator, 15, "P15")
    await club.departures.left(3)
    await club.daily.begin(opening.Requester(2, 2, 13, "P13"))


async def main(number: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Database(file := Path(folder) / "frozen.db")
        await database.open()
        tables = Tables(database)
        for game in GAMES.values():
            await Moderator(tables, 1, 3).pause(paused := await _play(tables, game, 14), paused=True)
            await Moderator(tables, 1, 3).pause(paused, paused=False)
            for user_id in (1, 2):
                await tables.moves.plan(paused, user_id, _plan)
        for game in GAMES.values():
            done = await tables.directory.get(await _play(tables, game, 5000))
            await tables.finished.prune_snapshots(done)
            kept = record.of_table(done, await tables.directory.log(done), game.house_pack_text)
            (FOLDER / f"{number}-{game.key}.json.gz").write_bytes(gzip.compress(record.dump(kept), mtime=0))
            workbook = gzip.compress(pack_writer.write(game.house_pack), mtime=0)
            (FOLDER / f"{number}-{game.key}.xlsx.gz").write_bytes(workbook)
        person = Person(zone="Europe/Berlin", quiet=(22, 7), calls=Calls.DIGEST, digest_hour=8)
        await tables.scheduler.set_person(1, time_off.on_holiday(person, 3, tables.clock.wall()))
        await tables.inboxes.record(1, InboxState(1, 1, told=("1 2",), running=(1,), ended=((6, 1.0),)))
        await _run_a_club(Club(tables, database))
        await database.write("VACUUM")
        await database.close()
        (FOLDER / f"{number}.db.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
