"""`/next` and `/tables`."""

from bot.features.inbox import panel, table_list
from bot.features.inbox.controls import MyTables, ShowNext
from bot.interactions.reply import Reply
from engines.store.models.table import Status
from engines.tables import invitations, lobby
from engines.tables.people.waits import waits_for


async def next_(reply: Reply) -> None:
    await show_next(reply, ShowNext())


async def show_next(reply: Reply, control: ShowNext) -> None:
    directory, user_id = reply.tables.directory, reply.user_id
    own = await directory.tables_of(user_id)
    running = [table for table in own if table.status is Status.RUNNING]
    invited = invitations.unanswered(user_id, await directory.tables_expecting(user_id))
    starting = [t for t in own if t.is_checking_in and user_id in (s.user_id for s in lobby.not_here(t))]
    waits = waits_for(user_id, running)
    await reply.show(panel.with_invitations(reply.say, reply.tables.games, running, waits, invited, starting))


async def tables(reply: Reply) -> None:
    await turn_page(reply, MyTables())


async def turn_page(reply: Reply, control: MyTables) -> None:
    listed = [
        (t, await reply.courier.place_of(t)) for t in await reply.tables.directory.tables_of(reply.user_id)
    ]
    await reply.show_page(
        control, table_list.my_tables(reply.say, reply.tables.games, listed, reply.user_id, control)
    )
