"""Chalk on tarmac. Strong colours belong to the seats, so the ground and every other mark keep clear of them."""

from bot.render import masks, seats
from bot.render.artist import Sign
from bot.render.theme import Theme
from engines.games.empires.effects import Token
from engines.games.empires.pack import Kind, Terrain
from engines.games.empires.state import State

THEME = Theme(
    face="LilitaOne-Regular.ttf",
    ground="#22343c",
    shadow="#142127",
    paper="#fffaf0",
    ink="#1d2429",
    faint="#5d666b",
    accent="#8ff0e0",
)
POPULARITY, STUN, MUD, RULE = "#c2278a", "#0d7f8c", "#4a2a0e", "#e2dccd"
CENTRE = ("#17727a", "#d6fff7")  # Kidopolis, while nobody holds it
MUD_EDGE = "#d9b88c"
UNITS = ("crown", "chess-knight", "tennis-ball", "fist")
TEACHER, FIGHT, SHOT, STUNNED, HIGH, PLAN = (
    "whistle",
    "crossed-swords",
    "throwing-ball",
    "knocked-out-stars",
    "crosshair",
    "poker-hand",
)
TOKENS = {
    Token.FORT: "cardboard-box",
    Token.TRUCE: "peace-dove",
    Token.STALL: "lemon",
    Token.PUDDLE: "water-drop",
}
SIGNS = (
    Sign(("popularity",), "hearts", POPULARITY),
    Sign(("thrower", "throwers"), UNITS[2], THEME.faint),
    Sign(("slugger", "sluggers"), UNITS[3], THEME.faint),
    Sign(("knight", "knights"), UNITS[1], THEME.faint),
    Sign(("d8",), "dice-eight-faces-eight", STUN, square=True),
    Sign(("d6",), "dice-six-faces-six", STUN, square=True),
)
# Of a territory that nobody holds: its ground, and the chalk of its icon.
GROUNDS = {
    Kind.FIELD: ("#4b6248", "#c3e29a"),
    Kind.TREE: ("#37584b", "#9fe0b0"),
    Kind.DITCH: ("#2f4650", "#cdd3d8"),
    Kind.MUD: ("#5d5044", "#e0c39c"),
    Kind.PLAYGROUND: ("#6b6250", "#ffe7b8"),
    Kind.PLAIN: ("#46626b", "#dcebf0"),
}


def icon_of(tile: Terrain) -> str:
    return masks.icon_or(tile.icon, "grass")


def mud_icon(state: State) -> str:
    return next((icon_of(tile) for tile in state.pack.terrains if tile.kind is Kind.MUD), "footprint")


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def look(state: State, seat: int) -> seats.Look:
    return seats.LOOKS[look_of(state, seat)]
