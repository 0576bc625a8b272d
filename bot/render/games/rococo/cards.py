"""Employees' cards: a portrait, a name, a rank and a power. Where there are many, the portrait is left off."""

from collections.abc import Container, Sequence
from enum import IntEnum
from functools import cache, lru_cache

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.rococo import powers, signs, style
from bot.render.games.rococo.art import ornaments, portraits
from bot.render.games.rococo.style import GAP, GOLD, HEADING, SILVER, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.languages import Language
from engines.core.messages import Listing, Message, Text, name_of
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.kinds import Rank
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases.actions import ACTIONS

CARD_WIDTH, _PANEL, _COLUMNS = 344, 72, 3
_PITCH = 42  # of the lines of a sentence on a card
_RANKS = {
    Rank.MASTER: ("#7c2f40", GOLD),
    Rank.JOURNEYMAN: ("#46506a", SILVER),
    Rank.APPRENTICE: ("#6f5236", Gradient(("#e6b88c", "#a86c3c"))),
}


class Size(IntEnum):
    """How much of a card is shown, as its height."""

    WHOLE = 340
    NO_PORTRAIT = 190
    NAME = 74


def _name_line(size: Size) -> int:
    return 38 + max(0, size - Size.NO_PORTRAIT)


@cache
def _blank(rank: Rank, size: Size) -> Piece:
    """What all cards of a rank share. Its corners have the actions that not every rank may take."""
    colour, metal = _RANKS[rank]
    blank = Canvas(CARD_WIDTH, size)
    inner = blank.bounds.inset(6)
    blank.rounded(blank.bounds, metal, 22)
    blank.rounded(inner, Gradient((mix(colour, WHITE, 0.2), colour, mix(colour, THEME.ink, 0.3))), 17)
    if size is not Size.NAME:
        panel = inner._replace(y=inner.bottom - _PANEL, height=_PANEL)
        blank.rounded(panel, Gradient((THEME.paper, style.BLUSH)), 17, top=False)
    if size is Size.WHOLE:
        blank.place(ornaments.flourish(), CARD_WIDTH / 2, 138, 1.4)
        for x, (action, icon) in zip((50, CARD_WIDTH - 50), powers.ACTION_ICONS.items(), strict=True):
            if rank in ACTIONS[action].ranks:
                blank.place(signs.emblem(icon), x, 52, 1.3)
    return blank.cut()


