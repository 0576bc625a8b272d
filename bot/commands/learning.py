"""Hints, and looking things up."""

from bot.commands import looking, moving
from bot.commands.reply import Reply
from bot.panels import menu, text
from bot.panels.controls import Control
from bot.panels.post import Post
from engines.core import lookup
from engines.core.choices import Path
from engines.core.errors import NotYourTurn, Refusal
from engines.core.game import AnyGame
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.tables import options
from engines.tables.sitting import Sitting

_MOST_HINTS = 3


async def hint(reply: Reply, control: Control) -> None:
    sitting = await reply.sitting(control)
    seat = sitting.seat_of(reply.user_id)
    if not options.has_hints(sitting.table):
        raise Refusal("This table plays without hints.")
    if seat not in sitting.awaited:
        raise NotYourTurn("Hints are for your own move.")
    paths = await reply.tables.liked_moves(sitting, seat, "expert", ideas=True)
    asked, hints = await reply.run_rules(_hints, sitting, seat, paths[:_MOST_HINTS])
    await reply.send(Post([await moving.picture(reply, sitting, seat, asked), *hints.parts]))


def _hints(sitting: Sitting, seat: int, paths: list[Path]) -> tuple[Step, Post]:
    """The question, and the answers that are suggested."""
    moves, known = [Step(sitting.question(seat)).follow(path) for path in paths], sitting.view(seat).known
    advice = [sitting.game.advice(known, seat, move) for move in moves]
    return first_question(sitting.question(seat)), menu.hints(sitting.table, seat, moves, advice)


async def look_up(reply: Reply, game: AnyGame, name: str) -> None:
    found = await reply.run_rules(lookup.find, game, await looking.pack_here(reply, game), name)
    if not found:
        raise Refusal(
            f"I found nothing like “{shorten(name, 60)}” in {game.title}. /{game.key} rules has it all."
        )
    await reply.send(
        Post(["\n\n".join(f"**{text.escape(e.name)}**\n{text.escape(shorten(e.text, 700))}" for e in found)])
    )
