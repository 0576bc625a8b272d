"""A schoolyard in daylight. Strong colours belong to the seats, so the grounds are pale."""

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
SHOT, STUNNED, KNOCKOUT, HIGH = "throwing-ball", "knocked-out-stars", "spiky-explosion", "peaks"
RANGED, MELEE = "dice-eight-faces-eight", "dice-six-faces-six"
TOKENS = {
    Token.FORT: "cardboard-box",
    Token.TRUCE: "peace-dove",
    Token.STALL: "lemon",
    Token.PUDDLE: "water-drop",
}
SIGNS = (
    Sign(("popularity",), "hearts", POPULARITY),
    Sign(("thrower", "throwers"), "tennis-ball", "#6f8a10"),
    Sign(("slugger", "sluggers"), "baseball-bat", "#a8641f"),
    Sign(("knight", "knights"), "visored-helm", THEME.faint),
    Sign(("d8",), RANGED, STUN, square=True),
    Sign(("d6",), MELEE, STUN, square=True),
)
# What stands on each kind of terrain if its pack names no icon that is known.
_ICONS = {
    Kind.FIELD: "grass",
    Kind.TREE: "oak",
    Kind.DITCH: "hole",
    Kind.MUD: "footprint",
    Kind.PLAYGROUND: "kid-slide",
    Kind.PLAIN: "grass",
}
FIELD, MIRE = _ICONS[Kind.FIELD], _ICONS[Kind.MUD]


def icon(pack: EmpiresPack, tile: Terrain) -> str:
    usual = "castle" if tile is pack.centre else "house" if tile is pack.home else _ICONS[tile.kind]
    return masks.icon_or(tile.icon, usual)


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def look(state: State, seat: int) -> seats.Look:
    return seats.LOOKS[look_of(state, seat)]
