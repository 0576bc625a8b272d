"""Stopping a blitz game that has used up its time limit, after a warning."""

from engines.core.messages import Duration, Message
from engines.store.models.table import Status, Table
from engines.tables.play.ending import stop_game
from engines.tables.play.sitting import Sitting
from engines.tables.timing.timekeeping import ServerTime, is_held

_WARNING = 15 * 60  # seconds before the end


def stands_still(table: Table) -> bool:
    """Whether the table's end is being put off. A players' pause does that to a time limit, but not in a league."""
    return is_held(table) or bool(table.time_limit and table.paused)


def schedule(table: Table, time: ServerTime) -> float | None:
    """Sets the end at the start, and returns when the warning or the end is due, on the server's clock."""
    if table.time_limit is None or table.status is not Status.RUNNING:
        return None
    if table.closes_at is None:
        table.closes_at = time.wall + table.time_limit
    if stands_still(table):
        return None
    end = time.now + table.closes_at - time.wall
    return end if table.told_of_limit else end - _WARNING


def tick(sitting: Sitting, time: ServerTime) -> None:
    """Warns or stops the game, if that is due. Lost time must have been given back first."""
    table = sitting.table
    if (due := schedule(table, time)) is None or due > time.now:
        return
    if table.told_of_limit:
        stop_game(sitting, Message("The game has used up its time, so the score decides it."))
    else:
        table.told_of_limit = True
        sitting.note(Message("{time} are left. Then the score decides the game.", time=Duration(_WARNING)))
