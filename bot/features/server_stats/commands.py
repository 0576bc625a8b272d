from functools import partial

from bot import drawing
from bot.features.server_stats import panel
from bot.features.server_stats.controls import ShowServerStats
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.render.weeks import Week, weeks_chart


async def show(reply: Reply, control: ShowServerStats) -> None:
    guild_id, tables = (await moderator(reply)).guild_id, reply.tables
    found, open_tables = (
        await reply.club.activity.weeks(guild_id),
        await tables.directory.count_open(guild_id),
    )
    answer = reply.show if control.in_place else reply.send
    if not found.total.games:
        await answer(panel.no_games(reply.say, open_tables))
        return
    weeks = [
        Week(day, each.games, each.abandoned, len(each.players)) for day, each in found.by_monday.items()
    ]
    chart = await drawing.picture(
        tables, reply.work_owner, partial(weeks_chart, reply.say.plain, weeks), now=True
    )
    await answer(panel.stats(reply.say, found.total, open_tables, chart, as_text=control.as_text))


async def stats(reply: Reply) -> None:
    await show(reply, ShowServerStats())
