"""The five peoples' homelands, which are painted on their cards and mats."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix, sheer
from bot.render.layout import Box
from bot.render.painting import Piece


class Homeland(NamedTuple):
    night: str
    sky: str
    glow: str
    skyline: tuple[str, ...]  # paths of about 60 × 60, which stand on their foot at y = 60
    jagged: bool = False


_GRAVE = "M14 60 L14 32 Q26 16 38 32 L38 60Z"
_DEAD_TREE = "M26 60 L27 34 L12 18 L28 27 L29 2 L33 22 L48 10 L34 32 L36 60Z"
_WAVE = "M0 60 Q16 54 22 36 Q34 20 52 32 Q36 34 40 46 Q46 58 64 60Z"
_SAIL = "M2 42 L12 52 L28 52 L28 46 L14 46 Q18 30 14 14 L44 14 Q50 30 44 46 L31 46 L31 52 L48 52 L58 40 L52 62 L8 62Z"
_WORKS = "M2 60 L2 40 L16 30 L16 40 L30 30 L30 40 L40 40 L42 4 L50 4 L52 40 L58 40 L58 60Z"
_HEADFRAME = "M12 60 L24 22 L18 14 L30 4 L42 14 L36 22 L48 60 L40 60 L30 32 L20 60Z"
_FIR = "M27 60 L27 52 L10 52 L22 34 L15 34 L30 0 L45 34 L38 34 L50 52 L33 52 L33 60Z"
_OAK = "M26 60 L27 42 Q4 44 8 26 Q10 6 30 8 Q52 6 53 26 Q56 44 34 42 L36 60Z"
_FIRE = "M16 60 Q6 44 20 30 Q22 40 26 36 Q22 18 36 6 Q34 26 46 36 Q54 50 42 60Z"
HOMELANDS = (
    Homeland("#221c36", "#574a7c", "#b6e6cf", (_GRAVE, _DEAD_TREE, _GRAVE)),
    Homeland("#0d2c3c", "#23788c", "#d4f2e4", (_WAVE, _SAIL, _WAVE)),
    Homeland("#2c2118", "#8a5c2c", "#ffd98a", (_WORKS, _HEADFRAME), jagged=True),
    Homeland("#15281a", "#4a7440", "#e6f0a4", (_FIR, _OAK, _FIR)),
    Homeland("#2c1416", "#8c3426", "#ffb45c", (_FIRE, _DEAD_TREE), jagged=True),
)


@lru_cache(maxsize=64)
def _skyline(people: int, width: int, height: int) -> Piece:
    land, view, luck = HOMELANDS[people], Canvas(width, height), Random(people)
    step, rise = (46, 0.3) if land.jagged else (70, 0.12)
    ridge = [(x, height * (0.74 - rise * luck.random())) for x in range(0, width + step, step)]
    view.shape([(0, height), *ridge, (width + step, height)], mix(land.sky, land.night, 0.35))
    for number, x in enumerate(range(24, width, 62)):
        shape = Canvas(64, 62)
        shape.shape(land.skyline[number % len(land.skyline)], land.night)
        zoom = luck.choice((0.7, 0.9, 1.1)) * min(1.3, height / 160)
        view.place(shape.cut(), x + luck.uniform(-12, 12), height - 8 - 28 * zoom, zoom)
    view.fill(Box(0, height - 12, width, 12), land.night)
    return view.cut()


@lru_cache(maxsize=64)
def landscape(people: int, width: int, height: int) -> Piece:
    """It is dark at the left, where a name is written, and lit at the right, where a figure stands."""
    land, view = HOMELANDS[people], Canvas(width, height)
    view.fill(view.bounds, Gradient((land.night, land.sky, mix(land.sky, land.glow, 0.55))))
    halo = Gradient((sheer(land.glow, 0.95), sheer(land.glow, 0.4), sheer(land.glow, 0)), "outward")
    view.disc(width - 0.62 * height, height * 0.5, height * 1.9, halo)
    view.fit(_skyline(people, width, height), view.bounds)
    view.fill(
        Box(0, 0, width * 3 // 5, height), Gradient((sheer(land.night, 0.7), sheer(land.night, 0)), "across")
    )
    return view.cut()
