"""The small signs on boxes, each with its words in the key."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bot.render import frame, masks, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import THEME
from engines.core.messages import Message, Text
from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.units import Unit

_PER_CENT, MINUS, _DOWN = "%", "−", "↓"  # no bundled icon stays clear at this size


class Flag(NamedTuple):
    icon: str
    meaning: Text
    paint: str = THEME.ink
    ink: str = WHITE

    def draw(self, canvas: Canvas, x: int, y: int, size: int = 46) -> None:
        canvas.disc(x, y, size, WHITE if self.ink == WHITE else THEME.ink)
        if self.icon not in (_PER_CENT, MINUS, _DOWN):
            canvas.token(self.icon, x, y, size - 4, self.paint, self.ink)
            return
        canvas.disc(x, y, size - 4, self.paint)
        out = size // 5
        if self.icon == MINUS:
            canvas.line((x - out, y), (x + out, y), 6, self.ink)
            return
        if self.icon == _DOWN:
            for start in ((x, y - out - 3), (x - out, y + 1), (x + out, y + 1)):
                canvas.line(start, (x, y + out + 2), 5, self.ink)
            return
        canvas.line((x + out, y - out - 1), (x - out, y + out + 1), 4, self.ink)
        for way in (1, -1):
            canvas.disc(x + way * (out - 1), y + way * (out - 1), out + 2, self.ink)

    @property
    def entry(self) -> frame.KeyEntry:
        return self.draw, self.meaning


LOCKED = Flag("padlock", Message("Locked: cannot move"))
LARGE = Flag(_DOWN, Message("next to all beneath it"))
ACTIVATED = Flag("check-mark", Message("go used"))
GUARDED = Flag("shield", Message("guarded"))
ON_SALE = Flag(_PER_CENT, Message("on sale: rivals can outbid"), style.SALE, THEME.ink)
DEAD_END = Flag("stop-sign", Message("may be Locked there"), WHITE, THEME.ink)
STRIKES = Flag("spiky-explosion", Message("can Strike from there"), WHITE, THEME.ink)
LEADS = Flag("trophy-cup", Message("leads"), THEME.accent, THEME.ink)
STATS = [Flag(icon, stat.word, style.STAT_PAINT) for stat, icon in zip(Stat, style.STAT_ICONS, strict=True)]


def flags(unit: Unit) -> list[Flag]:
    having = (
        (LOCKED, unit.locked),
        (ACTIVATED, unit.marked),
        (LARGE, unit.box.kind is Kind.LARGE),
        (GUARDED, unit.guarded),
        (ON_SALE, unit.box.sale),
    )
    return [flag for flag, has in having if has]


def power(colour: Colour) -> Flag:
    """The flag of a colour's power. It is not in the packaging's colour, which would be taken for a seat's."""
    return Flag(style.COLOURS[colour][2], colour.power, WHITE, THEME.ink)


def key(used: Iterable[Flag]) -> list[frame.KeyEntry]:
    return [flag.entry for flag in dict.fromkeys(used)]


def paints(unit: Unit) -> tuple[str, str]:
    """The box's paint, which is its owner's colour or plain cardboard, and the ink that shows on that."""
    if unit.owner is None:
        return style.CARDBOARD, THEME.ink
    return seats.LOOKS[unit.owner].colour, seats.LOOKS[unit.owner].ink


def toy(unit: Unit) -> str:
    return masks.icon_or(unit.box.icon, "cardboard-box")


def _ring(colour: str, canvas: Canvas, x: int, y: int) -> None:
    canvas.centred(masks.rounded(44, 44, 12), x, y, colour)
    canvas.centred(masks.rounded(30, 30, 6), x, y, THEME.ground)


def ring_entry(colour: str, meaning: Text) -> frame.KeyEntry:
    return partial(_ring, colour), meaning
