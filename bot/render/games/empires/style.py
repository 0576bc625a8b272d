"""A schoolyard in daylight. Strong colours belong to the seats, so the grounds are pale."""

from typing import NamedTuple

from bot.render import masks, seats
from bot.render.artist import Sign
from bot.render.games.empires.art.pen import INK
from bot.render.theme import Theme
from engines.games.empires.effects import Token
from engines.games.empires.pack import EmpiresPack, Kind, Terrain
from engines.games.empires.state import State

THEME = Theme(
    face="LilitaOne-Regular.ttf",
    ground="#2b76b8",
    shadow="#1c4573",
    paper="#fffaf0",
    ink=INK,
    faint="#5d5a6b",
    accent="#ffd84d",
)
POPULARITY, STUN, MUD = "#c2278a", "#0d7f8c", "#5a3418"
FIGHT, SHOT, STUNNED, KNOCKOUT, HIGH = (
    "crossed-swords",
    "throwing-ball",
    "knocked-out-stars",
    "spiky-explosion",
    "peaks",
)
RANGED, MELEE = "dice-eight-faces-eight", "dice-six-faces-six"
TOKENS = {
    Token.FORT: "cardboard-box",
    Token.TRUCE: "peace-dove",
    Token.STALL: "lemon",
    Token.PUDDLE: "water-drop",
}
SIGNS = (
    Sign(("popularity",), "hearts", POPULARITY),
    Sign(("thrower", "throwers"), "tennis-ball", THEME.faint),
    Sign(("slugger", "sluggers"), "fist", THEME.faint),
    Sign(("knight", "knights"), "chess-knight", THEME.faint),
    Sign(("d8",), RANGED, STUN, square=True),
    Sign(("d6",), MELEE, STUN, square=True),
)
# Each kind's ground, and what stands on it if its pack names no icon that is known.
_SCENERY = {
    Kind.FIELD: ("#c0e878", "grass"),
    Kind.TREE: ("#86cf72", "oak"),
    Kind.DITCH: ("#c8cc84", "hole"),
    Kind.MUD: ("#cfa474", "footprint"),
    Kind.PLAYGROUND: ("#fde6a6", "kid-slide"),
    Kind.PLAIN: ("#b4e4b0", "grass"),
}
_HOME, _CENTRE = "#e6e4f0", "#a5e6ee"


class Scenery(NamedTuple):
    """All that a terrain's tile shows."""

    ground: str
    icon: str
    popularity: int
    high: bool
    defence: int


FIELD, MIRE = (Scenery(*_SCENERY[kind], 0, False, 0) for kind in (Kind.FIELD, Kind.MUD))


def scenery(pack: EmpiresPack, tile: Terrain) -> Scenery:
    ground, icon = _SCENERY[tile.kind]
    if tile is pack.centre:
        ground, icon = _CENTRE, "castle"
    elif tile is pack.home:
        ground, icon = _HOME, "house"
    return Scenery(ground, masks.icon_or(tile.icon, icon), tile.popularity, tile.high, tile.defence)


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def look(state: State, seat: int) -> seats.Look:
    return seats.LOOKS[look_of(state, seat)]
