"""The private picture: the faction's sheet, its cards, and the standing orders."""

from bot.render import frame
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.empires import text
from bot.render.games.empires.style import POPULARITY, THEME
from engines.games.empires.effects import REACTIONS
from engines.games.empires.pack import Card
from engines.games.empires.state import Empire, State

_LINE, _INNER = 76, WIDTH - 2 * MARGIN


def draw(state: State, seat: int) -> Canvas:
    empire, facts = state.empires[seat], text.facts(state, seat)
    own = [card for card in empire.cards if card not in empire.plans]
    sheet = Box(MARGIN, frame.TOP, _INNER, _LINE * len(facts) + 12)
    plans = grid(sheet.bottom + 74, 2, 250, len(empire.plans))
    top = (plans[-1].bottom if plans else sheet.bottom + 50) + 74
    cards = grid(top, 2, 250, len(own))
    bottom = cards[-1].bottom if cards else top - 60
    canvas = frame.page(THEME, bottom + 30, empire.side.name, text.purse(state, seat))
    canvas.card(sheet, THEME.paper, THEME.shadow)
    for row, (label, words) in enumerate(facts):
        line = Box(sheet.x + 216, sheet.y + 6 + row * _LINE, sheet.width - 228, _LINE)
        if row:
            canvas.fill(Box(sheet.x, line.y, sheet.width, 2), "#cfe0ee")
        canvas.text(label, sheet.x + 18, line.middle, 34, POPULARITY, THEME.face, room=186)
        canvas.passage(words, line, 29, THEME.ink)
    frame.caption(
        canvas, THEME, sheet.bottom + 40, "Secret plans", f"{len(empire.plans)} of {state.pack.numbers.hand}"
    )
    if cards:
        frame.caption(canvas, THEME, top - 34, "Faction cards", "you can play only one of them")
    for card, box in zip((*empire.plans, *own), (*plans, *cards), strict=True):
        _card(canvas, empire, card, box)
    return canvas


def _card(canvas: Canvas, empire: Empire, card: Card, box: Box) -> None:
    reaction = card.when in REACTIONS
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.rounded(box._replace(height=96), "#1f5f9c" if reaction else "#b6441c", bottom=False)
    canvas.text(card.name, box.centre, box.y + 30, 38, WHITE, THEME.face, "centre", room=box.width - 20)
    canvas.text(card.when.words, box.centre, box.y + 72, 28, WHITE, align="centre", room=box.width - 20)
    canvas.passage(
        card.effect,
        Box(box.x + 14, box.y + 100, box.width - 28, 108 if reaction else 144),
        29,
        THEME.ink,
        "centre",
    )
    if reaction:
        canvas.text(
            text.arming(empire, card),
            box.centre,
            box.bottom - 24,
            28,
            "#1f5f9c",
            BOLD,
            "centre",
            room=box.width - 20,
        )
