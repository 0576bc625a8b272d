"""Options and cards as rows of paper, each with what it does."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD, line_height
from bot.render.frame import OPTION_HEIGHT, SIZE
from bot.render.games.empires import cards
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.writer import Writer
from engines.games.empires.pack import Card
from engines.games.empires.state import Empire

INNER, LINE, GAP = WIDTH - 2 * MARGIN, line_height(SIZE), 8
_WIDEST_TAG, _ART = 620, 64


class Row(NamedTuple):
    name: Text  # on its button
    words: Text = ""
    brief: Text = ""  # for where there is less room
    art: Piece | None = None


def of_card(card: Card, holder: Empire, seat: int) -> Row:
    art = cards.art(card, seat)
    if card in holder.faction.cards and len(holder.faction.cards) > 1:
        price = Message("Discards your other faction cards.")
        return Row(name_of(card), Joined([card.effect, price]), Joined([card.gist, price]), art)
    return Row(name_of(card), card.effect, card.gist, art)


def _tag_width(name: str) -> int:
    return min(_WIDEST_TAG, fonts.width(name, SIZE, BOLD) + 32)


def _lines(name: str, words: str, row: Row) -> Sequence[str]:
    return fonts.wrapped(words, SIZE, INNER - _tag_width(name) - 36 - (_ART if row.art else 0))


def _height(name: str, words: str, row: Row) -> int:
    return max(OPTION_HEIGHT + 8, LINE * len(_lines(name, words, row)) + 14) + GAP


def _flowed(say: Writer, rows: Sequence[Row]) -> list[list[str]]:
    lines: list[list[str]] = []
    for name in (say(row.name) for row in rows):
        if not lines or sum(_tag_width(each) + GAP for each in (*lines[-1], name)) > INNER:
            lines.append([])
        lines[-1].append(name)
    return lines


def _fitting(say: Writer, rows: Sequence[Row], room: int) -> list[tuple[str, str, Row]] | None:
    in_full = [(say(row.name), say(row.words), row) for row in rows]
    in_brief = [(say(row.name), say(row.brief or row.words), row) for row in rows]
    for texts in (in_full, in_brief):
        if any(words for _, words, _ in texts) and sum(_height(*each) for each in texts) <= room:
            return texts
    return None


def height_in_brief(say: Writer, rows: Sequence[Row]) -> int:
    return sum(_height(say(row.name), say(row.brief or row.words), row) for row in rows)


def height(say: Writer, rows: Sequence[Row], room: int) -> int:
    if texts := _fitting(say, rows, room):
        return sum(_height(*each) for each in texts)
    return (OPTION_HEIGHT + GAP) * min(len(_flowed(say, rows)), max(0, room) // (OPTION_HEIGHT + GAP))


def draw(canvas: Canvas, top: int, rows: Sequence[Row], room: int) -> int:
    """Draws the options in full, in brief or by name alone, whichever fits. Returns where they end."""
    if texts := _fitting(canvas.say, rows, room):
        for name, words, row in texts:
            box, lines = Box(MARGIN, top, INNER, _height(name, words, row) - GAP), _lines(name, words, row)
            canvas.rounded(box, THEME.paper, 18)
            if row.art:
                canvas.place(row.art, box.right - 42, box.middle, 0.52)
            tag = frame.option(canvas, name, box.x + 4 + _tag_width(name) // 2, box.middle, _WIDEST_TAG)
            for number, line in enumerate(lines):
                y = box.middle + (2 * number + 1 - len(lines)) * LINE // 2
                canvas.text(line, tag.right + 16, y, SIZE, THEME.ink, room=box.right - tag.right - 20)
            top = box.bottom + GAP
        return top
    return _draw_names(canvas, top, rows, room)


def _draw_names(canvas: Canvas, top: int, rows: Sequence[Row], room: int) -> int:
    """A line of cards says that they are cards, if it has room."""
    held = {canvas.say(row.name) for row in rows if row.art}
    for names in _flowed(canvas.say, rows)[: max(0, room) // (OPTION_HEIGHT + GAP)]:
        width = sum(_tag_width(name) + GAP for name in names) - GAP
        caption = Message("Your card:") if len(names) == 1 else Message("Your cards:")
        indent, x = canvas.width(caption, SIZE) + 2 * GAP, (WIDTH - width) // 2
        if held.issuperset(names) and indent + width <= INNER:
            canvas.text(caption, x - indent // 2, top + 30, SIZE, THEME.ink)
            x += indent // 2
        for name in names:
            x = frame.option(canvas, name, x + _tag_width(name) // 2, top + 30, _WIDEST_TAG).right + GAP
        top += OPTION_HEIGHT + GAP
    return top


def note(canvas: Canvas, top: int, words: Text, most: int = 3) -> int:
    """Writes a remark on the gravel. Returns where it ends."""
    if not words:
        return top
    box = Box(MARGIN, top, INNER, LINE * min(most, len(fonts.wrapped(canvas.say(words), SIZE, INNER))))
    canvas.passage(words, box, SIZE, THEME.ink, "centre")
    return box.bottom + GAP
