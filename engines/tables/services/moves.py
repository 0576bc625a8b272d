"""What a player does in a running game: moving, planning, undoing, voting and resigning."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate
from engines.core.messages import Message
from engines.core.orders import Order
from engines.core.walking import Step
from engines.store.models.log import EntryKind
from engines.store.models.table import Motion
from engines.store.tables import TableStore
from engines.tables.people import voting
from engines.tables.plans.editing import PlanEditor
from engines.tables.play import undo
from engines.tables.play.ending import resign_seat
from engines.tables.play.moves import play_order
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits
from engines.tables.services.loader import Loader
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Transactions

T = TypeVar("T")


@dataclass
class Moves:
    _transactions: Transactions
    _loader: Loader
    _store: TableStore

    @retried
    async def submit(
        self,
        table_id: int,
        user_id: int,
        find: Callable[[Menu], Step | Order],
        *,
        seat: int | None = None,
        revision: int | None = None,
        request_id: int | None = None,
        in_private: bool = False,
    ) -> tuple[Sitting, Step]:
        """Lets `find` walk the person's menu. A whole move is played; a part of one changes nothing.

        A button passes the seat and the revision that it was made for. A request is played at most once.
        `in_private` is for a typed command or a private panel: see `Table.is_asked_in_private`.
        """

        def walk(sitting: Sitting) -> Step:
            own = sitting.seat_of(user_id)
            sitting.check_running()
            menu = sitting.question(own, revision if seat in (None, own) else None)
            if seat not in (None, own):
                raise NotYourTurn(Message("Those choices were another player's. These are yours."))
            order = found if isinstance(found := find(menu), Order) else Order(found)
            if order.first.whole:
                play_order(sitting, own, order)
                sitting.moved_in_private = own if in_private else None
            return order.first

        async with self._transactions.running_game(table_id) as sitting:
            await self._claim_request(sitting, request_id)
            step = await self._loader.run_rules(sitting.table, walk, sitting)
        return sitting, step

    async def _claim_request(self, sitting: Sitting, request_id: int | None) -> None:
        if request_id is not None and await self._store.has_played(request_id):
            raise OutOfDate(Message("That move has already been played."))
        sitting.played.request_id = request_id

    @retried
    async def act(
        self, table_id: int, user_id: int, action: Callable[[Sitting, int], None], *, away: bool = False
    ) -> Sitting:
        """Applies a function of `voting`, `seats` or `stalling` for the person's seat."""
        async with self._transactions.running_game(table_id) as sitting:
            await self._loader.run_rules(sitting.table, action, sitting, sitting.seat_of(user_id, away=away))
        return sitting

    @retried
    async def plan(self, table_id: int, user_id: int, edit: Callable[[PlanEditor], T]) -> tuple[Sitting, T]:
        """Lets `edit` see or change the person's plan. One that it saves on their turn is played at once."""
        async with self._transactions.running_game(table_id) as sitting:
            seat = sitting.seat_of(user_id)
            found = await self._loader.run_rules(sitting.table, lambda: edit(PlanEditor(sitting, seat)))
        return sitting, found

    async def resign(self, table_id: int, user_id: int) -> Sitting:
        return await self.act(table_id, user_id, resign_seat, away=True)

    @retried
    async def undo(
        self, table_id: int, user_id: int, *, revision: int | None = None, request_id: int | None = None
    ) -> Sitting:
        """Takes back the person's last move if that is free, and otherwise asks the others.

        A button passes its revision, so that a double click takes back one move and not two.
        """
        async with self._transactions.running_game(table_id) as sitting:
            await self._claim_request(sitting, request_id)
            table, seat = sitting.table, sitting.seat_of(user_id)
            log = await self._store.log(table_id, 0, table.revision)
            sitting.check_running()
            sitting.check_not_daily(Message("The daily challenge has no undo."))
            if revision is not None and any(e.kind is EntryKind.UNDO and e.revision > revision for e in log):
                raise OutOfDate(
                    Message("A move has just been taken back. For another, use the new board's button.")
                )
            rollback = await self._loader.plan_rollback(sitting, undo.before_last_move(log, seat))
            sitting.asked_to_undo = rollback.labels
            if rollback.is_free_for(seat) or (table.people == [seat] and not forfeits.away(table)):
                await self._loader.run_rules(
                    table, undo.roll_back, sitting, rollback, rollback.announcement(seat)
                )
            else:
                voting.propose(sitting, seat, Motion.UNDO, rollback.target)
                voting.describe_undo(sitting, rollback)
        return sitting
