"""All of a person's open tables, for `/tables`."""

from collections.abc import Mapping, Sequence

from bot.features.inbox.controls import MyTables
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from engines.core.game import AnyGame
from engines.core.words import listing
from engines.store.models.table import Status, Table


def my_tables(
    games: Mapping[str, AnyGame], listed: Sequence[tuple[Table, int | None]], user_id: int, control: MyTables
) -> Post:
    """The person's tables, each with the channel that it plays in; those that wait for this person first."""

    def mine(table: Table) -> bool:
        return any(seat.awaited and seat.user_id == user_id for seat in table.seats)

    def line(table: Table, place: int | None) -> str:
        awaited = listing(text.name(table, number) for number, seat in enumerate(table.seats) if seat.awaited)
        standing = "in the lobby" if table.status is Status.LOBBY else f"waiting for {awaited}"
        where = f"[{title(games[table.game], table)}]({text.link(table, place)})"
        planned = any(seat.plan.steps and seat.user_id == user_id for seat in table.seats)
        said = f"- {where}: {'**your move**' if mine(table) else standing}"
        return f"{said} · 📝 you have a plan" if planned else said

    if not listed:
        return Post(["You sit at no table. `/help` shows how to open one."])
    ordered = sorted(listed, key=lambda pair: (not mine(pair[0]), pair[0].status is Status.LOBBY))
    return paged(
        UNSTATED,
        text.paginate(["## Your tables", *(line(*pair) for pair in ordered)], 2 * PAGE_LENGTH),
        control,
    )
