from collections import Counter
from functools import partial

from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.models.log import EntryKind
from engines.tables import lobby, opening
from engines.tables.people import seats
from engines.tables.timing.timekeeping import BEAT
from tests.support.server import pass_time


async def started(tables, people=2, computers=0, game=GAMES["peloponnes"], guild_id=1, **options):
    """Each person's user id is their seat, if there are no computers."""
    wish = opening.TableRequest(computers=computers, options=options)
    table = await opening.create(tables, game, opening.Requester(guild_id, 1, 0, "P0"), wish)
    for user in range(1, people):
        await tables.lobby.change(table.id, partial(lobby.join, user_id=user, name=f"P{user}"))
    return await tables.lobby.start(table.id, 0)


async def wait(tables, seconds):
    """With the bot running. The clock then acts on whatever is due."""
    pass_time(tables.clock, tables.clock.wall, seconds)
    await tables.clock.beat()
    for table_id in await tables.directory.due(tables.clock.now()):
        await tables.scheduler.tick(table_id)


async def out_of_reach(tables, seconds, guild_id=1):
    """Discord loses the server for so long, which the next beat notices."""
    pass_time(tables.clock, tables.clock.wall, BEAT)
    await tables.clock.note_reach({guild_id: False})
    await wait(tables, seconds - BEAT)
    await tables.clock.note_reach({guild_id: True})
    await wait(tables, 0)


async def down(tables, seconds):
    """The bot is stopped for so long."""
    await tables.clock.beat()
    tables.clock.wall.now += seconds
    await tables.clock.load()
    await wait(tables, 0)


async def take(tables, seat, user):
    async with tables.transaction(1) as sitting:
        seats.take(sitting, seat, user, f"P{user}")


async def move(tables, table_id=1):
    """Someone who is awaited makes any move."""
    sitting = await tables.loader.open(await tables.directory.get(table_id))
    user = next(seat.user_id for seat in sitting.table.seats if seat.awaited and seat.person)
    await tables.submit(table_id, user, partial(random_move, chance=FastChance(1)))


async def play_a_while(tables, table_id=1):
    """Until everyone has made 4 moves, which in Peloponnes is enough for a win over them to count."""
    while True:
        table = await tables.directory.get(table_id)
        moves = Counter(e.seat for e in await tables.directory.log(table) if e.kind is EntryKind.MOVE)
        if all(moves[seat] >= 4 for seat in table.people):
            return
        await move(tables, table_id)
