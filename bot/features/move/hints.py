"""Hints: the moves that the expert likes, each with its reason."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.move import menu
from bot.features.move.clicks import picture
from bot.features.move.controls import Choose, Hint, MyMove
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.post import Post, packed
from engines.core.choices import Path
from engines.core.errors import NotYourTurn, Refusal
from engines.core.keys import path_key
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.play.sitting import Sitting

_MOST_HINTS = 3


async def hint(reply: Reply, control: Hint) -> None:
    sitting = await reply.sitting(control)
    seat = sitting.seat_of(reply.user_id)
    if not options.has_hints(sitting.table):
        raise Refusal("This table plays without hints.")
    if seat not in sitting.awaited:
        raise NotYourTurn("Hints are for your own move.")
    paths = await reply.tables.computer.best_moves(sitting, seat, "expert", ideas=True)
    asked, hints = await reply.run_rules(_hints, sitting, seat, paths[:_MOST_HINTS])
    await reply.send(Post([await picture(reply, sitting, seat, asked), *hints.parts]))


def _hints(sitting: Sitting, seat: int, paths: list[Path]) -> tuple[Step, Post]:
    """The question, and the answers that are suggested."""
    moves, known = [Step(sitting.question(seat)).follow(path) for path in paths], sitting.view(seat).known
    advice = [sitting.game.advice(known, seat, move) for move in moves]
    return first_question(sitting.question(seat)), panel(sitting.table, seat, moves, advice)


def panel(table: Table, seat: int, moves: Sequence[Step], advice: Sequence[str] = ()) -> Post:
    """Whole moves, each with its advice, or else its name, and a button that plays it."""
    lines, buttons = ["**The computer suggests:**"], []
    for number, (move, words) in enumerate(zip(moves, advice or map(menu.trail, moves), strict=True), 1):
        lines.append(f"{number}. {text.told(shorten(words, 400), table)}")
        control = Choose(table.id, table.revision, seat, key=path_key(move.path))
        buttons.append(control.button(f"Play {number}", ButtonStyle.primary))
    return Post(["\n".join(lines), *packed(*buttons, MyMove(table.id).button("My move"))])
