"""What a table is called, and what it has been opened for."""

from bot.messages import text
from engines.core.game import AnyGame
from engines.store.models.table import Status, Table
from engines.tables import options
from engines.tables.results import forfeits
from engines.tables.timing import deadlines


def title(game: AnyGame, table: Table) -> str:
    name = f"{game.title} · table {table.id}"
    return f"{name} (daily)" if table.daily else name


def occasion(table: Table) -> list[str]:
    """Lines on what a league, the queue or the daily challenge has opened the table for, and on what terms."""
    if not table.occasion:
        return []
    line = f"{text.escape(table.occasion)}."
    if table.closes_at and table.status is Status.RUNNING:
        closes = int(table.closes_at)
        if table.daily:
            line += f" Finish by <t:{closes}:t>. This attempt counts, and has no undo or hints."
        else:
            line += f" If it is not over by <t:{closes}:f>, the score decides it. Downtime is added."
    if not deadlines.pace_of(table).limit:
        return [line]
    pace = options.PACE.value(table.options.get(options.PACE.key))
    return [line, f"You have {pace.detail}. Miss {forfeits.MOST_MISSED}, and you lose the game."]
