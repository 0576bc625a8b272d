"""Aegean blue, marble and terracotta; and the sign for each good, disaster and kind of tile."""

from collections.abc import Iterable

from bot.render import fonts, masks
from bot.render.artist import Theme
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from engines.games.peloponnes.pack import Disaster, Good, Land, Terrain, Tile

THEME = Theme(
    face="Cinzel-ExtraBold.ttf",
    ground="#1b4a66",
    shadow="#0f2e42",
    paper="#fbf4e2",
    ink="#2b2118",
    faint="#75654f",
    accent="#f3c659",
)
SAND, DANGER, SAFE, PRESTIGE = "#ecdfc0", "#b3261e", "#23703c", "#6a3f96"

GOODS = {
    Good.INHABITANTS: ("meeple", "#c4503a"),
    Good.COINS: ("two-coins", "#c08a0e"),
    Good.WOOD: ("log", "#7d5230"),
    Good.STONE: ("cube", "#66727e"),
    Good.FOOD: ("shiny-apple", "#4f8c2b"),
    Good.LUXURY: ("amphora", "#1b8a99"),
}
DISASTERS = {
    Disaster.EARTHQUAKE: "earth-crack",
    Disaster.TEMPEST: "lightning-storm",
    Disaster.DROUGHT: "sun",
    Disaster.PLAGUE: "rat",
    Disaster.DECLINE: "broken-pottery",
}
_TERRAINS = {
    Terrain.FIELDS: ("wheat", "#8a8a1c"),
    Terrain.FOREST: ("forest", "#2c6e3f"),
    Terrain.HILLS: ("hills", "#5c8238"),
    Terrain.MOUNTAINS: ("peaks", "#587068"),
}
_BUILDING = ("greek-temple", "#ad4e2c")


def tile_look(tile: Tile) -> tuple[str, str]:
    """Its icon and colour."""
    usual, colour = _TERRAINS[tile.terrain] if isinstance(tile, Land) else _BUILDING
    return masks.icon_or(tile.icon or "", usual), colour


def good(canvas: Canvas, kind: Good, x: int, y: int, size: int) -> None:
    canvas.token(GOODS[kind][0], x, y, size, GOODS[kind][1])


def goods(
    canvas: Canvas, amounts: Iterable[tuple[Good, int]], x: int, y: int, room: int, size: int = 42
) -> None:
    """A row of goods, each a number and its sign, made smaller if it would not fit."""
    listed = list(amounts)
    while (
        sum(fonts.width(str(n), size * 6 // 7, BOLD) + size + 14 for _, n in listed) > room + 10 and size > 20
    ):
        size -= 2
    for kind, amount in listed:
        x += canvas.text(str(amount), x, y, size * 6 // 7, THEME.ink, BOLD) + 4
        good(canvas, kind, x + size // 2, y, size)
        x += size + 10


def prestige(canvas: Canvas, points: int, x: int, y: int, size: int) -> None:
    canvas.disc(x, y, size, PRESTIGE)
    canvas.icon("laurels", x, y + 1, size - 6, THEME.accent)
    canvas.text(str(points), x, y - 1, size * 9 // 17, "#ffffff", BOLD, "centre", room=size * 3 // 5)


def chits(canvas: Canvas, out: int, needed: int, right: int, y: int) -> None:
    """A disaster's chits: solid for those revealed, hollow for those to come."""
    for place in range(needed):
        x = right - 11 - 26 * (needed - 1 - place)
        canvas.disc(x, y, 22, DANGER if place < out else THEME.faint)
        if place >= out:
            canvas.disc(x, y, 16, THEME.paper)
