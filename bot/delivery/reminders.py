"""Reminds whoever is late, and notices if they have left the server."""

from contextlib import suppress

import discord

from bot.delivery.round import Round
from bot.panels import table_state
from engines.core.errors import Refusal
from engines.store.records import Delivery
from engines.tables import seats
from engines.tables.sitting import Sitting

_UNKNOWN_MEMBER = 10007


async def update(round_: Round, sitting: Sitting, number: int) -> None:
    seat, audience = round_.table.seats[number], f"reminder {number}"
    digest = f"{seat.since} {seat.reminders}"
    if not seat.reminders or round_.last(audience).digest == digest or await has_left(round_, number):
        return
    await round_.send(round_.place, table_state.reminder(sitting, number), f"{audience} {digest}")
    await round_.record(Delivery(audience, digest=digest))


async def has_left(round_: Round, number: int) -> bool:
    """If so, the computer takes over. Without a privileged intent, Discord tells of this only when asked."""
    table, user_id = round_.table, round_.table.seats[number].user_id
    assert user_id is not None
    if table.direct:
        return False
    try:
        await round_.client.http.get_member(table.guild_id, user_id)
    except discord.NotFound as error:
        if error.code != _UNKNOWN_MEMBER:
            raise
        with suppress(Refusal):
            await round_.tables.act(table.id, user_id, seats.leave_server)
            round_.again = True
        return True
    return False
