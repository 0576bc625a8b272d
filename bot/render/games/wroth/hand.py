"""The private picture: dice, stocks, the elites on the mat, abilities and the feat."""

from bot.render import frame, masks
from bot.render.canvas import WHITE, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.wroth import style, text
from bot.render.games.wroth.style import CORRA, EYE, THEME
from engines.games.wroth import control, deploying
from engines.games.wroth.pack import Elite
from engines.games.wroth.state import State


def draw(state: State, seat: int) -> Canvas:
    army, dice, powers = state.armies[seat], text.dice(state, seat), text.powers(state, seat)
    stocks = grid(frame.TOP, 3, 84, 3)
    throws = grid(stocks[0].bottom + 74, 1, 92, len(dice), gap=12)
    elites = grid((throws or stocks)[-1].bottom + 74, 1, 176, len(army.faction.elites))
    scrolls = grid(elites[-1].bottom + 74, 1, 136, len(powers))
    status = f"Scoring pays you {control.prospect(state, seat)} now"
    canvas = frame.page(THEME, scrolls[-1].bottom + 30, army.faction.name, status)

    goods = (
        ("crystal-growth", CORRA, f"{army.corra} Corra"),
        ("meeple", THEME.ink, f"{army.reserve} in reserve"),
        ("crowned-skull", THEME.faint, f"{army.discard} in discard"),
    )
    for (icon, colour, words), box in zip(goods, stocks, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        canvas.token(icon, box.x + 42, box.middle, 56, colour)
        canvas.text(words, box.x + 80, box.middle, 36, THEME.ink, BOLD, room=box.width - 92)
    if throws:
        frame.caption(canvas, THEME, throws[0].y - 34, "Your dice", "one action die a turn")
    for (face, all_seeing, title, meaning), box in zip(dice, throws, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        style.die(canvas, face, box.x + 48, box.middle - 2, 68, all_seeing=all_seeing)
        canvas.passage(title, Box(box.x + 96, box.y, 200, box.height), 32, EYE if all_seeing else THEME.ink)
        canvas.passage(meaning, Box(box.x + 300, box.y + 2, box.width - 312, box.height - 4), 29, THEME.ink)
    frame.caption(canvas, THEME, elites[0].y - 34, "Elites", "buy them on your turn")
    for kind, box in zip(army.faction.elites, elites, strict=True):
        _elite(canvas, state, seat, kind, box)
    frame.caption(canvas, THEME, scrolls[0].y - 34, "Powers")
    for (name, remark, meaning), box in zip(powers, scrolls, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        canvas.text(name, box.x + 20, box.y + 30, 42, THEME.ink, THEME.face, room=600)
        frame.tag(canvas, remark, box.right - 14, box.y + 32, EYE, WHITE)
        canvas.passage(meaning, Box(box.x + 20, box.y + 54, box.width - 40, 78), 29, THEME.ink)
    return canvas


def _elite(canvas: Canvas, state: State, seat: int, kind: Elite, box: Box) -> None:
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.token(masks.icon_or(kind.icon, "shield"), box.x + 78, box.y + 70, 116, THEME.ink, THEME.paper)
    left = f"{state.armies[seat].on_mat(kind)} of {kind.copies} left"
    canvas.text(left, box.x + 78, box.y + 150, 28, THEME.faint, align="centre", room=146)
    canvas.text(kind.name, box.x + 160, box.y + 32, 44, THEME.ink, THEME.face, room=400)
    right = box.right - 14
    right -= 10 + frame.tag(
        canvas, f"{deploying.price(state, seat, kind)} Corra", right, box.y + 34, CORRA, WHITE
    )
    frame.tag(canvas, f"vitality {kind.vitality}", right, box.y + 34, "#b3322a", WHITE)
    canvas.passage(kind.text, Box(box.x + 160, box.y + 60, box.width - 176, 112), 29, THEME.ink)
