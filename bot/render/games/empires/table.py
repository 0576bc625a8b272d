"""The whole table: the mats at the left, the board in the middle, and the awards and cards at the right."""

from functools import cache, lru_cache

from bot.render import seats, tabletop
from bot.render.artist import Section, Sheet
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import cards, header, hexmap, mats, pieces, style, text, tiles
from bot.render.games.empires.art import props, school
from bot.render.games.empires.art.pen import GOLD, INK, lit
from bot.render.games.empires.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.empires import words
from engines.games.empires.effects import Holding
from engines.games.empires.phases import flow, scoring
from engines.games.empires.state import State
from engines.games.empires.text import recent_moves

_MATS, _BOARD = Box(20, 20, 450, 1460), Box(490, 20, 1380, 1460)
_AWARDS, _PILES, _HAND = Box(1890, 20, 490, 400), Box(1890, 436, 490, 230), Box(1890, 690, 490, 790)
_SKY, _TRACK = 110, Box(510, 140, 1340, 84)
_MOST_SQUARES = 21


def draw(state: State, say: Writer, seat: int | None) -> Sheet:
    canvas = tabletop.empty(say, _top())
    _board(canvas, state)
    for side, box in enumerate(_MATS.cells(1, len(state.empires), gap=16)):
        mats.draw(canvas, state, side, box)
    _awards(canvas, state)
    _piles(canvas, state)
    sections = [
        text.summary(state),
        text.overview(state),
        text.armies(state),
        *text.standings(state),
        Section(Message("Teacher"), [text.teacher(state)]),
        text.terrain_rules(state),
        text.ways(state),
    ]
    if seat is not None:
        sections += text.hand(state, seat)
    top = _HAND.y if seat is None else _hand(canvas, state, seat)
    _terrains(canvas, state, _HAND._replace(y=top, height=_HAND.bottom - top))
    return Sheet("table", canvas, sections)


@cache
def _top() -> Piece:
    """The wood and the empty board as one piece, which is quicker to paste than two."""
    board = Canvas.blank(_BOARD.height, school.GRAVEL, _BOARD.width)
    board.place(school.horizon(_BOARD.width, _SKY), _BOARD.width / 2, _SKY / 2)
    board.place(school.schoolhouse(), _BOARD.width / 2 + 120, _SKY / 2, 0.35)
    top = tabletop.empty(Writer())
    top.fit(board.cut(radius=28, edge=Edge(THEME.shadow, 5), shadow=8), _BOARD)
    return top.cut()


def _board(canvas: Canvas, state: State) -> None:
    race = header.race(state)
    canvas.text(race, _BOARD.x + 28, 56, 56, THEME.shadow, THEME.face, room=600)
    canvas.text(flow.status(state), _BOARD.right - 24, 52, 36, INK, THEME.face, "right", 400)
    _track(canvas, state)
    playground = hexmap.HexMap(state, hexmap.in_play(state), plain=False, across=_BOARD.width - 30)
    room = _BOARD.bottom - _TRACK.bottom - 16
    playground.fit(0, room)
    playground.top = _TRACK.bottom + 12 + (room - playground.bottom) // 2
    playground.centre, playground.large = _BOARD.centre, True
    playground.draw(canvas, recent_moves.for_everyone(state))


