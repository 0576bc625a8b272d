"""Chalk on a blackboard, and crayon colours for the ground."""

from bot.render import seats
from bot.render.artist import Theme
from engines.games.empires.effects import Token
from engines.games.empires.pack import Kind, Terrain
from engines.games.empires.state import State

THEME = Theme(
    face="LilitaOne-Regular.ttf",
    ground="#2c463d",
    shadow="#192b25",
    paper="#fffaf0",
    ink="#21262b",
    faint="#62665f",
    accent="#ffd75e",
)
POPULARITY, TEACHER, MUD = "#c22a72", "#101418", "#5f3c1e"
UNITS = ("crown", "chess-knight", "tennis-ball", "fist")
TOKENS = {
    Token.FORT: "cardboard-box",
    Token.TRUCE: "peace-dove",
    Token.STALL: "lemon",
    Token.PUDDLE: "water-drop",
}
_GROUNDS = {
    Kind.FIELD: "#dcedb0",
    Kind.TREE: "#9fd0a0",
    Kind.DITCH: "#c3c5c9",
    Kind.MUD: "#d9bc98",
    Kind.PLAYGROUND: "#fde3b4",
    Kind.PLAIN: "#d9e9f2",
}


def colour_of(state: State, tile: Terrain) -> str:
    return (
        "#f6d2ec"
        if tile is state.pack.centre
        else THEME.paper
        if tile is state.pack.home
        else _GROUNDS[tile.kind]
    )


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat
