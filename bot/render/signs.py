"""A game's goods and dice as small pictures, to be uploaded as emoji."""

import io
from functools import cache

from PIL import Image

from bot.render import masks
from bot.render.artist import Sign
from bot.render.canvas import WHITE, Canvas

_SIZE = 128


@cache
def png(sign: Sign) -> bytes:
    canvas = Canvas.blank(_SIZE, sign.colour, _SIZE)
    canvas.icon(sign.icon, _SIZE // 2, _SIZE // 2, _SIZE * 3 // 4, WHITE)
    image: Image.Image = canvas.image
    image.putalpha(masks.rounded(_SIZE, _SIZE, _SIZE // 5) if sign.square else masks.disc(_SIZE))
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()
