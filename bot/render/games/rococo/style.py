"""Plum, cream and gilt. Of the seats' colours, only silk has any, and it always bears its letter or is a dress."""

from bot.render.artist import Sign
from bot.render.colours import mix
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.theme import Theme
from engines.games.rococo.kinds import Colour, Good, Ornament, Rank

THEME = Theme(
    face="PlayfairDisplay-ExtraBold.ttf",
    ground="#55294b",
    shadow="#341630",
    paper="#fdf5ec",
    ink="#33202e",
    faint="#694d5e",
    accent="#f2cd78",
)
BLUSH, NIGHT, GILT, WOOD, READY, NEW = "#f1dfd8", "#232850", "#b98a1e", "#8a5a3c", "#1d6b38", "#19e0f0"
CLOSED = mix(THEME.paper, THEME.ground, 0.17)  # the paper of what cannot be chosen
HOLLOW = mix(THEME.ground, THEME.shadow, 0.6)
WALLS = ("#f6e3b4", "#dfe9f3", "#efe6ea", "#dfecd6", "#f5dfd3")
PRESTIGE, THREAD, LACE = "#74308f", "#1a7f8a", "#c4608f"

SILKS = {Colour.YELLOW: "#e0ab14", Colour.GREEN: "#2c7a55", Colour.RED: "#b52f40", Colour.BLUE: "#33549f"}
NOTIONS = {Good.THREAD: ("sewing-string", THREAD), Good.LACE: ("bow-tie-ribbon", LACE)}
RANKS = {
    Rank.MASTER: ("top-hat", "#8c2f55"),
    Rank.JOURNEYMAN: ("scissors", "#2b6470"),
    Rank.APPRENTICE: ("broom", "#77663f"),
}
ORNAMENTS = {
    Ornament.MUSICIAN: "violin",
    Ornament.STATUE: "stone-bust",
    Ornament.FIREWORK: "firework-rocket",
    Ornament.LEFT_KITCHEN: "cooking-pot",
    Ornament.RIGHT_KITCHEN: "cake-slice",
}
SIGNS = (
    Sign(("Livre",), "two-coins", GILT),
    Sign(("thread",), *NOTIONS[Good.THREAD]),
    Sign(("lace",), *NOTIONS[Good.LACE]),
    Sign(("prestige",), "shield", PRESTIGE),
)
GAP = 12


def band(top: int, height: int) -> Box:
    """A box from margin to margin."""
    return Box(MARGIN, top, WIDTH - 2 * MARGIN, height)
