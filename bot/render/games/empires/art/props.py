"""What stands on each terrain, in a square of 120."""

from collections.abc import Callable
from functools import lru_cache

from bot.render.colours import WHITE, mix
from bot.render.games.empires.art.pen import (
    CARDBOARD,
    CREAM,
    GOLD,
    INK,
    PINK,
    SHADOW,
    STEEL,
    TEAL,
    VIOLET,
    WOOD,
    Pen,
    lit,
)
from bot.render.painting import Piece
from bot.render.sprites import Edge

SIZE = 120


def _field(pen: Pen) -> None:
    blades = "Q24 76 12 58 Q32 64 40 80 Q40 54 32 36 Q52 50 56 74 Q58 46 70 28 Q74 54 71 76 Q80 56 98 46 Q88 66 87 82"
    pen.shape(
        f"M28 96 {blades} Q96 72 110 70 Q98 82 94 96 Q60 102 28 96 Z", lit("#7cc04a"), Edge("#3f7a2c", 3)
    )


def _mud(pen: Pen) -> None:
    puddle = "M10 72 Q4 52 32 52 Q42 34 68 44 Q104 36 106 58 Q122 76 96 86 Q84 106 56 96 Q16 104 10 72 Z"
    pen.shape(puddle, lit("#7a4c2a"), Edge("#58341c", 3))
    pen.stroke("M28 66 q8 -6 18 -4 M62 84 q14 4 24 -4", 4, "#c49a6c")
    for x, y, size in ((22, 36, 10), (102, 102, 11), (92, 28, 8)):
        pen.oval(x, y, size * 1.3, size, "#6a4022")
    pen.solid("M60 30 H78 L77 54 Q92 56 91 67 H60 Z", lit(PINK))
    pen.stroke("M61 36 H77", 4, WHITE)


def _ditch(pen: Pen) -> None:
    pen.solid("M5 74 Q8 48 58 46 Q112 44 115 70 Q112 98 60 99 Q8 100 5 74 Z", lit("#b98c58"))
    pen.shape("M16 73 Q22 56 60 55 Q100 54 104 71 Q98 89 60 90 Q22 90 16 73 Z", "#46342e")
    pen.shape("M26 82 Q60 66 96 79 Q84 90 60 90 Q38 90 26 82 Z", "#6fb7d6")
    pen.bar("M90 50 L100 16 M93 14 l14 4", 4, WOOD)
    pen.solid("M82 42 L100 47 L96 60 Q86 68 80 56 Z", STEEL)


def _tree(pen: Pen) -> None:
    pen.oval(62, 110, 84, 16, SHADOW)
    pen.solid("M51 66 H69 Q67 98 77 110 H43 Q53 98 51 66 Z", lit("#96592c"))
    crown = (
        "M24 76 Q0 68 10 46 Q6 22 32 20 Q44 -2 66 8 Q92 2 97 26 "
        "Q120 34 110 56 Q114 80 88 79 Q74 90 58 81 Q38 90 24 76 Z"
    )
    pen.solid(crown, "#2c8a45")
    pen.shape(
        "M16 48 Q12 27 36 25 Q46 5 66 13 Q88 8 92 30 Q104 44 86 54 Q76 68 58 60 Q30 72 16 48 Z", "#4cb04c"
    )
    pen.stroke("M28 38 q4 -8 13 -7 M50 21 q8 -5 15 0", 4.5, "#9fe078")
    for x, y in ((38, 60), (74, 36), (90, 64)):
        pen.disc(x, y, 10, "#ff7a6a")


def _hill(pen: Pen) -> None:
    pen.solid("M48 96 Q66 44 88 46 Q108 50 116 96 Z", lit("#6fb844"))
    pen.solid("M4 102 Q20 22 50 22 Q80 22 98 102 Q50 112 4 102 Z", lit("#8fd450"))
    pen.stroke("M44 103 Q72 84 46 68 Q34 56 52 42 Q58 36 51 28", 7, "#f3e2ac")
    pen.ball(96, 102, 18, "#c5c9d2", 11)


def _sandbox(pen: Pen) -> None:
    pen.solid("M4 80 L60 58 L116 80 V92 L60 115 L4 92 Z", WOOD)
    pen.shape("M4 80 L60 58 L116 80 L60 103 Z", "#e09a52")
    pen.shape("M18 80 L60 64 L102 80 L60 97 Z", "#fff0b8")
    pen.bar("M54 36 V14", 1, INK)
    pen.solid("M55 12 l17 6 l-17 7 Z", PINK)
    pen.solid("M32 82 L36 38 h9 v8 h5 v-8 h9 v8 h5 v-8 h9 L77 82 Q54 92 32 82 Z", lit("#f3c65e"))
    pen.shape("M47 87 V72 Q54 60 62 72 V87 Z", "#9a6a2c")
    pen.solid("M82 62 H104 L100 85 H86 Z", lit(TEAL))


