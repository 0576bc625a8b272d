"""The steps that put something in the palace, each option with the sum of the prestige that it adds."""

from collections.abc import Collection

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.games.rococo import ballroom, cards, signs, style, sums, workshop
from bot.render.games.rococo.asking import Asking, note, remark_on
from bot.render.games.rococo.signs import SMALL, Word
from bot.render.games.rococo.style import CLOSED, GAP, THEME, WALLS
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Listing, Message, Plural, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.phases import forecasts, funding, renting, rounds, scoring, silk, tokens
from engines.games.rococo.phases.question_subjects import Making
from engines.games.rococo.state import Spot, State

_HALL, _FOOT, _ROW = 118, 48, 112
_REWARDS, _BREAKS_TIES = Message("Spaces and their rewards"), Message("breaks ties")


def _hall(
    canvas: Canvas,
    asking: Asking,
    number: int,
    top: int,
    news: Collection[Spot],
    *,
    offered: bool,
    foot: Text,
    discount: int = 0,
) -> int:
    """Draws a hall with a line below it, on what choosing it adds or why it is closed."""
    box, wall = style.band(top, _HALL + _FOOT * bool(foot)), WALLS[number]
    canvas.card(box, wall, THEME.shadow, 12)
    if foot:
        floor = Box(box.x, box.y + _HALL, box.width, _FOOT)
        canvas.rounded(floor, THEME.paper if offered else CLOSED, 12, top=False)
        canvas.text(
            foot,
            floor.x + 14,
            floor.middle,
            SMALL,
            THEME.ink if offered else THEME.faint,
            room=floor.width - 28,
        )
    ballroom.hall(
        canvas, asking.state, number, box._replace(height=_HALL), news, offered=offered, discount=discount
    )
    return box.bottom + 10


def _garment(canvas: Canvas, making: Making, top: int) -> int:
    workshop.garment_row(canvas, making.garment, box := style.band(top, workshop.ROW), making.price)
    if spare := silk.spare(making.tiles, making.garment):
        signs.line(
            canvas,
            [Word(Plural("{n} spare bale wasted", "{n} spare bales wasted", spare), THEME.faint)],
            box.right - 16,
            box.y + 101,
            470,
            "right",
        )
    return box.bottom + GAP


def renting_or_selling(asking: Asking, making: Making) -> PhoneCanvas:
    state, seat = asking.state, asking.seat
    canvas = frame.sheet(
        THEME,
        Message("Rent or sell"),
        Message("You have {livre}", livre=words.livre(asking.shop.livre)),
        say=asking.say,
    )
    news, y = ballroom.news_for(state, seat), _garment(canvas, making, frame.TOP - 10)
    ballroom.columns(canvas, state, style.band(y, 46), _REWARDS)
    y += 50
    for number in range(len(state.side.halls)):
        choice = asking.choices[tokens.hall(state.side, number)]
        gains = (
            forecasts.of_renting(state, seat, making.garment, number, place, making.price)
            for place in renting.open_spaces(state, number, making.card).values()
        )
        foot = remark_on(choice) if choice.blocked else sums.of(max(gains, key=lambda gain: gain.total))
        y = _hall(canvas, asking, number, y, news, offered=not choice.blocked, foot=foot)
    key = ballroom.key(state, news, signs.LIVRE_KEY, *signs.NOTION_KEYS, brief=True)
    return canvas.trimmed(frame.key(canvas, THEME, y, key) + 6)


