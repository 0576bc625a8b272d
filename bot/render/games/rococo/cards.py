"""Employees: upright with their text where there is room, and in ever smaller forms where there are many."""

from collections.abc import Container, Iterable, Sequence

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import line_height
from bot.render.games.rococo import style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import CLOSED, GAP, RANKS, THEME
from bot.render.layout import WIDTH, Box, grid
from engines.core.messages import Message, Text, name_of
from engines.games.rococo import words
from engines.games.rococo.pack import Employee

_LINE, _HEAD, _NAME_ROW, _STRIP_HEAD = line_height(SMALL), 206, 76, 310


def draw(canvas: Canvas, cards: Sequence[Employee], top: int, room: int, offered: Container[str] = ()) -> int:
    """Draws the cards, and returns the `y` below them. Those whose ids are `offered` are marked as options."""
    if not cards:
        return top
    for boxes, paint in (
        (_upright_boxes(canvas, cards, top), upright),
        (_stacked((lying_height(canvas, card) for card in cards), top, GAP), lying),
        (_stacked((_strip_height(canvas, card) for card in cards), top, 8), _strip),
    ):
        if boxes[-1].bottom <= top + room:
            for card, box in zip(cards, boxes, strict=True):
                paint(canvas, card, box, offered=card.id in offered)
            return boxes[-1].bottom + 18
    return _names(canvas, cards, top, room, offered)


def _text(card: Employee) -> Text:
    return Message("Bonus: {sentence}", sentence=card.text) if card.bonus else card.text


def _lines(canvas: Canvas, card: Employee, width: int) -> int:
    return len(fonts.wrapped(canvas.say(_text(card)), SMALL, width))


def _upright_boxes(canvas: Canvas, cards: Sequence[Employee], top: int) -> list[Box]:
    columns = 2 if len(cards) in (1, 2, 4) else 3
    width = grid(top, columns, 0, 1)[0].width
    height = _HEAD + 36 + _LINE * max(2, *(_lines(canvas, card, width - 36) for card in cards))
    boxes = grid(top, columns, height, len(cards))
    last = boxes[-(len(cards) % columns or columns) :]
    shift = (WIDTH - last[0].x - last[-1].right) // 2
    return [box.moved(shift * (box in last), 0) for box in boxes]


def lying_height(canvas: Canvas, card: Employee) -> int:
    return 80 + _LINE * min(3, _lines(canvas, card, style.band(0, 0).width - 146))


def _strip_height(canvas: Canvas, card: Employee) -> int:
    return 12 + _LINE * min(3, max(2, _lines(canvas, card, style.band(0, 0).width - _STRIP_HEAD - 24)))


def _stacked(heights: Iterable[int], top: int, gap: int) -> list[Box]:
    boxes = []
    for height in heights:
        boxes.append(style.band(top, height))
        top += height + gap
    return boxes


def _medallion(canvas: Canvas, card: Employee, x: int, y: int, size: int) -> None:
    icon, colour = RANKS[card.rank]
    canvas.disc(x, y, size, THEME.accent)
    canvas.token("crown" if card.crown else icon, x, y, size - 8, mix(colour, THEME.ink, 0.45), THEME.accent)


def _rank(card: Employee) -> Text:
    return words.RANKS[card.rank]


def upright(canvas: Canvas, card: Employee, box: Box, *, offered: bool = False) -> None:
    colour, face = RANKS[card.rank][1], box.inset(6)
    canvas.card(box, THEME.accent, THEME.shadow, 24)
    canvas.rounded(face, THEME.paper, 19)
    canvas.rounded(face._replace(height=_HEAD), colour, 19, bottom=False)
    for side in (-1, 1):
        canvas.icon("fleur-de-lys", face.centre + side * 92, face.y + 50, 40, mix(colour, THEME.accent, 0.3))
    _medallion(canvas, card, face.centre, face.y + 50, 84)
    if offered:
        frame.option(canvas, name_of(card), face.centre, face.y + 126, face.width - 8)
    else:
        canvas.text(
            name_of(card), face.centre, face.y + 126, 46, WHITE, THEME.face, "centre", face.width - 16
        )
    canvas.text(_rank(card), face.centre, face.y + 180, SMALL, WHITE, align="centre", room=face.width - 16)
    body = Box(face.x + 12, face.y + _HEAD + 8, face.width - 24, face.height - _HEAD - 16)
    canvas.passage(_text(card), body, SMALL, THEME.ink, "centre")


