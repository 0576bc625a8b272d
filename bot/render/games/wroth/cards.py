"""Cards for elites, abilities and feats, each as tall as its text needs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import line_height
from bot.render.games.wroth import figures, style
from bot.render.games.wroth.style import CORRA, IVORY, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import SMALLEST_TEXT, TALLEST
from engines.core.messages import Joined, Message, Text, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import troops
from engines.games.wroth.state import State

GAP = 14
ROOM = WIDTH - 2 * MARGIN - 40  # for a line of text
LINE = line_height(SMALLEST_TEXT) - 2
_HEAD, _FOOT, _SIGN = 76, 10, 62

# Draws a sign of the given size around a point.
Painter = Callable[[Canvas, int, int, int], None]


class Card(NamedTuple):
    sign: Painter
    name: Text
    text: Text
    remark: Text = ""
    price: int = 0
    option: bool = False

    def height(self, say: Writer) -> int:
        return _HEAD + text_height(say, self.text) + (_FOOT if self.text else 0)


def text_height(say: Writer, text: Text, room: int = ROOM) -> int:
    return LINE * len(fonts.wrapped(say(text), SMALLEST_TEXT, room))


def write(
    canvas: Canvas, text: Text, x: int, top: int, room: int = ROOM, most: int = 9, ink: str = THEME.ink
) -> int:
    """Writes the text in at most so many lines. Returns the `y` at which they end."""
    lines = fonts.wrapped(canvas.say(text), SMALLEST_TEXT, room)
    for line in (*lines[: most - 1], " ".join(lines[most - 1 :]))[: min(most, len(lines))]:
        canvas.text(line, x, top + LINE // 2, SMALLEST_TEXT, ink, room=room)
        top += LINE
    return top


def sign_of(means: Face | Elite | Ability | Feat, all_seeing: bool = False) -> Painter:
    if isinstance(means, Face):
        return lambda canvas, x, y, size: style.die(canvas, means, x, y, size - 6, all_seeing=all_seeing)
    if isinstance(means, Elite):
        return lambda canvas, x, y, size: figures.medallion(canvas, means.icon or "shield", x, y, size)
    return partial(seal, "scroll-unfurled" if isinstance(means, Feat) else "sparkles")


def seal(icon: str, canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.token(icon, x, y, size, "#6b5d4a", IVORY)


def of_elite(state: State, seat: int, kind: Elite, remark: Text) -> Card:
    remarks = Joined([Message("vitality {n}", n=kind.vitality), remark], " · ")
    return Card(
        sign_of(kind), name_of(kind), kind.text, Wordings(remarks, remark), troops.price(state, seat, kind)
    )


def of_power(power: Ability | Feat, remark: Text = "") -> Card:
    if isinstance(power, Ability):
        return Card(sign_of(power), name_of(power), power.does.text, remark or Message("ability"), power.cost)
    return Card(sign_of(power), name_of(power), power.text, remark or Message("feat"))


def draw(canvas: Canvas, card: Card, top: int, bottom: int = TALLEST) -> int:
    """Draws a card, whose text is cut where it would pass `bottom`. Returns the `y` at which it ends."""
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, min(card.height(canvas.say), bottom - top))
    y, right = top + _HEAD // 2 + 3, box.right - 16
    canvas.card(box, THEME.paper, THEME.shadow)
    card.sign(canvas, box.x + 16 + _SIGN // 2, y, _SIGN)
    if card.price:
        right -= 16 + frame.tag(canvas, words.corra(card.price), right, y, CORRA, IVORY)
    right -= 16 + canvas.text(
        card.remark, right, y, SMALLEST_TEXT, THEME.faint, align="right", room=right - box.x - 400
    )
    left = box.x + 28 + _SIGN
    if card.option:
        option(canvas, card.name, left, y, right - left)
    else:
        canvas.text(card.name, left, y - 2, 50, THEME.ink, THEME.face, room=right - left)
    write(canvas, card.text, box.x + 20, top + _HEAD, most=max(1, (box.height - _HEAD) // LINE))
    return box.bottom


def stack(canvas: Canvas, cards: Sequence[Card], top: int, bottom: int = TALLEST - GAP) -> int:
    """Draws as many of the cards as there is room for. Returns the `y` at which they end."""
    for number, card in enumerate(cards):
        if top + card.height(canvas.say) + (LINE + GAP) * (number < len(cards) - 1) > bottom:
            return (
                write(
                    canvas, Message("and {n} more", n=len(cards) - number), MARGIN + 20, top, ink=THEME.paper
                )
                + GAP
            )
        top = draw(canvas, card, top) + GAP
    return top


def option_width(canvas: Canvas, name: Text) -> int:
    return canvas.width(name, frame.SIZE, fonts.BOLD) + 32


def option(canvas: Canvas, name: Text, left: int, y: int, room: int = ROOM) -> Box:
    """Draws a button's name, placed by its left edge."""
    return frame.option(canvas, name, left + min(room, option_width(canvas, name)) // 2, y, room)
