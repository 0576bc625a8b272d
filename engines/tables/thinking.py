"""Asking a computer player at a table. It is sent a view and nothing else, so it cannot cheat."""

import logging
from dataclasses import replace

from engines.core import incidents
from engines.core.chance import FastChance, seal
from engines.core.choices import Path
from engines.core.walking import random_move
from engines.players import AGENTS
from engines.players.search import SearchPlayer
from engines.tables.parcel import Parcel
from engines.tables.parcel import parsed as parsed  # released under this module's name
from engines.tables.sitting import Sitting
from engines.tables.workers import Workers

log = logging.getLogger(__name__)

SECONDS, _GRACE = 3.0, 7.0  # for a search, and after that until its worker is cut off


def _rank(parcel: Parcel, agent: str, seed: str, ideas: bool) -> list[Path]:
    (game, view), chance, player = parcel.open(), FastChance(seed), AGENTS[agent]
    assert view.seat is not None
    if isinstance(player, SearchPlayer):
        return replace(player, seconds=SECONDS, one_per_idea=ideas).ranking(game, view, chance)
    menu = game.menu(game.imagine(view, chance), view.seat)
    assert menu is not None
    return [player.choose(game, menu, lambda: view, chance).path]


async def liked_moves(
    workers: Workers, sitting: Sitting, pack_text: str, seat: int, agent: str, *, ideas: bool = False
) -> list[Path]:
    """The best first; with `ideas`, no two alike. If the worker fails, any legal move."""
    table, game = sitting.table, sitting.game
    # Derived from the secret, so that nobody can work out a computer's secret pick; hashed, so that the
    # computer learns nothing of what the table is about to draw.
    seed = seal(table.seed + f"computer {seat} {table.revision}".encode())
    parcel = Parcel.of(game, pack_text, sitting.view(seat))
    try:
        return await workers.run(SECONDS + _GRACE, _rank, parcel, agent, seed, ideas)
    except Exception as error:
        incidents.report(log, f"The computer failed at table {table.id}, and plays any legal move", error)
        return [random_move(sitting.question(seat), FastChance(seed)).path]
