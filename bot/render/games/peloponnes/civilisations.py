"""The civilisations that a lone player chooses from."""

from bot.render.games.peloponnes import faces, goods, page
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.state import State

_FACE, _MOST = 102, 12


def draw(say: Writer, state: State) -> PhoneCanvas:
    canvas, shown = page.start(say, Message("Civilisations")), state.pack.civilisations[:_MOST]
    rows = (len(shown) + 1) // 2
    size = 144 if rows <= 4 else _FACE
    room = Box(page.LEFT, page.SKY + page.GAP, page.INNER, rows * (size + 70 + page.GAP) - page.GAP)
    for own, box in zip(shown, room.cells(2, rows, page.GAP), strict=False):
        page.tablet(canvas, box)
        face = faces.in_city(own, say.language, own.protections)
        canvas.place(face, box.x + 10 + size / 2, box.y + 10 + size / 2, size / faces.WIDTH)
        x = box.x + size + 24
        page.option(canvas, name_of(own), x, box.y + size // 3, box.right - x - 6)
        for label, amounts, left, y in (
            (Message("Income"), goods.each_round(own), x, box.y + size - 12 - (size - _FACE) // 3),
            (Message("Start"), goods.at_once(own), box.x + 12, box.bottom - 29),
        ):
            width = min(goods.row_width(amounts) + 8 * len(amounts), box.right - left - 100)
            canvas.text(label, left, y, 39, THEME.faint, room=box.right - left - width - 8, may_cut=True)
            goods.row(canvas, amounts, box.right - 4 - width, y, width)
    if not (hidden := len(state.pack.civilisations) - len(shown)):
        return canvas.trimmed(room.bottom + page.GAP + 6)
    more = Message("And {n} more, under Explain.", n=hidden)
    canvas.text(more, page.PAD * 2, room.bottom + 40, SIZE, THEME.paper)
    return canvas.trimmed(room.bottom + 76)
