"""What everyone may know of each player's shop."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.rococo import style
from bot.render.games.rococo.style import THEME
from engines.games.rococo import flow, scoring
from engines.games.rococo.state import State


def draw(state: State, names: Sequence[str]) -> Canvas:
    rows = grid(72, 1, 118, len(state.shops))
    canvas = Canvas.blank(rows[-1].bottom + 26, THEME.ground)
    frame.caption(canvas, THEME, 38, "Shops", "prestige if the game ended now")
    for seat, (box, score) in enumerate(zip(rows, scoring.scores(state), strict=True)):
        _shop(canvas, state, seat, box, names[seat])
        style.prestige(canvas, sum(score), box.right - 56, box.middle, 78)
    return canvas


def _shop(canvas: Canvas, state: State, seat: int, box: Box, name: str) -> None:
    shop, due, y = state.shops[seat], seat in flow.due(state), box.y + 33
    canvas.card(box, THEME.paper, THEME.shadow, ring=THEME.accent if due else "")
    x = box.x + 24 + frame.nameplate(canvas, seat, name, box.x + 12, y, THEME.ink, 400, 34)
    if due:
        frame.tag(canvas, "picking" if shop.owed else "to move", x + 138, y, THEME.accent, THEME.ink)
    marks = ["acts first"] * (state.first == seat) + ["Queen’s Favor"] * (state.favor == seat)
    canvas.text(" · ".join(marks), box.right - 112, y, 28, THEME.faint, align="right", room=350)
    y = box.y + 86
    for column, (kind, number) in enumerate(
        (("livre", shop.livre), ("thread", shop.thread), ("lace", shop.lace))
    ):
        x = box.x + 36 + column * 132
        style.good(canvas, kind, x, y, 46)
        canvas.text(str(number), x + 31, y, 38, THEME.ink, BOLD, room=72)
    counts = (
        ("rolled-cloth", len(shop.rack) + shop.unseen_tiles, "on rack"),
        ("poker-hand", len(shop.hand) + shop.unseen_cards, "in hand"),
    )
    for column, (icon, number, word) in enumerate(counts):
        x = box.x + 450 + column * 230
        canvas.token(icon, x, y, 46, THEME.faint)
        used = canvas.text(str(number), x + 31, y, 38, THEME.ink, BOLD)
        canvas.text(word, x + 40 + used, y + 2, 28, THEME.faint)
