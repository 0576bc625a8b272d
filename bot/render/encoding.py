"""A drawing as a file: a JPEG for Discord, which takes a third of a PNG's time, or a PNG to keep."""

import io
from time import perf_counter
from typing import NamedTuple

from PIL import Image

from bot.render import painting
from bot.render.kept import Kept
from bot.render.layout import WIDTH
from bot.render.painting import Piece

SENT_WIDTH = 831  # three pixels to each point of a phone's column
_QUALITIES = (78, 60, 40, 20)  # the busiest boards fit at the first


class _Format(NamedTuple):
    scale: float
    subsampling: str
    most_bytes: int


# Colour at half the resolution takes two thirds of the time, and cannot be seen on a phone until one zooms in.
_PHONE = _Format(SENT_WIDTH / WIDTH, "4:2:0", 300_000)
_WIDE = _Format(1, "4:4:4", 1_500_000)


class Encoded(NamedTuple):
    data: bytes
    size: tuple[int, int]


SENT: Kept[Encoded] = Kept(8_000_000)


def jpeg(drawing: Piece) -> Encoded:
    """Equal drawings are painted and encoded once."""
    if (encoded := SENT.get(drawing)) is None:
        began = perf_counter()
        encoded = _jpeg(drawing)
        SENT.put(drawing, encoded, len(encoded.data) + drawing.bytes_held, perf_counter() - began)
    return encoded


def _jpeg(drawing: Piece) -> Encoded:
    scale, subsampling, most_bytes = _PHONE if drawing.width <= WIDTH else _WIDE
    image = painting.picture(drawing.width, drawing.height, drawing.marks, scale)
    for quality in _QUALITIES:
        image.save(output := io.BytesIO(), "JPEG", quality=quality, subsampling=subsampling)
        if output.tell() <= most_bytes:
            break
    return Encoded(output.getvalue(), image.size)


def png(image: Image.Image) -> bytes:
    image.save(output := io.BytesIO(), "PNG", compress_level=3)
    return output.getvalue()
