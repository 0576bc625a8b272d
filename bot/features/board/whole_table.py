"""What Board shows: the wide picture of the whole table.

A phone shows that small until it is tapped, so the overview, or a finished game's picture, stands above it.
"""

from collections.abc import Sequence
from functools import partial

from bot.features.board import ending, table_state
from bot.features.board.panel import waiting
from bot.features.move import tools
from bot.features.move.pictures import Drawn
from bot.features.move.tools import Button
from bot.messages.post import Caption, Part, Post, packed
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.artist import Picture
from bot.render.scenes import Paint, Scene
from engines.core.messages import Message
from engines.store.models.results import Outcome
from engines.tables.play.sitting import Sitting


def scene(say: MarkdownWriter, sitting: Sitting, seat: int | None) -> Scene:
    """What stands above the whole table. In words, the whole table says it all, and is all that is drawn."""
    paint: Paint
    if say.text_first:
        paint = partial(scenes.table, say.plain)
    elif sitting.over:
        paint = partial(scenes.ending, say.plain, sitting.result())
    else:
        paint = partial(scenes.board, say.plain, learning=sitting.table.is_for_learning)
    return Scene(sitting.game, sitting.view(seat), paint)


def panel(
    say: MarkdownWriter,
    sitting: Sitting,
    drawn: Drawn,
    outcome: Outcome | None,
    user_id: int,
    watching: Sequence[Button],
) -> Post:
    """`watching` are a spectator's buttons, which take the place of a player's."""
    table = sitting.table
    shown: list[Part] = [*drawn.pictures, drawn.whole_table]
    if isinstance(drawn.whole_table, Picture):
        shown.append(Caption(say.small(Message("Tap the table to open it and zoom in."))))
    if sitting.over:
        result = ending.words(say, sitting, outcome)
        played = table.seat_of(user_id) is not None
        onward = ending.buttons(say, table, tools.log(say, table.id), for_players=played)
        return Post([result, *shown, *onward], has_text_form=True)
    status, next_step = waiting(say, sitting)
    buttons = packed(*(watching or next_step), tools.explain_board(say, table.id), tools.more(say, table.id))
    return Post([*shown, status, *buttons, *table_state.parts(say, table)], has_text_form=True)
