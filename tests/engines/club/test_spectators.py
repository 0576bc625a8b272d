"""The queries behind following a table and suggesting one, on each database."""

from engines.club.spectators import Spectator
from engines.games import GAMES
from engines.tables import opening

SERVER, CY = 7, 3


async def start(club, number):
    arranged = opening.ArrangedGame(f"cup {number}", SERVER, 1, [(1, "Ann"), (2, "Bob")], {}, "A cup")
    return (await opening.start_arranged(club.tables, GAMES["peloponnes"], arranged)).id


async def test_a_spectator_is_due_once_their_game_is_over_and_until_they_are_dismissed(club):
    first, second, spectators = await start(club, 1), await start(club, 2), club.spectators
    assert [await spectators.toggle(each, CY) for each in (first, second)] == [True, True]
    assert await spectators.untold() == []
    await club.tables.moves.resign(first, 2)
    assert await spectators.untold() == [Spectator(first, CY)]
    await spectators.dismiss(Spectator(first, CY))
    assert (await spectators.untold(), await spectators.followed_by(CY)) == ([], {second})


async def test_the_latest_tables_are_found_newest_first(club):
    ids, directory = [await start(club, number) for number in range(3)], club.tables.directory
    for table_id in ids[:2]:
        await club.tables.moves.resign(table_id, 2)
    assert [table.id for table in await directory.latest_finished(SERVER, 1)] == [ids[1]]
    assert [table.id for table in await directory.latest_naming(1, 2)] == [ids[2], ids[1]]
    assert await directory.ids_playing_in(99) == set()
