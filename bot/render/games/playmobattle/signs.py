"""The stickers on boxes, each with its words in the key."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.keys import KeyEntry
from bot.render.painting import Piece
from engines.core.messages import Message, Text
from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.units import Unit

FLAG = 42  # a flag's size
_PER_CENT, MINUS, _DOWN, _TICK = "%", "−", "↓", "✓"
# No bundled icon for these stays clear at this size.
_STROKES = {
    _PER_CENT: "M28 12 L14 30 M14 14 h1 v1 h-1 Z M27 27 h1 v1 h-1 Z",
    MINUS: "M12 21 H30",
    _DOWN: "M21 10 V31 M13 23 L21 31 L29 23",
    _TICK: "M12 22 L18 29 L30 14",
}


class Flag(NamedTuple):
    icon: str
    meaning: Text
    paint: str = THEME.ink
    ink: str = WHITE

    @property
    def piece(self) -> Piece:
        return _sticker(self.icon, self.paint, self.ink)

    @property
    def entry(self) -> KeyEntry:
        return self.piece, self.meaning


LOCKED = Flag("padlock", Message("Locked: cannot move"))
LARGE = Flag(_DOWN, Message("next to all beneath it"))
ACTIVATED = Flag(_TICK, Message("go used"))
GUARDED = Flag("shield", Message("guarded"))
ON_SALE = Flag(_PER_CENT, Message("sale: can be outbid"), style.SALE, THEME.ink)
DEAD_END = Flag("stop-sign", Message("may be Locked there"), WHITE, THEME.ink)
STRIKES = Flag("spiky-explosion", Message("can Strike from there"), WHITE, THEME.ink)
LEADS = Flag("trophy-cup", Message("leads"), THEME.accent, THEME.ink)
STATS = [Flag(style.STAT_ICONS[s], s.word, style.STAT_TINTS[s], style.STAT_INKS[s]) for s in Stat]
# A key in two columns has no room for the usual words.
_IN_SHORT = {
    Colour.RED: Message("can push the Locked"),
    Colour.GREEN: Message("boosts neighbours"),
    Colour.GREY: Message("cheaper neighbours"),
}


def flags(unit: Unit) -> list[Flag]:
    having = (
        (ACTIVATED, unit.marked),
        (LOCKED, unit.locked),
        (LARGE, unit.box.kind is Kind.LARGE),
        (GUARDED, unit.guarded),
        (ON_SALE, unit.box.sale),
    )
    return [flag for flag, has in having if has]


def power(numbers: Numbers, colour: Colour) -> Flag:
    """The sign of a colour's power, with what it does."""
    if colour is Colour.PURPLE:
        does: Text = Message("Combat {n} in Tests", n=numbers.ferocity)
    else:
        does = _IN_SHORT.get(colour) or wording.power(numbers, colour)
    return Flag(LIVERIES[colour].power, does, mix(LIVERIES[colour].paint, WHITE, 0.2), THEME.ink)


def key(used: Iterable[Flag]) -> list[KeyEntry]:
    return [flag.entry for flag in dict.fromkeys(used)]


@lru_cache(maxsize=64)
def _sticker(icon: str, paint: str, ink: str) -> Piece:
    sticker, middle, rim = Canvas(FLAG, FLAG), FLAG / 2, WHITE if ink == WHITE else THEME.ink
    if icon == _PER_CENT:
        sticker.shape(_starburst(middle), rim)
        sticker.shape(_starburst(middle - 2), paint)
    else:
        sticker.disc(middle, middle, FLAG, rim)
        sticker.disc(middle, middle, FLAG - 5, paint)
    if icon in _STROKES:
        sticker.stroke(_STROKES[icon], 5, ink)
    else:
        sticker.icon(icon, middle, middle, FLAG - 13, ink)
    return sticker.cut()


def _starburst(radius: float) -> list[tuple[float, float]]:
    reaches = [(tau * n / 24, radius - 3 * (n % 2)) for n in range(24)]
    return [(FLAG / 2 + reach * cos(turn), FLAG / 2 + reach * sin(turn)) for turn, reach in reaches]


@lru_cache(maxsize=8)
def owner(seat: int) -> Piece:
    """The round sticker with a seat's shape."""
    sticker = Canvas(52, 52)
    sticker.disc(26, 26, 52, THEME.ink)
    sticker.disc(26, 26, 48, WHITE)
    seats.mark(sticker, seat, 26, 26, 40)
    return sticker.cut()


@lru_cache(maxsize=2048)
def pill(words: str, paint: str, ink: str = THEME.ink, icon: str = "") -> Piece:
    indent = 30 if icon else 0
    label = Canvas(indent + fonts.width(words, SIZE, PRINT) + 14, FLAG)
    label.rounded(label.bounds, THEME.ink, 11)
    label.rounded(label.bounds.inset(2), paint, 9)
    if icon:
        label.icon(icon, 21, FLAG / 2, 28, ink)
    label.text(words, indent + 7, FLAG / 2 - 1, SIZE, ink, PRINT)
    return label.cut()


@lru_cache(maxsize=4)
def ring(colour: str) -> Piece:
    sign = Canvas(48, 48)
    sign.stroke("M6 6 H42 V42 H6 Z", 8, colour)
    return sign.cut()


def _arrow() -> Piece:
    sign = Canvas(60, 52)
    sign.arrow((6, 26), (52, 26), 14, style.NEW, THEME.ink)
    return sign.cut()


ARROW = _arrow()
