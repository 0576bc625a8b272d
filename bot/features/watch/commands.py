"""`/watch`, and its buttons."""

from bot.features.watch import panel
from bot.features.watch.controls import Follow, ShowWatchable
from bot.interactions.reply import Reply
from bot.messages.post import page_of
from engines.club.spectators import plays_at
from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.store.models.table import Status, Table


async def watch(reply: Reply) -> None:
    await list_games(reply, ShowWatchable())


async def list_games(reply: Reply, control: ShowWatchable, news: Text = "") -> None:
    tables, followed = await _watchable(reply), await reply.club.spectators.followed_by(reply.user_id)
    shown, turners = page_of(reply.say, tables, control, panel.ON_A_PAGE)
    entries = [
        panel.Entry(
            table,
            await reply.courier.place_of(table),
            None if plays_at(table, reply.user_id) else Follow(table.id, page=control.page or 1),
            table.id in followed,
        )
        for table in shown
    ]
    await reply.show_page(control, panel.watchable(reply.say, reply.tables.games, entries, turners, news))


async def _watchable(reply: Reply) -> list[Table]:
    """Other people's games come before the person's own, and games between people before solo ones."""
    if reply.interaction.guild_id is None:
        raise Refusal(Message("Games are watched in their server. Ask there."))
    visible = [
        table
        for table in await reply.tables.directory.tables_in(reply.guild_id)
        if table.status is Status.RUNNING
        and table.game in reply.tables.games
        and await reply.viewer.may_see(table)
    ]
    return sorted(visible, key=lambda table: (plays_at(table, reply.user_id), len(table.people) < 2))


async def follow(reply: Reply, control: Follow) -> None:
    following = await reply.club.spectators.toggle(control.table, reply.user_id)
    if control.page:
        news = panel.confirmation(control.table, following=following)
        await list_games(reply, ShowWatchable(page=control.page), news)
    else:
        await reply.show(panel.followed(reply.say, control, following=following))
