"""A cold sea, parchment and ember; and the signs for dice, Corra and points."""

from bot.render import fonts, masks, seats
from bot.render.artist import Sign
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.layout import Box
from bot.render.phone import TALLEST
from bot.render.theme import Theme
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State

THEME = Theme(
    face="Grenze-ExtraBold.ttf",
    ground="#17404f",
    shadow="#0d252e",
    paper="#f7f0de",
    ink="#22262a",
    faint="#5f5a4f",
    accent="#f6b84c",
)
CORRA, OBSIDIAN, GOLD, COPPER, IVORY, RULE = "#13897f", "#1b1a20", "#e9c46a", "#9a5420", "#fffaf0", "#dfd5ba"
GEM = "crystal-growth"
FACES = {
    Face.MINE: "mining",
    Face.EXTEND: "flying-flag",
    Face.MANEUVER: "boot-prints",
    Face.BATTLE: "crossed-swords",
    Face.STRIKE: "focused-lightning",
    Face.ASSAULT: "battle-axe",
    Face.DOUBLE: "cycle",
}
SIGNS = (
    Sign(("Corra",), GEM, CORRA),
    *(Sign((str(face),), icon, "#6b5d4a", square=True) for face, icon in FACES.items()),
)
COIN = 54
_FEW_ANSWERS, _ABOVE_MANY_ANSWERS = 3, 1200
# A region's pay comes in three kinds of coin: each with its face, its rim and its ink.
TOKEN, ALONE, STAR = (IVORY, THEME.ink, THEME.ink), (COPPER, IVORY, IVORY), (OBSIDIAN, GOLD, GOLD)


def tallest(answers: int) -> int:
    """How tall a step's picture should be at most, to leave its buttons room on a phone's screen."""
    return TALLEST if answers <= _FEW_ANSWERS else _ABOVE_MANY_ANSWERS


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def colour_of(state: State, seat: int) -> str:
    return seats.LOOKS[look_of(state, seat)].colour


def name_of(state: State, say: Writer, seat: int) -> str:
    return say(Message("Automaton")) if seat == state.players else say.names[seat]


def die(canvas: Canvas, face: Face | None, x: int, y: int, size: int, *, all_seeing: bool = False) -> None:
    """Draws a die. An action die is ivory, and the all-seeing die black and gold. Neither has a seat's colour."""
    box, radius, edge = (
        Box(x - size // 2, y - size // 2 - size // 24, size, size),
        size // 5,
        max(2, size // 30),
    )
    body, ink, rim = (OBSIDIAN, GOLD, GOLD) if all_seeing else (IVORY, "#43362a", "#9c8d6e")
    canvas.rounded(box.moved(0, size // 12), mix(rim, OBSIDIAN, 0.4), radius)
    canvas.rounded(box, rim, radius)
    canvas.rounded(box.inset(edge), body, radius - edge)
    if face:
        canvas.icon(FACES[face], x, box.middle, size * 3 // 4, ink)


def coin_width(words: str) -> int:
    return max(COIN - 4, fonts.width(words, SIZE, BOLD) + 14)


def coin(canvas: Canvas, words: str, kind: tuple[str, str, str], x: int, y: int) -> None:
    box = Box(x - coin_width(words) // 2, y - (COIN - 4) // 2, coin_width(words), COIN - 4)
    canvas.rounded(box, kind[1], COIN // 2)
    canvas.rounded(box.inset(3), kind[0], COIN // 2)
    canvas.text(words, x, y, SIZE, kind[2], BOLD, "centre")


def gem(canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.token(GEM, x, y, size, CORRA)


def icon_of(name: str) -> str:
    return masks.icon_or(name, "shield")
