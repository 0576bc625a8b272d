import gzip
from dataclasses import replace
from datetime import date
from pathlib import Path

from bot.features.host_log import lines
from engines.club.service import Club
from engines.core.messages import Message
from engines.store.database import Database
from engines.tables.moderation import Moderator
from engines.tables.play.ending import stop_game
from engines.tables.service import Tables
from tests.engines.tables.support import move, play_a_while, started, wait

HOUR, DAY = 3600, 86400


async def figures(club, guild_id=1):
    weeks = (await club.activity.weeks(guild_id)).by_monday
    return {day: (each.games, each.abandoned, len(each.players)) for day, each in weeks.items() if each.games}


async def abandoned(club):
    return (await club.activity.weeks(1)).total.abandoned


async def test_a_game_is_abandoned_if_it_is_given_up_early_or_ended_from_outside(tables, club):
    conceded = (await started(tables)).table.id
    await play_a_while(tables, conceded)
    await tables.moves.resign(conceded, 0)
    assert await figures(club) == {date(2027, 1, 11): (1, 0, 2)}

    await tables.moves.resign((await started(tables)).table.id, 0)
    assert await abandoned(club) == 1
    await tables.moves.resign((await started(tables, people=1, computers=2)).table.id, 0)
    assert await abandoned(club) == 2
    await Moderator(tables, 1, 9).end((await started(tables)).table.id)
    assert await abandoned(club) == 3
    async with tables.transaction((await started(tables)).table.id) as sitting:
        stop_game(sitting, Message("The deadline has come."))
    assert await abandoned(club) == 4

    goes_on = (await started(tables, people=3)).table.id
    await tables.moves.resign(goes_on, 2)
    while not (await tables.directory.get(goes_on)).result:
        awaited = [seat for seat in (await tables.directory.get(goes_on)).seats if seat.awaited]
        await (
            move(tables, goes_on) if any(seat.person for seat in awaited) else tables.computer.play(goes_on)
        )
    assert await figures(club) == {date(2027, 1, 11): (6, 4, 3)}

    await tables.privacy.forget(0)
    assert await figures(club) == {date(2027, 1, 11): (6, 4, 2)}


async def test_weeks_are_the_servers_own_and_begin_on_monday_in_its_zone(tables, club):
    moderator = Moderator(tables, 1, 9)
    await wait(tables, DAY + 20 * HOUR)  # Sunday, 17 January, at 20:00 UTC
    await moderator.end((await started(tables)).table.id)
    await wait(tables, DAY)
    assert (await figures(club), await figures(club, 2)) == ({date(2027, 1, 11): (1, 1, 2)}, {})
    await moderator.set_up("", lambda server: replace(server, zone="Asia/Tokyo"))
    assert await figures(club) == {date(2027, 1, 18): (1, 1, 2)}
    await wait(tables, 7 * 7 * DAY)
    assert await figures(club) == {date(2027, 1, 18): (1, 1, 2)}
    await wait(tables, 7 * DAY)
    assert await figures(club) == {}


async def test_a_day_is_summed_up_once(tables, club):
    assert await club.activity.take_summary() is None
    await started(tables, guild_id=2)
    await Moderator(tables, 1, 9).end((await started(tables, people=3)).table.id)
    await wait(tables, DAY)
    summary = await club.activity.take_summary()
    assert (summary.started, summary.ended.games, len(summary.ended.players), summary.open_tables) == (
        2,
        1,
        3,
        1,
    )
    assert await club.activity.take_summary() is None


async def test_an_upgrade_logs_only_what_happens_afterwards(tmp_path, caplog):
    caplog.set_level("INFO", lines.log.name)
    [released, *_] = sorted((Path(__file__).parents[2] / "stored").glob("*.db.gz"))
    (path := tmp_path / "old.db").write_bytes(gzip.decompress(released.read_bytes()))
    async with Database(path) as database:
        club = Club(Tables(database), database)
        [table, *_] = await club.tables.directory.tables_of(1)
        await Moderator(club.tables, 1, 9).end(table.id)
        await lines.log_games(club)
    assert caplog.messages == [f"Table {table.id} ended: {table.game} in server 1, abandoned"]
