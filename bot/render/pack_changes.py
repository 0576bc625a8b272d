"""A picture of what an upload changed: a card for each of the first few components, as it now reads."""

from collections.abc import Sequence

from bot.render import fonts, frame, masks
from bot.render.artist import Section, Sheet
from bot.render.canvas import Canvas
from bot.render.fonts import line_height
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST
from bot.render.theme import Theme
from engines.core.lookup import describe
from engines.core.messages import Joined, Message, Plural
from engines.core.words import shorten
from engines.core.writer import Writer
from engines.uploads.pack_changes import Change

_HEAD, _GAP, _FOOT, _MOST_LINES = 84, 18, 76, 4
_ROOM = WIDTH - 2 * MARGIN - 48


def draw(say: Writer, theme: Theme, title: str, changes: Sequence[Change]) -> Sheet:
    cards, bottom = [], frame.TOP
    for change in changes:
        lines = _lines(say, theme, change)
        box = Box(MARGIN, bottom, WIDTH - 2 * MARGIN, _HEAD + len(lines) * line_height(frame.SIZE) + 28)
        if box.bottom + _GAP + _FOOT > TALLEST:
            break
        cards.append((change, lines, box))
        bottom = box.bottom + _GAP
    more = len(changes) - len(cards)
    number = Plural("{n} change", "{n} changes", len(changes))
    canvas = frame.sheet(theme, title, number, bottom + (_FOOT if more else 12), say=say)
    for card in cards:
        _card(canvas, theme, *card)
    if more:
        canvas.text(
            Message("and {n} more", n=more), WIDTH // 2, bottom + 30, frame.SIZE, theme.paper, align="centre"
        )
    told = [Message("{change:capital}.", change=change.text) for change, _, _ in cards]
    return Sheet("changes", canvas, [Section(title, [number]), Section(Message("What changed"), told)])


def _lines(say: Writer, theme: Theme, change: Change) -> list[tuple[str, str, str]]:
    """A change's lines, each with its colour and face: what changed, and then the component's text."""
    parts = [(say(Joined(change.details, "; ")), theme.ink, fonts.BOLD)]
    parts += [(say(describe(change.now)), theme.faint, fonts.TEXT)] if change.now else []
    found = []
    for words, colour, face in parts:
        lines = list(fonts.wrapped(shorten(words, 400), frame.SIZE, _ROOM, face))
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1] += "…"
        found += [(line, colour, face) for line in lines[:_MOST_LINES]]
    return found


def _card(canvas: Canvas, theme: Theme, change: Change, lines: list[tuple[str, str, str]], box: Box) -> None:
    canvas.card(box, theme.paper, theme.shadow)
    canvas.rounded(box._replace(height=_HEAD), theme.shadow, bottom=False)
    icon = masks.icon_or(getattr(change.now, "icon", "") or "", "scroll-unfurled")
    canvas.icon(icon, box.x + 54, box.y + _HEAD // 2, 62, theme.accent)
    canvas.text(
        change.subject, box.x + 102, box.y + _HEAD // 2, 50, theme.accent, theme.face, room=_ROOM - 80
    )
    for row, (line, colour, face) in enumerate(lines):
        y = box.y + _HEAD + 38 + row * line_height(frame.SIZE)
        canvas.text(line, box.x + 24, y, frame.SIZE, colour, face, room=_ROOM + 20)
