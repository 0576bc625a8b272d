"""A bright shop: pegboard, pine shelves and glossy boxes."""

from bot.render.artist import Theme
from bot.render.canvas import WHITE
from engines.games.playmobattle.pack import Colour

THEME = Theme(
    face="Baloo2-ExtraBold.ttf",
    ground="#27467c",
    shadow="#172a4e",
    paper="#ffffff",
    ink="#1d2230",
    faint="#5d6474",
    accent="#ffd23f",
)
WOOD, WOOD_EDGE, SALE = "#e0b57b", "#a87a42", "#c8202c"
# Each colour's paint, the ink that shows on it, and the sign of its power.
COLOURS = {
    Colour.RED: ("#d3302f", WHITE, "police-badge"),
    Colour.ORANGE: ("#f79433", THEME.ink, "defensive-wall"),
    Colour.YELLOW: ("#f7d83b", THEME.ink, "sprint"),
    Colour.GREEN: ("#23884a", WHITE, "truck"),
    Colour.PURPLE: ("#7b3fb0", WHITE, "wolf-head"),
    Colour.PINK: ("#f79cc8", THEME.ink, "piggy-bank"),
    Colour.GREY: ("#6b7280", WHITE, "crane"),
    Colour.BLUE: ("#1f7fd1", WHITE, "three-friends"),
}
STATS = (("two-coins", "#a87400"), ("fist", "#b3322a"), ("boot-prints", "#1f7a45"), ("brain", "#6a3fb0"))
