"""A side's mat on the table: its points, the units in its supply, what it holds, and its abilities."""

from functools import lru_cache

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.empires import cards, pieces, style
from bot.render.games.empires.art import kids
from bot.render.games.empires.style import THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Joined, Listing, Message, Text, name_of
from engines.games.empires import effect_words
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE
from engines.games.empires.phases import scoring
from engines.games.empires.state import State

_BAND, _SMALL, _DICE = 70, 20, 84


@lru_cache(maxsize=64)
def _blank(width: int, height: int, look: int) -> Piece:
    colour = seats.LOOKS[look].colour
    mat = Canvas.blank(height, Gradient((mix(colour, WHITE, 0.74), THEME.paper)), width)
    mat.fill(Box(0, 0, width, _BAND), colour)
    mat.disc(34, _BAND // 2, 52, WHITE)
    seats.mark(mat, look, 34, _BAND // 2, 38)
    return mat.cut(radius=20, edge=Edge(colour, 3), shadow=6)


def draw(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    canvas.fit(_blank(box.width, box.height, style.look_of(state, seat)), box)
    _band(canvas, state, seat, box)
    roomy = box.height >= 340
    supply = Box(box.x + 8, box.y + _BAND + 4, box.width - 16, 110 if roomy else 72)
    _supply(canvas, state, seat, supply)
    top = supply.bottom + (12 if roomy else 2)
    if roomy:
        _dice(canvas, state, seat, box.x + 30, top)
        top += _DICE
    words = Box(box.x + 14, top, box.width - 28, box.bottom - top - 4)
    write(canvas, words, _abilities(state, seat), 24 if roomy else _SMALL)


def _band(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    empire, ink = state.empires[seat], style.look(state, seat).ink
    canvas.text(
        state.name(seat), box.x + 70, box.y + 20, 30, ink, THEME.face, room=box.width - 160, may_cut=True
    )
    facts: list[Text] = [name_of(empire.side)]
    if seat < state.players:
        facts.append(Message("grade {n}", n=empire.side.grade))
    if seat == state.first:
        facts.append(Message("first"))
    line = Joined(facts, " · ")
    canvas.text(line, box.x + 70, box.y + 55, _SMALL, ink, fonts.BOLD, room=box.width - 150, may_cut=True)
    canvas.text(str(empire.points), box.right - 16, box.y + _BAND // 2, 52, ink, THEME.face, "right")


def _supply(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    """Draws the units that are not on the map, the secret plans and the income."""
    empire, look, spare = state.empires[seat], style.look_of(state, seat), state.supply(seat)
    things = [(kids.kid(kind, look), spare[kind]) for kind in pieces.RANKS if empire.side.units[kind]]
    used = canvas.text(Message("supply"), box.x + 4, box.middle, _SMALL, THEME.ink, room=70, may_cut=True) + 4
    cells = Box(box.x + used, box.y, box.width - used, box.height).cells(len(things) + 2, gap=0)
    if seat < state.players:
        things.append((cards.back(), empire.hand_size))
        last = cells[-1]
        canvas.place(pieces.popularity(scoring.income(state, seat)), last.centre, last.middle - 10, 0.9)
        canvas.text(
            Message("income"),
            last.centre,
            last.middle + 25,
            _SMALL,
            THEME.ink,
            align="centre",
            room=last.width + 12,
            may_cut=True,
        )
    for (piece, number), cell in zip(things, cells, strict=False):
        canvas.fit(piece, cell.inset(3)._replace(width=cell.width - 12), opacity=1 if number else 0.35)
        canvas.place(pieces.number(number), cell.right - 20, cell.bottom - 18, 0.66)


def _dice(canvas: Canvas, state: State, seat: int, left: int, top: int) -> None:
    side = state.empires[seat].side
    for row, (icon, table, faces) in enumerate(
        ((style.RANGED, side.ranged, RANGED_DIE), (style.MELEE, side.melee, MELEE_DIE))
    ):
        y = top + 20 + 42 * row
        canvas.place(pieces.badge(icon, style.STUN), left, y)
        for face in range(1, faces + 1):
            die = pieces.die(face, (face >= table.stun) + (face >= table.knockout), rolled=False)
            canvas.place(die, left + 6 + 42 * face, y - 2, 0.7)


def _abilities(state: State, seat: int) -> Text:
    """What is in force for now comes first, since a small mat may have no room for all."""
    empire, later = state.empires[seat], effect_words.ability(state.empires[seat].side.after)
    decree = state.decrees[-1] if state.decrees and seat == state.players else None
    return Joined(
        [
            Message("{name}: {text}", name=decree, text=decree.effect) if decree else "",
            Message("Played: {cards}.", cards=Listing(empire.boosts)) if empire.boosts else "",
            Message("{name}: {text}", name=empire.minor, text=empire.minor.effect) if empire.minor else "",
            Message("It gets +2 for Kidopolis, and wins ties.") if seat == state.players else "",
            effect_words.ability(empire.side.ability),
            later
            and Message("Once anyone has {n} points: {ability}", n=state.pack.numbers.after, ability=later),
        ]
    )


def write(canvas: Canvas, box: Box, words: Text, size: int) -> None:
    """Writes small print, of which the end may be cut: the table's text has all of it."""
    lines, size = fonts.boxed([canvas.say(words)], box, size, fonts.TEXT, canvas.smallest)
    first = box.middle - (len(lines) - 1) * fonts.line_height(size) // 2
    for row, line in enumerate(lines):
        canvas.text(
            line, box.x, first + row * fonts.line_height(size), size, THEME.ink, room=box.width, may_cut=True
        )
