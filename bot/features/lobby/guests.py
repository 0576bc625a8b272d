"""Who is in the thread of a private lobby."""

import discord

from bot.delivery import places
from bot.delivery.codes import is_refusal
from bot.delivery.notes import Note
from bot.delivery.patience import ask
from bot.delivery.table_update import TableUpdate
from engines.store.models.table import Status
from engines.tables.services import admission


class GuestsLetIn(Note, name="guests"):
    channel_id: int | None
    digest: str  # changes when someone is invited, joins, leaves or is removed


async def let_in(update: TableUpdate) -> None:
    """Adds the players and guests to the thread, and puts out those who were removed, as far as Discord allows."""
    table, place, http = update.table, update.place, update.client.http
    latest = max((each.since for each in table.invitations), default=0)
    done = GuestsLetIn(place, f"{latest} {len(table.seats)} {len(table.barred)}")
    waiting = table.status is Status.LOBBY and update.lobby.message_id
    if not (waiting and places.in_own_private_thread(update)) or done == update.find(GuestsLetIn):
        return
    wanted = dict.fromkeys(admission.present(table), True) | dict.fromkeys(table.barred, False)
    for user_id, inside in wanted.items():
        try:
            await ask((http.add_user_to_thread if inside else http.remove_user_from_thread)(place, user_id))
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
    await update.record(done)