def spaces(asking: Asking, making: Making, hall: int) -> PhoneCanvas:
    state = asking.state
    canvas, y = asking.begin(Message("Which space"))
    news = {spot for spot in ballroom.news_for(state, asking.seat) if hall in (spot.hall, spot.site)}
    y = _garment(canvas, making, y)
    ballroom.columns(canvas, state, style.band(y, 46), _REWARDS)
    y = _hall(canvas, asking, hall, y + 50, news, offered=False, foot="") + 6
    places = renting.open_spaces(state, hall, making.card)
    height = min(114, 720 // len(places) - 8)
    for token, place in places.items():
        box, space = style.band(y, height), state.side.halls[hall].spaces[place]
        canvas.card(box, THEME.paper, THEME.shadow)
        ballroom.niche(canvas, space, ballroom.cells(box, 1, 14)[0], WALLS[hall])
        used = cards.name(canvas, asking.choices[token].label, box.x + 112, box.y + 34, 900, offered=True)
        if space.thimble and used + canvas.width(_BREAKS_TIES, SMALL) < 880:
            canvas.text(_BREAKS_TIES, box.right - 16, box.y + 34, SMALL, THEME.faint, align="right")
        gain = forecasts.of_renting(state, asking.seat, making.garment, hall, place, making.price)
        canvas.text(sums.of(gain), box.x + 116, box.bottom - 28, SMALL, THEME.ink, room=box.width - 130)
        y = box.bottom + 8
    return canvas.trimmed(frame.key(canvas, THEME, y + 4, ballroom.key(state, news)) + 8)


def decorations(asking: Asking, discount: int) -> PhoneCanvas:
    state = asking.state
    canvas, y = asking.begin(Message("Fund"), discount)
    news = {spot for spot in ballroom.news_for(state, asking.seat) if spot.site is not None}
    for kind in Ornament:
        choice, box = asking.choices[kind], style.band(y, 172)
        ink = THEME.faint if choice.blocked else THEME.ink
        canvas.card(box, CLOSED if choice.blocked else THEME.paper, THEME.shadow)
        cards.name(canvas, choice.label, box.x + 14, box.y + 36, 340, offered=not choice.blocked, ink=ink)
        numbers = state.side.numbers[kind]
        signs.line(canvas, _own_worth(state, kind), box.x + 18, box.y + 95, 350)
        for number, cell in zip(
            numbers, ballroom.cells(box._replace(height=116), len(numbers), 380, 106), strict=True
        ):
            ballroom.site(canvas, state, number, cell, news, discount)
        remark = remark_on(choice) if choice.blocked else choice.detail
        canvas.text(remark, box.x + 18, box.bottom - 26, SMALL, ink, room=box.width - 30)
        y = box.bottom + GAP
    key = [signs.PRESTIGE_KEY, signs.LIVRE_KEY, *([signs.NEW_KEY] if news else [])]
    return canvas.trimmed(frame.key(canvas, THEME, y - 6, key) + 8)


def _own_worth(state: State, kind: Ornament) -> list[signs.Item]:
    """The least and the most that a free space of this kind scores, whatever else its owner has."""
    worth = [state.side.sites[n][1].prestige for n in state.side.numbers[kind] if state.patrons[n] is None]
    if not worth:
        return []
    least, most = min(worth), max(worth)
    span: list[signs.Item] = [Word(Message("to"), THEME.faint), signs.shield(most)] if most > least else []
    return [signs.shield(least), *span, Word(Message("by itself"), THEME.faint)]


def sites(asking: Asking, kind: Ornament, discount: int) -> PhoneCanvas:
    state, seat = asking.state, asking.seat
    canvas, y = asking.begin(words.ORNAMENTS[kind], discount)
    news = ballroom.news_for(state, seat)
    y = note(canvas, funding.use_of(kind, state.pack.numbers, state.side), y - 4, lines=1)
    if kind is Ornament.MUSICIAN:
        return _musicians(canvas, asking, y, news, discount)
    y = _holdings(canvas, asking, kind, y)
    for number in state.side.numbers[kind]:
        choice, box = asking.choices.get(tokens.site(state.side, number)), style.band(y, _ROW + 8)
        is_open = choice is not None and not choice.blocked
        canvas.card(box, THEME.paper if is_open else CLOSED, THEME.shadow)
        ballroom.site(canvas, state, number, ballroom.cells(box, 1, 14, 104)[0], news, discount)
        if choice is None:
            owner = who(state.patrons[number] or 0)
            canvas.text(
                Message("Taken by {player}", player=owner),
                box.x + 128,
                box.middle,
                SMALL,
                THEME.faint,
                room=880,
                may_cut=True,
            )
        else:
            cards.name(canvas, choice.label, box.x + 124, box.y + 36, 600, offered=is_open, ink=THEME.faint)
            gain = sums.of(forecasts.of_funding(state, seat, number, discount))
            canvas.text(
                gain,
                box.x + 128,
                box.bottom - 28,
                SMALL,
                THEME.ink if is_open else THEME.faint,
                room=box.width - 140,
            )
            if not is_open:
                canvas.text(
                    Message("too dear"), box.right - 16, box.y + 36, SMALL, THEME.faint, align="right"
                )
        y = box.bottom + 10
    new = any(Spot(site=number) in news for number in state.side.numbers[kind])
    key = [signs.FORECAST_KEY, *([signs.NEW_KEY] if new else [])]
    return canvas.trimmed(frame.key(canvas, THEME, y, key) + 8)


def _musicians(
    canvas: PhoneCanvas, asking: Asking, y: int, news: Collection[Spot], discount: int
) -> PhoneCanvas:
    state = asking.state
    ballroom.columns(canvas, state, style.band(y - 6, 46))
    y += 44
    for number in state.side.numbers[Ornament.MUSICIAN]:
        choice = asking.choices.get(tokens.site(state.side, number))
        is_open = choice is not None and not choice.blocked
        foot = sums.of(forecasts.of_funding(state, asking.seat, number, discount)) if is_open else ""
        y = _hall(canvas, asking, number, y, news, offered=is_open, foot=foot, discount=discount)
    return canvas.trimmed(frame.key(canvas, THEME, y, ballroom.key(state, news)) + 6)


def _holdings(canvas: Canvas, asking: Asking, kind: Ornament, top: int) -> int:
    """What the player already has that this kind of decoration works on."""
    state, seat, guests, ink = asking.state, asking.seat, asking.shop.guests, THEME.paper
    if kind is Ornament.STATUE:
        worn = [(colour, sum(guest.garment.colour is colour for guest in guests)) for colour in Colour]
        held = Listing((words.bales(colour, number) for colour, number in worn if number), "commas")
        rented = (
            Message("Rented: {garments}", garments=held)
            if held
            else Message("You have rented out nothing yet.")
        )
        lines: list[list[signs.Item]] = [[Word(rented, ink)]]
    elif kind is Ornament.FIREWORK:
        royal = [signs.shield(guest.garment.prestige) for guest in guests if guest.hall == scoring.ROYAL_HALL]
        places, prizes = scoring.firework_podium(state), state.side.firework_prizes
        lines = [
            [Word(Message("Your garments there are worth"), ink), *royal]
            if royal
            else [Word(Message("You have no garment there yet."), ink)],
            [
                Word(Message("For the most fireworks:"), ink),
                *ballroom.prizes(state, places, prizes),
            ],
            [Word(Message("A tie goes to the dearest."), ink)],
        ]
    else:
        more = state.patrons.count(seat) + 1 if kind is Ornament.LEFT_KITCHEN else len(guests)
        now, left = rounds.income(state, seat), state.pack.numbers.rounds - state.round + 1
        more += kind is Ornament.RIGHT_KITCHEN and bool(state.funded(seat, Ornament.LEFT_KITCHEN))
        added: list[signs.Item] = [
            signs.coin(now),
            Word("+", ink),
            signs.coin(more),
            Word("=", ink),
            signs.coin(now + more),
        ]
        lines = [
            [
                Word(Message("Income:"), ink),
                *added,
                signs.space(4),
                Word(Plural("paid {n} more time", "paid {n} more times", left), ink),
            ]
        ]
    box = style.band(top + 2, 62 * len(lines) + 10)
    canvas.rounded(box, mix(THEME.ground, THEME.shadow, 0.6))
    for row, pieces in enumerate(lines):
        signs.line(canvas, pieces, box.x + 14, box.y + 36 + 62 * row, box.width - 28)
    return box.bottom + GAP
