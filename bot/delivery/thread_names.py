"""Names a table's own thread for its players, and renames it when they change."""

from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

import discord

from bot.delivery.codes import NAME_REFUSED, is_refusal
from bot.delivery.notes import IN_DIGEST, Note
from bot.delivery.patience import ask
from bot.delivery.table_update import TableUpdate
from bot.messages.titles import title
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing
from engines.core.words import shorten
from engines.core.writer import Writer
from engines.store.models.table import Status, Table
from engines.tables.lobby import LONGEST_NAME

T = TypeVar("T")
_LONGEST = 100


class Named(Note, name="thread name"):
    """The bot has opened this thread, and whom it is named for. It names seats, so that it holds nobody's name."""

    channel_id: int | None
    players: Annotated[str, IN_DIGEST]


def name(say: Writer, game: AnyGame, table: Table) -> str:
    """The players come first, since a phone cuts a name short. Their names are shortened until all fit."""
    for each in range(LONGEST_NAME, 1, -1):
        players = Listing(shorten(table.seats[seat].name, each) for seat in _players(table))
        whole = say(Joined([players, title(game, table)], " · "))
        if len(whole.encode("utf-16-le")) // 2 <= _LONGEST:  # an emoji may count as two
            return whole
    return without_players(say, game, table)


def without_players(say: Writer, game: AnyGame, table: Table) -> str:
    return shorten(say(title(game, table)), _LONGEST)


def _players(table: Table) -> list[int]:
    """The seats that people hold. A lobby has none yet, or its thread would be renamed for each who joins."""
    if table.status is Status.LOBBY:
        return []
    return [number for number, seat in enumerate(table.seats) if seat.user_id is not None]


def note(table: Table, thread_id: int | None) -> Named:
    return Named(thread_id, " ".join(f"{seat}:{table.seats[seat].tenure}" for seat in _players(table)))


async def with_name(update: TableUpdate, request: Callable[[str], Awaitable[T]]) -> T:
    """Makes a request that takes the thread's name. If the server forbids a word in it, the players are left out."""
    about = update.say.plain, update.game, update.table
    try:
        return await ask(request(name(*about)))
    except discord.HTTPException as error:
        if error.code not in NAME_REFUSED:
            raise
    return await ask(request(without_players(*about)))


def _place(update: TableUpdate) -> int | None:
    """As `update.place`, but also for a private table that has started and has no board yet."""
    return update.board.channel_id or update.lobby.channel_id


def is_outdated(update: TableUpdate) -> bool:
    """Whether the table still plays in its thread, and a seat has changed hands.

    Discord allows two renames in ten minutes, so a new nickname is not worth one. A third waits in discord.py.
    """
    named, place = update.find(Named), _place(update)
    return named is not None and named.channel_id == place and named != note(update.table, place)


async def rename(update: TableUpdate) -> None:
    thread_id, edit = _place(update) or 0, update.client.http.edit_channel
    try:
        await with_name(update, lambda name: edit(thread_id, name=name, archived=False))
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
    await update.record(note(update.table, thread_id))
