"""Each player's hit points and money."""

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs, text
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.phases import flow
from engines.games.playmobattle.state import State

_HEIGHT, _GAP = 100, 12


def leaders(state: State) -> tuple[int, ...]:
    """The seats that lead. Nobody leads while all are level."""
    winners = flow.result(state).winners
    return winners if len(winners) < len(state.money) else ()


def draw(canvas: Canvas, state: State, top: int) -> int:
    """Draws the players' cards, and returns the `y` under them."""
    names = canvas.say.names
    across = 2 if len(names) in (2, 4) else 3
    width, leading = (INNER + _GAP) // across, leaders(state)
    for seat, name in enumerate(names):
        box = Box(
            EDGE + seat % across * width, top + seat // across * (_HEIGHT + _GAP), width - _GAP, _HEIGHT
        )
        out = seat in dict(state.out)
        canvas.card(box, mix(THEME.paper, THEME.ground, 0.4 * out), THEME.shadow)
        frame.nameplate(canvas, seat, name, box.x + 6, box.y + 28, THEME.ink, box.width - 12, SIZE)
        score = Message("out") if out else words.hit_points(state.score(seat))
        money, y = "" if out else words.dollars(state.money[seat]), box.y + 74
        room = box.width - 30 - canvas.text(money, box.right - 12, y, SIZE, THEME.faint, BOLD, "right")
        used = canvas.text(score, box.x + 14, y, 46, THEME.ink, THEME.face, room=room)
        if seat in leading:
            x, y = (box.x + used + 42, y) if used + 48 <= room else (box.right - 14, box.y + 8)
            signs.LEADS.draw(canvas, x, y, 44)
    return top + -(-len(names) // across) * (_HEIGHT + _GAP)


def sheet(say: Writer, state: State, seat: int, title: Text, *, rival: bool) -> PhoneCanvas:
    """A sheet with the seat's score and money in the title bar, and perhaps the score of its best `rival`."""
    parts = [(seat, text.means(state, seat))]
    if rival:
        best = max((s for s in range(len(state.money)) if s != seat), key=state.score)
        parts.append((best, words.hit_points(state.score(best))))
    canvas, x = frame.sheet(THEME, "", say=say), WIDTH - MARGIN
    for owner, figures in reversed(parts):
        x -= canvas.text(figures, x, 48, SIZE, THEME.paper, BOLD, "right")
        seats.mark(canvas, owner, x - 27, 48, 44)
        x -= 72
    canvas.text(title, MARGIN, 48, 56, THEME.accent, THEME.face, room=x - MARGIN + 8)
    return canvas
