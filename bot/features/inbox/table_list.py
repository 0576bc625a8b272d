"""All of a person's open tables, for `/tables`."""

from collections.abc import Mapping, Sequence

from bot.features.inbox.controls import MyTables
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import PAGE_LENGTH, Post, paged
from bot.messages.titles import starts, title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import who
from engines.store.models.table import Status, Table
from engines.tables.people.waits import Wait, waits_for


def my_tables(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    listed: Sequence[tuple[Table, int | None]],
    user_id: int,
    control: MyTables,
) -> Post:
    """The person's tables, each with the channel that it plays in; those that wait for this person first."""
    if not listed:
        return Post([say(Message("You sit at no table. `/help` shows how to open one."))])
    waits = {wait.table.id: wait for wait in waits_for(user_id, (table for table, _ in listed))}

    def line(table: Table, place: int | None) -> str:
        name, link = title(games[table.game], table), Markup(text.link(table, place))
        standing = _standing(table, waits.get(table.id))
        words = Message("- [{table}]({link}): {standing}", table=name, link=link, standing=standing)
        planned = any(seat.plan.steps and seat.user_id == user_id for seat in table.seats)
        return say.at(table)(Joined([words, Message("📝 you have a plan") if planned else ""], " · "))

    ordered = sorted(listed, key=lambda pair: (pair[0].id not in waits, pair[0].status is Status.LOBBY))
    lines = [say.heading(Message("Your tables")), *(line(*pair) for pair in ordered)]
    return paged(say, text.paginate(lines, 2 * PAGE_LENGTH), control)


def _standing(table: Table, wait: Wait | None) -> Text:
    if wait:
        return Message("**your vote**") if wait.for_a_vote else Message("**your move**")
    if table.is_checking_in:
        return Message("**about to start**")
    if table.status is Status.LOBBY:
        return Joined([Message("in the lobby"), starts(table)], " · ")
    if table.paused:
        return Message("paused")
    awaited = Listing(who(number) for number, seat in enumerate(table.seats) if seat.awaited)
    return Message("waiting for {players}", players=awaited)
