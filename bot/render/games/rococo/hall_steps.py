"""The steps that put something in a hall, each option with the sum of the prestige that it adds."""

from collections.abc import Collection, Sequence

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import halls, meanings, signs, style, sums
from bot.render.games.rococo.art import scenery
from bot.render.games.rococo.asking import Asking, Drawn, captioned, note, pairs, remark_on
from bot.render.games.rococo.style import CLOSED, GAP, SMALL, THEME
from engines.core.messages import Message, Plural, Text, Wordings, name_of
from engines.games.rococo import words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import forecasts, funding, renting, silk, tokens
from engines.games.rococo.phases.question_subjects import Making
from engines.games.rococo.state import Spot

_FOOT, _SALE = 42, 330  # the height of the sum under a hall, and the most width of the option to sell


def _halls(
    canvas: Canvas,
    asking: Asking,
    top: int,
    news: Collection[Spot],
    feet: Sequence[tuple[bool, Text]],
    discount: int = 0,
    *,
    worth: bool = False,
) -> int:
    """Draws the five halls. `feet` says whether each is an option, and what it adds or why it is closed."""
    for number, (offered, foot) in enumerate(feet):
        room = style.band(top + 4, halls.HEIGHT)
        halls.draw(canvas, asking.state, number, room, news, offered=offered, discount=discount, worth=worth)
        line, ink = style.band(room.bottom - 3, _FOOT), THEME.ink if offered else THEME.faint
        canvas.rounded(line, scenery.HALLS[number].wall if offered else CLOSED, 18, top=False)
        canvas.place(signs.arrow(ink), line.x + 24, line.middle - 2, turn=-90)  # up, at its hall
        canvas.text(foot, line.x + 44, line.middle - 1, SMALL, ink, room=line.width - 50)
        top = line.bottom + 4
    return top + 4


def _garment(canvas: Canvas, asking: Asking, making: Making, top: int) -> int:
    """Draws the garment that is being made in one line, with its sale if that is an option."""
    box, garment = style.band(top, 70), making.garment
    right = box.right
    if sale := asking.choices.get("sell"):
        width = min(_SALE, canvas.width(sale.label, frame.SIZE, BOLD) + 32)
        right -= halls.name(canvas, sale.label, right - width, box.middle, width, offered=True) + GAP
    canvas.place(halls.guest(garment), box.x + 30, box.middle, 0.56)
    left = box.x + 66
    left += canvas.text(name_of(garment), left, box.middle, SMALL, THEME.paper, THEME.face, room=300) + GAP
    left += signs.line(canvas, [signs.shield(garment.prestige)], left, box.middle, 80) + 2 * GAP
    if spare := silk.spare(making.tiles, garment):
        wasted = Wordings(
            Plural("{n} spare bale wasted", "{n} spare bales wasted", spare),
            Plural("{n} bale wasted", "{n} bales wasted", spare),
        )
        canvas.text(wasted, left, box.middle, SMALL, THEME.paper, room=right - left)
    return box.bottom + 4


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
    return asking.end(canvas, y, *meanings.in_halls(state))


def spaces(asking: Asking, making: Making, hall: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(Message("Which space"))
    news = {spot for spot in halls.news_for(state, asking.seat) if hall in (spot.hall, spot.site)}
    room = style.band(_garment(canvas, asking, making, y), halls.HEIGHT)
    halls.draw(canvas, state, hall, room, news)
    places = renting.open_spaces(state, hall, making.card)
    boxes = pairs(len(places), room.bottom + GAP, 204)
    for (token, place), box in zip(places.items(), boxes, strict=True):
        gain = forecasts.of_renting(state, asking.seat, making.garment, hall, place, making.price)
        view = captioned(canvas, box, sums.of(gain), 1, closed=False)
        canvas.rounded(view, scenery.HALLS[hall].wall, 13, bottom=False)
        canvas.place(scenery.vacant(), view.x + 60, view.bottom - 22)
        space = halls.free_space(state.side.halls[hall].spaces[place])
        canvas.place(space, view.x + 60, view.middle, min(1, view.height / space.height))
        halls.name(
            canvas, asking.choices[token].label, view.x + 118, view.middle, view.width - 120, offered=True
        )
    return asking.end(canvas, boxes[-1].bottom + GAP, *meanings.in_halls(state))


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
        canvas, _halls(canvas, asking, y, news, feet, discount, worth=True), *meanings.in_halls(state)
    )
