"""Colours, written as in CSS: "#d6362f", or "#00000040" for one that lets the ground show through."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import ImageColor

WHITE = "#ffffff"


class Gradient(NamedTuple):
    """Colours that blend at equal steps over a shape: from its top, from its left, or from its middle."""

    colours: tuple[str, ...]
    way: Literal["down", "across", "outward"] = "down"


Paint = str | Gradient


@lru_cache(maxsize=4096)
def rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]


@lru_cache(maxsize=4096)
def premultiplied(colour: str) -> tuple[int, ...]:
    """The colour as a sprite holds it: red, green and blue times the opacity, and then the opacity."""
    *light, opacity = (*ImageColor.getrgb(colour), 255)[:4]
    return (*(round(level * opacity / 255) for level in light), opacity)


@lru_cache(maxsize=4096)
def mix(colour: str, other: str, share: float) -> str:
    """The first colour with that share of the second."""
    return "#" + "".join(
        f"{round(a + (b - a) * share):02x}" for a, b in zip(rgb(colour), rgb(other), strict=True)
    )


def sheer(colour: str, opacity: float) -> str:
    """The colour, from unseen at 0 to solid at 1."""
    return f"{mix(colour, colour, 0)}{round(255 * opacity):02x}"
