"""Aegean blue, marble and terracotta; and the sign for each good, disaster and kind of tile."""

from bot.render import masks
from bot.render.artist import Sign
from bot.render.theme import Theme
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Land, Terrain, Tile

THEME = Theme(
    face="Cinzel-ExtraBold.ttf",
    ground="#1b4a66",
    shadow="#0f2e42",
    paper="#fbf4e2",
    ink="#2b2118",
    faint="#6b5b45",
    accent="#f3c659",
)
SAND, RULE, DANGER, SAFE = "#ecdfc0", "#cdbb92", "#b3261e", "#1f6b3a"
SIZE, LINE = 40, 50  # of ordinary text

# None of these is a seat's colour.
GOODS = {
    Good.INHABITANTS: ("meeple", "#96386f"),
    Good.COINS: ("two-coins", "#b07d0a"),
    Good.WOOD: ("log", "#754a28"),
    Good.STONE: ("cube", "#66727e"),
    Good.FOOD: ("shiny-apple", "#66891c"),
    Good.LUXURY: ("amphora", "#12909c"),
}
SIGNS = [Sign(tuple(dict.fromkeys((g.value, g.removesuffix("s")))), *look) for g, look in GOODS.items()]
DISASTERS = {
    Disaster.EARTHQUAKE: "earth-crack",
    Disaster.TEMPEST: "lightning-storm",
    Disaster.DROUGHT: "sun",
    Disaster.PLAGUE: "rat",
    Disaster.DECLINE: "broken-pottery",
}
_TERRAINS = {
    Terrain.FIELDS: ("wheat", "#8a8424"),
    Terrain.FOREST: ("forest", "#2a5f3c"),
    Terrain.HILLS: ("hills", "#587a38"),
    Terrain.MOUNTAINS: ("peaks", "#546b66"),
}
_BUILDING = ("greek-temple", "#b0603a")


def tile_look(tile: Tile) -> tuple[str, str]:
    """The tile's icon and colour."""
    usual, colour = _TERRAINS[tile.terrain] if isinstance(tile, Land) else _BUILDING
    return masks.icon_or(tile.icon or "", usual), colour
