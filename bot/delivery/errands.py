"""What a table's audiences are owed, in the order in which it is done."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery import blocked, board, hands, lobby, lobby_notices, members, places, reminders
from bot.delivery.codes import PLACE_LOST
from bot.delivery.round import BOARD, LOBBY, Round
from engines.store.database import StoreTrouble
from engines.store.models import Status
from engines.tables.sitting import Sitting

Work = Callable[[], Awaitable[None]]


class Errand(NamedTuple):
    """The work for one audience. It fails, waits and is tried again by itself."""

    audience: str
    work: Work
    at_the_table: bool = True  # as against in direct messages

    def where(self, round_: Round) -> object:
        return (round_.place, round_.table.postings) if self.at_the_table else None


async def owed(round_: Round, *, rush: bool) -> list[Errand]:
    """The round's errands. In a rush, the players who are not awaited are left out."""
    table = round_.table
    if table.status in (Status.LOBBY, Status.CANCELLED):
        return [
            Errand(LOBBY, partial(_show, round_, partial(lobby.update, round_))),
            Errand("guests", partial(members.update_private_lobby, round_)),
            Errand("notices", partial(lobby_notices.update, round_)),
        ]
    async with _holding_the_clocks(round_), blocked.owning_up(round_):
        sitting = await round_.tables.open(table)
    served = [n for n in table.people if table.seats[n].awaited or not rush]
    shown = [Errand(BOARD, partial(_show_board, round_, sitting))]
    reminded = [
        Errand(f"reminder {n}", partial(_post, round_, partial(reminders.update, round_, sitting, n)))
        for n in served
        if table.seats[n].reminders
    ]
    dealt = [
        Errand(hands.audience(table, n), partial(hands.update, round_, sitting, n), False) for n in served
    ]
    return [
        # Where all go to one place, the board stays the last message.
        *(dealt + reminded + shown if table.direct else shown + reminded + dealt),
        Errand("members", partial(members.update, round_)),
        Errand("old boards", partial(board.retire_old_boards, round_)),
        Errand("old reminders", partial(reminders.remove_answered, round_)),
        Errand("old hands", partial(hands.tidy, round_, sitting), False),
        Errand(LOBBY, partial(lobby.update, round_)),
        *(Errand(f"warning {n}", partial(blocked.warn, round_, n), False) for n in table.people),
    ]


async def _post(round_: Round, work: Work) -> None:
    """Does work that posts at the table's place. A place that turns out to be lost is left in the next round."""
    try:
        await work()
    except discord.HTTPException as error:
        if error.code not in PLACE_LOST or places.refuge(round_) is None:
            raise
        await round_.record(places.loss(round_.place, error.code))
        round_.again = True


@asynccontextmanager
async def _holding_the_clocks(round_: Round) -> AsyncIterator[None]:
    """Stops the table's clocks if its board fails, since nobody has then been called to move."""
    try:
        yield
    except Exception:
        with suppress(StoreTrouble):
            await round_.tables.note_shown(round_.table.id, shown=False)
        raise


async def _show_board(round_: Round, sitting: Sitting) -> None:
    async with _holding_the_clocks(round_):
        await _show(round_, partial(board.update, round_, sitting))
    if round_.table.unshown:
        await round_.tables.note_shown(round_.table.id, shown=True)


async def _show(round_: Round, work: Work) -> None:
    """Shows the board or the open lobby, without which nobody can play, and notes whether Discord blocks it."""
    try:
        async with blocked.owning_up(round_):
            await _post(round_, work)
    except (discord.Forbidden, discord.NotFound) as error:
        await blocked.note(round_, error.code)
        raise
    await blocked.clear(round_)
