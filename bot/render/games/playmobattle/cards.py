"""One box as a card across the picture, with its name, statistics, power and price."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs, style
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Text
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State

SPINE = 116
_SLIM, _SLIM_GAP = 66, 8
_NAME = 330  # the most room that a name claims from the words beside it
_HEIGHT, _NOTE, _GAP, _STAT = 114, 46, 14, 96


class Card(NamedTuple):
    at: int
    option: bool = False
    headline: Text = ""  # at the top right: a price, or what choosing it brings
    notes: Sequence[Text] = ()
    instead: Text = ""  # the headline where there is no room for the notes
    slim: bool = False  # only its top line

    def bare(self, keep: Collection[Text] = ()) -> "Card":
        notes = [note for note in self.notes if note in keep]
        return self._replace(headline=self.instead or self.headline, notes=notes)

    @property
    def height(self) -> int:
        return _SLIM + _SLIM_GAP if self.slim else _HEIGHT + _NOTE * len(self.notes) + _GAP


def height(cards: Sequence[Card]) -> int:
    return sum(card.height for card in cards)


def key(state: State, cards: Sequence[Card]) -> list[frame.KeyEntry]:
    return signs.key(
        [
            *(signs.STATS if any(not card.slim for card in cards) else []),
            *(flag for card in cards for flag in signs.flags(state[card.at])),
        ]
    )


def draw(canvas: Canvas, state: State, cards: Sequence[Card], top: int, *, stats: bool = True) -> int:
    """Draws the cards, and returns the `y` under the last."""
    for card in cards:
        _draw(
            canvas,
            state,
            card,
            Box(EDGE, top, INNER, card.height - (_SLIM_GAP if card.slim else _GAP)),
            stats,
        )
        top += card.height
    return top


def _draw(canvas: Canvas, state: State, card: Card, box: Box, stats: bool) -> None:
    unit, x, y = state[card.at], box.x + SPINE + 14, box.y + 32
    canvas.card(box, THEME.paper, THEME.shadow)
    _spine(canvas, state, card, box._replace(width=SPINE))
    right = box.right - 12
    if card.headline:
        right -= frame.tag(canvas, card.headline, right, y, THEME.shadow, WHITE, SIZE) + 16
    right -= canvas.text(words.hit_points(unit.hit_points), right, y, SIZE, THEME.ink, BOLD, "right") + 8
    if unit.owner is not None:
        seats.mark(canvas, unit.owner, right - 20, y, 42)
        right -= 48
    name, shown = fonts.drawable(canvas.say(unit.box.title)), signs.flags(unit)
    spare = right - x - 6 - min(_NAME, fonts.width(name, SIZE, THEME.face))
    bid = Message("rivals pay ${n}", n=unit.bid + state.pack.numbers.outbid)
    width = canvas.width(bid, SIZE, BOLD)
    for flag in reversed(shown[: max(0, spare // 46)]):
        if flag is signs.ON_SALE and unit.owner is not None and width + 10 + 46 * len(shown) <= spare:
            canvas.rounded(Box(right - width - 54, y - 22, width + 52, 44), style.SALE, 22)
            right -= canvas.text(bid, right - 10, y, SIZE, THEME.ink, BOLD, "right") + 10
        flag.draw(canvas, right - 22, y, 44)
        right -= 46
    canvas.text(name, x, y, 46, THEME.ink, THEME.face, room=right - x - 6, may_cut=True)
    if card.slim:
        return
    y, power_x = y + 53, x + 4 * _STAT * stats
    for stat in Stat if stats else ():
        canvas.icon(style.STAT_ICONS[stat], x + 17 + _STAT * stat, y, 38, style.STAT_PAINT)
        canvas.text(unit.stat(stat), x + 40 + _STAT * stat, y, 42, THEME.ink, BOLD, room=_STAT - 40)
    signs.power(unit.box.colour).draw(canvas, power_x + 24, y, 44)
    power = wording.power(state.pack.numbers, unit.box.colour)
    if not wording.has_its_power(unit):
        power = Message("no useful power")
    canvas.text(power, power_x + 54, y, SIZE, THEME.faint, room=box.right - power_x - 58)
    for note in card.notes:
        y += _NOTE
        canvas.text(note, x, y, SIZE, THEME.ink, room=box.right - x - 6)


def _spine(canvas: Canvas, state: State, card: Card, spine: Box) -> None:
    unit, name = state[card.at], state.shelf.names[card.at]
    paint, ink = signs.paints(unit)
    canvas.rounded(spine, paint)
    canvas.fill(Box(spine.right - 16, spine.y, 16, spine.height), paint)
    size = 48 if spine.height < 130 else 80
    tint = style.CARDBOARD_INK if unit.owner is None else mix(paint, ink, 0.8)
    if not card.slim:
        canvas.icon(signs.toy(unit), spine.centre, (spine.y + 62 + spine.bottom) // 2, size, tint)
    if card.option:
        frame.option(canvas, name, spine.centre, spine.y + 33, SPINE + 12)
    else:
        canvas.text(name, spine.centre, spine.y + 33, 46, ink, THEME.face, "centre", SPINE)
