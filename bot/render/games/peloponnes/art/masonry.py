"""The parts from which buildings are painted. Each stands with its middle at `x` and its foot at `y`.

The sun is at the left, so a wall's right side is in shade.
"""

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.layout import Box
from bot.render.sprites import Edge

MARBLE, OCHRE, ROCK, CLAY = "#fffaf0", "#f0cf94", "#c9ab7c", "#d4582c"
TIMBER, SHADE, BLUE, RED, GOLD = "#94602f", "#453048", "#1f66ad", "#b8322a", "#f7c23c"
BRONZE = Gradient(("#ffe58a", "#e0a02a", "#9a5f16"))
OUTLINE = Edge("#3d2a1e", 2)


def shaded(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#5a4468", share)


def slab(art: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    art.fill(Box(round(x - width / 2), round(y - height), round(width), round(height)), colour)


def block(art: Canvas, x: float, y: float, width: float, height: float, colour: str, depth: int = 18) -> None:
    left, right, top, rise = x - width / 2, x + width / 2, y - height, depth / 2
    art.shape(
        [(right - 1, y), (right + depth, y - rise), (right + depth, top - rise), (right - 1, top)],
        shaded(colour),
    )
    art.shape(
        [(left, top + 1), (left + depth, top - rise), (right + depth, top - rise), (right, top + 1)],
        mix(colour, "#ffffff", 0.4),
    )
    slab(art, x, y, width, height, colour)


def arch(art: Canvas, x: float, y: float, width: float, height: float, colour: str = SHADE) -> None:
    half = width / 2
    art.shape(f"M{x - half} {y} v{half - height} a{half} {half} 0 0 1 {width} 0 V{y} Z", colour)


def column(art: Canvas, x: float, y: float, width: float, height: float, colour: str = MARBLE) -> None:
    half, top = width / 2, y - height
    shaft = [(x - half, y), (x - half * 0.8, top), (x + half * 0.8, top), (x + half, y)]
    art.shape(shaft, Gradient((colour, colour, shaded(colour, 0.35)), "across"))
    slab(art, x, top + 5, width + 6, 5, MARBLE)


def colonnade(
    art: Canvas, x: float, y: float, width: float, height: float, columns: int, colour: str = MARBLE
) -> None:
    """Columns before a dark hall, under a painted beam."""
    slab(art, x, y, width - 8, height, SHADE)
    pitch = width / (columns - 0.4)
    for number in range(columns):
        column(art, x + (number - (columns - 1) / 2) * pitch, y, min(18, pitch * 0.52), height, colour)
    slab(art, x, y - height, width + 6, 13, MARBLE)
    for number in range(2 * columns - 1):
        slab(art, x + (number - columns + 1) * pitch / 2, y - height - 4, pitch / 4, 7, BLUE)


def steps(art: Canvas, x: float, y: float, width: float, depth: int = 18) -> None:
    """They are 14 high."""
    block(art, x, y, width + 26, 7, shaded(MARBLE, 0.16), depth)
    block(art, x, y - 7, width + 12, 7, MARBLE, depth)


def gable(art: Canvas, x: float, y: float, width: float, depth: int, colour: str = MARBLE) -> None:
    left, right, peak, rise = x - width / 2, x + width / 2, y - width * 0.23, depth / 2
    art.shape([(x, peak), (x + depth, peak - rise), (right + depth + 3, y - rise), (right + 3, y)], CLAY)
    art.shape([(left, y), (x, peak), (right, y)], colour)
    art.stroke([(left - 2, y), (x, peak), (right + 2, y)], 5, CLAY)


def temple(art: Canvas, x: float, y: float, width: float, height: float, columns: int = 4) -> None:
    depth, eaves = round(width / 5), y - height - 27
    steps(art, x, y, width, depth)
    block(art, x, y - 14, width, height + 13, MARBLE, depth)
    for share in (0.25, 0.65):
        slab(art, x + width / 2 + depth * share, y - 16 - depth * share / 2, depth / 5, height - 2, SHADE)
    colonnade(art, x, y - 14, width, height, columns)
    gable(art, x, eaves, width + 12, depth)
    art.shape([(x - width * 0.33, eaves - 4), (x, eaves - width * 0.18), (x + width * 0.33, eaves - 4)], RED)
    art.disc(x, eaves - width * 0.085, width * 0.08, GOLD)


def house(art: Canvas, x: float, y: float, width: float, height: float, colour: str = MARBLE) -> None:
    depth = round(width / 3)
    block(art, x, y, width, height, colour, depth)
    gable(art, x, y - height + 1, width + 6, depth, colour)
    slab(art, x - width / 6, y, width / 4, height * 0.62, BLUE)
    slab(art, x + width / 4, y - height * 0.45, width / 6, width / 6, SHADE)


def roof(art: Canvas, x: float, y: float, width: float, height: float, ridge: float) -> None:
    """A tiled roof seen from its long side, or with no `ridge` a round one."""
    outline = [
        (x - width / 2, y),
        (x - ridge / 2, y - height),
        (x + ridge / 2, y - height),
        (x + width / 2, y),
    ]
    art.shape(outline, Gradient(("#f08a4b", CLAY, shaded(CLAY)), "across"))
    for share in (-0.36, -0.18, 0, 0.18, 0.36):
        art.stroke([(x + share * width, y - 1), (x + share * ridge, y - height + 2)], 2, "#7a2a1466")


def hall(
    art: Canvas, x: float, y: float, width: float, height: float, columns: int, colour: str = MARBLE
) -> None:
    steps(art, x, y, width, 6)
    colonnade(art, x, y - 14, width, height, columns, colour)
    roof(art, x, y - height - 27, width + 22, 28, width - 30)


def round_temple(art: Canvas, x: float, y: float, width: float, height: float) -> None:
    art.oval(x, y - 8, width + 34, 24, shaded(MARBLE, 0.2))
    art.oval(x, y - 14, width + 18, 20, MARBLE)
    colonnade(art, x, y - 12, width, height, 5)
    roof(art, x, y - height - 25, width + 26, width * 0.32, 0)
    art.disc(x, y - height - 27 - width * 0.32, 12, GOLD)


def wall(art: Canvas, x: float, y: float, width: float, height: float, colour: str = OCHRE) -> None:
    """Courses of stone with battlements."""
    block(art, x, y, width, height, colour, 12)
    for row, up in enumerate(range(16, round(height), 16)):
        slab(art, x, y - up, width, 2, shaded(colour, 0.2))
        for along in range(10 + row % 2 * 13, round(width) - 4, 26):
            slab(art, x - width / 2 + along, y - up + 15, 2, 15, shaded(colour, 0.2))
    merlons = max(2, round(width / 22))
    for number in range(merlons):
        block(art, x - width / 2 + 7 + number * (width - 14) / (merlons - 1), y - height, 14, 12, colour, 4)


def statue(art: Canvas, icon: str, x: float, y: float, size: int) -> None:
    block(art, x - 4, y, size * 0.55, 22, MARBLE, 10)
    art.icon(icon, x, y - 22 - size / 2, size, BRONZE, OUTLINE)


def flame(art: Canvas, x: float, y: float, size: float) -> None:
    for share, colour in ((1, "#f0561d"), (0.6, "#ffe066")):
        w, h = size * share / 2, size * share * 1.4
        art.shape(
            f"M{x} {y} c{-2 * w} 0 {-w} {-h / 2} 0 {-h} c{w / 4} {h / 2} {2 * w} {h * 0.9} 0 {h} Z", colour
        )


def jar(art: Canvas, x: float, y: float, height: float) -> None:
    w = height * 0.4
    art.oval(x, y - height * 0.42, 2 * w * 0.85, height * 0.84, Gradient(("#f29a56", "#a8431f"), "across"))
    slab(art, x, y - height * 0.75, w * 0.7, height * 0.2, CLAY)
    slab(art, x, y - height * 0.92, w * 1.1, height * 0.09, CLAY)
    slab(art, x, y - height * 0.42, w * 1.64, height * 0.14, "#33201a")


def stall(art: Canvas, x: float, y: float, width: float, colour: str) -> None:
    for side in (-1, 1):
        slab(art, x + side * (width / 2 - 6), y, 6, 92, TIMBER)
    for number, fruit in enumerate(("#f2a02c", "#8cc63a", "#a3357a", GOLD)):
        art.disc(x + (number - 1.5) * width / 5.2, y - 37, width / 4.8, fruit)
    block(art, x, y, width - 6, 32, TIMBER, 6)
    for number in range(5):
        left, stripe = x + (number - 2.5) * width / 4.6, width / 4.6
        top = x + (left - x) * 0.78
        art.shape(
            f"M{left} {y - 82} L{top} {y - 122} h{stripe * 0.78} L{left + stripe} {y - 82} "
            f"q{-stripe / 2} 18 {-stripe} 0 Z",
            MARBLE if number % 2 else colour,
        )


def ship(art: Canvas, x: float, y: float, size: float) -> None:
    hull = Canvas(200, 170)
    slab(hull, 100, 140, 6, 138, TIMBER)
    hull.shape("M44 16 H156 Q172 62 152 108 Q100 96 48 108 Q62 62 44 16 Z", MARBLE)
    for left in (66, 112):
        hull.shape(f"M{left} 16 h22 q12 44 0 87 h-22 q12 -43 0 -87 Z", RED)
    hull.stroke([(38, 15), (162, 15)], 5, TIMBER)
    hull.shape(
        "M14 84 Q-6 150 50 156 H198 L178 142 Q190 120 184 104 Q174 126 156 126 H44 Q16 124 24 88 Z", "#53301c"
    )
    hull.stroke([(34, 133), (170, 133)], 5, GOLD)
    for left in range(56, 150, 18):
        hull.stroke([(left, 142), (left - 12, 166)], 3, OCHRE)
    art.place(hull.cut(), x, y - size * 0.42, size / 200)
