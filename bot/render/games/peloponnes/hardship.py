"""The steps in which a city may lose something: hunger, unfinished buildings, and an earthquake or tempest."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, notes, page, pieces, step_notes, style
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import RULE, SIZE, THEME
from bot.render.layout import MARGIN, Box, grid
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message, Plural
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import disasters, news, resources
from engines.games.peloponnes.state import City, State

_MOST_MEALS, _MOST_DEBTS, _MOST_TILES, _MOST_FIGURES = 5, 3, 8, 30


def hunger(say: Writer, state: State, seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city, numbers = (
        page.start(say, Message("Supply"), news.round_of(state)),
        state.cities[seat],
        state.pack.numbers,
    )
    box = page.card(canvas, page.TOP, 204)
    _people(canvas, city, box)
    unfed, rate = step_notes.meal(state, city)
    canvas.text(unfed, box.centre, box.y + 116, 44, THEME.ink, BOLD, "centre", box.width - 16)
    canvas.text(rate, box.centre, box.y + 170, SIZE, THEME.faint, align="centre", room=box.width - 16)
    meals = choices if len(choices) <= _MOST_MEALS else [*choices[: _MOST_MEALS - 1], choices[-1]]
    box = page.card(canvas, box.bottom + page.GAP, 70 + 68 * len(meals))
    columns = (box.x + 380, box.x + 650, box.right - 120)
    headings = (words.GOOD_TITLES[Good.LUXURY], words.GOOD_TITLES[Good.INHABITANTS], words.POPULATION)
    for x, heading in zip(columns, headings, strict=True):
        canvas.text(heading, x, box.y + 34, SIZE, THEME.faint, align="centre", room=230)
    for row, choice in enumerate(meals):
        number = choice.preview
        assert isinstance(number, int)
        y, lost = box.y + 96 + 68 * row, city.hungry - number
        page.option(canvas, choice.label, box.x + 16, y, 250)
        sums = (
            Sum(Good.LUXURY, city.luxury, -number * numbers.luxury_per_good),
            Sum(Good.INHABITANTS, city.inhabitants, -lost),
        )
        population = (city.inhabitants - lost) * numbers.points_per_inhabitant
        for x, figure in zip(columns, (*sums, population), strict=True):
            canvas.text(str(figure), x, y, SIZE, THEME.ink, BOLD, "centre")
    top = box.bottom + page.GAP
    if city.unfinished:
        top = page.notes_card(canvas, top, notes.debt(city))
    return page.finish(canvas, page.stock_card(canvas, top, state, seat), page.key_for())


def _people(canvas: Canvas, city: City, box: Box) -> None:
    """Draws one figure for each inhabitant. The unfed are pale."""
    icon, colour = style.GOODS[Good.INHABITANTS]
    shown = min(city.inhabitants, _MOST_FIGURES)
    pitch = min(76, (box.width - 2 * page.PAD) // shown)
    for place in range(shown):
        x = box.centre + pitch * place - pitch * (shown - 1) // 2
        canvas.icon(icon, x, box.y + 50, pitch - 2, RULE if shown - place <= city.hungry else colour)


def finishing(say: Writer, state: State, seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city, numbers = (
        page.start(say, Message("Unfinished"), news.round_of(state)),
        state.cities[seat],
        state.pack.numbers,
    )
    rows = sorted(
        zip(city.unfinished, choices[::2], choices[1::2], strict=True), key=lambda row: row[1].blocked
    )
    top = page.TOP
    for building, finish, remove in rows[:_MOST_DEBTS]:
        box, x = page.card(canvas, top, 216), MARGIN + 232
        pieces.art(canvas, building, Box(box.x + 8, top + 8, 208, 200))
        if finish.blocked:
            used = canvas.text(Message("You cannot pay"), x, top + 42, SIZE, THEME.faint, BOLD, room=400)
            goods.row(canvas, list(building.cost.present()), x + used + 20, top + 42, 400, held=city)
        else:
            used = page.option(canvas, finish.label, x, top + 42)
            paid = resources.payment(city, building.cost, numbers)
            goods.row(canvas, paid, x + used + 20, top + 42, box.right - x - used - 30)
            _sums(canvas, spending(city, paid), x, top + 106, box.right - 8)
        used = page.option(canvas, remove.label, x, top + 172)
        canvas.text(
            remove.outcome, x + used + 20, top + 172, SIZE, THEME.ink, BOLD, room=box.right - x - used - 28
        )
        top = box.bottom + page.GAP
    remarks = [*_not_shown(len(rows) - _MOST_DEBTS), *step_notes.finishing(city)]
    top = page.stock_card(canvas, page.notes_card(canvas, top, remarks), state, seat)
    key = [
        *page.key_for(),
        page.PRESTIGE,
        *([page.SHORT] if any(row[1].blocked for row in rows) else []),
    ]
    return page.finish(canvas, top, key, page.LOW)


def _not_shown(tiles: int) -> list[Note]:
    return (
        [(Plural("{n} more is not shown.", "{n} more are not shown.", tiles), THEME.faint)]
        if tiles > 0
        else []
    )


def _sums(canvas: Canvas, sums: Sequence[Sum], x: int, y: int, end: int) -> None:
    for each in sums:
        if x + goods.sum_width(each) <= end:
            goods.draw_sum(canvas, each, x, y)
        x += goods.sum_width(each) + 20


def rescue(
    say: Writer,
    state: State,
    seat: int,
    abandoned: Sequence[Tile],
    choices: Sequence[Choice],
    remarks: Sequence[Note],
) -> PhoneCanvas:
    city, disaster = state.cities[seat], disasters.striking(state)
    canvas = page.start(say, words.DISASTER_TITLES[disaster], news.round_of(state))
    tiles, price = disasters.at_stake(state, seat)
    box = page.card(canvas, page.TOP, 96)
    pieces.chit(canvas, disaster, box.x + 56, box.middle, 80)
    heading = (
        Message("To keep a building:") if disaster is Disaster.EARTHQUAKE else Message("To keep a land:")
    )
    used = canvas.text(heading, box.x + 112, box.middle, 44, THEME.ink, BOLD, room=560)
    goods.row(canvas, list(price.present()), box.x + 130 + used, box.middle, box.width - used - 140, 54)
    shown = tiles if len(tiles) <= _MOST_TILES else sorted(tiles, key=abandoned.__contains__)[:_MOST_TILES]
    cells = grid(box.bottom + page.GAP, 2, 122, len(shown), gap=14)
    pay, losing = choices[0], {choice.preview: choice for choice in choices[1:]}
    for tile, cell in zip(shown, cells, strict=True):
        _threatened(canvas, state, city, tile, cell, losing.get(tile))
    paid = [] if pay.blocked else resources.payment(city, price, state.pack.numbers, len(losing))
    remarks = [*_not_shown(len(tiles) - len(shown)), *remarks]
    top = page.option_card(canvas, cells[-1].bottom + page.GAP, pay, spending(city, paid), remarks)
    return page.finish(canvas, page.stock_card(canvas, top, state, seat), page.key_for(shown), page.LOW)


def _threatened(
    canvas: Canvas, state: State, city: City, tile: Tile, box: Box, losing: Choice | None
) -> None:
    """Draws a tile with the choice to lose it, or without one as lost."""
    canvas.card(box, THEME.paper if losing else style.SAND, THEME.shadow)
    pieces.art(canvas, tile, box._replace(width=150), lost=not losing)
    x, room = box.x + 156, box.width - 160
    if not losing:
        canvas.text(Message("{tile}: lost", tile=tile), x + 6, box.middle, SIZE, THEME.faint, BOLD, room=room)
        return
    frame.option(canvas, losing.label, x + room // 2, box.y + 36, room)
    x += 8
    if income := goods.each_round(tile, tile.income):
        x += goods.row(canvas, income, x, box.y + 94, room - 16)
    if tile.protections or tile.any_land:
        pieces.powers(canvas, state, tile, x, box.y + 94, box.right - x - 4)
    elif tile in city.unfinished and not income:
        canvas.text(Message("unfinished"), x, box.y + 94, SIZE, THEME.faint, room=box.right - x)
    elif income and box.right - x > 150:
        canvas.text(Message("income"), x, box.y + 94, SIZE, THEME.faint, room=box.right - x)
