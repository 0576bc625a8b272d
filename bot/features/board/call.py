"""The words that a phone shows when the board pings someone: the game, the table, and what is asked."""

from collections.abc import Sequence

from bot.features.board.controls import BoardAsText
from bot.features.move.menu import asked_in_public, my_move_button
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import title
from bot.render.scoresheet import verdict
from engines.core.walking import first_question
from engines.core.words import sentence, shorten, spell, who, with_names
from engines.tables.play.sitting import MOTION_WORDS, Sitting

_LONGEST = 300


def call(sitting: Sitting, pings: Sequence[int]) -> Post:
    """The message that calls people to the table.

    Its buttons serve until it has been turned into the board, and mark it as one if that is cut short.
    """
    table = sitting.table
    words = text.escape(shorten(with_names(_asked(sitting), table.names), _LONGEST))
    buttons = my_move_button(table.id), BoardAsText(table.id).button("As text")
    mentions = " ".join(f"<@{user_id}>" for user_id in pings)
    return Post([f"{title(sitting.game, table)}: {words} {mentions}", *rows(*buttons)], pings, plain=True)


def _asked(sitting: Sitting) -> str:
    """What the call says. A secret question goes by the name of its phase."""
    vote, public = sitting.table.vote, asked_in_public(sitting)
    if sitting.over:
        return f"The game is over. {verdict(sitting.result())}"
    if vote:
        return f"{who(vote.by)} asks to {MOTION_WORDS[vote.motion]}. Do you agree?"
    asked = first_question(sitting.question(public)).menu if public is not None else None
    last = "Everyone else has chosen. " if any(seat.last for seat in sitting.table.seats) else ""
    return f"{last}Your move. {spell(asked.prompt) if asked else sentence(sitting.status)}"
