"""About how much of a phone's screen the parts of a message take, in its pixels and in characters."""

import io
import re
from collections.abc import Iterable

from PIL import Image

from bot.messages.post import Part
from bot.render import fonts
from bot.render.artist import Picture
from bot.render.phone import SHOWN_HEIGHT, SHOWN_WIDTH

HEIGHT = 640
_LINE, _ROW, _TEXT_SIZE = 22, 40, 16
_MENTION, _UNSEEN = re.compile(r"<[@t][^>]*>"), re.compile(r"[*\\]|^-?#+ ")


def height(parts: Iterable[Part]) -> int:
    return sum(map(_height, parts))


def characters(parts: Iterable[Part]) -> int:
    return sum(len(line) + 1 for part in parts if isinstance(part, str) for line in _as_seen(part))


def _as_seen(words: str) -> list[str]:
    return [_UNSEEN.sub("", _MENTION.sub("@Somebody", line)) for line in words.splitlines()]


def _height(part: Part) -> int:
    if isinstance(part, str):
        return _LINE * sum(len(fonts.wrapped(line, _TEXT_SIZE, SHOWN_WIDTH)) for line in _as_seen(part))
    if isinstance(part, Picture) and part.png:
        with Image.open(io.BytesIO(part.png)) as image:
            return min(SHOWN_HEIGHT, image.height * SHOWN_WIDTH // image.width)
    return _ROW
