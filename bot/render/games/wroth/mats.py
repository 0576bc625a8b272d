"""The parts of a faction's mat: its banner, its stocks and its rack of dice."""

from collections.abc import Sequence
from functools import lru_cache

from bot.render.canvas import Canvas
from bot.render.games.wroth import counters, homelands, style, warriors
from bot.render.games.wroth.style import GOLD, IVORY, SMALL
from bot.render.games.wroth.warriors import TALL
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State


@lru_cache(maxsize=48)
def banner(people: int, look: int, width: int, height: int) -> Piece:
    """The homeland, with three of its warriors at the right."""
    view, zoom = Canvas(width, height), height / TALL
    view.fit(homelands.landscape(people, width, height), view.bounds)
    for aside, size in ((-56, 0.8), (56, 0.8), (0, 1.08)):
        y = height - (TALL / 2 - 18) * zoom * size
        view.place(warriors.warrior(people, look), width + (aside - 100) * zoom, y, zoom * size)
    view.fill(Box(0, height - 3, width, 3), GOLD)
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
        right -= canvas.text(amount, right, y, SMALL, IVORY, align="right", room=260) + 26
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
        canvas.place(piece, box.x + pitch * (place + 0.5), box.middle, round(pitch / 120, 2))
