"""The faces of plans and faction cards. Each has a picture of what it does."""

from functools import cache, lru_cache

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.empires import style
from bot.render.games.empires.art import kids
from bot.render.games.empires.art.pen import CREAM, GOLD, INK, PINK, TEAL, VIOLET, lit
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.languages import Language
from engines.core.messages import Message, Text, name_of
from engines.core.writer import Writer
from engines.games.empires import effects
from engines.games.empires.effects import Perk, Timing
from engines.games.empires.pack import Card
from engines.games.empires.units import Unit

GAP = 8
_UPRIGHT = Box(0, 0, 320, 440)
_WIDE, _ART, _SIZE, _LINE, _NAME = WIDTH - 2 * MARGIN, 112, 39, 46, 52
_TIMES = {
    Timing.RECRUIT: (Message("before you recruit"), PINK),
    Timing.TURN: (Message("before you march"), "#8fd450"),
    Timing.ATTACK: (Message("as you start a battle"), "#ff9a76"),
    Timing.DEFEND: (Message("when you are attacked"), "#62c0f5"),
    Timing.BOMBARDED: (Message("when you are shot at"), TEAL),
    Timing.PRESTIGE: (Message("just before the awards"), GOLD),
}
_ICONS: dict[type, str] = {
    effects.Gain: "hearts",
    effects.Rally: "three-friends",
    effects.Volley: "tennis-ball",
    effects.Cancel: "shield",
    effects.Score: "trophy-cup",
}


@cache
def back() -> Piece:
    face = Canvas.blank(170, WHITE, 124)
    face.rounded(face.bounds.inset(7), lit(VIOLET), 10)
    face.icon("padlock", 62, 85, 80, CREAM, Edge(INK, 3))
    return face.cut(radius=14, edge=Edge(INK, 3))


def _cut_out(icon: str) -> Piece:
    face = Canvas(116, 116)
    face.icon(icon, 58, 58, 100, lit(CREAM), Edge(INK, 5))
    return face.cut()


def _of_perk(perk: Perk, look: int) -> Piece:
    if any(perk.free):
        return kids.kid(max(Unit, key=perk.free.__getitem__), look)
    if perk.dodge or perk.parry or perk.shrug:
        return _cut_out("shield")
    if perk.speed or perk.wades or perk.sneaks:
        return _cut_out("boot-prints")
    if perk.ranged or perk.aim or perk.shots or perk.melee:
        return kids.kid(Unit.SLUGGER if perk.melee else Unit.THROWER, look)
    return _cut_out("price-tag")


@lru_cache(maxsize=512)
def art(card: Card, look: int) -> Piece:
    """The card's picture, in a square of 120."""
    match card.does:
        case effects.Muster(muster=squad):
            figure = kids.kid(max(Unit, key=squad.__getitem__), look)
        case effects.Boost(boost=perk):
            figure = _of_perk(perk, look)
        case effects.Leave(leave=token):
            figure = _cut_out(style.TOKENS[token])
        case effects.Stun():
            figure = kids.dizzy(seats.NEUTRAL)
        case effects.Lure():
            figure = kids.teacher()
        case effects.Draw():
            figure = back()
        case other:
            figure = _cut_out(_ICONS[type(other)])
    face = Canvas(120, 120)
    face.fit(figure, face.bounds.inset(2))
    return face.cut()


def _lines(words: str) -> tuple[str, ...]:
    return fonts.wrapped(words, _SIZE, _WIDE - _ART - 24)


def height(words: str) -> int:
    """Of a card on a phone."""
    return _NAME + _LINE * len(_lines(words)) + (8 if words else 0)


def _inks(colour: str) -> tuple[str, str]:
    """Of the band that says when a card is played: its print and its ground."""
    return mix(colour, INK, 0.68), mix(colour, WHITE, 0.6)


def lay(canvas: Canvas, top: int, card: Card, words: Text, look: int) -> int:
    """Lays a card on its side, which leaves its words room to be read on a phone. Returns where the next can lie.

    It is no piece, since pieces so wide would crowd everything else out of the cache.
    """
    said, (time, colour) = canvas.say(words), _TIMES[card.when]
    box, (ink, band) = Box(MARGIN, top, _WIDE, height(said)), _inks(colour)
    canvas.rounded(box, THEME.paper, 16)
    canvas.rounded(box._replace(height=_NAME), band, 16, bottom=not said)
    window = box._replace(width=_ART)
    canvas.rounded(window, colour, 16)
    canvas.place(art(card, look), window.centre, window.middle, 0.8 if said else 0.4)
    left, y = window.right + 12, top + _NAME // 2
    used = canvas.text(time, box.right - 14, y, _SIZE, ink, THEME.face, "right", 520)
    canvas.text(name_of(card), left, y, 44, INK, THEME.face, room=_WIDE - _ART - used - 40)
    for row, line in enumerate(_lines(said)):
        canvas.text(line, left, top + _NAME + 3 + _LINE * row + _LINE // 2, _SIZE, INK)
    return box.bottom + GAP


@lru_cache(maxsize=512)
def face(card: Card, words: str, look: int, language: Language) -> Piece:
    """The card upright, as on a table."""
    (time, colour), width = _TIMES[card.when], _UPRIGHT.width
    side = Canvas.blank(_UPRIGHT.height, THEME.paper, width, say=Writer(language))
    window, (ink, band) = Box(0, 58, width, 160), _inks(colour)
    side.fill(window, lit(colour))
    side.place(art(card, look), window.centre, window.middle, 1.25)
    side.text(name_of(card), window.centre, 30, 40, INK, THEME.face, "centre", width - 16, may_cut=True)
    side.fill(Box(0, window.bottom, width, 38), band)
    side.text(
        time, window.centre, window.bottom + 19, 27, ink, THEME.face, "centre", width - 12, may_cut=True
    )
    side.passage(words, Box(10, window.bottom + 40, width - 20, 178), 28, INK, "centre")
    return side.cut(radius=20)
