"""Skies, hills, water and plants. A plant stands with its middle at `x` and its foot at `y`."""

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.games.peloponnes.art.masonry import TIMBER, shaded, slab
from bot.render.layout import Box

SKY = Gradient(("#3f9fe0", "#9fd8f2", "#fdf0cf"))
WATER = Gradient(("#43c6d8", "#1479b4"))
LEAF, OLIVE, PINE, GRASS, WHEAT = "#4c9a34", "#8aa866", "#1f6b43", "#8fc04a", "#f2c64a"
_SUNLIGHT = "#fff2a0"


def lit(colour: str, share: float = 0.3) -> str:
    return mix(colour, _SUNLIGHT, share)


def slope(art: Canvas, outline: str, colour: str) -> None:
    art.shape(outline, Gradient((lit(colour), colour, shaded(colour, 0.18))))


def cloud(art: Canvas, x: float, y: float, width: float) -> None:
    art.oval(x, y, width, width / 5, "#fffdf6")
    art.oval(x - width / 10, y - width / 9, width / 2.2, width / 3.4, "#fffdf6")
    art.oval(x + width / 6, y - width / 14, width / 3, width / 4.6, "#fffdf6")


def water(art: Canvas, box: Box) -> None:
    art.fill(box, WATER)
    for number in range(7):
        x, y = box.x + box.width * (number * 37 % 90) / 100, box.y + box.height * (number + 1) / 8
        art.stroke([(x, y), (x + box.width / 12, y)], 2, "#ffffff80")


def mountain(
    art: Canvas, x: float, y: float, width: float, height: float, colour: str, *, snow: bool = False
) -> None:
    def at(*shares: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + across * width, y - up * height) for across, up in shares]

    art.shape(at((-0.5, 0), (-0.26, 0.5), (-0.18, 0.56), (0, 1), (0.2, 0.62), (0.28, 0.56), (0.5, 0)), colour)
    if snow:
        art.shape(
            at((-0.14, 0.66), (0, 1), (0.18, 0.66), (0.09, 0.72), (0.02, 0.6), (-0.06, 0.73)), "#ffffff"
        )
    art.shape(
        at((0, 1), (0.2, 0.62), (0.28, 0.56), (0.5, 0), (0.1, 0), (-0.02, 0.36), (0.05, 0.6)), "#35305c58"
    )


def cypress(art: Canvas, x: float, y: float, height: float) -> None:
    w = height / 5
    art.shape(
        f"M{x} {y} c{-w} 0 {-w * 0.8} {-height * 0.6} 0 {-height} c{w * 0.8} {height * 0.4} {w} {height} 0 {height} Z",
        Gradient((lit(PINE), PINE, "#123f30"), "across"),
    )


def pine(art: Canvas, x: float, y: float, height: float) -> None:
    slab(art, x, y, height / 12, height / 4, shaded(TIMBER))
    for foot, half in ((0.14, 0.3), (0.38, 0.24), (0.6, 0.17)):
        base, tip = y - foot * height, y - (foot + 0.42) * height
        outline = [(x - half * height, base), (x, tip), (x + half * height, base), (x, base + height / 22)]
        art.shape(outline, Gradient((lit(PINE, 0.4), PINE, "#123f30"), "across"))


def tree(art: Canvas, x: float, y: float, height: float, colour: str = LEAF, fruit: str = "") -> None:
    unit = height / 10
    art.shape(
        f"M{x - unit} {y} q{unit} {-2 * unit} {-unit / 2} {-5 * unit} h{2.8 * unit} "
        f"q{-1.4 * unit} {3 * unit} {-0.3 * unit} {5 * unit} Z",
        shaded(TIMBER),
    )
    dark = mix(colour, "#123f30", 0.45)
    for across, up, size, paint in (
        (2.4, 5.4, 4.6, dark),
        (-2.4, 5.3, 4.4, dark),
        (0.6, 7.2, 5.6, colour),
        (-2.3, 6.2, 4, colour),
        (-0.7, 8, 3.4, lit(colour)),
    ):
        art.oval(x + across * unit, y - up * unit, size * unit * 1.1, size * unit * 0.9, paint)
    if fruit:
        for across, up in ((-3, 5.6), (-1, 7.4), (0.2, 5.4), (1.8, 7.8), (3, 5.4)):
            art.disc(x + across * unit, y - up * unit, unit * 1.15, fruit)


def ears(art: Canvas, x: float, y: float, height: float, colour: str = WHEAT) -> None:
    """A tuft of corn or of reeds."""
    for lean in (-0.28, 0, 0.28):
        top = y - height * (1 - abs(lean) / 2)
        art.stroke([(x, y), (x + lean * height, top)], 3, shaded(colour, 0.2))
        art.stroke(
            [(x + lean * height * 0.66, y + (top - y) * 0.66), (x + lean * height, top)], height / 7, colour
        )


def sheep(art: Canvas, x: float, y: float, size: float) -> None:
    for leg in (-0.24, 0.22):
        slab(art, x + leg * size, y, size / 11, size / 3, "#3d2a1e")
    for across, up in ((-0.24, 0.42), (0, 0.4), (0.22, 0.42), (-0.12, 0.56), (0.12, 0.56)):
        art.disc(x + across * size, y - up * size, size * 0.44, "#ffffff" if up > 0.5 else "#efe6da")
    art.oval(x - size * 0.48, y - size * 0.56, size * 0.3, size * 0.24, "#3d2a1e")
