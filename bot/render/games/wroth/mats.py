"""The parts of a faction's mat: its banner, its stocks and its rack of dice."""

from collections.abc import Sequence
from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.games.wroth import counters, homelands, style, warriors
from bot.render.games.wroth.standing import snapped
from bot.render.games.wroth.style import GOLD, SMALL, THEME
from bot.render.games.wroth.warriors import TALL
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State


def banner(canvas: Canvas, people: int, look: int, box: Box) -> None:
    """Draws the homeland, with three of its warriors at the right."""
    canvas.fit(homelands.landscape(people, box.width, box.height), box)
    guard = _guard(people, look)
    zoom = box.height / guard.height
    canvas.place(guard, box.right - guard.width * zoom / 2, box.middle, zoom)
    canvas.fill(Box(box.x, box.bottom - 3, box.width, 3), GOLD)


@lru_cache(maxsize=32)
def _guard(people: int, look: int) -> Piece:
    view = Canvas(200, TALL)
    for x, zoom in ((44, 0.8), (156, 0.8), (100, 1.08)):
        view.place(warriors.warrior(people, look), x, TALL - (TALL / 2 - 18) * zoom, zoom)
    return view.cut()


def stocks(state: State, seat: int) -> list[tuple[Piece, Text]]:
    """The army's Corra, reserve and discard."""
    army = state.armies[seat]
    return [
        (counters.gem(), words.corra(army.corra)),
        (
            warriors.warrior(style.people_of(state, seat), style.look_of(state, seat)),
            Message("Reserve {n}", n=army.reserve),
        ),
        (counters.grave(), Message("Discard {n}", n=army.discard)),
    ]


def purse(canvas: Canvas, state: State, seat: int, y: int) -> int:
    """Draws the army's Corra and reserve at the right of a phone's picture. Returns the `x` at which they begin."""
    right = WIDTH - 32
    for sign, amount in reversed(stocks(state, seat)[:2]):
        right -= canvas.text(amount, right, y, SMALL, THEME.ink, align="right", room=260) + 26
        canvas.fit(sign, Box.around(right, y, 44, 48))
        right -= 42
    return right


def held(state: State, seat: int) -> list[tuple[Face, bool] | None]:
    """The seat's dice, with a gap for each that it does not hold."""
    army, each = state.armies[seat], state.pack.numbers.tables[state.players - 1].each
    dice = army.all_dice
    return [*dice[: len(army.dice)], *[None] * (each - len(army.dice)), *dice[len(army.dice) :]]


def rack(canvas: Canvas, dice: Sequence[tuple[Face, bool] | None], box: Box) -> None:
    """Draws dice in a row from the left, as large as fit. None is a hollow for a die that is still to come."""
    pitch = min(box.height, box.width // max(1, len(dice)))
    for place, die in enumerate(dice):
        piece = counters.die(*die) if die else counters.socket()
        canvas.place(piece, box.x + pitch * (place + 0.5), box.middle, snapped(pitch / 110))