def _track(canvas: Canvas, state: State) -> None:
    """Draws the score track as hopscotch. In a long race it shows the squares up to the leader's."""
    goal, points = state.pack.numbers.goal, [empire.points for empire in state.empires]
    last = max(min(goal, _MOST_SQUARES - 1), *points)
    squares = range(max(0, last - _MOST_SQUARES + 1), last + 1)
    for score, box in zip(squares, _TRACK.cells(len(squares), gap=4), strict=True):
        canvas.rounded(box, WHITE, 8)
        canvas.rounded(
            box.inset(4), GOLD if score >= goal else ("#ffd3ea", "#c9efff", "#d9f7c2")[score % 3], 5
        )
        canvas.text(str(score), box.centre, box.y + 20, 26, INK, THEME.face, "centre")
        here = [seat for seat, own in enumerate(points) if max(own, squares.start) == score]
        pitch = min(36, (box.width - 34) // max(1, len(here) - 1))
        for row, seat in enumerate(here):
            x = box.centre + (2 * row + 1 - len(here)) * pitch // 2
            seats.mark(canvas, style.look_of(state, seat), x, box.bottom - 26, 42)


@lru_cache(maxsize=8)
def _paper(width: int, height: int) -> Piece:
    return Canvas.blank(height, THEME.paper, width).cut(radius=18, shadow=6)


def _awards(canvas: Canvas, state: State) -> None:
    """Draws each award with what every side has towards it. Whoever would win it now stands on gold."""
    canvas.fit(_paper(_AWARDS.width, _AWARDS.height), _AWARDS)
    pictures = (props.prop("castle"), tiles.sample(style.FIELD), props.prop("kid-slide"), props.prop("oak"))
    held = [scoring.holdings(state, seat) for seat in range(len(state.empires))]
    winners = text.awards(state)
    for award, picture, box in zip(Holding, pictures, _AWARDS.inset(8).cells(1, 4, gap=0), strict=True):
        canvas.fit(picture, Box(box.x, box.y + 6, 84, 84))
        left, winner = box.x + 94, winners[award]
        name = Message("{award:capital}", award=words.AWARDS[award])
        canvas.text(name, left, box.y + 22, 28, INK, THEME.face, room=310, may_cut=True)
        worth = 1 if winner is None else scoring.award_points(state, winner, award)
        canvas.text(f"+{worth}", box.right - 8, box.y + 22, 30, style.STUN, THEME.face, "right")
        for seat, cell in enumerate(
            Box(left - 4, box.y + 42, 384, 46).cells(max(4, len(held)), gap=0)[: len(held)]
        ):
            if seat == winner:
                canvas.rounded(cell._replace(width=min(cell.width, 76)), lit(GOLD), 14)
            seats.mark(canvas, style.look_of(state, seat), cell.x + 17, cell.middle, 28)
            canvas.text(str(held[seat][award]), cell.x + 34, cell.middle, 26, INK, THEME.face)


def _label(canvas: Canvas, label: Text, box: Box, y: int) -> None:
    canvas.text(label, box.centre, y, 26, THEME.paper, THEME.face, "centre", box.width, may_cut=True)


def _piles(canvas: Canvas, state: State) -> None:
    deck, discards = _PILES.cells(2)
    left = len(state.pack.plans) - len(state.discards) - sum(empire.hand_size for empire in state.empires)
    y = deck.y + 96
    for depth in range(min(4, left)):
        canvas.place(cards.back(), deck.centre + 6 - 4 * depth, y + 6 - 4 * depth)
    for card in state.discards[-1:]:
        face = cards.face(card, canvas.say(card.effect), seats.NEUTRAL, canvas.say.language)
        canvas.place(face, discards.centre, y, 0.42)
    if not state.discards:
        canvas.rounded(Box.around(discards.centre, y, 130, 180), "#00000030", 14)
    for box, label, number in (
        (deck, Message("Secret plans"), left),
        (discards, Message("Discards"), len(state.discards)),
    ):
        canvas.place(pieces.number(number), box.centre + 84, y + 66)
        _label(canvas, label, box, box.bottom - 16)


def _hand(canvas: Canvas, state: State, seat: int) -> int:
    """Returns where the cards end."""
    held = state.empires[seat].cards
    if not held:
        return _HAND.y
    columns = 2 if len(held) <= 4 else 3
    rows, width = -(-len(held) // columns), (_HAND.width - 12 * (columns - 1)) // columns
    area = Box(_HAND.x, _HAND.y + 40, _HAND.width, rows * (width * 11 // 8 + 12) - 12)
    _label(canvas, Message("Your hand"), _HAND, _HAND.y + 14)
    for card, box in zip(held, area.cells(columns, rows, gap=12), strict=False):
        canvas.fit(cards.face(card, canvas.say(card.effect), seat, canvas.say.language), box)
    return area.bottom + 20


def _terrains(canvas: Canvas, state: State, box: Box) -> None:
    """Draws the reference card, with the rules of as many terrains as it has room for."""
    special = [tile for tile in text.terrains(state) if tile.rules][: box.height // 76]
    if len(special) < 3:
        return
    canvas.fit(_paper(box.width, box.height), box)
    for tile, row in zip(special, box.inset(8).cells(1, len(special), gap=0), strict=True):
        canvas.place(tiles.sample(style.icon(state.pack, tile)), row.x + 38, row.middle, 0.48)
        line = Message("{name}: {text}", name=tile, text=tile.rules)
        mats.write(canvas, Box(row.x + 82, row.y, row.width - 86, row.height), line, 22)
