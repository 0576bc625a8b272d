"""About how much of a phone's screen the parts of a message take, in its pixels."""

import re
from collections.abc import Iterable

from discord import ui

from bot.messages.post import Part
from bot.messages.writer import EMOJI
from bot.render import fonts
from bot.render.artist import Picture
from bot.render.phone import SHOWN_HEIGHT, SHOWN_WIDTH

HEIGHT = 610  # of a channel on a phone of 390 × 750, less the margins of a message
PRIVATE_FOOTER = 22  # "Only you can see this"
_GAP, _BUTTONS, _LIST = 8, 32, 40
_BESIDE_A_BUTTON = SHOWN_WIDTH - 85  # the width of a section's text, if its button has one short word
_TEXT, _SMALL_TEXT = (16, 22), (13, 18)  # the size, and the height of a line
_UNSEEN = re.compile(r"[*\\\u200b]|^-?#+ ")
_STAND_INS = (
    (EMOJI, "WW"),
    (re.compile(r"<@\d+>"), "@Somebody"),
    (re.compile(r"<(#|@&)\d+>"), "#board-games"),  # a channel or a role
    (re.compile(r"<t:\d+:F>"), "Wednesday, 27 January 2027 20:00"),
    (re.compile(r"<t:[^>]*>"), "in 23 hours"),
)


def height(parts: Iterable[Part]) -> int:
    return sum(_height(part) + _GAP for part in parts if part)


def lines_height(words: str, width: int = SHOWN_WIDTH) -> int:
    total = 0
    for line in words.splitlines():
        size, each = _SMALL_TEXT if line.startswith("-# ") else _TEXT
        for markup, seen in _STAND_INS:
            line = markup.sub(seen, line)
        total += each * len(fonts.wrapped(_UNSEEN.sub("", line), size, width))
    return total


def _height(part: Part) -> int:
    if isinstance(part, str):
        return lines_height(part)
    if isinstance(part, ui.Section):
        texts = (each.content for each in part.children if isinstance(each, ui.TextDisplay))
        return max(_BUTTONS, lines_height("\n".join(texts), _BESIDE_A_BUTTON))
    if isinstance(part, Picture) and part.data:
        width, tall = part.size
        return min(SHOWN_HEIGHT, tall * SHOWN_WIDTH // width)
    if isinstance(part, ui.Separator):
        return _GAP
    is_list = isinstance(part, ui.ActionRow) and isinstance(part.children[0], ui.Select)
    return _LIST if is_list else _BUTTONS
