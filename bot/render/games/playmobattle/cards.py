"""A box taken down from the shelf, with a ticket tied to it that says what choosing it brings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import boxes, figures, packaging, shop, signs, style, tags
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

SMALL, LARGE = Box(EDGE, 0, 176, 128), Box(EDGE, 0, 220, 180)  # the sizes of the box
_DISPLAYED = Box(EDGE, 0, 280, 244)
_POINT, _GAP, _LINE, _SLIM = 26, 12, 46, 64
_FOOT = 10  # of an owner's frame that has no tag to close it
_HEAD, _FIGURES = 128, 336  # the height of a ticket's first two lines, and the width of the figures there


class Card(NamedTuple):
    at: int
    option: bool = False
    headline: Text = ""  # at the top right: a price, or what choosing it brings
    notes: Sequence[Text] = ()
    instead: Text = ""  # the headline where there is no room for the notes


def height(say: Writer, state: State, cards: Sequence[Card], size: Box = SMALL) -> int:
    return sum(_height(say, state, card, size) + _GAP for card in cards)


def _height(say: Writer, state: State, card: Card, size: Box) -> int:
    return max(size.height, _HEAD + _LINE * len(_notes(say, state, card, size)))


def _notes(say: Writer, state: State, card: Card, size: Box) -> list[str]:
    room = INNER - size.width - _POINT - 18
    unit, notes = state[card.at], [*card.notes]
    if unit.box.sale and unit.owner is not None:
        notes.append(Message("Rivals can recruit it for ${n}", n=unit.bid + state.pack.numbers.outbid))
    return [line for note in notes for line in fonts.wrapped(say(note), SIZE, room)]


def draw(canvas: Canvas, state: State, cards: Sequence[Card], top: int, size: Box = SMALL) -> list[KeyEntry]:
    """Draws the cards one under another, and returns their key."""
    flags = [*signs.STATS] if cards else []
    for card in cards:
        ticket = Box(size.right + 4, top, INNER - size.width - 4, _height(canvas.say, state, card, size))
        body = size._replace(y=ticket.middle - size.height // 2)
        display = Display(options=[card.at] if card.option else [])
        if (owner := state[card.at].owner) is not None:
            canvas.fill(body, seats.LOOKS[owner].colour)
            body = body._replace(height=body.height - _FOOT)
        flags += boxes.draw(canvas, state, card.at, body, display, printed=False)
        canvas.fit(_point(ticket.height), ticket._replace(width=_POINT))
        sheet = Box(ticket.x + _POINT - 1, top, ticket.width - _POINT + 1, ticket.height)
        canvas.fill(sheet, THEME.paper)
        _write(canvas, state, card, sheet, _notes(canvas.say, state, card, size))
        top = ticket.bottom + _GAP
    return signs.key(flags)


@lru_cache(maxsize=16)
def _point(height: int) -> Piece:
    """A ticket's pointed end, with its eyelet and string."""
    end, middle = Canvas(_POINT, height), height / 2
    end.shape([(_POINT, 0), (_POINT, height), (6, middle + 24), (6, middle - 24)], THEME.paper)
    end.disc(17, middle, 11, THEME.ground)
    end.stroke([(0, middle - 6), (15, middle)], 4, style.WOOD_LIT)
    return end.cut()


def _write(canvas: Canvas, state: State, card: Card, sheet: Box, notes: Sequence[str]) -> None:
    unit, x, right = state[card.at], sheet.x + 8, sheet.right - 16
    top = sheet.middle - (_HEAD + _LINE * len(notes)) // 2
    y = top + 32
    if card.headline:
        pill = signs.pill(canvas.fitting(card.headline, SIZE, 400, BOLD), style.SHADE)
        canvas.place(pill, right - pill.width / 2, y)
        right -= pill.width + 16
    right -= _hit_points(canvas, unit, right, y) + 12
    name = fonts.drawable(canvas.say(unit.box.title))
    canvas.text(name, x, y, 46, THEME.ink, PRINT, room=right - x, may_cut=True)
    row = Box(x, top + 62, _FIGURES, figures.LARGE)
    figures.in_a_row(canvas, unit, row)
    power(canvas, state, unit, Box(row.right + 10, row.middle, sheet.right - row.right - 16, 0))
    for number, note in enumerate(notes):
        canvas.text(note, x, top + _HEAD + _LINE * number + 18, SIZE, THEME.ink)


def _hit_points(canvas: Canvas, unit: Unit, right: int, y: int) -> int:
    """Writes them to end at `right`, on the owner's strip if there is one. Returns the width used."""
    points = words.hit_points(unit.hit_points)
    if unit.owner is None:
        return canvas.text(points, right, y, SIZE, THEME.ink, PRINT, "right")
    width = canvas.width(points, SIZE, PRINT) + signs.SHAPE + 36
    tags.draw(canvas, unit, Box(right - width, y - tags.HEIGHT // 2, width, tags.HEIGHT))
    return width


def power(canvas: Canvas, state: State, unit: Unit, line: Box) -> None:
    """Writes what the box's colour does."""
    numbers = state.pack.numbers
    sign = signs.power(numbers, unit.box.colour)
    canvas.place(sign.piece, line.x + signs.FLAG / 2, line.y)
    does: Text = Wordings(wording.power(numbers, unit.box.colour), sign.meaning)
    does = does if wording.has_its_power(unit) else Message("no useful power")
    canvas.text(does, line.x + 60, line.y, SIZE, THEME.ink, room=line.width - 60, may_cut=True)


def displayed(say: Writer, unit: Unit) -> Piece:
    """The box by itself, on a piece of shelf with its price tag."""
    piece = Canvas(_DISPLAYED.width + 2 * EDGE, _DISPLAYED.height + tags.HEIGHT, say)
    edge = Box(0, _DISPLAYED.bottom, piece.bounds.width, tags.HEIGHT)
    shop.plank(piece, edge)
    packaging.draw(piece, unit, _DISPLAYED)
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
