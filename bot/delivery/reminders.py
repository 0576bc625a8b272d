"""Reminds whoever is late, and notices if they have left the server."""

from contextlib import suppress

from bot.delivery import membership
from bot.delivery.round import Round
from bot.panels import table_state
from engines.core.errors import Refusal
from engines.store.deliveries import Delivery
from engines.store.models import Table
from engines.tables import clock, seats
from engines.tables.sitting import Sitting
from engines.tables.waits import called_at_table

_POSTED = "posted reminder"  # begins the record of one that is to be deleted once it is answered


async def update(round_: Round, sitting: Sitting, number: int) -> None:
    seat, audience = round_.table.seats[number], f"reminder {number}"
    digest = f"{seat.since} {seat.reminders}"
    if not seat.reminders or round_.last(audience).digest == digest or await release_if_left(round_, number):
        return
    at_table = called_at_table(round_.people[seat.user_id or 0], round_.table)
    if not at_table and seat.reminders != len(clock.pace_of(round_.table).reminders):
        # Their inbox reminds them. The table only needs to hear that time is up.
        await round_.record(Delivery(audience, digest=digest))
        return
    post = await round_.run_rules(table_state.reminder, sitting, number)
    message_id = await round_.send(round_.place, post, f"{audience} {digest}")
    posted = Delivery(f"{_POSTED} {message_id}", round_.place, message_id, digest=_wait(round_.table, number))
    await round_.record(Delivery(audience, digest=digest), posted)


async def remove_answered(round_: Round) -> None:
    waits = {_wait(round_.table, number) for number in range(len(round_.table.seats))}
    for audience, old in list(round_.delivered.items()):
        if audience.startswith(_POSTED) and old.digest not in waits:
            await round_.delete(old)


def _wait(table: Table, number: int) -> str:
    """Names the table's present wait for a seat."""
    return f"{number} {table.seats[number].since}"


async def release_if_left(round_: Round, number: int) -> bool:
    """Gives the seat to the computer if its person has left the server, and says whether they have."""
    table, user_id = round_.table, round_.table.seats[number].user_id
    assert user_id is not None
    if table.direct or not await membership.has_left(round_.client, table.guild_id, user_id):
        return False
    with suppress(Refusal):
        await round_.tables.act(table.id, user_id, seats.leave_server)
        round_.again = True
    return True
