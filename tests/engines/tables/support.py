from functools import partial

from engines.games import GAMES
from engines.tables import lobby, opening


async def started(tables, people=2, computers=0, game=GAMES["peloponnes"], **options):
    """Each person's user id is their seat, if there are no computers."""
    wish = opening.Wish(computers=computers, options=options)
    table = await opening.create(tables, game, opening.Opener(1, 1, 0, "P0"), wish)
    for user in range(1, people):
        await tables.change_lobby(table.id, partial(lobby.join, user_id=user, name=f"P{user}"))
    return await tables.start(table.id, 0)
