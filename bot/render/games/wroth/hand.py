"""The private picture: the faction's mat, with its stocks, dice and cards."""

from collections import Counter

from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import cards, counters, homelands, mats, style
from bot.render.games.wroth.style import GOLD, INKED, IVORY, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Wordings, name_of
from engines.core.writer import Writer
from engines.games.wroth.phases import control, outcomes
from engines.games.wroth.state import State

_BANNER, _STOCKS, _DICE = 136, 76, 98


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    army, people, due = state.armies[seat], style.people_of(state, seat), control.prospect(state, seat)
    land = homelands.HOMELANDS[people]
    canvas = PhoneCanvas.blank(TALLEST, mix(land.sky, land.night, 0.7), say=say)
    mats.banner(canvas, people, seat, Box(0, 0, WIDTH, _BANNER))
    canvas.text(name_of(army.faction), MARGIN, 42, 64, THEME.accent, THEME.face, room=740, edge=INKED)
    status = Wordings(Message("Scoring pays you {n} now", n=due), Message("+{n} due", n=due))
    canvas.text(status, MARGIN, 100, SMALL, IVORY, room=740, edge=INKED)
    canvas.fill(Box(0, _BANNER, WIDTH, _STOCKS), land.night)
    stocks = grid(_BANNER + 4, 3, _STOCKS, 3, 0)
    for (sign, amount), box in zip(mats.stocks(state, seat), stocks, strict=True):
        canvas.fit(sign, Box.around(box.x + 36, box.middle, 64, 62))
        canvas.text(amount, box.x + 80, box.middle, SMALL, IVORY, BOLD, room=box.width - 90)
    dice = Counter(army.all_dice)
    throws = grid(stocks[0].bottom, 3, _DICE, len(dice), 0)
    for ((face, all_seeing), number), box in zip(dice.items(), throws, strict=True):
        name = Message("{die} ×{n}", die=face.label, n=number) if number > 1 else face.label
        canvas.place(counters.die(face, all_seeing), box.x + 36, box.middle, 0.72)
        canvas.text(name, box.x + 80, box.y + 27, SMALL, GOLD, BOLD, room=box.width - 88)
        canvas.text(
            outcomes.of_face(state, seat, face), box.x + 80, box.y + 70, SMALL, IVORY, room=box.width - 88
        )
    top = (throws or stocks)[-1].bottom + 2
    return canvas.trimmed(
        cards.spread(canvas, cards.on_mat(state, say, seat), Box(0, top, WIDTH, TALLEST - top - 8)) + 8
    )
