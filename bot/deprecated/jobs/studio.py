"""Deprecated: use `bot.jobs.drawing`."""

from bot.jobs import drawing
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.store.records import Table
from engines.tables.service import Tables
from engines.workers.pool import log

__all__ = ["Studio", "draw", "log"]


class Studio:
    def draw(self, scene: Scene, pack_text: str) -> list[Picture]:
        """Draws the scene in this process."""
        return scene.draw()


async def draw(tables: Tables, table: Table, scene: Scene, *, now: bool = False) -> list[Picture]:
    return await drawing.draw(tables, table, lambda: scene, now=now)
