"""Plum, cream and gilt; and the signs for silk, goods, prestige and employees."""

from collections.abc import Sequence

from bot.render import fonts, masks
from bot.render.artist import Theme
from bot.render.canvas import WHITE, Box, Canvas, mix
from bot.render.fonts import BOLD
from engines.games.rococo.pack import Colour, Employee, Garment, Rank, Tile

THEME = Theme(
    face="PlayfairDisplay-ExtraBold.ttf",
    ground="#55294b",
    shadow="#341630",
    paper="#fdf5ec",
    ink="#33202e",
    faint="#7a6070",
    accent="#f2cd78",
)
BLUSH, NIGHT, GILT, PRESTIGE, READY = "#f1dfd8", "#232850", "#b98a1e", "#a3235f", "#23703c"

SILKS = {Colour.YELLOW: "#e9b411", Colour.GREEN: "#2c8a55", Colour.RED: "#c8343a", Colour.BLUE: "#2f62b8"}
GOODS = {
    "livre": ("two-coins", "#b9850c"),
    "thread": ("sewing-string", "#6c5aa8"),
    "lace": ("bow-tie-ribbon", "#17858f"),
    "prestige": ("fleur-de-lys", PRESTIGE),
}
RANKS = {
    Rank.MASTER: ("top-hat", "#8c2f55"),
    Rank.JOURNEYMAN: ("scissors", "#2d6a86"),
    Rank.APPRENTICE: ("broom", "#6f6a3a"),
}
_SHIELD = (
    (0.04, 0.1),
    (0.5, 0.0),
    (0.96, 0.1),
    (0.96, 0.6),
    (0.82, 0.83),
    (0.5, 1.0),
    (0.18, 0.83),
    (0.04, 0.6),
)
_THIMBLE = (
    (0.5, 0.0), (0.66, 0.04), (0.77, 0.16), (0.86, 0.78), (0.96, 0.8), (0.96, 1.0),
    (0.04, 1.0), (0.04, 0.8), (0.14, 0.78), (0.23, 0.16), (0.34, 0.04),
)  # fmt: skip


def ink_on(colour: Colour) -> str:
    return THEME.ink if colour is Colour.YELLOW else WHITE


def good(canvas: Canvas, kind: str, x: int, y: int, size: int) -> None:
    canvas.token(GOODS[kind][0], x, y, size, GOODS[kind][1])


def amount(
    canvas: Canvas, number: int, kind: str, x: int, y: int, ink: str = THEME.ink, size: int = 38
) -> int:
    """A number and its sign, from `x` on. Returns the width."""
    used = canvas.text(str(number), x, y, size * 7 // 8, ink, BOLD) + 4
    good(canvas, kind, x + used + size // 2, y, size)
    return used + size


def centred_amount(canvas: Canvas, number: int, kind: str, x: int, y: int, ink: str = THEME.ink) -> None:
    amount(canvas, number, kind, x - (fonts.width(str(number), 33, BOLD) + 42) // 2, y, ink)


def prestige(canvas: Canvas, points: int | str, x: int, y: int, size: int = 46) -> None:
    canvas.centred(masks.polygon(_SHIELD, size, size * 11 // 10), x, y + 1, PRESTIGE)
    canvas.text(str(points), x, y - 2, size * 2 // 3, WHITE, BOLD, "centre", room=size - 6)


def thimble(canvas: Canvas, x: int, y: int, size: int, colour: str = GILT) -> None:
    canvas.centred(masks.polygon(_THIMBLE, size * 5 // 6, size), x, y, colour)
    for across, down in ((-1, -2), (1, -2), (-2, 0), (0, 0), (2, 0)):
        canvas.disc(x + across * size // 11, y + down * size // 10, size // 8, mix(colour, THEME.ink, 0.55))


def bales(canvas: Canvas, silk: Sequence[Colour], x: int, y: int, pitch: int = 42) -> int:
    """Each bears its colour's initial. Returns the width."""
    for place, colour in enumerate(silk):
        box = Box(x + place * pitch, y - 25, pitch - 4, 50)
        canvas.rounded(box, SILKS[colour], 9)
        canvas.text(colour[0].upper(), box.centre, y, 30, ink_on(colour), BOLD, "centre", room=box.width)
    return pitch * len(silk)


def scraps(canvas: Canvas, tile: Tile, right: int, y: int) -> None:
    """What the tile can be swapped for. A stroke means one or the other."""
    for kind in ["lace"] * tile.lace + ["/"] * tile.either + ["thread"] * tile.thread:
        if kind == "/":
            right -= canvas.text("/", right, y, 32, THEME.ink, BOLD, "right") + 3
        else:
            good(canvas, kind, right - 19, y, 38)
            right -= 41


def dress(canvas: Canvas, garment: Garment, x: int, y: int, size: int, colour: str = "") -> None:
    icon = "ample-dress" if garment.style == "gown" else "pirate-coat"
    canvas.icon(icon, x, y, size, colour or SILKS[garment.colour])


def employee(canvas: Canvas, card: Employee, box: Box) -> None:
    """Lying on its side."""
    icon, colour = RANKS[card.rank]
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.rounded(box._replace(height=56), colour, bottom=False)
    canvas.icon("crown" if card.crown else icon, box.x + 34, box.y + 29, 42, THEME.accent)
    used = canvas.text(card.rank.capitalize(), box.right - 14, box.y + 29, 28, WHITE, align="right")
    canvas.text(card.name, box.x + 64, box.y + 29, 36, WHITE, THEME.face, room=box.width - 90 - used)
    canvas.passage(card.text, Box(box.x + 16, box.y + 60, box.width - 28, box.height - 64), 29, THEME.ink)
