"""The pictures of a table's posts. One that cannot be drawn gives way to a note, so that the game goes on."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot import drawing
from bot.messages import text
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core import incidents
from engines.tables.play.sitting import Sitting
from engines.tables.service import Tables

log = logging.getLogger(__name__)


class Drawn(NamedTuple):
    pictures: list[Picture | str]
    whole_table: Picture | str = ""


async def draw(
    say: MarkdownWriter,
    tables: Tables,
    sitting: Sitting,
    scene: Callable[[], Scene],
    *,
    now: bool = True,
    whole_table: bool = False,
) -> Drawn:
    """The scene's pictures. The whole table is drawn in the same job and from the same view, so it shows no more."""

    def with_table() -> Scene:
        return replace(plain := scene(), paint=partial(scenes.table_and, say.plain, plain.paint))

    try:
        drawn = await drawing.draw(tables, sitting.table, with_table if whole_table else scene, now=now)
    except Exception as error:
        reference = incidents.report(log, f"Table {sitting.table.id} could not be drawn", error)
        note = text.not_drawn(say, reference)
        if not whole_table:
            return Drawn([note])
        rest = (await draw(say, tables, sitting, scene, now=now)).pictures
        return Drawn(rest, note if any(isinstance(each, Picture) for each in rest) else "")
    return Drawn([*drawn[1:]], drawn[0]) if whole_table else Drawn([*drawn])
