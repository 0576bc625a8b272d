"""Report a problem. Nothing here runs rules or draws, since people report when those fail."""

from bot.features.reports.controls import ReportProblem, SendReport
from bot.interactions import absence
from bot.interactions.reply import Reply
from bot.messages import pop_ups
from bot.messages.markdown import Markup
from bot.messages.post import Post
from engines.club import reports
from engines.core.messages import Message, Plural
from engines.store.models.table import DIRECT, Status, Table


async def ask(reply: Reply, control: ReportProblem) -> None:
    await reply.club.reports.check_limit(reply.user_id)
    table = await (reply.tables.directory.get(control.table) if control.table else _table_here(reply))
    if table:
        form = SendReport(table.id, table.revision)
        who_reads = Message(
            "Whoever runs this bot gets your words, your Discord id and the position at table {table}.",
            table=table.id,
        )
    else:
        form, who_reads = SendReport(), Message("Whoever runs this bot gets your words and your Discord id.")
    field = Message("What went wrong?"), who_reads, pop_ups.paragraph("words", reports.LONGEST)
    await reply.interaction.response.send_modal(
        pop_ups.pop_up(reply.say, Message("Report a problem"), form, field)
    )


async def save(reply: Reply, control: SendReport) -> None:
    [[typed]] = reply.form(1)
    table = await reply.tables.directory.table(control.about) if control.about else None
    if table and await reply.viewer.may_see(table):
        revision = min(control.revision, table.revision)
        report = await reply.club.reports.add(reply.user_id, table.guild_id, typed, table.id, revision)
    else:
        report = await reply.club.reports.add(reply.user_id, _server(reply), typed)
    thanks = Message(
        "Thank you. Your report’s reference is `{reference}`.", reference=Markup(report.reference)
    )
    kept = Plural(
        "Only whoever runs this bot can read it. It is kept for up to {n} day.",
        "Only whoever runs this bot can read it. It is kept for up to {n} days.",
        reports.DAYS_KEPT,
    )
    await reply.send(Post([reply.say.lines([thanks, reply.say.small(kept)])]))


def _server(reply: Reply) -> int:
    """A server that the bot is not in is left out, or its reports would be deleted as those of one that has left."""
    return DIRECT if absence.bot_is_absent(reply.interaction) else reply.interaction.guild_id or DIRECT


async def _table_here(reply: Reply) -> Table | None:
    """The one table that the person plays or waits at here, or else the one that plays here."""
    directory, channel_id = reply.tables.directory, reply.interaction.channel_id or 0
    own = [
        t
        for t in await directory.tables_of(reply.user_id)
        if (await reply.courier.place_of(t) or t.channel_id) == channel_id
    ]
    found = own or [
        table
        for game in reply.tables.games
        for table in await directory.tables_at(channel_id, game)
        # A finished game counts only in its own thread.
        if (table.status is Status.RUNNING or table.channel_id != channel_id)
        and await reply.viewer.may_see(table)
    ]
    return found[0] if len(found) == 1 else None
