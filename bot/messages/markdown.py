"""Escaping Discord's markdown, mentions and links."""

import re
from functools import lru_cache

from bot.messages.direction import isolated

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|^(?:-|\+(?= ))", re.MULTILINE)
# Backslashes do not stop mentions and links. An invisible space does.
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.", re.IGNORECASE)


class Markup(str):
    """Text that is Markdown already, and so is not escaped when it is put into a message."""

    __slots__ = ()


@lru_cache(maxsize=4096)
def escape(text: str) -> Markup:
    """The text as it was written: no markup, no pings, and no effect on the order of what stands beside it."""
    return Markup(_LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", isolated(text))))
