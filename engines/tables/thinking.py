"""Asking a computer player at a table. It is sent a view and nothing else, so it cannot cheat."""

import logging
from dataclasses import replace
from functools import cache, lru_cache

from engines.core import incidents, snapshots
from engines.core.chance import FastChance, seal
from engines.core.choices import Path
from engines.core.game import AnyGame, View
from engines.core.packs import Pack
from engines.core.walking import random_move
from engines.players import AGENTS
from engines.players.search import SearchPlayer
from engines.tables.sitting import Sitting
from engines.tables.workers import Workers

log = logging.getLogger(__name__)

SECONDS, _GRACE = 3.0, 7.0  # for a search, and after that until its worker is cut off


@lru_cache(maxsize=32)
def parsed(game: AnyGame, text: str) -> Pack:
    pack: Pack = game.pack_type.parse(text)
    return pack


@cache
def _game(kind: type[AnyGame]) -> AnyGame:
    return kind()


def _rank(kind: type[AnyGame], pack_text: str, known: str, seat: int, agent: str, seed: str) -> list[Path]:
    game, chance, player = _game(kind), FastChance(seed), AGENTS[agent]
    view = View(seat, snapshots.load(game, parsed(game, pack_text), known))
    if isinstance(player, SearchPlayer):
        return replace(player, seconds=SECONDS).ranking(game, view, chance)
    menu = game.menu(game.imagine(view, chance), seat)
    assert menu is not None
    return [player.choose(game, menu, lambda: view, chance).path]


async def liked_moves(
    workers: Workers, sitting: Sitting, pack_text: str, seat: int, agent: str
) -> list[Path]:
    """The best first. If the worker fails, any legal move."""
    table, game = sitting.table, sitting.game
    # Derived from the secret, so that nobody can work out a computer's secret pick; hashed, so that the
    # computer learns nothing of what the table is about to draw.
    seed = seal(table.seed + f"computer {seat} {table.revision}".encode())
    known = snapshots.save(game, sitting.view(seat).known)
    try:
        return await workers.run(SECONDS + _GRACE, _rank, type(game), pack_text, known, seat, agent, seed)
    except Exception as error:
        incidents.report(log, f"The computer failed at table {table.id}, and plays any legal move", error)
        return [random_move(sitting.question(seat), FastChance(seed)).path]
