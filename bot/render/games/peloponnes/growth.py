"""The steps in which a city grows: paying for a new building, and an income of choice."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, lots, mats, page
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import SAND, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes.kinds import CHOICES
from engines.games.peloponnes.pack import Building
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import State


def placement(
    say: Writer, state: State, seat: int, building: Building, options: Sequence[tuple[Choice, Sequence[Note]]]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("Your building"), state, seat), state.cities[seat]
    top = lots.subject(canvas, state, building, city)
    prices = {"build": building.cost, "later": resources.ONE_COIN}
    for at, (choice, notes) in enumerate(options, 1):
        price = None if choice.blocked else prices.get(choice.token)
        paid = spending(city, resources.payment(city, price, state.pack.numbers)) if price else []
        end = page.END - mats.bare_height(state) - (len(options) - at) * 2 * page.OPTION
        top = page.answer(canvas, Box(page.LEFT, top, page.INNER, end - top), choice, paid, notes)
    return mats.close_step(canvas, state, seat, top)


def chosen_income(
    say: Writer, state: State, seat: int, choices: Sequence[Choice], notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.step(say, Message("Your choice"), state, seat), state.cities[seat]
    cells = Box(page.LEFT, page.TOP, page.INNER, 254).cells(len(CHOICES), gap=page.GAP)
    for good, choice, box in zip(CHOICES, choices, cells, strict=True):
        page.tablet(canvas, box)
        canvas.oval(box.centre, box.y + 104, 190, 50, SAND)
        goods.sign(canvas, good, box.centre, box.y + 66, 112)
        frame.option(canvas, choice.label, box.centre, box.y + 164, box.width)
        full = resources.is_full(city, good, state.pack.numbers)
        gained = Message("full: luxury") if full else str(Sum(good, getattr(city, good), 1))
        canvas.text(gained, box.centre, box.y + 224, SIZE, THEME.ink, BOLD, "centre", box.width - 8)
    top = page.notes(canvas, cells[0].bottom + page.GAP + 4, notes, page.END - mats.bare_height(state))
    return mats.close_step(canvas, state, seat, top)
