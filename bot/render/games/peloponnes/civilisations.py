"""The civilisations that a lone player chooses from."""

from bot.render.games.peloponnes import faces, goods, page
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.state import State

_MOST, _TALLEST_ROW, _GAP = 10, 132, 8
_ROOM = 1130  # for the rows
_AMOUNTS = 590  # where they begin


def draw(say: Writer, state: State) -> PhoneCanvas:
    canvas, shown = page.start(say, Message("Civilisations")), state.pack.civilisations[:_MOST]
    pitch = min(_TALLEST_ROW + _GAP, _ROOM // len(shown))
    room = Box(page.LEFT, page.SKY + page.GAP, page.INNER, len(shown) * pitch - _GAP)
    for own, box in zip(shown, room.cells(1, len(shown), _GAP), strict=True):
        page.tablet(canvas, box)
        face = box._replace(width=box.height)
        canvas.fit(faces.in_city(own, say.language, own.protections), face.inset(4))
        page.option(canvas, name_of(own), face.right + 10, box.middle, 260)
        lines = ((Message("Start"), goods.at_once(own)), (Message("Income"), goods.each_round(own)))
        for (label, amounts), line in zip(lines, box.inset(4).cells(1, 2, gap=0), strict=True):
            canvas.text(
                label, _AMOUNTS - 20, line.middle, 39, THEME.faint, align="right", room=150, may_cut=True
            )
            goods.row(canvas, amounts, _AMOUNTS, line.middle, line.right - _AMOUNTS - 8)
    if not (hidden := len(state.pack.civilisations) - len(shown)):
        return canvas.trimmed(room.bottom + page.GAP + 6)
    more = Message("And {n} more, under Explain.", n=hidden)
    canvas.text(more, page.PAD * 2, room.bottom + 40, SIZE, THEME.paper)
    return canvas.trimmed(room.bottom + 76)
