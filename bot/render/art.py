"""Pictures in colour. Each stands for the bundled icon of the same name, and most icons have none."""

from functools import lru_cache

from PIL import Image

from bot.render import sprites
from bot.render.painting import Painter, Piece
from bot.render.sprites import Edge, Pixels
from engines.core.installation import ASSETS

_FILES = {file.stem: file for file in (ASSETS / "art").glob("*.png")}


@lru_cache(maxsize=256)
def in_colour(icon: str, edge: Edge | None = None) -> Piece | None:
    """The icon's picture as a square piece, if it has one."""
    if icon not in _FILES:
        return None
    with Image.open(_FILES[icon]) as file:
        image = file.convert("RGBA")
    return Piece(*image.size, ((Painter.sprite, 0, 0, (sprites.bitmap, Pixels(image))),), edge=edge)
