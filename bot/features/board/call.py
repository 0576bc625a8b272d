"""The words that a phone shows when the board pings someone: the game, the table, and what is asked."""

from collections.abc import Sequence

from bot.features.board.controls import BoardAsText
from bot.features.board.table_state import request
from bot.features.move.asking import asked_in_public, my_move_button
from bot.messages.post import Post, rows
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from bot.render.scoresheet import verdict
from engines.core.messages import Joined, Message, Text
from engines.core.walking import first_question
from engines.core.words import shorten
from engines.tables.play.sitting import Sitting

_LONGEST = 300


def call(say: MarkdownWriter, sitting: Sitting, pings: Sequence[int]) -> Post:
    """The message that calls people to the table.

    Its buttons serve until it has been turned into the board, and mark it as one if that is cut short.
    """
    table = sitting.table
    asked = shorten(say.plain(_asked(sitting)), _LONGEST)
    words = say(Message("{table}: {news}", table=title(sitting.game, table), news=asked))
    buttons = my_move_button(say, table.id), say.button(BoardAsText(table.id), Message("As text"))
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Post([f"{words} {mentions}", *rows(*buttons)], pings, plain=True)


def _asked(sitting: Sitting) -> Text:
    """What the call says. A secret question goes by the name of its phase."""
    vote, public = sitting.table.vote, asked_in_public(sitting)
    if sitting.over:
        return Joined([Message("The game is over."), verdict(sitting.result())])
    if vote:
        return Joined([request(vote), Message("Do you agree?")])
    asked = first_question(sitting.question(public)).menu if public is not None else None
    last = Message("Everyone else has chosen.") if any(seat.last for seat in sitting.table.seats) else ""
    what = asked.prompt if asked else Message("{status}.", status=sitting.status)
    return Joined([last, Message("Your move."), what])
