"""Hints: the moves that the expert likes, each with its reason."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.features.move import asking, pictures
from bot.features.move.controls import Choose, Hint
from bot.features.move.showing import panel_room
from bot.interactions.reply import Reply
from bot.messages import screen
from bot.messages.post import Part, Post, packed
from bot.messages.writer import MarkdownWriter
from engines.core.choices import Path
from engines.core.errors import NotYourTurn, Refusal
from engines.core.keys import path_key
from engines.core.messages import Message, Text
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.tables import options
from engines.tables.play.sitting import Sitting

_MOST_HINTS, _LONGEST_HINT = 3, 400


async def hint(reply: Reply, control: Hint) -> None:
    sitting = await reply.sitting(control)
    seat = sitting.seat_of(reply.user_id)
    if not options.has_hints(sitting.table):
        raise Refusal(Message("This table plays without hints."))
    if seat not in sitting.awaited:
        raise NotYourTurn(Message("Hints are for your own move."))
    paths = await reply.tables.computer.best_moves(sitting, seat, "expert", ideas=True)
    asked, moves, advice = await reply.run_rules(_hints, sitting, seat, paths[:_MOST_HINTS])
    say = reply.say.at(sitting.table)
    drawn = await pictures.draw(say, reply.tables, sitting, partial(asking.scene, say, sitting, seat, asked))
    layouts = [[*drawn.pictures, *panel(say, seat, moves[:n], advice[:n])] for n in range(len(moves), 0, -1)]
    # The weakest hints give way, so that the picture stays in view.
    fitting = (layout for layout in layouts if screen.height(layout) <= panel_room(reply))
    await reply.show(Post(layouts[0] if say.text_first else next(fitting, layouts[-1])))


def _hints(sitting: Sitting, seat: int, paths: list[Path]) -> tuple[Step, list[Step], list[Text]]:
    """The question, the answers that are suggested, and the reason for each."""
    moves, known = [Step(sitting.question(seat)).follow(path) for path in paths], sitting.view(seat).known
    advice = [sitting.game.advice(known, seat, move) for move in moves]
    return first_question(sitting.question(seat)), moves, advice


def panel(say: MarkdownWriter, seat: int, moves: Sequence[Step], advice: Sequence[Text]) -> list[Part]:
    """Whole moves, each with its advice and a button that plays it."""
    assert say.table is not None
    question = Choose(say.table.id, say.table.revision, seat)
    several = Message("The computer’s ideas for your next move:")
    lines: list[str] = [say.small(several if len(moves) > 1 else Message("The computer suggests:"))]
    buttons = []
    for number, (move, words) in enumerate(zip(moves, advice, strict=True), 1):
        lines.append(f"{number}. {shorten(say(words), _LONGEST_HINT)}")
        control = Choose(question.table, question.revision, seat, key=path_key(move.path))
        buttons.append(say.button(control, Message("Play {n}", n=number), ButtonStyle.primary))
    return ["\n".join(lines), *packed(*buttons, say.button(question, Message("‹ Back")))]