def _spinner(pen: Pen) -> None:
    pen.oval(62, 100, 112, 28, SHADOW)
    pen.ball(60, 90, 106, mix(VIOLET, INK, 0.3), 40)
    pen.ball(60, 82, 106, CREAM, 40)
    pen.shape("M60 82 L7 82 Q9 70 34 65 Z", PINK)
    pen.shape("M60 82 L113 82 Q111 94 86 99 Z", PINK)
    pen.shape("M60 82 L86 65 Q74 61 56 62 Z", TEAL)
    pen.shape("M60 82 L34 99 Q46 103 64 102 Z", TEAL)
    pen.bar("M18 82 V56 Q18 40 60 38 Q102 40 102 56 V82 M60 82 V30", 5, VIOLET)
    pen.ball(60, 28, 14, GOLD)


def _slide(pen: Pen) -> None:
    pen.oval(62, 108, 112, 15, SHADOW)
    pen.bar("M12 106 L18 20 Q29 4 40 20 L38 106 M15 88 H38 M16 70 H38 M17 52 H38", 4.5, TEAL)
    pen.solid("M18 32 H46 Q62 34 74 62 Q86 90 116 92 L114 108 Q74 110 58 76 Q48 48 36 46 H18 Z", lit(PINK))
    pen.stroke("M46 39 Q58 42 68 68 Q80 97 108 99", 4, "#ffe0f0")


def _bars(pen: Pen) -> None:
    pen.oval(62, 106, 114, 18, SHADOW)
    pen.bar("M26 94 V20 H112 V94", 5, mix(VIOLET, INK, 0.15))
    pen.bar("M30 40 L46 20 M52 40 L68 20 M74 40 L90 20 M9 40 L26 20 M96 40 L112 20", 4, GOLD)
    pen.bar("M9 68 L26 54 M9 90 L26 76", 3.5, GOLD)
    pen.bar("M9 108 V40 H96 V108", 6, VIOLET)


def _gym(pen: Pen) -> None:
    pen.oval(62, 102, 116, 22, SHADOW)
    pen.bar("M8 98 L30 66 L44 104 L60 68 L76 104 L90 66 L112 98 M30 66 L44 32 L60 68 L76 32 L90 66", 3, CREAM)
    pen.bar("M8 98 Q8 22 60 20 Q112 22 112 98 Q60 112 8 98 M15 62 Q60 74 105 62", 5, TEAL)
    for x, y in ((30, 66), (60, 68), (90, 66), (60, 20)):
        pen.ball(x, y, 8, PINK)


def _home(pen: Pen) -> None:
    pen.oval(62, 108, 112, 16, SHADOW)
    pen.solid("M18 54 L60 20 L102 54 V108 H18 Z", lit(CREAM))
    pen.stroke("M20 72 H100 M20 90 H100", 2, "#d8c49a")
    pen.solid("M4 58 L60 8 L116 58 L106 67 L60 27 L14 67 Z", lit("#b5603c"))
    pen.solid("M46 108 V80 Q60 62 74 80 V108 Z", "#6a4630")
    pen.ball(60, 50, 14, "#9fdcf5")


def _castle(pen: Pen) -> None:
    pen.oval(61, 110, 118, 16, SHADOW)
    pen.solid("M44 34 H76 V70 H44 Z", lit(CARDBOARD))
    pen.solid("M39 35 L60 4 L81 35 Z", lit(PINK))
    pen.solid(
        "M28 60 h10 v8 h9 v-8 h9 v8 h8 v-8 h9 v8 h9 v-8 h10 V109 H28 Z", lit(mix(CARDBOARD, WOOD, 0.35))
    )
    for x in (8, 86):
        pen.solid(f"M{x} 52 h26 V111 h-26 Z", lit(CARDBOARD))
        pen.solid(f"M{x - 4} 53 l17 -29 l17 29 Z", lit(TEAL))
        pen.shape(f"M{x + 8} 80 v-11 q5 -8 10 0 v11 Z", "#5a3a26")
        pen.stroke(f"M{x + 3} 96 l20 -4", 5, "#fff3d0b0")
    pen.solid("M48 109 V90 Q60 72 72 90 V109 Z", "#5a3a26")
    pen.icon("round-star", 60, 47, 17, WHITE)


# By the icon that a pack gives the terrain.
_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "grass": _field,
    "footprint": _mud,
    "hole": _ditch,
    "oak": _tree,
    "hills": _hill,
    "sand-castle": _sandbox,
    "carousel": _spinner,
    "kid-slide": _slide,
    "ladder": _bars,
    "cage": _gym,
    "house": _home,
    "castle": _castle,
}


@lru_cache(maxsize=128)
def prop(icon: str) -> Piece:
    """The illustration for an icon. One that has none stands as a cut-out."""
    pen = Pen(SIZE, SIZE)
    if icon in _DRAWINGS:
        _DRAWINGS[icon](pen)
    else:
        pen.oval(60, 108, 96, 16, SHADOW)
        pen.icon(icon, 60, 60, 100, lit(TEAL), Edge(INK, 4))
    return pen.cut()
