"""A toy shop: a striped awning, a pegboard wall, pine shelves and white boxes. Strong colour means an owner."""

from typing import NamedTuple

from bot.render.theme import Theme
from engines.games.playmobattle.pack import Colour

PRINT = "LilitaOne-Regular.ttf"  # of all that is printed in the shop
THEME = Theme(
    face=PRINT,
    ground="#17505c",
    shadow="#0c2c36",
    paper="#fffaee",
    ink="#221d2b",
    faint="#6b6472",
    accent="#ffd766",
)
SIZE, LARGE = 39, 52
EDGE, INNER = 16, 1048  # the margin, and the width between the margins
WOOD, WOOD_LIT, WOOD_DARK = "#a57c4f", "#d3b283", "#6f4d28"
BACK, SHADE = "#968670", "#e9e1d0"  # of the shelf, and of a box that has no part in the question
VEIL = SHADE + "a0"  # over a box that the buyer cannot afford
CARD, TILE = "#fffefa", "#eeeae2"  # of a box, and behind each of its figures
NOTE = "#dff5d2"  # a banknote
# No seat has any of these.
NEW, SALE, GREY_PRICE = "#62f5e6", "#ffc2ec", "#c4cad4"


class Livery(NamedTuple):
    """How boxes of one colour are printed."""

    paint: str  # of the band
    deep: str  # of the power's icon there
    pale: str  # behind its power on a ticket
    power: str  # its icon


LIVERIES = {
    Colour.RED: Livery("#e6aaa4", "#6e2723", "#f8dcd7", "whistle"),
    Colour.ORANGE: Livery("#edc398", "#6e4014", "#fbe8d2", "defensive-wall"),
    Colour.YELLOW: Livery("#e6dca0", "#57490f", "#faf5d6", "high-shot"),
    Colour.GREEN: Livery("#b0d3ab", "#24522d", "#e2f2dc", "truck"),
    Colour.PURPLE: Livery("#c5b3df", "#452b70", "#eae1f6", "wolf-head"),
    Colour.PINK: Livery("#efbdd8", "#772b54", "#fce6f1", "piggy-bank"),
    Colour.GREY: Livery("#c0c4ca", "#3b414d", "#e9ebee", "crane"),
    Colour.BLUE: Livery("#abcbe5", "#1f4468", "#dfeef9", "three-friends"),
}
# In the order of a part number's digits.
STAT_ICONS = ("two-coins", "fist", "run", "power-lightning")
STAT_TINTS = ("#fff0b3", "#ffd9d2", "#d8f3d0", "#dfe0ff")
STAT_INKS = ("#96650a", "#bd2a22", "#1d7a3a", "#4b45b8")
STAT_PAINT = "#55607a"  # of their emoji
