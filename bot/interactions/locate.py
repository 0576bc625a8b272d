"""Which table a command or a click is about. Nothing is guessed where a move could go to the wrong one."""

import re

from bot.interactions.reply import Reply
from engines.core.errors import Ambiguous, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Listing, Message
from engines.store.models.table import Status, Table

TABLE_OPTION = "The table's number, if you play at several"
_NUMBERED = re.compile(r"\s*#([0-9]{1,15})\b")


def split_number(move: str) -> tuple[int | None, str]:
    """The number of the table that a typed move may begin with, as in `#12 pass`, and the rest of the move."""
    found = _NUMBERED.match(move)
    return (int(found[1]), move[found.end() :]) if found else (None, move)


async def candidates(reply: Reply, game: AnyGame) -> list[Table]:
    """The tables that play right here, the person's own first; failing those, theirs elsewhere."""
    interaction = reply.interaction
    here = await reply.tables.directory.tables_at(interaction.channel_id or 0, game.key)
    own = [
        table
        for table in await reply.tables.directory.tables_of(reply.user_id)
        if table.game == game.key
        and table.status is Status.RUNNING
        and interaction.guild_id in (None, table.guild_id)
    ]
    ids = {table.id for table in here}
    in_its_thread = [table for table in here if table.channel_id != interaction.channel_id]
    return [table for table in own if table.id in ids] or in_its_thread or own or here


async def find(reply: Reply, game: AnyGame, number: int | None) -> Table:
    await reply.meet(table := await _meant(reply, game, number))
    return table


async def _meant(reply: Reply, game: AnyGame, number: int | None) -> Table:
    if number is not None:
        table = await reply.viewer.table(number)
        if table.game != game.key:
            raise Refusal(Message("Table {table} is not a game of {game}.", table=number, game=game.title))
        return table
    found = await candidates(reply, game)
    if not found:
        raise Refusal(
            Message(
                "No game of {game} is running for you here. Open one with `/{command} new`.",
                game=game.title,
                command=game.key,
            )
        )
    if len(found) > 1:
        numbers = Listing((table.id for table in found), "or")
        raise Ambiguous(
            Message(
                "Which table do you mean: {tables}? Add the option “table”, or use its buttons.",
                tables=numbers,
            )
        )
    return found[0]
