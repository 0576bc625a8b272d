"""Does to a table what a moderator has confirmed."""

import discord

from bot.features.gm.controls import AboutSeat, EndTable, ForceMove, ReplacePlayer, Rewind, VoidTable
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, number_in
from engines.core.errors import Refusal
from engines.core.messages import Joined, Message
from engines.store.models.table import Status
from engines.tables.moderation import Moderator


async def announced(reply: Reply, table_id: int) -> None:
    await reply.confirm(Message("Done, and announced at table {table}.", table=table_id))


async def end(reply: Reply, control: EndTable) -> None:
    await (await moderator(reply)).end(control.table)
    await announced(reply, control.table)


async def void(reply: Reply, control: VoidTable) -> None:
    await (await moderator(reply)).void(control.table)
    done = [Message("Table {table} is now unrated.", table=control.table)]
    if (await reply.tables.directory.get(control.table)).status is Status.FINISHED:
        done.append(Message("All ratings have been worked out again without it."))
    await reply.confirm(Joined(done))


async def force(reply: Reply, control: ForceMove) -> None:
    await (await moderator(reply)).force(control.table, control.revision)
    await announced(reply, control.table)


async def rewind(reply: Reply, control: Rewind) -> None:
    await (await moderator(reply)).rewind(control.table, control.target)
    await announced(reply, control.table)


async def reseat(reply: Reply, control: AboutSeat) -> None:
    """Removes or replaces a seat's player."""
    acting, newcomer = await moderator(reply), None
    if isinstance(control, ReplacePlayer):
        assert reply.interaction.guild is not None
        try:
            member = await reply.interaction.guild.fetch_member(number_in(control.newcomer_id))
        except discord.NotFound:
            raise Refusal(Message("That person is not in this server.")) from None
        newcomer = member.id, member.display_name
    await change_seat(acting, control, newcomer)
    await announced(reply, control.table)


async def change_seat(acting: Moderator, control: AboutSeat, newcomer: tuple[int, str] | None) -> None:
    if control.lobby_revision:
        await acting.replace_in_lobby(control.table, control.seat, control.lobby_revision, newcomer)
    else:
        await acting.replace(control.table, control.seat, control.tenure, newcomer)