def lying(canvas: Canvas, card: Employee, box: Box, *, offered: bool = False) -> None:
    colour = RANKS[card.rank][1]
    canvas.card(box, colour, THEME.shadow)
    canvas.rounded(Box(box.x + 112, box.y, box.width - 112, box.height), THEME.paper)
    canvas.fill(Box(box.x + 112, box.y, 20, box.height), THEME.paper)
    _medallion(canvas, card, box.x + 56, box.middle, 88)
    name(canvas, name_of(card), box.x + 126, box.y + 38, 600, offered=offered)
    canvas.text(_rank(card), box.right - 18, box.y + 38, SMALL, colour, fonts.BOLD, "right")
    canvas.passage(
        _text(card), Box(box.x + 130, box.y + 72, box.width - 146, box.height - 78), SMALL, THEME.ink
    )


def _strip(canvas: Canvas, card: Employee, box: Box, *, offered: bool = False) -> None:
    head = box._replace(width=_STRIP_HEAD)
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.rounded(head, RANKS[card.rank][1])
    name(canvas, name_of(card), head.x + 6, head.middle - 22, head.width - 12, offered=offered, ink=WHITE)
    canvas.text(_rank(card), head.x + 12, head.middle + 29, SMALL, WHITE, room=head.width - 16)
    body = Box(head.right + 14, box.y + 4, box.width - head.width - 24, box.height - 8)
    canvas.passage(_text(card), body, SMALL, THEME.ink)


def name(
    canvas: Canvas, text: Text, x: int, y: int, room: int, *, offered: bool, ink: str = THEME.ink
) -> int:
    """Writes a name from `x` on: as an option if it is one, and otherwise as a heading. Returns the width."""
    if not offered:
        # The display face's figures are too small to read.
        size, face = (frame.SIZE, fonts.BOLD) if any(map(str.isdigit, canvas.say(text))) else (44, THEME.face)
        return canvas.text(text, x + 4, y, size, ink, face, room=room - 4) + 4
    text = canvas.fitting(text, frame.SIZE, room - 16, fonts.BOLD)
    width = min(room, canvas.width(text, frame.SIZE, fonts.BOLD) + 32)
    return frame.option(canvas, text, x + width // 2, y, room).width


def _names(canvas: Canvas, cards: Sequence[Employee], top: int, room: int, offered: Container[str]) -> int:
    """Draws the cards by name, with the rank where it fits. The list below the picture has each card's text."""
    rows = max(1, room // (_NAME_ROW + 8))
    columns = 2 if len(cards) <= 2 * rows else 3
    shown = cards if len(cards) <= columns * rows else cards[: columns * rows - 1]
    boxes = grid(top, columns, _NAME_ROW, min(len(cards), columns * rows), gap=8)
    for card, box in zip(shown, boxes, strict=False):
        canvas.card(box, THEME.paper if card.id in offered or not offered else CLOSED, THEME.shadow)
        used = name(canvas, name_of(card), box.x + 8, box.middle, box.width - 16, offered=card.id in offered)
        if canvas.width(_rank(card), SMALL) < box.width - used - 36:
            canvas.text(_rank(card), box.right - 14, box.middle, SMALL, RANKS[card.rank][1], align="right")
        elif box.width - used > 72:
            _medallion(canvas, card, box.right - 34, box.middle, 52)
    if more := len(cards) - len(shown):
        canvas.text(
            Message("and {n} more", n=more),
            boxes[-1].centre,
            boxes[-1].middle,
            SMALL,
            THEME.paper,
            align="centre",
        )
    return boxes[-1].bottom + 18
