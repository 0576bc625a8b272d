"""A box taken down from the shelf, with a ticket tied to it that says what choosing it brings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.playmobattle import boxes, packaging, shop, signs, style, tags
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, PRINT, SIZE, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

SMALL, LARGE = Box(EDGE, 0, 212, 140), Box(EDGE, 0, 280, 204)  # the sizes of the box
_POINT, _GAP, _LINE, _SLIM = 34, 12, 44, 64


class Card(NamedTuple):
    at: int
    option: bool = False
    headline: Text = ""  # at the top right: a price, or what choosing it brings
    notes: Sequence[Text] = ()
    instead: Text = ""  # the headline where there is no room for the notes


def height(say: Writer, cards: Sequence[Card], size: Box = SMALL) -> int:
    return sum(_height(say, card, size) + _GAP for card in cards)


def _height(say: Writer, card: Card, size: Box) -> int:
    return max(size.height, 8 + _LINE * (2 + len(_notes(say, card, size))))


def _notes(say: Writer, card: Card, size: Box) -> list[str]:
    room = INNER - size.width - _POINT - 18
    return [line for note in card.notes for line in fonts.wrapped(say(note), SIZE, room)]


def draw(canvas: Canvas, state: State, cards: Sequence[Card], top: int, size: Box = SMALL) -> list[KeyEntry]:
    """Draws the cards one under another, and returns their key."""
    flags = [*signs.STATS] if cards else []
    for card in cards:
        ticket = Box(size.right + 4, top, INNER - size.width - 4, _height(canvas.say, card, size))
        body = size._replace(y=ticket.middle - size.height // 2)
        flags += boxes.draw(canvas, state, card.at, body, Display(options=[card.at] if card.option else []))
        canvas.fit(_point(ticket.height), ticket._replace(width=_POINT))
        sheet = Box(ticket.x + _POINT - 1, top, ticket.width - _POINT + 1, ticket.height)
        canvas.fill(sheet, THEME.paper)
        canvas.fill(
            Box(sheet.right - 8, top, 8, sheet.height), style.LIVERIES[state[card.at].box.colour].paint
        )
        _write(canvas, state, card, sheet, _notes(canvas.say, card, size))
        top = ticket.bottom + _GAP
    return signs.key(flags)


@lru_cache(maxsize=16)
def _point(height: int) -> Piece:
    """A ticket's pointed end, with its eyelet and string."""
    end, middle = Canvas(_POINT, height), height / 2
    end.shape([(_POINT, 0), (_POINT, height), (6, middle + 24), (6, middle - 24)], THEME.paper)
    end.disc(21, middle, 20, style.WOOD_LIT)
    end.disc(21, middle, 11, THEME.ground)
    end.stroke([(0, middle - 6), (19, middle)], 4, "#e5484a")
    return end.cut()


def _write(canvas: Canvas, state: State, card: Card, sheet: Box, notes: Sequence[str]) -> None:
    unit, x, right = state[card.at], sheet.x + 8, sheet.right - 16
    pitch = min(54, (sheet.height - 8) // (2 + len(notes)))
    y = sheet.middle - pitch * (1 + len(notes)) // 2
    if card.headline:
        pill = signs.pill(canvas.fitting(card.headline, SIZE, 400, PRINT), THEME.shadow, WHITE)
        canvas.place(pill, right - pill.width / 2, y)
        right -= pill.width + 10
    right -= hit_points(canvas, unit, right, y) + 10
    canvas.text(name(canvas, unit), x, y, 44, THEME.ink, PRINT, room=right - x, may_cut=True)
    power(canvas, state, unit, Box(x, y + pitch, sheet.right - 16 - x, 0), THEME.faint)
    for number, note in enumerate(notes, 2):
        canvas.text(note, x, y + number * pitch, SIZE, THEME.ink)


def name(canvas: Canvas, unit: Unit) -> str:
    return fonts.drawable(canvas.say(unit.box.title))


def hit_points(canvas: Canvas, unit: Unit, right: int, y: int) -> int:
    """Writes them to end at `right`, on the owner's strip if there is one. Returns the width used."""
    points = words.hit_points(unit.hit_points)
    if unit.owner is None:
        return canvas.text(points, right, y, SIZE, THEME.ink, PRINT, "right")
    width = canvas.width(points, SIZE, PRINT) + tags.STICKER + 16
    tags.draw(canvas, unit, Box(right - width, y - tags.HEIGHT // 2, width, tags.HEIGHT))
    return width


def power(canvas: Canvas, state: State, unit: Unit, line: Box, ink: str) -> None:
    """Writes what the box's colour does, and for one that was bought on sale, what a rival must pay for it."""
    numbers, right = state.pack.numbers, line.right
    if unit.box.sale and unit.owner is not None:
        pill = signs.pill(canvas.say(Message("rivals pay ${n}", n=unit.bid + numbers.outbid)), style.SALE)
        canvas.place(pill, right - pill.width / 2, line.y)
        right -= pill.width + 6
    sign = signs.power(numbers, unit.box.colour)
    canvas.place(sign.piece, line.x + signs.FLAG / 2, line.y)
    does: Text = Wordings(wording.power(numbers, unit.box.colour), sign.meaning)
    does = does if wording.has_its_power(unit) else Message("no useful power")
    canvas.text(does, line.x + 50, line.y, SIZE, ink, room=right - line.x - 50, may_cut=True)


def displayed(say: Writer, unit: Unit) -> Piece:
    """The box by itself, on a piece of shelf with its price tag."""
    piece = Canvas(LARGE.width + 2 * EDGE, LARGE.height + tags.HEIGHT, say)
    edge = Box(0, LARGE.bottom, piece.bounds.width, tags.HEIGHT)
    shop.plank(piece, edge)
    packaging.draw(piece, unit, LARGE)
    tags.draw(piece, unit, edge)
    return piece.cut()


def slim_height(cards: Sequence[Card]) -> int:
    return _SLIM * -(-len(cards) // 2)


def draw_slim(canvas: Canvas, state: State, cards: Sequence[Card], top: int) -> None:
    """Draws the tickets alone, two abreast, each with one line."""
    for number, card in enumerate(cards):
        box = Box(EDGE + number % 2 * (WIDTH // 2 - 10), top + number // 2 * _SLIM, INNER // 2 - 6, _SLIM - 8)
        canvas.rounded(box, THEME.paper, 14)
        canvas.fill(
            Box(box.right - 14, box.y, 14, box.height), style.LIVERIES[state[card.at].box.colour].paint
        )
        x = frame.option(canvas, state.shelf.names[card.at], box.x + 40, box.middle).right + 10
        canvas.text(
            card.instead or card.headline, x, box.middle, SIZE, THEME.ink, PRINT, room=box.right - 18 - x
        )
