"""Keeps words that read from the right, as in Hebrew and Arabic, from reordering the text beside them."""

import re

_OPEN, _CLOSE = "\N{RIGHT-TO-LEFT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# The characters that set or override a direction.
_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The blocks that Unicode keeps for scripts that read from the right.
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# What may stand between two words of one name. Anything else, such as a comma or a colon, ends the name.
_BETWEEN = "[ 0-9'\"’.&_\u200c\u200d-]"
_RUN = re.compile(f"{_LETTER}(?:{_BETWEEN}{{0,12}}+{_LETTER})*+")


def isolated(text: str) -> str:
    """The text with each such run of words in an isolate, and with no other control of direction."""
    return _RUN.sub(f"{_OPEN}\\g<0>{_CLOSE}", _CONTROLS.sub("", text))
