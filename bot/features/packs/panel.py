"""The answers to an uploaded pack."""

from collections.abc import Sequence

from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural, Text
from engines.core.words import shorten

_LONGEST_CHANGE = 300


def not_uploaded(say: MarkdownWriter, faults: BadPack) -> Post:
    """The faults of a pack, which need more room than the one line of other refusals."""
    advice = Message("⛔ I did not take that pack. Mend it, and upload it again.")
    return Post([shorten(say.lines([advice, faults.text]), 2 * PAGE_LENGTH)])


def uploaded(
    say: MarkdownWriter,
    game: AnyGame,
    changes: Sequence[Text],
    picture: Picture | None,
    notes: Sequence[Text],
) -> Post:
    lead = [Message("New tables of {game} use this pack. Running ones keep theirs.", game=game.title), *notes]
    if picture is None:
        return Post([say.lines([*lead, Message("Nothing in it differs from the pack before.")])])
    [shown, *_] = text.paginate(
        [f"- {say(shorten(say.plain(each), _LONGEST_CHANGE))}" for each in changes], PAGE_LENGTH
    )
    lines = [say.lines([*lead, Message("**What changed**")]), shown]
    if more := len(changes) - len(shown.splitlines()):
        lines.append(say(Plural("And {n} more change.", "And {n} more changes.", more)))
    return Post(["\n".join(lines), picture])
