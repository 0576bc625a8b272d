"""What the roll call is edited into."""

from collections.abc import Sequence

from bot.features.evening.panel import check_in
from bot.messages.markdown import Markup
from bot.messages.post import Post, rows
from bot.messages.text import person
from bot.messages.titles import go_to, title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Listing, Message, Text
from engines.store.models.table import Table


def answered(say: MarkdownWriter, game: AnyGame, table: Table, until: float, awaited: Sequence[int]) -> Post:
    """The roll call, with who has answered it so far."""
    here = [person(seat.name) for seat in table.seats if seat.person and seat.here]
    asking, *buttons = check_in(say, game, table, until).parts
    lines = [
        Message("Here: {people}", people=Listing(here)) if here else "",
        Message("Not yet: {people}", people=_mentions(awaited)) if awaited else "",
    ]
    return Post([asking, say.lines(lines), *buttons], awaited, plain=True)


def started(say: MarkdownWriter, game: AnyGame, table: Table, place: int) -> Post:
    """What the roll call becomes."""
    values = {"table": title(game, table), "players": Listing(map(person, table.names))}
    words = Message("{table} has started with {players}.", **values)
    if table.absent:
        words = Message(
            "{table} has started with {players}, and without {absent}, who did not check in.",
            absent=_mentions(table.absent),
            **values,
        )
    return Post([say(words), *rows(go_to(say, table, place))], table.absent, plain=True)


def _mentions(user_ids: Sequence[int]) -> Text:
    return Listing(Markup(f"<@{user_id}>") for user_id in user_ids)
