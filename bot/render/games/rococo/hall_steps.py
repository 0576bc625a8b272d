"""The steps that put something in a hall, each option with the sum of the prestige that it adds."""

from collections.abc import Collection, Sequence

from bot.render.canvas import Canvas
from bot.render.games.rococo import cards, halls, meanings, style, sums, workshop
from bot.render.games.rococo.art import scenery
from bot.render.games.rococo.asking import Asking, Drawn, captioned, note, pairs, remark_on
from bot.render.games.rococo.style import CLOSED, GAP, SIDE, SMALL, THEME
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message, Plural, Text, Wordings
from engines.games.rococo import words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import forecasts, funding, renting, silk, tokens
from engines.games.rococo.phases.question_subjects import Making
from engines.games.rococo.state import Spot

_FOOT = 44


def _halls(
    canvas: Canvas,
    asking: Asking,
    top: int,
    news: Collection[Spot],
    feet: Sequence[tuple[bool, Text]],
    discount: int = 0,
) -> int:
    """Draws the five halls. `feet` says whether each is an option, and what it adds or why it is closed."""
    rooms = halls.rooms(top, SIDE, WIDTH - 2 * SIDE, _FOOT + 5)
    for number, (room, (offered, foot)) in enumerate(zip(rooms, feet, strict=True)):
        canvas.rounded(
            Box(room.x, room.bottom - 10, room.width, _FOOT + 10), THEME.paper if offered else CLOSED, 10
        )
        halls.walls(canvas, number, room)
        halls.furnish(canvas, asking.state, number, room, news, offered=offered, discount=discount)
        ink = THEME.ink if offered else THEME.faint
        canvas.text(foot, room.centre, room.bottom + 22, SMALL, ink, align="centre", room=room.width - 12)
    return rooms[-1].bottom + _FOOT + 7


def _garment(canvas: Canvas, asking: Asking, making: Making, top: int) -> int:
    """Draws the garment that is being made, beside its sale if that is an option."""
    card, beside, last = cards.places(3, top, workshop.Size.LOW)
    workshop.lay(canvas, making.garment, card, making.price)
    x, room = beside.x + GAP, last.right - beside.x - GAP
    if sale := asking.choices.get("sell"):
        halls.name(canvas, sale.label, x, top + 60, room, offered=True)
    if spare := silk.spare(making.tiles, making.garment):
        wasted = Plural("{n} spare bale wasted", "{n} spare bales wasted", spare)
        canvas.text(wasted, x + 4, top + 134, SMALL, THEME.paper, room=room)
    return card.bottom + GAP


def renting_or_selling(asking: Asking, making: Making) -> Drawn:
    state, seat = asking.state, asking.seat
    canvas, y = asking.begin(Message("Rent or sell"))
    feet: list[tuple[bool, Text]] = []
    for number in range(len(state.side.halls)):
        choice = asking.choices[tokens.hall(state.side, number)]
        gains = (
            forecasts.of_renting(state, seat, making.garment, number, place, making.price)
            for place in renting.open_spaces(state, number, making.card).values()
        )
        if choice.blocked:
            feet.append((False, Wordings(remark_on(choice), Message("No space for you."))))
        else:
            feet.append((True, sums.of(max(gains, key=lambda gain: gain.total))))
    news = halls.news_for(state, seat)
    y = _halls(canvas, asking, _garment(canvas, asking, making, y), news, feet)
    return asking.end(canvas, y, *meanings.in_halls(state, news))


def spaces(asking: Asking, making: Making, hall: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(Message("Which space"))
    news = {spot for spot in halls.news_for(state, asking.seat) if hall in (spot.hall, spot.site)}
    room = style.band(_garment(canvas, asking, making, y), halls.LONG_HALL)
    halls.walls(canvas, hall, room)
    halls.furnish(canvas, state, hall, room, news)
    places = renting.open_spaces(state, hall, making.card)
    boxes = pairs(len(places), room.bottom + GAP, 168)
    for (token, place), box in zip(places.items(), boxes, strict=True):
        gain = forecasts.of_renting(state, asking.seat, making.garment, hall, place, making.price)
        view = captioned(canvas, box, sums.of(gain), 1, closed=False)
        canvas.fit(scenery.hall(hall, view.width, view.height, 4), view)
        canvas.place(halls.free_space(state.side.halls[hall].spaces[place]), view.x + 60, view.bottom - 50)
        halls.name(
            canvas, asking.choices[token].label, view.x + 118, view.middle, view.width - 120, offered=True
        )
    return asking.end(canvas, boxes[-1].bottom + GAP, *meanings.in_halls(state, news))


def musicians(asking: Asking, discount: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(words.ORNAMENTS[Ornament.MUSICIAN], discount)
    feet: list[tuple[bool, Text]] = []
    for number in state.side.numbers[Ornament.MUSICIAN]:
        choice = asking.choices.get(tokens.site(state.side, number))
        if choice is None or choice.blocked:
            feet.append((False, Message("too dear") if choice else Message("taken")))
        else:
            feet.append((True, sums.of(forecasts.of_funding(state, asking.seat, number, discount))))
    news = halls.news_for(state, asking.seat)
    y = note(canvas, funding.use_of(Ornament.MUSICIAN, state.pack.numbers, state.side), y, lines=1)
    return asking.end(
        canvas, _halls(canvas, asking, y, news, feet, discount), *meanings.in_halls(state, news)
    )
