"""Puts every player in the table's thread, so that it shows among their channels."""

import discord

from bot.delivery import places
from bot.delivery.codes import THREAD_ARCHIVED, is_refusal
from bot.delivery.patience import ask
from bot.delivery.round import BOARD, LOBBY, Round
from engines.store.deliveries import Delivery
from engines.store.models import Status
from engines.tables import admission

_GUESTS = "guests"


async def update(round_: Round) -> None:
    """Adds the players to the table's thread. In a public thread, a ping has done it already.

    The records name seats, so that they hold nobody's id.
    """
    table, place, private = round_.table, round_.place, places.in_own_private_thread(round_)
    own_thread = place == round_.last(LOBBY).message_id or private
    in_thread = own_thread or isinstance(round_.client.get_channel(place), discord.Thread)
    if not in_thread or round_.last(BOARD).message_id is None:
        return
    for number in table.people:
        seat = table.seats[number]
        added = Delivery(f"member {number}", place, since=seat.tenure)
        if seat.user_id is None or added == round_.last(added.audience):
            continue
        try:
            if private or (place, seat.user_id) not in round_.pinged:
                await ask(round_.client.http.add_user_to_thread(place, seat.user_id))
        except discord.HTTPException as error:
            if error.code == THREAD_ARCHIVED:
                return  # the next post opens it again
            if not is_refusal(error):
                raise
        await round_.record(added)


async def update_private_lobby(round_: Round) -> None:
    """Lets its players and guests into its thread, and puts out those who were removed, as far as Discord allows."""
    table, place, http = round_.table, round_.place, round_.client.http
    latest = max((each.since for each in table.invitations), default=0)
    done = Delivery(_GUESTS, place, digest=f"{latest} {len(table.seats)} {len(table.barred)}")
    waiting = table.status is Status.LOBBY and round_.last(LOBBY).message_id
    if not (waiting and places.in_own_private_thread(round_)) or done == round_.last(_GUESTS):
        return
    wanted = dict.fromkeys(admission.present(table), True) | dict.fromkeys(table.barred, False)
    for user_id, inside in wanted.items():
        try:
            await ask((http.add_user_to_thread if inside else http.remove_user_from_thread)(place, user_id))
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
    await round_.record(done)
