"""Who is asked where, and the picture of what they are asked, or of how it has ended."""

from functools import partial
from typing import Any

from discord import ButtonStyle, ui

from bot.features.move.controls import MyMove
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.messages import Message
from engines.core.walking import Step
from engines.tables.play.sitting import Sitting


def people_to_move(sitting: Sitting) -> list[int]:
    table = sitting.table
    return [seat for seat in sitting.awaited if table.seats[seat].person and not table.paused]


def asked_in_public(sitting: Sitting) -> int | None:
    """The seat that is asked on the spot, if one person's public decision is all that is awaited.

    Anything else is asked in private.
    """
    people = people_to_move(sitting)
    alone = len(people) == len(sitting.awaited) == 1
    return people[0] if alone and not sitting.question(people[0]).secret else None


def my_move_button(say: MarkdownWriter, table_id: int) -> ui.Button[Any]:
    return say.button(MyMove(table_id), Message("My move"), ButtonStyle.primary)


def scene(say: MarkdownWriter, sitting: Sitting, seat: int, step: Step) -> Scene:
    """The picture of what the step decides."""
    paint = partial(scenes.step, say.plain, seat, step.path, learning=sitting.table.is_for_learning)
    return Scene(sitting.game, sitting.view(seat), paint)


def ending_scene(say: MarkdownWriter, sitting: Sitting) -> Scene:
    return Scene(sitting.game, sitting.view(None), partial(scenes.ending, say.plain, sitting.result()))
