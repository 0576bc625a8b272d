"""Details: the sum that each region would pay if the round ended now."""

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import race, style
from bot.render.games.wroth.style import RULE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.wroth.phases import control
from engines.games.wroth.state import REGIONS, State

_ROW, _LEFT, _HOLDER = 108, MARGIN + 20, 300
_COLUMNS = {Message("token"): 640, Message("alone"): 766, Message("star"): 880, Message("pays"): 990}


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Scoring"), Message("If the round ended now"), say=say)
    canvas.card(
        box := Box(MARGIN, TOP, WIDTH - 2 * MARGIN, 64 + _ROW * len(REGIONS)), THEME.paper, THEME.shadow
    )
    canvas.text(Message("region, spoils"), _LEFT, TOP + 34, SIZE, THEME.faint)
    for heading, x in _COLUMNS.items():
        canvas.text(heading, x, TOP + 34, SIZE, THEME.faint, align="centre", room=108)
    *sums, total = _COLUMNS.values()
    for region in REGIONS:
        top, token = TOP + 64 + _ROW * (region - 1), state.tokens[region - 1]
        y, holder = top + _ROW // 2, control.controller(state, region)
        canvas.fill(Box(_LEFT, top, box.width - 40, 2), RULE)
        name = state.pack.names[region]
        canvas.text(
            name, _LEFT, y - 24 * bool(token.action), 46, THEME.ink, THEME.face, room=240, may_cut=True
        )
        if token.action:
            style.die(canvas, token.action, _LEFT + 20, y + 26, 40)
            canvas.text(token.action.called, _LEFT + 48, y + 26, SIZE, THEME.faint, room=200)
        pay = (token.points, 0, 0) if holder is None else control.pay(state, holder, region)
        for number, kind, x in zip(pay, (style.TOKEN, style.ALONE, style.STAR), sums, strict=True):
            if number:
                style.coin(canvas, f"{'+' if kind is not style.TOKEN else ''}{number}", kind, x, y)
        if holder is None:
            tied = any(army.troops[region] for army in state.armies)
            canvas.text(Message("a tie") if tied else Message("empty"), _HOLDER + 8, y, SIZE, THEME.faint)
        else:
            look, owner = style.look_of(state, holder), style.name_of(state, canvas.say, holder)
            frame.nameplate(canvas, look, owner, _HOLDER, y, THEME.ink, 300)
        canvas.text("0" if holder is None else f"= {sum(pay)}", total + 40, y, 46, THEME.ink, BOLD, "right")
    return canvas.trimmed(race.draw(canvas, state, box.bottom + 22) + 20)
