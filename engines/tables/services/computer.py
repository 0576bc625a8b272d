"""The computer's moves and hints. A computer player is sent a view and nothing else, so it cannot cheat."""

import logging
from dataclasses import dataclass, replace
from functools import partial

from engines.core import incidents
from engines.core.chance import FastChance, seal
from engines.core.choices import Path
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.walking import Step, random_move
from engines.players import AGENTS
from engines.players.expert import ExpertPlayer
from engines.players.search import SearchPlayer
from engines.store.models.log import EntryKind
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.packed_view import PackedView
from engines.tables.play.moves import play_move
from engines.tables.play.sitting import Sitting
from engines.tables.services.directory import Directory
from engines.tables.services.loader import Loader
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Transactions
from engines.workers.lanes import HINTS, MOVES
from engines.workers.pool import Workers, refusing_overruns

log = logging.getLogger(__name__)

SECONDS, _GRACE = 3.0, 7.0  # for a search, and after that until its worker is cut off
_FOR_A_HINT = 3000  # positions: as many as a review of a game for two gives a decision


def _rank(packed: PackedView, agent: str, seed: str, ideas: bool) -> list[Path]:
    (game, view), chance, player = packed.open(), FastChance(seed), AGENTS[agent]
    assert view.seat is not None
    if ideas and isinstance(player, ExpertPlayer):
        player = replace(player, positions=_FOR_A_HINT)
    if isinstance(player, SearchPlayer | ExpertPlayer):
        return replace(player, seconds=SECONDS, one_per_idea=ideas).ranking(game, view, chance)
    menu = game.menu(game.imagine(view, chance), view.seat)
    assert menu is not None
    return [player.choose(game, menu, lambda: view, chance).path]


def _play(sitting: Sitting, seat: int, revision: int, path: Path) -> None:
    """Plays what the computer chose at that revision, unless the question has changed since."""
    move, own = Step(sitting.question(seat, revision)).follow(path), sitting.table.seats[seat]
    stands_in = own.user_id is not None and not own.resigned
    play_move(sitting, seat, move, EntryKind.TIMEOUT if stands_in else EntryKind.MOVE)


def computers_due(table: Table) -> list[int]:
    """The seats for which the computer is to move. It does not play on while every person is away."""
    if table.paused or not table.people:
        return []
    return [n for n, seat in enumerate(table.seats) if seat.awaited and (seat.overdue or not seat.person)]


@dataclass
class Computer:
    _transactions: Transactions
    _loader: Loader
    _directory: Directory
    _workers: Workers

    @retried
    async def play(self, table_id: int) -> bool:
        """Lets the computer make one decision. False if it has none. The table is not locked while it thinks."""
        seen = await self._directory.get(table_id)
        if not (due := computers_due(seen)):
            return False
        seat = due[0]
        agent = seen.seats[seat].agent or options.LEVEL.value(None).key
        [path, *_] = await self.best_moves(await self._loader.open(seen), seat, agent)
        try:
            async with self._transactions.running_game(table_id) as sitting:
                if seat in computers_due(sitting.table):
                    await self._loader.run_rules(seen, _play, sitting, seat, seen.revision, path)
        except Refusal:
            if (await self._directory.get(table_id)).revision == seen.revision:
                raise
        return True  # if the game moved on meanwhile, the caller asks again

    async def best_moves(self, sitting: Sitting, seat: int, agent: str, *, ideas: bool = False) -> list[Path]:
        """The agent's moves for the seat, the best first. `ideas` is for a hint, and leaves out similar moves.

        If the worker fails, a hint is refused, and a move is any legal one.
        """
        table, run_rules, pack_text = (
            sitting.table,
            self._loader.run_rules,
            await self._directory.pack_text(sitting.table),
        )
        # Derived from the table's seed, so that nobody can work out a computer's secret pick; hashed, so that the
        # computer learns nothing of what the table is about to draw.
        seed = seal(table.seed + f"computer {seat} {table.revision}".encode())
        packed = await run_rules(table, lambda: PackedView.of(sitting.game, pack_text, sitting.view(seat)))
        think = partial(
            self._workers.run, SECONDS + _GRACE, _rank, packed, agent, seed, ideas, owner=table.work_owner
        )
        if ideas:
            with refusing_overruns(Message("I gave up on that hint.")):
                return await think(lane=HINTS)
        try:
            return await think(lane=MOVES)
        except Exception as error:
            incidents.report(log, f"The computer failed at table {table.id}, and plays any legal move", error)
            return [
                await run_rules(table, lambda: random_move(sitting.question(seat), FastChance(seed)).path)
            ]
