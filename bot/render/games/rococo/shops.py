"""What everyone may know of each player's shop, and how each score adds up."""

from collections import Counter
from collections.abc import Sequence

from bot.render import frame, seats
from bot.render.canvas import Box, Canvas
from bot.render.fonts import BOLD, TEXT
from bot.render.games.rococo import style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import BLUSH, THEME
from bot.render.phone import PhoneCanvas
from engines.games.rococo.pack import Colour
from engines.games.rococo.phases import rounds, scoring
from engines.games.rococo.state import State

_ROW, _LABEL = 48, 400
Row = tuple[str, Sequence[int]]


def draw(state: State, names: Sequence[str]) -> PhoneCanvas:
    canvas, result, shops = (
        frame.sheet(THEME, "Shops", "if the game ended now"),
        scoring.standing(state),
        state.shops,
    )
    head = style.band(frame.TITLE_BAR + 6, 96)
    for seat, x in enumerate(_columns(head, len(shops))):
        seats.mark(canvas, seat, x, head.y + 26, 46)
        room = (head.width - _LABEL) // len(shops) - 8
        canvas.text(names[seat], x, head.y + 72, SMALL, THEME.paper, TEXT, "centre", room, may_cut=True)
    colours = [Counter(guest.garment.colour for guest in shop.guests) for shop in shops]
    means: list[Row] = [
        ("Livre", [shop.livre for shop in shops]),
        ("Income", [rounds.income(state, seat) for seat in range(len(shops))]),
        ("Thread", [shop.thread for shop in shops]),
        ("Lace", [shop.lace for shop in shops]),
        ("Silk tiles", [len(shop.rack) + shop.unseen_tiles for shop in shops]),
        ("Employees", [len(shop.staff) for shop in shops]),
        ("Tokens left to place", [shop.tokens for shop in shops]),
        *((f"{colour.capitalize()} garments", [own[colour] for own in colours]) for colour in Colour),
    ]
    per = state.pack.numbers.livre_per_prestige
    lines = [
        (f"1 per {per} Livre" if not at else line.label, line.figures) for at, line in enumerate(result.lines)
    ]
    y = _table(
        canvas,
        head.bottom + 4,
        [*((label, own) for label, own in lines if any(own)), ("Prestige", result.totals)],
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
        canvas.text(label, row.x + 12, row.middle, SMALL, ink, BOLD if total else TEXT)
        for x, figure in zip(_columns(box, len(figures)), figures, strict=True):
            canvas.text(
                str(figure),
                x,
                row.middle,
                SMALL,
                ink if figure or total else THEME.faint,
                BOLD if figure else TEXT,
                "centre",
            )
    return box.bottom + 16
