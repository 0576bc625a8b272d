"""A game's goods and dice as small pictures, to be uploaded as emoji."""

from functools import cache

from bot.render import encoding, masks
from bot.render.artist import Sign
from bot.render.canvas import Canvas
from bot.render.colours import WHITE

_SIZE = 128


@cache
def png(sign: Sign) -> bytes:
    canvas = Canvas.blank(_SIZE, sign.colour, _SIZE)
    canvas.icon(sign.icon, _SIZE // 2, _SIZE // 2, _SIZE * 3 // 4, WHITE)
    image = canvas.painted()
    image.putalpha(masks.rounded(_SIZE, _SIZE, _SIZE // 5) if sign.square else masks.disc(_SIZE))
    return encoding.png(image)
