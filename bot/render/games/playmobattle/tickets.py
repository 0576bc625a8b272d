"""A box on a piece of shelf, and beside it a ticket with one plain line for each thing that can be done."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import boxes, cards, choosing, signs, style, tags
from bot.render.games.playmobattle.choosing import GAP, Drawing
from bot.render.games.playmobattle.style import EDGE, INNER, PRINT, SIZE, THEME
from bot.render.layout import Box
from engines.core.messages import Text
from engines.games.playmobattle.state import State

HEADING = 56
_BOX, _LOWEST, _TALLEST = 264, 156, 270  # the width of a box, and its heights with its tag
_NAMES = 250  # the width of the column of names
_OPTION, _PLAIN, _PADDING = 64, 48, 8  # heights


class Line(NamedTuple):
    name: Text
    says: Text
    open: bool = True  # whether it can be done
    asked: bool = True  # whether it is a choice of this step, if so

    @property
    def height(self) -> int:
        return _OPTION if self.open and self.asked else _PLAIN


def heading(drawing: Drawing, title: Text, remark: Text = "") -> Drawing:
    canvas, y = drawing.canvas, drawing.y + HEADING // 2
    used = canvas.text(remark, EDGE + INNER, y, SIZE, THEME.paper, align="right", room=640)
    canvas.text(title, EDGE, y, 44, THEME.accent, PRINT, room=INNER - used - 20, may_cut=True)
    return drawing.grown(drawing.y + HEADING)


def height(lines: Sequence[Line], least: int = _LOWEST) -> int:
    return max(least, sum(line.height for line in lines) + 2 * _PADDING) + GAP


def with_box(
    drawing: Drawing, state: State, at: int, lines: Sequence[Line], *, chief: bool = False
) -> Drawing:
    """Adds the box and its ticket. That of the `chief` box, which the step is about, begins with its power."""
    if not lines:
        return choosing.with_cards(drawing.grown(drawing.y - GAP), state, [cards.Card(at)])
    canvas, unit = drawing.canvas, state[at]
    tall = max(_TALLEST, height(lines) - GAP + _PLAIN + 6) if chief else height(lines) - GAP
    stand = min(_TALLEST, tall)
    body = Box(EDGE, drawing.y + (tall - stand) // 2, _BOX, stand - tags.HEIGHT)
    flags = boxes.draw(canvas, state, at, body)
    tags.draw(canvas, unit, Box(body.x, body.bottom, body.width, tags.HEIGHT))
    paper = Box(body.right + 10, drawing.y, INNER - _BOX - 10, tall)
    canvas.fill(paper, THEME.paper)
    if chief:
        band = paper._replace(height=_PLAIN + 6)
        canvas.fill(band, style.LIVERIES[unit.box.colour].pale)
        cards.power(canvas, state, unit, Box(band.x + 10, band.middle, band.width - 20, 0))
        paper = Box(paper.x, band.bottom, paper.width, tall - band.height)
    _write(canvas, lines, paper)
    return drawing.grown(drawing.y + tall + GAP, signs.key([*flags, *signs.STATS]))


def alone(drawing: Drawing, lines: Sequence[Line]) -> Drawing:
    """Adds a ticket that is tied to no box."""
    paper = Box(EDGE, drawing.y, INNER, height(lines, 0) - GAP)
    drawing.canvas.fill(paper, THEME.paper)
    _write(drawing.canvas, lines, paper)
    return drawing.grown(paper.bottom + GAP)


def _write(canvas: Canvas, lines: Sequence[Line], paper: Box) -> None:
    top, x = paper.middle - sum(line.height for line in lines) // 2, paper.x + 6 + _NAMES // 2
    for line in lines:
        y, ink = top + line.height // 2, THEME.ink if line.open else THEME.faint
        if line.open and line.asked:
            frame.option(canvas, line.name, x, y, _NAMES - 4)
        else:
            canvas.text(line.name, x, y, SIZE, ink, PRINT, "centre", _NAMES - 4)
        left = paper.x + _NAMES + 12
        canvas.text(line.says, left, y, SIZE, ink, room=paper.right - 6 - left)
        top += line.height
