"""Aegean blue, marble and terracotta; and the sign for each good and disaster."""

from bot.render.artist import Sign
from bot.render.theme import Theme
from engines.games.peloponnes.kinds import Disaster, Good

THEME = Theme(
    face="Cinzel-ExtraBold.ttf",
    ground="#11648c",
    shadow="#0c3352",
    paper="#fbf4e2",
    ink="#2b2118",
    faint="#66553e",
    accent="#f3c659",
)
SAND, DANGER, SAFE = "#ecdfc0", "#b3261e", "#1f6b3a"
SIZE, LINE = 40, 48  # of ordinary text
FIGURE = 48  # the size of a number that a decision needs
BUILDING, LAND, CIVILISATION = "#b5471f", "#3a7028", "#173f78"  # the frames of tiles
INHABITANT = "#4b1f6f"

_GOODS = {
    Good.INHABITANTS: ("person", "#6a3596"),
    Good.COINS: ("two-coins", "#b07d0a"),
    Good.WOOD: ("log", "#754a28"),
    Good.STONE: ("stone-block", "#66727e"),
    Good.FOOD: ("shiny-apple", "#66891c"),
    Good.LUXURY: ("amphora", "#12909c"),
}
SIGNS = [Sign(tuple(dict.fromkeys((g.value, g.removesuffix("s")))), *look) for g, look in _GOODS.items()]
DISASTERS = {
    Disaster.EARTHQUAKE: ("earth-crack", "#8a4a22"),
    Disaster.TEMPEST: ("lightning-storm", "#3d4694"),
    Disaster.DROUGHT: ("sun", "#d2600f"),
    Disaster.PLAGUE: ("rat", "#4d6424"),
    Disaster.DECLINE: ("broken-pottery", "#74306e"),
}
