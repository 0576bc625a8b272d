"""Details: each army's dice, stocks, feat and abilities, and the rules of the elites that are on the map."""

from collections.abc import Sequence
from functools import partial

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.frame import TOP
from bot.render.games.wroth import cards, figures, style, text
from bot.render.games.wroth.cards import Card
from bot.render.games.wroth.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Listing, Message, Text, name_of
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State

_HEAD = 68


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas, top = (
        frame.sheet(THEME, Message("The armies"), Message("A black die is an extra"), say=say),
        TOP - 8,
    )
    shown = {face for army in state.armies for face in (*army.dice, army.eye)}
    key: list[frame.KeyEntry] = [(partial(_die, face), face.called) for face in Face if face in shown]
    notes = [text.standing(state, seat) for seat in range(len(state.armies))]
    free = TALLEST - top - frame.key_height(key, say) - len(notes) * (_HEAD + 18)
    if _height(say, notes) > free:
        notes = [text.standing(state, seat, briefly=True) for seat in range(len(state.armies))]
    if _height(say, notes) > free:
        notes = [lines[:1] for lines in notes]
    for seat, lines in enumerate(notes):
        height = _HEAD + 8 + _height(say, [lines])
        box = Box(MARGIN, top, WIDTH - 2 * MARGIN, height)
        canvas.card(box, THEME.paper, THEME.shadow)
        _heading(canvas, state, style.name_of(state, canvas.say, seat), seat, box)
        top += _HEAD
        for number, line in enumerate(lines):
            top = cards.write(canvas, line, box.x + 20, top, ink=THEME.ink if number else THEME.faint)
        top = box.bottom + 10
    return canvas.trimmed(frame.key(canvas, THEME, top, key) + 8)


def _height(say: Writer, notes: Sequence[Sequence[Text]]) -> int:
    return sum(cards.text_height(say, line) for lines in notes for line in lines)


def _die(face: Face, canvas: Canvas, x: int, y: int) -> None:
    style.die(canvas, face, x, y, 44)


def _heading(canvas: Canvas, state: State, name: str, seat: int, box: Box) -> None:
    army, y, right = state.armies[seat], box.y + 38, box.right - 12
    dice = army.all_dice
    pitch = min(60, 680 // max(1, len(dice)))
    right -= pitch * len(dice)
    for place, (face, all_seeing) in enumerate(dice):
        style.die(canvas, face, right + pitch * place + pitch // 2, y, pitch - 6, all_seeing=all_seeing)
    remark = Message("goes first") if seat == state.first else ""
    room = right - box.x - 42 - canvas.width(remark, frame.SIZE)
    used = frame.nameplate(canvas, style.look_of(state, seat), name, box.x + 12, y, THEME.ink, room)
    canvas.text(remark, box.x + used + 30, y, frame.SIZE, THEME.faint)


def elites(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Elites on the map"), Message("Dots: vitality left"), say=say)
    shown = []
    for seat, army in enumerate(state.armies):
        for kind in dict.fromkeys(piece.kind for piece in army.pieces):
            places = dict.fromkeys(state.pack.names[p.region] for p in army.pieces if p.kind is kind)
            sign = partial(_medallion, kind.icon, style.look_of(state, seat))
            shown.append(Card(sign, name_of(kind), kind.text, Listing(places, "commas")))
    return canvas.trimmed(cards.stack(canvas, shown, TOP) + 8)


def _medallion(icon: str, look: int, canvas: Canvas, x: int, y: int, size: int) -> None:
    figures.owned(canvas, look, icon, x, y, size)
