"""Has tables drawn by worker processes. In the bot's own, drawing would starve the event loop."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pickle import PicklingError
from typing import TypeVar

from bot.render import scenes
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core import incidents
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.registry import Registry
from engines.core.writer import Writer
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.packed_view import PackedView, hand_pack_to, parsed
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner
from engines.workers.lanes import PICTURES

log = logging.getLogger(__name__)

SECONDS = 20
T = TypeVar("T")


async def draw(
    tables: Tables, table: Table, make_scene: Callable[[], Scene], *, now: bool = False
) -> list[Picture]:
    """Draws a table's scene. `now` is for the answer to a click, which goes before the boards of a burst."""
    pack_text = await tables.directory.pack_text(table)

    def packed() -> tuple[Scene, PackedView]:
        return (scene := make_scene()), PackedView.of(scene.game, pack_text, scene.view)

    scene, view = await tables.run_rules(table, packed)
    return await _paint(tables, table.work_owner, partial(view.hand_to, scene.paint), scene.draw, now)


async def preview(tables: Tables, table: Table, say: Writer, *, now: bool = False) -> list[Picture]:
    """What an open lobby shows of its pack."""
    game, pack_text = tables.games[table.game], await tables.directory.pack_text(table)
    paint = partial(scenes.lobby, say, options.setup(table).options)
    return await from_pack(tables, table.work_owner, game, pack_text, paint, now=now)


async def from_pack(
    tables: Tables,
    owner: Owner,
    game: AnyGame,
    pack_text: str,
    paint: Callable[[AnyGame, Pack], list[Picture]],
    *,
    now: bool = False,
) -> list[Picture]:
    """Draws pictures that need a pack, but no position."""
    job = partial(hand_pack_to, type(game), pack_text, paint)
    return await _paint(tables, owner, job, lambda: paint(game, parsed(game, pack_text)), now)


async def _paint(
    tables: Tables, owner: Owner, job: Callable[[], T], in_this_process: Callable[[], T], now: bool
) -> T:
    try:
        return await tables.workers.run(SECONDS, job, lane=PICTURES, owner=owner, urgent=now)
    except (ImportError, PicklingError):
        # The game was put together in the host's own script, so no other process has it.
        return await tables.run_rules(owner, in_this_process)


async def picture(
    tables: Tables, owner: Owner, paint: Callable[[], Picture], *, now: bool = False
) -> Picture:
    """Draws a picture that shows no table."""
    return await _paint(tables, owner, paint, paint, now)


async def of_games(
    tables: Tables,
    say: Writer,
    owner: Owner,
    paint: Callable[[Writer, Mapping[str, AnyGame]], Picture],
    games: Sequence[AnyGame],
) -> Picture | None:
    """Draws the games' covers. Without games, or if the drawing fails, it gives None, and words must do."""
    if not games:
        return None
    job = partial(paint, say, Registry({game.key: game for game in games}))
    try:
        return await picture(tables, owner, job, now=True)
    except Exception as error:
        incidents.report(log, "The games' covers could not be drawn", error)
        return None
