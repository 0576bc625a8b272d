"""A toy shop after dark: pegboard, pine shelves and cardboard. A filled colour always means a seat."""

from bot.render.colours import WHITE
from bot.render.theme import Theme
from engines.games.playmobattle.pack import Colour

THEME = Theme(
    face="Baloo2-ExtraBold.ttf",
    ground="#20345a",
    shadow="#121f3a",
    paper="#fffdf7",
    ink="#1d2230",
    faint="#666c7a",
    accent="#ffe3a3",
)
SIZE = 39
EDGE, INNER = 16, 1048  # the margin, and the width between the margins
WOOD, WOOD_LIT, WOOD_EDGE = "#b98750", "#dcb078", "#7c5529"
CARDBOARD, CARDBOARD_IN_SHADE, CARDBOARD_INK = "#efe4cd", "#b5a68a", "#85724f"
BAND, RULE = "#efe7d6", "#d9cfba"  # on paper
# No seat has any of these.
NEW, SALE, GREY_PRICE = "#62f5e6", "#e9c2ff", "#c4cad4"
# Each colour's paint, the ink that shows on it, and the sign of its power.
COLOURS = {
    Colour.RED: ("#d3302f", WHITE, "whistle"),
    Colour.ORANGE: ("#f79433", THEME.ink, "defensive-wall"),
    Colour.YELLOW: ("#f7d83b", THEME.ink, "high-shot"),
    Colour.GREEN: ("#23884a", WHITE, "truck"),
    Colour.PURPLE: ("#7b3fb0", WHITE, "wolf-head"),
    Colour.PINK: ("#f79cc8", THEME.ink, "piggy-bank"),
    Colour.GREY: ("#6b7280", WHITE, "crane"),
    Colour.BLUE: ("#1f7fd1", WHITE, "three-friends"),
}
STAT_ICONS = ("two-coins", "fist", "run", "power-lightning")
STAT_PAINT = "#55607a"
