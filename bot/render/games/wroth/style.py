"""A cold sea, parchment and ember: the colours, the signs, and how an army is named."""

from bot.render import seats
from bot.render.artist import Sign
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.phone import SMALLEST_TEXT
from bot.render.sprites import Edge
from bot.render.theme import Theme
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Faction, WrothPack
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
CORRA, OBSIDIAN, GOLD, IVORY, BLOOD = "#13897f", "#1b1a20", "#e9c46a", "#fffaf0", "#a82a2a"
PARCHMENT = Gradient(("#fbf4e0", "#ecddb8"))
GILT = Gradient(("#fffbe6", "#f3d27a", "#cf9a3c"))
INKED = Edge(OBSIDIAN, 3)  # sets light text off from a painting
SMALL, LARGE, LINE = SMALLEST_TEXT, 50, 46  # two sizes of text, and the height of a small line
GEM = "crystal-growth"
FACES = {
    Face.MINE: "war-pick",
    Face.EXTEND: "flying-flag",
    Face.MANEUVER: "boot-prints",
    Face.BATTLE: "crossed-swords",
    Face.STRIKE: "power-lightning",
    Face.ASSAULT: "battle-axe",
    Face.DOUBLE: "cycle",
}
FACE_INKS = {
    Face.MINE: "#087a72",
    Face.EXTEND: "#7a2f9c",
    Face.MANEUVER: "#4a3320",
    Face.BATTLE: "#9c1f2e",
    Face.STRIKE: "#c45a00",
    Face.ASSAULT: OBSIDIAN,
    Face.DOUBLE: OBSIDIAN,
}
SIGNS = (
    Sign(("Corra",), GEM, CORRA),
    *(Sign((str(face),), icon, FACE_INKS[face], square=True) for face, icon in FACES.items()),
)
# A faction is painted as one of five peoples, by its icon or else by its place in the pack.
_PEOPLES = ("crowned-skull", "drakkar", "anvil", "oak", "dragon-head")


class Legible(Canvas):
    """The face of a piece whose print is cut short before it becomes too small for a phone."""

    smallest = SMALLEST_TEXT


def people_in(pack: WrothPack, faction: Faction) -> int:
    return _PEOPLES.index(faction.icon) if faction.icon in _PEOPLES else pack.factions.index(faction)


def people_of(state: State, seat: int) -> int:
    return people_in(state.pack, state.armies[seat].faction)


def look_of(state: State, seat: int) -> int:
    return seats.NEUTRAL if seat == state.players else seat


def name_of(state: State, say: Writer, seat: int) -> str:
    return say(Message("Automaton")) if seat == state.players else say.names[seat]


def lit(colour: str) -> Gradient:
    """The colour, with the light falling on it from above."""
    return Gradient((mix(colour, "#ffffff", 0.2), colour, mix(colour, OBSIDIAN, 0.22)))
