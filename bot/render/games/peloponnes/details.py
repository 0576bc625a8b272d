"""What the overview has no room for: each city's tiles and sums, and what the disasters do."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import goods, notes, page, pieces
from bot.render.games.peloponnes.style import LINE, SAFE, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.phases import news
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts, rulebook

_ROOM = page.INNER - 2 * page.PAD


def cities(say: Writer, state: State) -> PhoneCanvas:
    canvas, top = page.start(say, Message("Cities"), news.round_of(state)), page.TOP
    key = page.key_for()
    if any(asset.choice for city in state.cities for asset in city.assets):
        key.append(page.CHOICE)
    room = (TALLEST - top - frame.key_height(key, say)) // len(state.cities) - 10
    for seat in state.order:
        city = state.cities[seat]
        spilt = notes.overflow(state, city)
        lines = [(line, THEME.faint) for line in _tile_names(say, city, (room - 64) // LINE - 1 - len(spilt))]
        box = page.card(canvas, top, 64 + LINE * (1 + len(spilt) + len(lines)))
        frame.nameplate(canvas, seat, say.names[seat], box.x + 12, top + 34, THEME.ink, 320)
        if forecasts.has_income_ahead(state):
            _income(canvas, state, city, box)
        for sentence in spilt:
            canvas.text(sentence, box.right - 14, top + 88, 39, THEME.faint, align="right", room=_ROOM)
        y = top + 88 + LINE * len(spilt)
        _sums(canvas, state, city, box, y)
        page.write(canvas, lines, box.x + page.PAD, y + LINE)
        top = box.bottom + 10
    return page.finish(canvas, top, key)


def _income(canvas: Canvas, state: State, city: City, box: Box) -> None:
    canvas.text(Message("Income"), box.x + 340, box.y + 34, SIZE, THEME.faint, room=146)
    goods.row(canvas, goods.income_of(state, city), box.x + 490, box.y + 34, box.width - 496)


def _sums(canvas: Canvas, state: State, city: City, box: Box, y: int) -> None:
    own, rate = score(city, state.pack.numbers), state.pack.numbers.points_per_inhabitant
    population = Message(
        "Population {people} × {rate} = {n}", people=city.inhabitants, rate=rate, n=own.population
    )
    used = canvas.text(population, box.right - 14, y, 39, THEME.ink, align="right", room=_ROOM // 2)
    prestige = Message(
        "Prestige {tiles} + {more} (coins) = {n}",
        tiles=own.prestige - own.from_coins,
        more=own.from_coins,
        n=own.prestige,
    )
    canvas.text(prestige, box.x + page.PAD, y, 39, THEME.ink, room=_ROOM - used - 4)


def _tile_names(say: Writer, city: City, most_lines: int) -> Sequence[str]:
    assets = city.assets
    for shown in range(len(assets), 0, -1):
        names: Text = Listing(assets[:shown], "commas")
        if shown < len(assets):
            names = Message("{tiles} and {n} more", tiles=names, n=len(assets) - shown)
        if len(lines := fonts.wrapped(say(names), SIZE, _ROOM)) <= most_lines:
            return lines
    return []


def disasters(say: Writer, state: State) -> PhoneCanvas:
    numbers, top = state.pack.numbers, page.TOP
    canvas = page.start(
        say, Message("Disasters"), Message("Each strikes at token {n}", n=numbers.chits_per_disaster)
    )
    for disaster in Disaster:
        lines = page.lines_of(say, [(rulebook.effect(disaster, numbers), THEME.ink)], 2, page.INNER - 140)
        box, to_go = page.card(canvas, top, 84 + LINE * len(lines)), state.chits_to_go(disaster)
        pieces.chit(canvas, disaster, box.x + 62, box.middle, 96, THEME.ink if to_go else THEME.faint)
        canvas.text(words.DISASTER_TITLES[disaster], box.x + 126, top + 40, 44, THEME.ink, BOLD, room=258)
        if to_go:
            needed = numbers.chits_per_disaster
            pieces.chits(canvas, disaster, needed - to_go, needed, box.x + 390, top + 40)
            _protected(canvas, state, disaster, box)
        else:
            canvas.text(Message("has struck"), box.x + 390, top + 40, SIZE, THEME.faint)
        page.write(canvas, lines, box.x + 126, top + 96, page.INNER - 140)
        top = box.bottom + page.GAP
    draws = Message(
        "Each round draws {tokens}, so all strike by the end.", tokens=words.tokens(numbers.chits_per_round)
    )
    remarks: list[notes.Note] = [(draws, THEME.ink)]
    if supply := forecasts.next_supply(state):
        meal = Message("Each inhabitant then eats 1 food, and unfinished buildings are paid for or lost.")
        remarks.append((Joined([supply, meal]), THEME.ink))
    return page.finish(canvas, page.notes_card(canvas, top, remarks, below=0))


def _protected(canvas: Canvas, state: State, disaster: Disaster, box: Box) -> None:
    safe = [seat for seat in state.order if state.cities[seat].protected_from(disaster)]
    for place, seat in enumerate(safe):
        seats.mark(canvas, seat, box.right - 36 - 48 * place, box.y + 40, 44)
    if safe:
        canvas.text(
            Message("protected"), box.right - 20 - 48 * len(safe), box.y + 40, SIZE, SAFE, align="right"
        )
