"""Puts every player in the table's thread, so that it shows among their channels."""

from typing import Annotated

import discord

from bot.delivery import places
from bot.delivery.codes import THREAD_ARCHIVED, is_refusal
from bot.delivery.notes import (
    IN_NAME,
    IN_SINCE,
    Note,
)
from bot.delivery.patience import ask
from bot.delivery.table_update import TableUpdate


class Added(Note, name="member", each="seat"):
    """It names the seat, so that it holds nobody's id."""

    seat: Annotated[int, IN_NAME]
    channel_id: int | None
    tenure: Annotated[int, IN_SINCE]


async def add_players(update: TableUpdate) -> None:
    """Adds the players to the table's thread. In a public thread, a ping has done it already."""
    table, place, private = update.table, update.place, places.in_own_private_thread(update)
    own_thread = place == update.lobby.message_id or private
    in_thread = own_thread or isinstance(update.client.get_channel(place), discord.Thread)
    if not in_thread or update.board.message_id is None:
        return
    for number in table.people:
        seat = table.seats[number]
        added = Added(number, place, seat.tenure)
        if seat.user_id is None or added == update.find(Added, number):
            continue
        try:
            if private or (place, seat.user_id) not in update.pinged:
                await ask(update.client.http.add_user_to_thread(place, seat.user_id))
        except discord.HTTPException as error:
            if error.code == THREAD_ARCHIVED:
                return  # the next post opens it again
            if not is_refusal(error):
                raise
        await update.record(added)
