"""What the overview has no room for: each city's tiles and sums, and what the disasters do."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, page, pieces
from bot.render.games.peloponnes.style import LINE, SAFE, SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.words import count, sentence
from engines.games.peloponnes.pack import Disaster, Good
from engines.games.peloponnes.phases import income
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import State
from engines.games.peloponnes.text import forecasts


def cities(state: State, names: Sequence[str]) -> PhoneCanvas:
    canvas, top = page.start("Cities", page.round_of(state)), page.TOP
    key = page.key_for()
    if any(asset.choice for city in state.cities for asset in city.assets):
        key.append(page.CHOICE)
    room = (TALLEST - top - frame.key_height(key)) // len(state.cities) - 10
    for seat in state.order:
        city, width = state.cities[seat], page.INNER - 2 * page.PAD
        spilt = income.next_overflow(city, state.pack)
        most = (room - 64) // LINE - 1 - len(spilt)
        lines = [(words, THEME.faint) for words in _tile_names(state, seat, most, width)]
        box = page.card(canvas, top, 64 + LINE * (1 + len(spilt) + len(lines)))
        for words in spilt:
            canvas.text(words, box.right - 14, top + 88, 39, THEME.faint, align="right", room=width)
        y = top + 88 + LINE * len(spilt)
        own, rate = score(city, state.pack.numbers), state.pack.numbers.points_per_inhabitant
        prestige = f"Prestige {own.prestige - own.from_coins} + {own.from_coins} (coins) = {own.prestige}"
        canvas.text(prestige, box.x + page.PAD, y, 39, THEME.ink)
        population = f"Population {city.inhabitants} × {rate} = {own.population}"
        canvas.text(population, box.right - 14, y, 39, THEME.ink, align="right")
        frame.nameplate(canvas, seat, names[seat], box.x + 12, top + 34, THEME.ink, 320)
        gains: list[tuple[Good | None, int]] = [*income.before_overflow(city, state.pack).items()]
        gains += [(None, chosen)] if (chosen := sum(asset.choice for asset in city.assets)) else []
        canvas.text("Income", box.x + 340, top + 34, SIZE, THEME.faint)
        goods.row(canvas, gains, box.x + 490, top + 34, box.width - 496)
        page.write(canvas, lines, box.x + page.PAD, y + LINE)
        top = box.bottom + 10
    return page.finish(canvas, top, key)


def _tile_names(state: State, seat: int, most_lines: int, width: int) -> Sequence[str]:
    city = state.cities[seat]
    names = [asset.name for asset in city.assets]
    for shown in range(len(names), 0, -1):
        more = f" and {len(names) - shown} more" if shown < len(names) else ""
        if len(lines := fonts.wrapped(", ".join(names[:shown]) + more, SIZE, width)) <= most_lines:
            return lines
    return []


def disasters(state: State) -> PhoneCanvas:
    numbers, top = state.pack.numbers, page.TOP
    canvas = page.start("Disasters", f"Each strikes at chit {numbers.chits_per_disaster}")
    for disaster in Disaster:
        lines = page.lines_of([(sentence(forecasts.effect(disaster, numbers)), THEME.ink)], page.INNER - 140)[
            :2
        ]
        box, to_go = page.card(canvas, top, 84 + LINE * len(lines)), state.chits_to_go(disaster)
        pieces.chit(canvas, disaster, box.x + 62, box.middle, 96, THEME.ink if to_go else THEME.faint)
        canvas.text(disaster.capitalize(), box.x + 126, top + 40, 44, THEME.ink, BOLD)
        if to_go:
            needed = numbers.chits_per_disaster
            pieces.chits(canvas, disaster, needed - to_go, needed, box.x + 390, top + 40)
            safe = [seat for seat in state.order if state.cities[seat].protected_from(disaster)]
            for place, seat in enumerate(safe):
                seats.mark(canvas, seat, box.right - 36 - 48 * place, top + 40, 44)
            canvas.text(
                "protected" if safe else "",
                box.right - 20 - 48 * len(safe),
                top + 40,
                SIZE,
                SAFE,
                align="right",
            )
        else:
            canvas.text("has struck", box.x + 390, top + 40, SIZE, THEME.faint)
        page.write(canvas, lines, box.x + 126, top + 96)
        top = box.bottom + page.GAP
    notes = [
        (f"Each round draws {count(numbers.chits_per_round, 'chit')}, so all strike by the end.", THEME.ink)
    ]
    if supply := forecasts.next_supply(state):
        words = f"Next supply {supply}: each inhabitant eats 1 food, and unfinished buildings are paid for or lost."
        notes.append((words, THEME.ink))
    return page.finish(canvas, page.notes_card(canvas, top, notes))
