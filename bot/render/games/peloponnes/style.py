"""Aegean blue, marble and terracotta; and the sign for each good, disaster and kind of tile."""

from collections.abc import Iterable

from bot.render import fonts, masks
from bot.render.artist import Theme
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from engines.games.peloponnes.pack import Asset, Disaster, Good, Goods, Land, Terrain, Tile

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
Amounts = list[tuple[Good | None, int]]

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


def good(canvas: Canvas, kind: Good | None, x: int, y: int, size: int) -> None:
    """None is a good of the owner's choice."""
    if kind:
        canvas.token(GOODS[kind][0], x, y, size, GOODS[kind][1])
    else:
        canvas.disc(x, y, size, THEME.ink)
        canvas.text("?", x, y, size * 4 // 5, THEME.accent, BOLD, "centre")


def at_once(asset: Asset, gift: Goods) -> Amounts:
    return _with_loss(gift, asset.loses_once)


def each_round(asset: Asset, income: Goods) -> Amounts:
    return _with_loss(income, asset.loses_each_round) + [(None, asset.choice)] * bool(asset.choice)


def _with_loss(gains: Goods, inhabitants: int) -> Amounts:
    amounts = dict(gains.present()) | {Good.INHABITANTS: gains.inhabitants - inhabitants}
    return [(kind, amounts[kind]) for kind in Good if amounts.get(kind)]


def powers(canvas: Canvas, asset: Asset, x: int, y: int, room: int, supply: bool = False) -> bool:
    """A line for the powers that are no goods: in words if there is one, and otherwise in signs. False if none."""
    signs = [(DISASTERS[disaster], str(disaster)) for disaster in asset.protections]
    signs += [("hills", "any land")] * asset.any_land + [("meal", "supply")] * supply
    if len(signs) == 1:
        canvas.icon("shield" if asset.protections else signs[0][0], x + 15, y, 32, THEME.accent)
        canvas.text(signs[0][1], x + 36, y, 28, THEME.accent, BOLD, room=room - 36)
    elif signs:
        icons = ["shield"] * bool(asset.protections) + [icon for icon, _ in signs]
        pitch = min(42, room // len(icons))
        for place, icon in enumerate(icons):
            canvas.icon(icon, x + pitch * place + pitch // 2, y, pitch - 4, THEME.accent)
    return bool(signs)


def goods(
    canvas: Canvas, amounts: Iterable[tuple[Good | None, int]], x: int, y: int, room: int, size: int = 42
) -> None:
    """A row of goods, each a number and its sign, made smaller if it would not fit."""
    listed = list(amounts)
    while (
        sum(fonts.width(str(n), size * 6 // 7, BOLD) + size + 14 for _, n in listed) > room + 10 and size > 20
    ):
        size -= 2
    for kind, amount in listed:
        x += (
            canvas.text(
                str(amount).replace("-", "−"), x, y, size * 6 // 7, THEME.ink if amount > 0 else DANGER, BOLD
            )
            + 4
        )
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
