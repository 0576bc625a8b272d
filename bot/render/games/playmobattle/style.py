"""A toy shop: a striped awning, a pegboard wall, pine shelves and bright boxes."""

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
WOOD, WOOD_LIT, WOOD_DARK = "#a9733f", "#dcae72", "#6b4420"
RULE = "#ddd2bb"  # on paper
# No seat has any of these.
NEW, SALE, GREY_PRICE = "#62f5e6", "#ffc2ec", "#c4cad4"


class Livery(NamedTuple):
    """How boxes of one colour are printed."""

    paint: str
    deep: str  # behind the name
    pale: str  # behind the toy
    power: str  # its icon


LIVERIES = {
    Colour.RED: Livery("#ee4b45", "#a81d24", "#ffc3b0", "whistle"),
    Colour.ORANGE: Livery("#ff9a33", "#b85208", "#ffe2b3", "defensive-wall"),
    Colour.YELLOW: Livery("#ffdc38", "#54430e", "#fffad0", "high-shot"),
    Colour.GREEN: Livery("#4cc25c", "#1a7235", "#d9f7bd", "truck"),
    Colour.PURPLE: Livery("#9c62dc", "#582a98", "#e6d0ff", "wolf-head"),
    Colour.PINK: Livery("#ff96c8", "#b93377", "#ffe6f2", "piggy-bank"),
    Colour.GREY: Livery("#a3abb8", "#4e5666", "#eef1f5", "crane"),
    Colour.BLUE: Livery("#3fa2f2", "#15549f", "#cdeeff", "three-friends"),
}
# In the order of a part number's digits.
STAT_ICONS = ("two-coins", "fist", "run", "power-lightning")
STAT_TINTS = ("#fff0b3", "#ffd9d2", "#d8f3d0", "#dfe0ff")
STAT_INKS = ("#96650a", "#bd2a22", "#1d7a3a", "#4b45b8")
STAT_PAINT = "#55607a"  # of their emoji
