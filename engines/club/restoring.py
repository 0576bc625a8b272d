"""Makes a database that was restored from a backup safe to go on with.

Discord still shows all that happened after the backup: buttons, moves, and the seeds of the games that ended.
"""

import logging
from collections.abc import Callable, Mapping

from engines.club.service import Club
from engines.core.chance import new_seed, seal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.store.database import Database
from engines.store.downtime import DowntimeStore
from engines.store.models.table import EarlierSeed, Status
from engines.store.restores import RestoreStore, Witness
from engines.store.server_posts import ServerPostStore
from engines.tables import marks, options
from engines.tables.play.sitting import Sitting
from engines.tables.service import Tables
from engines.tables.services.transactions import Baseline
from engines.tables.timing import appointments

log = logging.getLogger(__name__)

# Revisions leap by this many times the last table's id. That skips those of lost moves, and differs each time.
_LEAP = 10


async def recover(database: Database, games: Mapping[str, AnyGame], wall: Callable[[], float]) -> None:
    """Deals with a restore, if there has been one. Call it before anything else works on the database.

    It uses services of its own, so nothing is posted until it is done. If it is cut short, it is all done again.
    """
    store = RestoreStore(database)
    async with database.peers.lock("restore"):
        if (later := await store.pending()) is None:
            return
        club = Club(tables := Tables(database, games, wall), database)
        await tables.clock.load()
        beat = await DowntimeStore(database).last_beat()
        leap = _LEAP * await store.skip_ids(later, wall() - beat.wall if beat else 0)
        await _forget_again(tables, store, later)
        await club.daily.call_off(
            Message("I was restored from a backup, so this challenge is called off. /daily has a new one.")
        )
        for table_id in (renewed := await tables.directory.open_ids()):
            await _renew(tables, table_id, leap)
        await club.leagues.post_anew()
        await ServerPostStore(database).note_restore(wall())
        await store.finish(later)
    log.warning("The database is a restored backup. Open tables with a new seed: %s.", len(renewed))


async def _forget_again(tables: Tables, store: RestoreStore, later: Witness) -> None:
    """Forgets those who asked for that after the backup was made."""
    if missing := dict(later.forgotten).keys() - dict((await store.present()).forgotten):
        for user_id in await store.known_people():
            if any(marks.is_mark_of(mark, user_id) for mark in missing):
                await tables.privacy.erase(user_id)


async def _renew(tables: Tables, table_id: int, leap: int) -> None:
    async with tables.locked(table_id) as table:
        if table.status is Status.LOBBY:
            before = Baseline.of(table)
            table.seed, table.revision = new_seed(), table.revision + leap
            if table.appointment:  # check-ins since the backup are lost
                appointments.ask_again(table)
                await tables.transactions.schedule(table)
            await tables.save(table, before)
            return
    async with tables.transaction(table_id) as sitting:
        await tables.run_rules(table, _reseed, sitting, leap)


def _reseed(sitting: Sitting, leap: int) -> None:
    """Gives a running game a new seed, and everyone their full time. The buttons of lost moves go stale.

    The old seed may have been posted, and would show every hand, so the game changes no rating.
    """
    table = sitting.table
    table.earlier_seeds.append(EarlierSeed(table.seed, table.revision))
    table.seed, table.revision = new_seed(), table.revision + leap
    sitting.drop_vote(Message("The game was restored."))
    sitting.note(
        Message("I was restored from a backup, so the game goes on from here, and any later moves are lost.")
    )
    if options.is_rated(table):
        sitting.note(Message("Its cards and draws may have been seen since, so it is now unrated."))
    sitting.note(Message("Draws now come from a new seed, with SHA-256 {hash}.", hash=seal(table.seed)))
    table.unrated = True
    for seat in table.seats:
        seat.asked_at = table.revision
        seat.restart_clock()
