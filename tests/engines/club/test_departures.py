"""A server's data goes 30 days after it removes the bot."""

from engines.games import GAMES
from engines.store.copying import PARTS
from engines.store.models.league import Format, Terms
from engines.store.models.settings import Person
from engines.store.packs import hash_of
from engines.store.tickets import Ticket
from engines.tables import opening, pack_moderation
from engines.tables.moderation import Moderator
from engines.tables.timing.deadlines import DAY

GONE, STAYS = 777_001, 777_002


async def everything(club):
    return {
        part: list(map(tuple, await club.tables._store._database.rows(f"SELECT * FROM {part}")))
        for part in PARTS
    }


async def use_everything(club, guild_id):
    tables, moderator, game = club.tables, Moderator(club.tables, guild_id, 3), GAMES["peloponnes"]
    for number, name in enumerate(("Spare", "Spare", "Usual")):
        text = f"{GAMES['wroth'].house_pack_text}\n# {number} of {guild_id}"
        await pack_moderation.upload(moderator, GAMES["wroth"], name, text, usual=name == "Usual")
    await opening.create(
        tables, GAMES["wroth"], opening.Requester(guild_id, 1, 1, "Ann"), opening.TableRequest()
    )
    fixture = opening.ArrangedGame(f"cup {guild_id}", guild_id, 1, [(1, "Ann"), (2, "Bob")], {}, "A cup")
    await tables.moves.resign((await opening.start_arranged(tables, game, fixture)).id, 2)
    now = tables.clock.wall()
    await club.leagues.create(
        moderator, 1, Terms("Cup", Format.SWISS, (game.key,), 2, "daily", now + DAY, now + 90 * DAY)
    )
    await club.queue.join(Ticket(guild_id, 1, "Ann", ("rococo",), "daily", 2, 1))
    await club.lobbies.set_alerts(guild_id, 1, ["wroth"])
    await club.exclusions.ban(moderator, 15, "Spam")


async def test_all_of_it_goes_and_nothing_else(club, wall):
    await club.tables.scheduler.set_person(1, Person(pings=False))
    await use_everything(club, STAYS)
    before = await everything(club)
    await use_everything(club, GONE)
    await club.departures.left(GONE)
    wall.now += 30 * DAY - 1
    await club.departures.left(GONE)  # hearing of it again does not put the day off
    await club.departures.delete_overdue()
    assert len(await club.tables.directory.tables_in(GONE)) == 1
    wall.now += 1
    await club.departures.delete_overdue()
    after = await everything(club)
    assert str(GONE) not in str(after)
    assert {part: set(after[part]) for part in PARTS if part != "inboxes"} == {
        part: set(before[part]) for part in PARTS if part != "inboxes"
    }
    assert hash_of(GAMES["peloponnes"].house_pack_text) in dict(after["packs"])


async def test_stock_is_taken_only_of_a_processes_own_servers_and_one_that_is_back_keeps_all(club, wall):
    for guild_id in (1, 2, 3, 4):
        await opening.create(
            club.tables, GAMES["wroth"], opening.Requester(guild_id, 1, 1, "Ann"), opening.TableRequest()
        )
    await club.departures.left(1)
    await club.departures.take_stock({1}, lambda guild_id: guild_id != 4)
    await club.departures.came_back(3)
    wall.now += 30 * DAY
    await club.departures.delete_overdue()
    assert [table.guild_id for table in await club.tables.directory.tables_of(1)] == [4, 3, 1]
