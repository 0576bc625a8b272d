"""The steps in which a city may lose something: hunger, unfinished buildings, and an earthquake or tempest."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import city_row, faces, goods, mats, notes, page, step_notes
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.goods import Sum, spending
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import SIZE, THEME
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message, Plural
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Tile
from engines.games.peloponnes.phases import disasters, resources
from engines.games.peloponnes.state import City, State

_MOST_MEALS, _MOST_DEBTS, _MOST_TILES, _MOST_FIGURES = 5, 3, 8, 30
_TILE, _IN_A_ROW = 168, 3
_DEBT = 200  # the height of an unfinished building’s row


def hunger(say: Writer, state: State, seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city, numbers = (
        page.step(say, Message("Supply"), state, seat),
        state.cities[seat],
        state.pack.numbers,
    )
    box = page.tablet(canvas, Box(page.LEFT, page.TOP, page.INNER, 216))
    _people(canvas, city, box)
    unfed, rate = step_notes.meal(state, city)
    canvas.text(unfed, box.centre, box.y + 138, SIZE, THEME.ink, BOLD, "centre", box.width - 16)
    canvas.text(rate, box.centre, box.y + 186, SIZE, THEME.faint, align="centre", room=box.width - 16)
    meals = choices if len(choices) <= _MOST_MEALS else [*choices[: _MOST_MEALS - 1], choices[-1]]
    box = page.tablet(canvas, box._replace(y=box.bottom + page.GAP, height=62 + 66 * len(meals)))
    columns = (box.x + 390, box.x + 660, box.right - 120)
    headings = (words.GOOD_TITLES[Good.LUXURY], words.GOOD_TITLES[Good.INHABITANTS], words.POPULATION)
    for x, heading in zip(columns, headings, strict=True):
        canvas.text(heading, x, box.y + 30, SIZE, THEME.faint, align="centre", room=230)
    for row, choice in enumerate(meals):
        number = choice.preview
        assert isinstance(number, int)
        y, lost = box.y + 88 + 66 * row, city.hungry - number
        page.option(canvas, choice.label, box.x + 12, y, 250)
        sums = (
            Sum(Good.LUXURY, city.luxury, -number * numbers.luxury_per_good),
            Sum(Good.INHABITANTS, city.inhabitants, -lost),
        )
        population = (city.inhabitants - lost) * numbers.points_per_inhabitant
        for x, figure in zip(columns, (*sums, population), strict=True):
            canvas.text(str(figure), x, y, SIZE, THEME.ink, BOLD, "centre")
    top = page.notes(canvas, box.bottom + page.GAP, notes.debt(city), page.END - mats.bare_height(state))
    return mats.close_step(canvas, state, seat, top)


def _people(canvas: Canvas, city: City, box: Box) -> None:
    """Draws each inhabitant with their food. The unfed are pale."""
    shown = min(city.inhabitants, _MOST_FIGURES)
    pitch = min(86, (box.width - 80) // shown)
    for place in range(shown):
        x, is_fed = box.centre + pitch * place - pitch * (shown - 1) // 2, shown - place > city.hungry
        tokens.put(canvas, tokens.citizen(), x, box.y + 56, 88, 1 if is_fed else 0.35)
        if is_fed:
            goods.sign(canvas, Good.FOOD, x + 12, box.y + 86)


def finishing(say: Writer, state: State, seat: int, choices: Sequence[Choice]) -> PhoneCanvas:
    canvas, city, top = page.step(say, Message("Unfinished"), state, seat), state.cities[seat], page.TOP
    rows = sorted(
        zip(city.unfinished, choices[::2], choices[1::2], strict=True), key=lambda row: row[1].blocked
    )
    for building, finish, remove in rows[:_MOST_DEBTS]:
        canvas.fit(faces.of(state, city, building, say.language), Box(page.LEFT + 4, top + 14, _TILE, _TILE))
        box = page.tablet(canvas, Box(page.LEFT + _TILE + 22, top - 2, page.INNER - _TILE - 22, _DEBT))
        x, y = box.x + 12, top + 36
        if finish.blocked:
            used = canvas.text(Message("You cannot pay"), x, y, SIZE, THEME.faint, BOLD, room=400)
            short = goods.lacking(city, building.cost)
            goods.row(canvas, list(building.cost.present()), x + used + 20, y, 380, short)
        else:
            used = page.option(canvas, finish.label, x, y)
            paid = resources.payment(city, building.cost, state.pack.numbers)
            goods.row(canvas, paid, x + used + 20, y, box.right - x - used - 30)
            _sums(canvas, spending(city, paid), x, y + 60, box.right - 4)
        used = page.option(canvas, remove.label, x, y + 124)
        canvas.text(
            remove.outcome, x + used + 20, y + 124, SIZE, THEME.ink, BOLD, room=box.right - x - used - 28
        )
        top = box.bottom + page.GAP + 6
    remarks = [*_not_shown(len(rows) - _MOST_DEBTS), *step_notes.finishing(city)]
    top = page.notes(canvas, top, remarks, page.END - mats.bare_height(state))
    return mats.close_step(canvas, state, seat, top)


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
        x += goods.sum_width(each) + 16


def rescue(
    say: Writer,
    state: State,
    seat: int,
    abandoned: Sequence[Tile],
    choices: Sequence[Choice],
    remarks: Sequence[Note],
) -> PhoneCanvas:
    city, disaster = state.cities[seat], disasters.striking(state)
    canvas = page.step(say, words.DISASTER_TITLES[disaster], state, seat)
    tiles, price = disasters.at_stake(state, seat)
    box = page.tablet(canvas, Box(page.LEFT, page.TOP, page.INNER, 64))
    tokens.put(canvas, tokens.chit(disaster), box.x + 48, box.middle, 84)
    heading = (
        Message("To keep a building:") if disaster is Disaster.EARTHQUAKE else Message("To keep a land:")
    )
    used = canvas.text(heading, box.x + 104, box.middle, SIZE, THEME.ink, BOLD, room=560)
    goods.row(canvas, list(price.present()), box.x + 122 + used, box.middle, box.width - used - 140)
    shown = tiles if len(tiles) <= _MOST_TILES else sorted(tiles, key=abandoned.__contains__)[:_MOST_TILES]
    pay, losing = choices[0], {choice.preview: choice for choice in choices[1:]}
    top = box.bottom + page.GAP + 6
    pitch = page.INNER // _IN_A_ROW
    for start in range(0, len(shown), _IN_A_ROW):
        row = shown[start : start + _IN_A_ROW]
        for place, tile in enumerate(row):
            x = WIDTH // 2 + pitch * place - pitch * (len(row) - 1) // 2
            box = Box(x - _TILE // 2, top + 24, _TILE, _TILE)
            canvas.fit(faces.of(state, city, tile, say.language), box)
            if tile in losing:
                frame.option(canvas, losing[tile].label, x, top + 24, pitch - 6)
            else:
                city_row.cross_out(canvas, box)
        top += _TILE + 24 + page.GAP
    paid = [] if pay.blocked else resources.payment(city, price, state.pack.numbers, len(losing))
    room = Box(page.LEFT, top, page.INNER, page.END - mats.bare_height(state) - top)
    top = page.answer(
        canvas, room, pay, spending(city, paid), [*_not_shown(len(tiles) - len(shown)), *remarks]
    )
    return mats.close_step(canvas, state, seat, top)
