"""The steps in which a city grows: paying for a new building, and an income of choice."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import grid
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.style import DANGER, SAFE, SIZE, THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.words import listing, sentence, spell
from engines.games.peloponnes.pack import CHOICES, Building
from engines.games.peloponnes.phases import debts, resources
from engines.games.peloponnes.state import State
from engines.games.peloponnes.text import forecasts


def placement(
    state: State, names: Sequence[str], seat: int, building: Building, choices: Sequence[Choice]
) -> PhoneCanvas:
    canvas, city, numbers = (
        page.start("Your building", page.round_of(state)),
        state.cities[seat],
        state.pack.numbers,
    )
    top = page.tile_card(canvas, page.TOP, building, state, seat)
    now, later, *give_up = choices
    for choice, price in ((now, building.cost), (later, resources.ONE_COIN)):
        if choice.blocked:
            why = [(sentence(f"It {spell(choice.reason)}"), DANGER)]
            top = page.option_card(canvas, top, choice.label, [], why, closed=True)
        else:
            notes = _later(state, seat, building) if choice is later else []
            if choice is now and resources.luxury_needed(city, price, numbers):
                notes = [page.luxury_rate(state)]
            top = page.option_card(
                canvas, top, choice.label, spending(city, resources.payment(city, price, numbers)), notes
            )
    for choice in give_up:
        kept = [(f"Lose {building.name}, and keep your {city.luxury} luxury.", THEME.ink)]
        top = page.option_card(canvas, top, choice.label, [], kept)
    top = page.stock_card(canvas, top, state, seat, names[seat])
    return page.finish(canvas, top, page.tile_key(building, state, seat))


def _later(state: State, seat: int, building: Building) -> list[page.Note]:
    city = state.cities[seat]
    prospect = debts.if_left_unfinished(state, city, building)
    deposit = "1 coin" if city.coins else f"{state.pack.numbers.luxury_per_good} luxury, as 1 coin,"
    due = (
        f"Put {deposit} on it; the coin comes back. It works at once. "
        f"Pay at the supply {forecasts.next_supply(state)}, or lose it."
    )
    owed = f"You would owe {prospect.owed} in all. " if city.unfinished else ""
    verdict = "too little" if prospect.missing else "enough"
    if not prospect.missing and resources.luxury_needed(prospect.city, prospect.owed, state.pack.numbers):
        verdict += " with luxury" if prospect.city.luxury else " with your choice"
    outlook = f"{owed}By then you should have {prospect.stock}: {verdict}."
    return [(due, THEME.ink), (outlook, DANGER if prospect.missing else SAFE)]


def chosen_income(state: State, names: Sequence[str], seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city = page.start("Your choice", page.round_of(state)), state.cities[seat]
    cells = grid(page.TOP, len(CHOICES), 300, len(CHOICES))
    for good, choice, box in zip(CHOICES, choices, cells, strict=True):
        full = resources.is_full(city, good, state.pack.numbers)
        canvas.card(box, THEME.paper, THEME.shadow)
        goods.sign(canvas, good, box.centre, box.y + 72, 116)
        frame.option(canvas, choice.label, box.centre, box.y + 176)
        gained = "full: luxury" if full else str(Sum(good, getattr(city, good), 1))
        canvas.text(gained, box.centre, box.y + 252, SIZE, THEME.ink, BOLD, "centre", box.width - 8)
    sources = listing(asset.name for asset in city.assets if asset.choice)
    notes = [(f"This income comes from {sources}.", THEME.faint), food_note(state, seat)]
    if city.unfinished:
        notes.append((f"Unfinished buildings need {debts.owed(city)}.", THEME.ink))
    near = [
        t
        for t in forecasts.threats(state, city)
        if t.goods and t.chits_to_go <= state.pack.numbers.chits_per_round
    ]
    notes += [(f"{t.disaster.capitalize()} may strike now: {t.cost}.", THEME.ink) for t in near[:2]]
    top = page.notes_card(canvas, cells[0].bottom + page.GAP, notes)
    return page.finish(canvas, page.stock_card(canvas, top, state, seat, names[seat]), page.key_for())


def food_note(state: State, seat: int) -> page.Note:
    city = state.cities[seat]
    return (
        f"The next supply round needs {city.inhabitants} food.",
        DANGER if city.food < city.inhabitants else THEME.ink,
    )
