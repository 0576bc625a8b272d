"""Escaping Discord's markdown, mentions and links."""

import re

from bot.messages.direction import isolated

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|^(?:-|\+(?= ))", re.MULTILINE)
# Backslashes do not stop mentions and links. An invisible space does.
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.", re.IGNORECASE)


def escape(text: str) -> str:
    """The text as it was written: no markup, no pings, and no effect on the order of what stands beside it."""
    return _LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", isolated(text)))
