"""What everyone may know of each player's shop, and how each score adds up."""

from collections import Counter
from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo import style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import BLUSH, THEME
from bot.render.layout import Box, grid
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour
from engines.games.rococo.phases import rounds, scoring
from engines.games.rococo.state import State

_ROW, _LABEL, _NAME = 45, 400, 48
_GARMENTS = {
    Colour.YELLOW: Message("Yellow garments"),
    Colour.GREEN: Message("Green garments"),
    Colour.RED: Message("Red garments"),
    Colour.BLUE: Message("Blue garments"),
}
Row = tuple[Text, Sequence[int]]


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas, result, shops = (
        frame.sheet(THEME, Message("Shops"), Message("if the game ended now"), say=say),
        scoring.standing(state),
        state.shops,
    )
    plates = grid(frame.TITLE_BAR + 8, 3, _NAME, len(shops), gap=2)
    for seat, plate in enumerate(plates):
        frame.nameplate(
            canvas, seat, say.names[seat], plate.x, plate.middle, THEME.paper, plate.width - 8, SMALL
        )
    head = style.band(plates[-1].bottom + 4, 50)
    for seat, x in enumerate(_columns(head, len(shops))):
        seats.mark(canvas, seat, x, head.middle, 46)
    colours = [Counter(guest.garment.colour for guest in shop.guests) for shop in shops]
    means: list[Row] = [
        (Message("Livre"), [shop.livre for shop in shops]),
        (Message("Income"), [rounds.income(state, seat) for seat in range(len(shops))]),
        (Message("Thread"), [shop.thread for shop in shops]),
        (Message("Lace"), [shop.lace for shop in shops]),
        (Message("Silk tiles"), [len(shop.rack) + shop.unseen_tiles for shop in shops]),
        (Message("Employees"), [len(shop.staff) for shop in shops]),
        (Message("Tokens left to place"), [shop.tokens for shop in shops]),
        *((_GARMENTS[colour], [own[colour] for own in colours]) for colour in Colour),
    ]
    per = state.pack.numbers.livre_per_prestige
    lines = [
        (Message("1 per {livre}", livre=words.livre(per)) if not at else line.label, line.figures)
        for at, line in enumerate(result.lines)
    ]
    y = _table(
        canvas,
        head.bottom + 4,
        [*((label, own) for label, own in lines if any(own)), (Message("Prestige"), result.totals)],
        summed=True,
    )
    return canvas.trimmed(_table(canvas, y, means) + 4)


def _columns(box: Box, number: int) -> list[int]:
    pitch = (box.width - _LABEL) // number
    return [box.x + _LABEL + pitch * place + pitch // 2 for place in range(number)]


def _table(canvas: Canvas, top: int, rows: Sequence[Row], *, summed: bool = False) -> int:
    box = style.band(top, _ROW * len(rows) + 12)
    canvas.card(box, THEME.paper, THEME.shadow)
    for number, (label, figures) in enumerate(rows):
        row, total = (
            Box(box.x + 6, box.y + 6 + _ROW * number, box.width - 12, _ROW),
            summed and number == len(rows) - 1,
        )
        if total or number % 2:
            canvas.rounded(row, style.PRESTIGE if total else BLUSH, 10)
        ink = THEME.paper if total else THEME.ink
        canvas.text(label, row.x + 12, row.middle, SMALL, ink, BOLD if total else TEXT, room=_LABEL)
        for x, figure in zip(_columns(box, len(figures)), figures, strict=True):
            canvas.text(
                figure,
                x,
                row.middle,
                SMALL,
                ink if figure or total else THEME.faint,
                BOLD if figure else TEXT,
                "centre",
            )
    return box.bottom + 16
