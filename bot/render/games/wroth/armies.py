"""Details: each army's dice, stocks, feat and abilities, and the rules of the elites that are on the map."""

from collections.abc import Sequence
from functools import partial

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.frame import TOP
from bot.render.games.wroth import cards, figures, style, text
from bot.render.games.wroth.cards import Card
from bot.render.games.wroth.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State

_HEAD = 68


def draw(state: State, names: Sequence[str]) -> PhoneCanvas:
    canvas, top = frame.sheet(THEME, "The armies", "Black: the all-seeing die"), TOP - 8
    shown = {face for army in state.armies for face in (*army.dice, army.eye)}
    key: list[frame.KeyEntry] = [(partial(_die, face), str(face)) for face in Face if face in shown]
    notes = [text.standing(state, seat) for seat in range(len(state.armies))]
    free = TALLEST - top - frame.key_height(key) - len(notes) * (_HEAD + 18)
    if sum(len(cards.wrapped(line)) for lines in notes for line in lines) * cards.LINE > free:
        notes = [text.standing(state, seat, briefly=True) for seat in range(len(state.armies))]
    for seat, lines in enumerate(notes):
        height = _HEAD + 8 + cards.LINE * sum(len(cards.wrapped(line)) for line in lines)
        box = Box(MARGIN, top, WIDTH - 2 * MARGIN, height)
        canvas.card(box, THEME.paper, THEME.shadow)
        _heading(canvas, state, style.name_of(state, names, seat), seat, box)
        top += _HEAD
        for number, line in enumerate(lines):
            top = cards.write(canvas, line, box.x + 20, top, ink=THEME.ink if number else THEME.faint)
        top = box.bottom + 10
    return canvas.trimmed(frame.key(canvas, THEME, top, key) + 8)


def _die(face: Face, canvas: Canvas, x: int, y: int) -> None:
    style.die(canvas, face, x, y, 44)


def _heading(canvas: Canvas, state: State, name: str, seat: int, box: Box) -> None:
    army, y, right = state.armies[seat], box.y + 38, box.right - 12
    dice = [(face, False) for face in army.dice] + ([(army.eye, True)] if army.eye else [])
    pitch = min(60, 680 // max(1, len(dice)))
    right -= pitch * len(dice)
    for place, (face, all_seeing) in enumerate(dice):
        style.die(canvas, face, right + pitch * place + pitch // 2, y, pitch - 6, all_seeing=all_seeing)
    first = seat == state.first
    room = right - box.x - 24 - 220 * first
    used = frame.nameplate(canvas, style.look_of(state, seat), name, box.x + 12, y, THEME.ink, room)
    canvas.text("goes first" if first else "", box.x + used + 30, y, frame.SIZE, THEME.faint)


def elites(state: State) -> PhoneCanvas:
    canvas = frame.sheet(THEME, "Elites on the map", "Dots: vitality left")
    shown = []
    for seat, army in enumerate(state.armies):
        for kind in dict.fromkeys(piece.kind for piece in army.pieces):
            places = dict.fromkeys(state.pack.names[p.region] for p in army.pieces if p.kind is kind)
            sign = partial(_medallion, kind.icon, style.look_of(state, seat))
            shown.append(Card(sign, kind.name, kind.text, ", ".join(places)))
    return canvas.trimmed(cards.stack(canvas, shown, TOP) + 8)


def _medallion(icon: str, look: int, canvas: Canvas, x: int, y: int, size: int) -> None:
    figures.owned(canvas, look, icon, x, y, size)
