"""The answers to an uploaded pack."""

from collections.abc import Sequence

from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post
from bot.render.artist import Picture
from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.words import shorten


def not_uploaded(faults: BadPack) -> Post:
    """The faults of a pack, which need more room than the one line of other refusals."""
    told = shorten(text.escape(str(faults)), 2 * PAGE_LENGTH)
    return Post([f"⛔ I did not take that pack. Mend it, and upload it again.\n{told}"])


def uploaded(game: AnyGame, changes: Sequence[str], picture: Picture | None, notes: Sequence[str]) -> Post:
    lead = "\n".join(
        [f"New tables of {game.title} use this pack. Running ones keep theirs.", *map(text.escape, notes)]
    )
    if picture is None:
        return Post([f"{lead}\nNothing in it differs from the pack before."])
    [shown, *_] = text.paginate([f"- {text.escape(shorten(line, 300))}" for line in changes], PAGE_LENGTH)
    more = len(changes) - len(shown.splitlines())
    return Post([f"{lead}\n**What changed**\n{shown}" + (f"\n…and {more} more." if more else ""), picture])
