"""The civilisations that a lone player chooses from."""

from bot.render import frame
from bot.render.games.peloponnes import goods, page, pieces
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.state import State

_START, _INCOME = 290, 790  # where the columns begin


def draw(say: Writer, state: State) -> PhoneCanvas:
    canvas, civilisations = page.start(say, Message("Civilisations")), state.pack.civilisations
    key, top = page.key_for(civilisations), page.TOP + 50
    for x, heading in ((_START, Message("Starts with")), (_INCOME, Message("Income"))):
        canvas.text(heading, x, top - 28, SIZE, THEME.paper)
    height = 96 if len(civilisations) <= 8 else 68
    for number, own in enumerate(civilisations):
        powers = 48 if own.protections or own.any_land else 0
        if top + height + powers + 60 + frame.key_height(key, say) > TALLEST:
            more = Message("And {n} more, under Explain.", n=len(civilisations) - number)
            canvas.text(more, page.PAD * 2, top + 22, SIZE, THEME.paper)
            top += 50
            break
        box, y = page.card(canvas, top, height + powers), top + height // 2
        page.option(canvas, name_of(own), box.x + 12, y, _START - box.x - 20)
        goods.row(canvas, goods.at_once(own, own.start), _START, y, _INCOME - _START - 40)
        goods.row(canvas, goods.each_round(own, own.income), _INCOME, y, box.right - _INCOME - 8)
        pieces.powers(canvas, state, own, _START, y + 50, box.right - _START)
        top = box.bottom + 12
    return page.finish(canvas, top, key)
