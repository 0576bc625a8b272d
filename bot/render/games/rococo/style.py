"""A candlelit palace at night. Red, blue, yellow and green belong to the silks.

Magenta, turquoise, orange, lilac and white belong to the seats, so everything else is gilt, cream or dark.
"""

from bot.render.artist import Sign
from bot.render.colours import Gradient
from bot.render.layout import WIDTH, Box
from bot.render.sprites import Edge
from bot.render.theme import Theme
from engines.games.rococo.kinds import Colour

JET, IVORY = "#1d1420", "#fffaf0"
THEME = Theme(
    face="PlayfairDisplay-ExtraBold.ttf",
    ground="#4a2530",
    shadow="#24131b",
    paper="#fdf5e8",
    ink="#302026",
    faint="#664e52",
    accent="#f2cd78",
    seat_colours=("#d9149a", "#1fd3d3", "#ff8a1e", "#b996ff", "#ffffff"),
)
BLUSH, CLOSED, GILT, WOOD = "#f0dfd0", "#d6cbc6", "#b98a2e", "#8a5a3c"
PRESTIGE, THREAD, LACE, NEW = "#3a3f52", "#8a5a3c", "#8c3a4c", "#c8ff3a"
SEAT_INKS = (IVORY, JET, JET, JET, JET)  # for what is printed on each seat's colour
SHAPE_INKS = (
    IVORY,
    IVORY,
    JET,
    JET,
    JET,
)  # for each seat's shape there: a dark square would look like a hole
SHORT = "#bcbcbc"  # behind what a player has too little of
GOLD = Gradient(("#fbe9b0", "#e2b65a", "#b98a2e"))
SILVER = Gradient(("#e6e8f0", "#9fa4b8"))
OUTLINE = Edge(THEME.ink, 1.5)

SILKS = {Colour.YELLOW: "#fbc91c", Colour.GREEN: "#14904f", Colour.RED: "#d8222f", Colour.BLUE: "#1f4fc4"}
SIGNS = (
    Sign(("Livre",), "two-coins", GILT),
    Sign(("thread",), "sewing-string", THREAD),
    Sign(("lace",), "bow-tie-ribbon", LACE),
    Sign(("prestige",), "shield", PRESTIGE),
)
SMALL, HEADING, TITLE = 39, 42, 56  # the sizes of text
PRINT = 24  # on the whole table
SIDE, GAP = 14, 10


def band(top: int, height: int) -> Box:
    """A box from margin to margin."""
    return Box(SIDE, top, WIDTH - 2 * SIDE, height)
