"""A little plastic figure, in any shirt and one of several hats."""

from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.painting import Piece
from bot.render.sprites import Edge

_LINE = Edge("#33263a", 2.5)
_SKINS = ("#ffd2a6", "#c98a5b", "#f3b98a", "#8f5a3a")
# The parts of each hat, from back to front.
HATS = (
    (  # a knight's helmet
        ("M78 22 Q80 0 108 6 Q94 12 90 26 Z", "#e8453c"),
        ("M47 72 Q42 20 80 20 Q118 20 113 72 L104 72 L104 50 L56 50 L56 72 Z", "#cfd6e0"),
    ),
    (  # a cowboy's hat
        ("M56 44 L61 14 Q80 22 99 14 L104 44 Z", "#b87a3c"),
        ("M28 34 Q80 50 132 34 Q126 54 80 52 Q34 54 28 34 Z", "#965a26"),
    ),
    (  # a pirate's hat
        ("M30 50 Q48 42 54 22 Q80 6 106 22 Q112 42 130 50 Q80 44 30 50 Z", "#3d3850"),
        ("M72 30 Q72 21 80 21 Q88 21 88 30 L85 38 L75 38 Z", WHITE),
    ),
    (  # a builder's hat
        ("M49 48 Q50 18 80 18 Q110 18 111 48 Z", "#ffc928"),
        ("M42 44 L118 44 L118 52 L42 52 Z", "#f0a818"),
    ),
    (  # a wizard's hat
        ("M54 46 L80 4 L100 8 L92 16 L106 46 Z", "#6a4fd0"),
        ("M36 50 Q80 32 124 50 Q80 56 36 50 Z", "#5239ad"),
    ),
    (  # a crown, on long hair
        (
            "M44 88 Q40 30 80 30 Q120 30 116 88 Q108 90 105 84 Q106 58 80 48 Q54 58 55 84 Q52 90 44 88 Z",
            "#7a3f1d",
        ),
        ("M56 40 L52 12 L68 24 L80 6 L92 24 L108 12 L104 40 Z", "#ffd23c"),
    ),
)
CROWN = len(HATS) - 1
_ARM_DOWN, _ARM_UP = ((56, 104), (40, 130)), ((56, 104), (28, 80))


@lru_cache(maxsize=256)
def doll(shirt: str, hat: int, skin: int, *, cheering: bool = False) -> Piece:
    """It waves one arm, or both to cheer."""
    figure, tone = Canvas(160, 192), _SKINS[skin % len(_SKINS)]
    for x in (58, 82):
        figure.shape(f"M{x} 140 h20 v36 h-20 Z", "#46507a", _LINE)
        figure.shape(f"M{x - 2} 186 q0 -13 12 -13 q12 0 12 13 Z", "#4a3327", _LINE)
    for arm in (_ARM_UP if cheering else _ARM_DOWN, [(160 - x, y) for x, y in _ARM_UP]):
        figure.stroke(arm, 21, _LINE.colour)
        figure.stroke(arm, 16, mix(shirt, _LINE.colour, 0.12))
        figure.disc(*arm[1], 24, _LINE.colour)
        figure.disc(*arm[1], 19, tone)
    cloth = Gradient((mix(shirt, WHITE, 0.3), shirt, mix(shirt, _LINE.colour, 0.2)), "across")
    figure.shape("M56 100 Q58 92 80 92 Q102 92 104 100 L108 144 L52 144 Z", cloth, _LINE)
    figure.shape("M53 133 h54 l1 9 h-56 Z", "#4a3327")
    figure.shape("M74 132 h12 v11 h-12 Z", "#ffd23c")
    figure.disc(80, 64, 65, _LINE.colour)
    figure.disc(80, 64, 60, tone)
    for x in (69, 91):
        figure.oval(x, 65, 7, 9, _LINE.colour)
    figure.stroke("M69 77 Q80 87 91 77", 3.5, _LINE.colour)
    for outline, paint in HATS[hat % len(HATS)]:
        figure.shape(outline, paint, _LINE)
    return figure.cut()
