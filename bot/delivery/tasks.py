"""The work that features add to the update of a table. Each task fails, waits and is tried again by itself."""

from collections.abc import Awaitable, Callable, Iterable
from enum import IntEnum, auto
from typing import NamedTuple, Protocol

from bot.delivery import blocked
from bot.delivery.table_update import TableUpdate
from engines.store.models.table import Status, Table
from engines.tables.play.sitting import Sitting

Work = Callable[[], Awaitable[None]]


class TaskStage(IntEnum):
    """The order in which tasks are done."""

    MAIN = auto()  # the board or the open lobby, without which nobody can play
    REMINDERS = auto()
    HANDS = auto()
    TIDYING = auto()
    LAST = auto()


class DeliveryTask(NamedTuple):
    stage: TaskStage
    name: str  # unique at its table
    work: Work
    at_the_table: bool = True  # False in direct messages

    def where(self, update: TableUpdate) -> object:
        """Changes when the task moves to another place, where an earlier failure no longer matters."""
        return (update.place, update.table.postings) if self.at_the_table else None


class Mover(Protocol):
    """Something that changes tables by itself. An update waits for it, so that several changes share one post."""

    def is_due(self, table: Table) -> bool: ...

    async def move(self, table_id: int) -> bool:
        """Makes the changes that are due, for a short while. Returns whether there may be more."""


class TaskSources:
    def __init__(self) -> None:
        self.in_lobby: list[Callable[[TableUpdate], Iterable[DeliveryTask]]] = []
        self.in_game: list[Callable[[TableUpdate, Sitting], Iterable[DeliveryTask]]] = []

    async def owed(self, update: TableUpdate) -> list[DeliveryTask]:
        """The update's tasks, in order."""
        if update.table.status in (Status.LOBBY, Status.CANCELLED):
            tasks = [task for source in self.in_lobby for task in source(update)]
            return sorted(tasks, key=lambda task: task.stage)
        async with blocked.holding_the_clocks(update), blocked.reporting_bugs(update):
            sitting = await update.tables.loader.open(update.table)
        order = list(TaskStage)
        if update.table.direct:  # everything goes to one place, where the board must be the last message
            order[:3] = TaskStage.HANDS, TaskStage.REMINDERS, TaskStage.MAIN
        tasks = [task for source in self.in_game for task in source(update, sitting)]
        return sorted(tasks, key=lambda task: order.index(task.stage))
