"""How a game has ended, in words: for its last board, and for whoever made the last move somewhere else."""

from collections.abc import Mapping

from bot.messages.post import Part
from bot.messages.writer import MarkdownWriter
from bot.render.scoresheet import ranking, total_text, verdict
from engines.core.messages import Joined, Message, Text
from engines.core.results import Result
from engines.core.words import who


def standings(say: MarkdownWriter, result: Result, remarks: Mapping[int, Text] | None = None) -> str:
    """The verdict, and a line for each seat with its score and any remark."""
    scores = (
        Message(
            "{player}: {score}",
            player=who(seat),
            score=Joined([total_text(result, seat), (remarks or {}).get(seat, "")], " · "),
        )
        for seat in ranking(result)
    )
    return say.lines([say.heading(verdict(result)), *scores])


def with_picture(say: MarkdownWriter, words: str, picture: Part) -> list[Part]:
    """The picture comes last, to be in view. It tells no more than the standings, so it is not put into words."""
    return [words] if say.text_first else [words, picture]
