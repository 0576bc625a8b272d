"""Asking a computer player at a table. It is sent a view and nothing else, so it cannot cheat."""

import logging
from dataclasses import replace
from functools import partial

from engines.core import incidents
from engines.core.chance import FastChance, seal
from engines.core.choices import Path
from engines.core.walking import Step, random_move
from engines.players import AGENTS
from engines.players.expert import ExpertPlayer
from engines.players.search import SearchPlayer
from engines.store.models import Kind
from engines.tables.parcel import Parcel
from engines.tables.parcel import parsed as parsed  # released under this module's name
from engines.tables.sitting import Sitting
from engines.workers.lanes import HINTS, MOVES
from engines.workers.pool import Workers, refusing_overruns
from engines.workers.rules_threads import RulesThreads

log = logging.getLogger(__name__)

SECONDS, _GRACE = 3.0, 7.0  # for a search, and after that until its worker is cut off
_FOR_A_HINT = 3000  # positions: as many as a review of a game for two gives a decision


def _rank(parcel: Parcel, agent: str, seed: str, ideas: bool) -> list[Path]:
    (game, view), chance, player = parcel.open(), FastChance(seed), AGENTS[agent]
    assert view.seat is not None
    if ideas and isinstance(player, ExpertPlayer):
        player = replace(player, positions=_FOR_A_HINT)
    if isinstance(player, SearchPlayer | ExpertPlayer):
        return replace(player, seconds=SECONDS, one_per_idea=ideas).ranking(game, view, chance)
    menu = game.menu(game.imagine(view, chance), view.seat)
    assert menu is not None
    return [player.choose(game, menu, lambda: view, chance).path]


async def liked_moves(
    workers: Workers,
    sitting: Sitting,
    pack_text: str,
    seat: int,
    agent: str,
    *,
    ideas: bool = False,
    rules: RulesThreads | None = None,
) -> list[Path]:
    """The moves that the agent likes, the best first; with `ideas`, which is for a hint, no two alike.

    If the worker fails at a move, it is any legal one.
    """
    table, game, rules = sitting.table, sitting.game, rules or RulesThreads()
    # Derived from the secret, so that nobody can work out a computer's secret pick; hashed, so that the
    # computer learns nothing of what the table is about to draw.
    seed = seal(table.seed + f"computer {seat} {table.revision}".encode())
    owner = table.work_owner
    parcel = await rules.run(owner, lambda: Parcel.of(game, pack_text, sitting.view(seat)))
    think = partial(workers.run, SECONDS + _GRACE, _rank, parcel, agent, seed, ideas, owner=owner)
    if ideas:
        with refusing_overruns("that hint"):
            return await think(lane=HINTS)
    try:
        return await think(lane=MOVES)
    except Exception as error:
        incidents.report(log, f"The computer failed at table {table.id}, and plays any legal move", error)
        return [await rules.run(owner, lambda: random_move(sitting.question(seat), FastChance(seed)).path)]


def play(sitting: Sitting, seat: int, revision: int, path: Path) -> None:
    """Plays what the computer chose at that revision, unless the question has changed since."""
    move, own = Step(sitting.question(seat, revision)).follow(path), sitting.table.seats[seat]
    stands_in = own.user_id is not None and not own.resigned
    sitting.play(seat, move, Kind.TIMEOUT if stands_in else Kind.MOVE)
