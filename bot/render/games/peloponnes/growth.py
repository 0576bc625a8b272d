"""The steps in which a city grows: paying for a new building, and an income of choice."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.layout import grid
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes.kinds import CHOICES
from engines.games.peloponnes.pack import Building
from engines.games.peloponnes.phases import news, resources
from engines.games.peloponnes.state import State


def placement(
    say: Writer, state: State, seat: int, building: Building, options: Sequence[tuple[Choice, Sequence[Note]]]
) -> PhoneCanvas:
    canvas, city = page.start(say, Message("Your building"), news.round_of(state)), state.cities[seat]
    top = page.tile_card(canvas, page.TOP, building, state, seat)
    prices = {"build": building.cost, "later": resources.ONE_COIN}
    for at, (choice, notes) in enumerate(options, 1):
        price = None if choice.blocked else prices.get(choice.token)
        paid = spending(city, resources.payment(city, price, state.pack.numbers)) if price else []
        top = page.option_card(canvas, top, choice, paid, notes, options_below=len(options) - at)
    top = page.stock_card(canvas, top, state, seat)
    return page.finish(canvas, top, page.tile_key(building, state, seat), page.LOW)


def chosen_income(
    say: Writer, state: State, seat: int, choices: Sequence[Choice], notes: Sequence[Note]
) -> PhoneCanvas:
    canvas, city = page.start(say, Message("Your choice"), news.round_of(state)), state.cities[seat]
    cells = grid(page.TOP, len(CHOICES), 300, len(CHOICES))
    for good, choice, box in zip(CHOICES, choices, cells, strict=True):
        full = resources.is_full(city, good, state.pack.numbers)
        canvas.card(box, THEME.paper, THEME.shadow)
        goods.sign(canvas, good, box.centre, box.y + 72, 116)
        frame.option(canvas, choice.label, box.centre, box.y + 176, box.width)
        gained = Message("full: luxury") if full else str(Sum(good, getattr(city, good), 1))
        canvas.text(gained, box.centre, box.y + 252, SIZE, THEME.ink, BOLD, "centre", box.width - 8)
    top = page.notes_card(canvas, cells[0].bottom + page.GAP, notes)
    return page.finish(canvas, page.stock_card(canvas, top, state, seat), page.key_for(), page.LOW)
