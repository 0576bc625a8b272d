"""`/next` and `/tables`."""

from dataclasses import replace

from bot.features.inbox import panel, table_list
from bot.features.inbox.controls import MyTables
from bot.interactions.reply import Reply
from engines.store.models.table import Status
from engines.tables.people.waits import waits_for


async def next_(reply: Reply) -> None:
    running = [t for t in await reply.tables.directory.tables_of(reply.user_id) if t.status is Status.RUNNING]
    waits = waits_for(reply.user_id, running)
    await reply.send(replace(panel.inbox(reply.tables.games, waits, len(running) - len(waits)), plain=False))


async def tables(reply: Reply) -> None:
    await turn_page(reply, MyTables())


async def turn_page(reply: Reply, control: MyTables) -> None:
    listed = [
        (t, await reply.courier.place_of(t)) for t in await reply.tables.directory.tables_of(reply.user_id)
    ]
    await reply.show_page(control, table_list.my_tables(reply.tables.games, listed, reply.user_id, control))