@lru_cache(maxsize=512)
def face(card: Employee, language: Language, size: Size = Size.WHOLE, *, signed: bool = True) -> Piece:
    """Without `signed`, the panel is left empty for the card's sentence."""
    front, x, y = Canvas(CARD_WIDTH, size, Writer(language)), CARD_WIDTH // 2, _name_line(size)
    front.fit(_blank(card.rank, size), front.bounds)
    power = powers.of(card, front.say)
    if size is Size.WHOLE:
        front.place(portraits.portrait(card.id, card.rank), x, 86, 0.8)
        if card.crown:
            front.place(powers.crown(), CARD_WIDTH - 54, 54, 1.2)
    elif card.crown:
        power.insert(0, powers.crown())
    front.text(name_of(card), x, y, HEADING, WHITE, THEME.face, "centre", CARD_WIDTH - 24)
    if size is not Size.NAME:
        front.text(
            words.RANKS[card.rank], x, y + 50, SMALL, THEME.accent, align="centre", room=CARD_WIDTH - 24
        )
        if signed:
            signs.line(front, power, x, size - 6 - _PANEL // 2, CARD_WIDTH - 20, "centre")
    return front.cut()


@cache
def back() -> Piece:
    reverse = Canvas(CARD_WIDTH, Size.WHOLE)
    reverse.rounded(reverse.bounds, GOLD, 22)
    reverse.rounded(reverse.bounds.inset(12), Gradient(("#6e2c3c", THEME.shadow), "outward"), 14)
    reverse.icon("fleur-de-lys", CARD_WIDTH / 2, Size.WHOLE / 2, 170, GOLD)
    for y, turn in ((56, 0), (Size.WHOLE - 56, 180)):
        reverse.place(ornaments.flourish(), CARD_WIDTH / 2, y, 1.2, turn=turn)
    return reverse.cut()


@cache
def gap() -> Piece:
    """The place of a card that is not there."""
    place = Canvas(CARD_WIDTH, Size.WHOLE)
    place.rounded(place.bounds, "#24131b30", 22)
    place.icon("fleur-de-lys", CARD_WIDTH / 2, Size.WHOLE / 2, 150, "#fdf5e840")
    return place.cut()


def _layout(canvas: Canvas, cards: Sequence[Employee], room: int) -> tuple[Size, int]:
    """The largest size that has room, and how much taller the panel is for sentences: 0 where it has signs."""
    rows, lines = -(-len(cards) // _COLUMNS), max((len(_sentence(canvas, card)) for card in cards), default=0)
    told = _PITCH * max(2, lines) + 12 - _PANEL
    layouts = ((Size.WHOLE, told), (Size.NO_PORTRAIT, told), (Size.NO_PORTRAIT, 0))
    return next((each for each in layouts if rows * (sum(each) + GAP) <= room), (Size.NAME, 0))


def key(canvas: Canvas, cards: Sequence[Employee], room: int) -> list[KeyEntry]:
    """The meanings of the signs that `draw` shows in that room."""
    size, below = _layout(canvas, cards, room)
    if size is Size.NAME:
        return []
    if not below:
        return powers.key(cards)
    return powers.corner_key(cards) if size is Size.WHOLE else []


def draw(canvas: Canvas, cards: Sequence[Employee], top: int, room: int, offered: Container[str] = ()) -> int:
    """Lays out the cards as large as they have room, with sentences for signs if those fit. Returns the `y` below."""
    size, below = _layout(canvas, cards, room)
    most = _COLUMNS * max(1, room // (size + below + GAP))
    shown = cards if len(cards) <= most else cards[: most - 1]
    boxes = places(min(len(cards), most), top, size + below, 2 if len(cards) == 4 else _COLUMNS)
    for card, box in zip(shown, boxes, strict=False):
        front = face(card, canvas.say.language, size, signed=not below)
        canvas.fit(front, box._replace(height=size))
        if below:
            _tell(canvas, card, box._replace(y=box.y + size - _PANEL - 6, height=_PANEL + 6 + below))
        if card.id in offered:
            frame.option(canvas, name_of(card), box.centre, box.y + _name_line(size), box.width - 12)
    if more := len(cards) - len(shown):
        rest = Message("and {n} more", n=more)
        canvas.text(
            rest, boxes[-1].centre, boxes[-1].middle, SMALL, THEME.paper, align="centre", room=CARD_WIDTH
        )
    return boxes[-1].bottom + GAP + 4 if boxes else top


def _sentence(canvas: Canvas, card: Employee) -> Sequence[str]:
    sentence = card.text if card.bonus or card.crown else powers.NO_BONUS
    return fonts.wrapped(canvas.say(sentence), SMALL, CARD_WIDTH - 20)


def _tell(canvas: Canvas, card: Employee, panel: Box) -> None:
    canvas.rounded(panel, THEME.paper, 18, top=False)
    lines = _sentence(canvas, card)
    for row, line in enumerate(lines):
        y = panel.middle + _PITCH * (row - (len(lines) - 1) / 2)
        canvas.text(line, panel.centre, y, SMALL, THEME.ink, align="centre", room=CARD_WIDTH)


def at_work(canvas: Canvas, card: Employee, top: int) -> int:
    """Draws the employee who is being played, with their sentence. Returns the `y` below it."""
    box = style.band(top, Size.NO_PORTRAIT)
    canvas.place(portraits.portrait(card.id, card.rank), box.x + 84, box.middle)
    x = box.x + 176 + CARD_WIDTH / 2
    canvas.place(face(card, canvas.say.language, Size.NAME), x, box.middle - 26)
    canvas.text(
        words.RANKS[card.rank], x, box.middle + 42, SMALL, THEME.accent, align="centre", room=CARD_WIDTH
    )
    told = Message("Bonus: {sentence}", sentence=card.text) if card.bonus else card.text
    left = box.x + 194 + CARD_WIDTH
    canvas.passage(told, Box(left, top - 4, box.right - left, box.height + 8), SMALL, THEME.paper)
    return box.bottom + GAP + 2


def places(number: int, top: int, height: int, columns: int = _COLUMNS) -> list[Box]:
    """Where so many cards lie, in rows that are each centred."""
    boxes = []
    for place in range(number):
        row, column = divmod(place, columns)
        left = (WIDTH + GAP - min(columns, number - row * columns) * (CARD_WIDTH + GAP)) // 2
        boxes.append(Box(left + column * (CARD_WIDTH + GAP), top + row * (height + GAP), CARD_WIDTH, height))
    return boxes


def roster(
    canvas: Canvas,
    title: Text,
    staff: Sequence[Employee],
    box: Box,
    size: int = SMALL,
    ink: str = THEME.paper,
) -> int:
    """Lists employees by name, as many as the box has room for. Returns the `y` below them."""
    pitch = fonts.line_height(size)
    for kept in range(len(staff), -1, -1):
        more = [Message("{n} more", n=len(staff) - kept)] if kept < len(staff) else []
        listed = Listing([*staff[:kept], *more], "and" if more else "commas") or Message("none")
        line = canvas.say(Message("{title}: {cards}.", title=title, cards=listed))
        if len(fonts.wrapped(line, size, box.width - 8)) <= max(1, box.height // pitch):
            break
    return canvas.paragraph(line, box.x + 4, box.y + pitch // 2, size, ink, box.width - 8) - pitch // 2 + 4
