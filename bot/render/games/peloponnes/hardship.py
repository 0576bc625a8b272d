"""The steps in which a city may lose something: hunger, unfinished buildings, and an earthquake or tempest."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import MARGIN, Box, Canvas, grid
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces, style
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.growth import food_note
from bot.render.games.peloponnes.style import DANGER, RULE, SIZE, THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.words import count, sentence, spell
from engines.games.peloponnes.pack import Good, Tile
from engines.games.peloponnes.phases import debts, disasters, resources
from engines.games.peloponnes.state import City, State

_MOST_MEALS, _MOST_DEBTS, _MOST_TILES, _MOST_FIGURES = 5, 3, 8, 30


def hunger(
    state: State, names: Sequence[str], seat: int, most: int, choices: Sequence[Choice]
) -> PhoneCanvas:
    canvas, city, numbers = page.start("Supply", page.round_of(state)), state.cities[seat], state.pack.numbers
    box = page.card(canvas, page.TOP, 204)
    _people(canvas, city, box)
    fed = f"{count(city.inhabitants, 'inhabitant')} − {city.inhabitants - city.hungry} food = {city.hungry} unfed"
    canvas.text(fed, box.centre, box.y + 116, 44, THEME.ink, BOLD, "centre")
    rate = f"Each unfed one eats {numbers.luxury_per_good} luxury, or is lost."
    canvas.text(rate, box.centre, box.y + 170, SIZE, THEME.faint, align="centre")
    meals = list(zip(range(most, -1, -1), choices, strict=True))
    meals = meals if len(meals) <= _MOST_MEALS else [*meals[: _MOST_MEALS - 1], meals[-1]]
    box = page.card(canvas, box.bottom + page.GAP, 70 + 68 * len(meals))
    columns = (box.x + 380, box.x + 650, box.right - 120)
    for x, heading in zip(columns, ("Luxury", "Inhabitants", "Population"), strict=True):
        canvas.text(heading, x, box.y + 34, SIZE, THEME.faint, align="centre")
    for row, (number, choice) in enumerate(meals):
        y, lost = box.y + 96 + 68 * row, city.hungry - number
        page.option(canvas, choice.label, box.x + 16, y)
        sums = (
            Sum(Good.LUXURY, city.luxury, -number * numbers.luxury_per_good),
            Sum(Good.INHABITANTS, city.inhabitants, -lost),
        )
        population = (city.inhabitants - lost) * numbers.points_per_inhabitant
        for x, figure in zip(columns, (*sums, population), strict=True):
            canvas.text(str(figure), x, y, SIZE, THEME.ink, BOLD, "centre")
    top = box.bottom + page.GAP
    if city.unfinished:
        top = page.notes_card(canvas, top, [(f"Next you owe {debts.owed(city)} for buildings.", THEME.ink)])
    return page.finish(canvas, page.stock_card(canvas, top, state, seat, names[seat]), page.key_for())


def _people(canvas: Canvas, city: City, box: Box) -> None:
    """Draws one figure for each inhabitant. The unfed are pale."""
    icon, colour = style.GOODS[Good.INHABITANTS]
    shown = min(city.inhabitants, _MOST_FIGURES)
    pitch = min(76, (box.width - 2 * page.PAD) // shown)
    for place in range(shown):
        x = box.centre + pitch * place - pitch * (shown - 1) // 2
        canvas.icon(icon, x, box.y + 50, pitch - 2, RULE if shown - place <= city.hungry else colour)


def finishing(state: State, names: Sequence[str], seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city, numbers = (
        page.start("Unfinished", page.round_of(state)),
        state.cities[seat],
        state.pack.numbers,
    )
    rows = sorted(
        zip(city.unfinished, choices[::2], choices[1::2], strict=True), key=lambda row: bool(row[1].blocked)
    )
    top = page.TOP
    for building, finish, remove in rows[:_MOST_DEBTS]:
        box, x = page.card(canvas, top, 216), MARGIN + 232
        pieces.art(canvas, building, Box(box.x + 8, top + 8, 208, 200))
        if finish.blocked:
            used = canvas.text("You cannot pay", x, top + 42, SIZE, THEME.faint, BOLD)
            goods.row(canvas, list(building.cost.present()), x + used + 20, top + 42, 400, held=city)
        else:
            used = page.option(canvas, finish.label, x, top + 42)
            paid = resources.payment(city, building.cost, numbers)
            goods.row(canvas, paid, x + used + 20, top + 42, box.right - x - used - 30)
            _sums(canvas, spending(city, paid), x, top + 106, box.right - 8)
        used = page.option(canvas, remove.label, x, top + 172)
        canvas.text(spell(remove.outcome), x + used + 20, top + 172, SIZE, THEME.ink, BOLD)
        top = box.bottom + page.GAP
    more = f"And {len(rows) - _MOST_DEBTS} more. " if len(rows) > _MOST_DEBTS else ""
    notes = [(f"{more}A building’s coin comes back either way.", THEME.ink)]
    if len(rows) > 1:
        notes.append((f"All together need {debts.owed(city)}.", THEME.ink))
    top = page.stock_card(canvas, page.notes_card(canvas, top, notes), state, seat, names[seat])
    key = [
        *page.key_for(),
        page.PRESTIGE,
        *([page.SHORT] if any(row[1].blocked != "" for row in rows) else []),
    ]
    return page.finish(canvas, top, key)


def _sums(canvas: Canvas, sums: Sequence[Sum], x: int, y: int, end: int) -> None:
    for each in sums:
        if x + goods.sum_width(each) <= end:
            goods.draw_sum(canvas, each, x, y)
        x += goods.sum_width(each) + 20


def rescue(
    state: State, names: Sequence[str], seat: int, abandoned: Sequence[Tile], pay: Choice
) -> PhoneCanvas:
    city, disaster = state.cities[seat], disasters.striking(state)
    canvas, (tiles, price) = (
        page.start(disaster.capitalize(), page.round_of(state)),
        disasters.at_stake(state, seat),
    )
    box = page.card(canvas, page.TOP, 96)
    pieces.chit(canvas, disaster, box.x + 56, box.middle, 80)
    used = canvas.text(
        f"To keep a {disasters.kind_at_stake(disaster)}, pay", box.x + 112, box.middle, 44, THEME.ink, BOLD
    )
    goods.row(canvas, list(price.present()), box.x + 130 + used, box.middle, box.width - used - 140, 54)
    shown = tiles if len(tiles) <= _MOST_TILES else sorted(tiles, key=abandoned.__contains__)[:_MOST_TILES]
    cells = grid(box.bottom + page.GAP, 2, 122, len(shown), gap=14)
    for tile, cell in zip(shown, cells, strict=True):
        _threatened(canvas, city, tile, cell, lost=tile in abandoned)
    kept = len(tiles) - len(abandoned)
    notes = (
        [(f"{len(tiles) - len(shown)} more are not shown.", THEME.faint)] if len(tiles) > len(shown) else []
    )
    if pay.blocked:
        sums, notes = [], [*notes, (sentence(f"Keeping {kept} {spell(pay.reason)}"), DANGER)]
    else:
        sums = spending(city, resources.payment(city, price, state.pack.numbers, kept))
        lost = f"You lose {sum(tile.prestige for tile in abandoned)} prestige."
        if abandoned:
            notes.append((lost, THEME.ink))
        if price.food and kept:
            notes.append(food_note(state, seat))
    top = page.option_card(
        canvas, cells[-1].bottom + page.GAP, pay.label, sums, notes, closed=bool(pay.blocked)
    )
    return page.finish(canvas, page.stock_card(canvas, top, state, seat, names[seat]), page.key_for(shown))


def _threatened(canvas: Canvas, city: City, tile: Tile, box: Box, *, lost: bool) -> None:
    canvas.card(box, style.SAND if lost else THEME.paper, THEME.shadow)
    pieces.art(canvas, tile, box._replace(width=150), lost=lost)
    x, room = box.x + 156, box.width - 160
    if lost:
        canvas.text(f"{tile.name}: lost", x + 6, box.middle, SIZE, THEME.faint, BOLD, room=room)
        return
    frame.option(canvas, f"Lose {tile.name}", x + room // 2, box.y + 36, room)
    x += 8
    if income := goods.each_round(tile, tile.income):
        x += goods.row(canvas, income, x, box.y + 94, room - 16)
    if tile.protections or tile.any_land:
        pieces.powers(canvas, tile, x, box.y + 94, box.right - x - 4)
    elif tile in city.unfinished and not income:
        canvas.text("unfinished", x, box.y + 94, SIZE, THEME.faint)
    elif income and box.right - x > 150:
        canvas.text("income", x, box.y + 94, SIZE, THEME.faint)
