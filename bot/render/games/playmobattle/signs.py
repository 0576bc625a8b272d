"""The stickers on boxes, each with its words in the key."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Message, Text
from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.units import Unit

FLAG, _DRAWN = 50, 42  # a flag's size, and the size for which its strokes are given
SHAPE = 42
_PER_CENT, MINUS, _DOWN, _TICK, _PADLOCK = "%", "−", "↓", "✓", "lock"
# No bundled icon for these stays clear at this size.
_STROKES = {
    _PER_CENT: "M28 12 L14 30 M14 14 h1 v1 h-1 Z M27 27 h1 v1 h-1 Z",
    MINUS: "M12 21 H30",
    _DOWN: "M21 10 V31 M13 23 L21 31 L29 23",
    _TICK: "M12 22 L18 29 L30 14",
    _PADLOCK: "M15 20 V15 Q15 8 21 8 Q27 8 27 15 V20 M12 22 H30 V31 H12 Z M12 26 H30",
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


LOCKED = Flag(_PADLOCK, Message("Locked: cannot move"))
LARGE = Flag(_DOWN, Message("next to all beneath it"))
ACTIVATED = Flag(_TICK, Message("go used"), WHITE, THEME.ink)
GUARDED = Flag("shield", Message("guarded"))
ON_SALE = Flag(_PER_CENT, Message("can be outbid in recruitment"), style.SALE, THEME.ink)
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
        (LOCKED, unit.locked),
        (ACTIVATED, unit.marked),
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
    return Flag(LIVERIES[colour].power, does, LIVERIES[colour].paint, THEME.ink)


def key(used: Iterable[Flag]) -> list[KeyEntry]:
    return [flag.entry for flag in dict.fromkeys(used)]


def statistics_first(entries: Iterable[KeyEntry]) -> list[KeyEntry]:
    """A learner sees only a key's first rows, and needs these most."""
    statistics = key(STATS)
    return sorted(entries, key=lambda entry: entry not in statistics)


@lru_cache(maxsize=64)
def _sticker(icon: str, paint: str, ink: str) -> Piece:
    sticker, middle = Canvas(_DRAWN, _DRAWN), _DRAWN / 2
    if icon == _PER_CENT:
        sticker.shape(_starburst(middle), THEME.ink)
        sticker.shape(_starburst(middle - 2), paint)
    elif icon == _PADLOCK:
        sticker.rounded(sticker.bounds.inset(1), paint, 8)
    else:
        sticker.disc(middle, middle, _DRAWN - 2, THEME.ink)
        sticker.disc(middle, middle, _DRAWN - 7, paint)
    if icon in _STROKES:
        sticker.stroke(_STROKES[icon], 5, ink)
    else:
        sticker.icon(icon, middle, middle, _DRAWN - 14, ink)
    enlarged = Canvas(FLAG, FLAG)
    enlarged.fit(sticker.cut(), enlarged.bounds)
    return enlarged.cut()


def _starburst(radius: float) -> list[tuple[float, float]]:
    reaches = [(tau * n / 24, radius - 3 * (n % 2)) for n in range(24)]
    return [(_DRAWN / 2 + reach * cos(turn), _DRAWN / 2 + reach * sin(turn)) for turn, reach in reaches]


def shape(seat: int) -> Piece:
    """A seat's shape, to stand on its own colour."""
    return seats.silhouette(seat, SHAPE - 4, seats.LOOKS[seat].ink)


@lru_cache(maxsize=8)
def owner(seat: int) -> Piece:
    """The round sticker with a seat's shape."""
    sticker = Canvas(52, 52)
    sticker.disc(26, 26, 52, THEME.ink)
    sticker.disc(26, 26, 48, WHITE)
    seats.mark(sticker, seat, 26, 26, 40)
    return sticker.cut()


@lru_cache(maxsize=2048)
def pill(words: str, paint: str) -> Piece:
    """A few words or a sum. They are in the plain face, whose dollar sign cannot be taken for an S."""
    label = Canvas(fonts.width(words, SIZE, BOLD) + 12, 44)
    label.rounded(label.bounds, paint, 9)
    label.text(words, 6, 22, SIZE, THEME.ink, BOLD)
    return label.cut()


@lru_cache(maxsize=64)
def small_print(word: str, size: int) -> Piece:
    line = Canvas(fonts.width(word, size, PRINT) + 2, size + 8)
    line.text(word, 1, line.bounds.middle, size, THEME.ink, PRINT)
    return line.cut()


def _ring() -> Piece:
    sign = Canvas.blank(48, style.SHADE, 48)
    sign.stroke("M9 9 H39 V39 H9 Z", 8, THEME.ink)
    return sign.cut(radius=8)


def _arrow() -> Piece:
    sign = Canvas(64, 64)
    sign.shape("M6 22 H26 V8 L58 32 L26 56 V42 H6 Z", style.NEW, Edge(THEME.ink, 5))
    return sign.cut()


def _swatch(*paints: str) -> Piece:
    sign, depth = Canvas(48, 42), 42 // len(paints)
    for number, paint in enumerate(paints):
        sign.fill(Box(0, number * depth, 48, depth), paint)
    return sign.cut(radius=6)


RING, ARROW = _ring(), _arrow()
CHANGED: KeyEntry = _swatch(style.NEW), Message("just changed")
SHADED: KeyEntry = _swatch(style.SHADE), Message("not a choice now")
BANDS: KeyEntry = (
    _swatch(*(LIVERIES[colour].paint for colour in (Colour.PINK, Colour.YELLOW, Colour.BLUE))),
    Message("colour = power"),
)
SOLIDARITY: KeyEntry = pill("+", LIVERIES[Colour.BLUE].paint), Message("Solidarity adds to its defence")
