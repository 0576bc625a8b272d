"""A turn, or a region's spoils: the map, and under it all that the player can use now."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.games.wroth import cards, island, race, style, text
from bot.render.games.wroth.cards import LINE, Painter
from bot.render.games.wroth.style import THEME
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu, Tone
from engines.games.wroth import faces, uses
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Elite
from engines.games.wroth.state import State

_ROW, _SIGN, _GAP, _PADDING = 66, 58, 18, 6
_ROOM = WIDTH - 2 * MARGIN - 16


class Chip(NamedTuple):
    sign: Painter | None
    option: str
    words: str

    @property
    def width(self) -> int:
        words = fonts.width(self.words, SMALLEST_TEXT) + 6 if self.words else 0
        return (_SIGN + 4) * bool(self.sign) + (cards.option_width(self.option) if self.option else 0) + words


def turn(state: State, names: Sequence[str], seat: int, menu: Menu) -> PhoneCanvas:
    canvas, marks = race.sheet(state, f"{names[seat]}’s turn"), state.marks_for(seat)
    island.draw(canvas, state, marks)
    top = frame.key(canvas, THEME, island.BOTTOM, island.key(state, marks))
    offered = {choice.token: choice.label for choice in menu.answers() if choice.tone is not Tone.QUIET}
    usable = [use for use in uses.uses(state, seat) if use.token in offered]
    chips = [Chip(cards.sign_of(use.means, use.all_seeing), use.label, _gist(use)) for use in usable] + [
        Chip(None, offered[token], "any 2 dice") for token in offered.keys() - {use.token for use in usable}
    ]
    chips.append(Chip(style.gem, "", f"You have {state.armies[seat].corra}"))
    room = TALLEST - top - 2 * _PADDING
    threat = text.threat(state)
    rows = _rows(chips, room // _ROW)
    if threat and sum(map(len, fewer := _rows(chips, (room - LINE) // _ROW))) == len(chips):
        rows = fewer
    notes = _notes(threat, usable, (room - _ROW * len(rows)) // LINE)
    height = _ROW * len(rows) + LINE * sum(len(cards.wrapped(note)) for note in notes) + 2 * _PADDING
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, height), THEME.paper)
    top = _chips(canvas, rows, top + _PADDING)
    for note in notes:
        top = cards.write(canvas, note, MARGIN + 20, top, ink=THEME.faint)
    return canvas.trimmed(box.bottom + 12)


def spoils(state: State, seat: int, menu: Menu) -> PhoneCanvas:
    region, marks = state.turn, state.marks_for(seat)
    canvas, face = race.sheet(state, f"Spoils of {state.place(region)}"), state.tokens[region - 1].action
    assert face
    island.draw(canvas, state, marks, origin=region)
    top = frame.key(canvas, THEME, island.BOTTOM, island.key(state, marks, outlined="this one"))
    offered, meaning = {choice.token for choice in menu.answers()}, faces.meaning_for(state, seat, face)
    chips = [Chip(cards.sign_of(face), "", f"A free {face}:")]
    chips += [Chip(None, use.label, "") for use in uses.uses(state, seat) if use.token in offered]
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW + LINE * len(cards.wrapped(meaning)) + 3 * _PADDING)
    canvas.rounded(box, THEME.paper)
    cards.write(canvas, meaning, MARGIN + 20, _chips(canvas, [chips], top + _PADDING))
    return canvas.trimmed(box.bottom + 12)


def _gist(use: uses.Use) -> str:
    return f"{use.gist} (extra)" if use.all_seeing and " " not in use.label else use.gist


def _rows(chips: Sequence[Chip], most: int) -> list[list[Chip]]:
    """Where they do not fit, chips lose their words: first those for dice, whose buttons' names say most."""
    chips = list(chips)
    for shed in range(len(chips) + 1):
        rows: list[list[Chip]] = []
        for chip in chips:
            row = next((row for row in rows if sum(c.width + _GAP for c in row) + chip.width <= _ROOM), None)
            rows.append([chip]) if row is None else row.append(chip)
        if len(rows) <= most or shed == len(chips):
            break
        if chips[shed].option:
            chips[shed] = chips[shed]._replace(words="")
    return rows[:most]


def _notes(threat: Sequence[str], usable: Sequence[uses.Use], lines: int) -> list[str]:
    """What the cards on offer do, as far as there is room. An elite comes first, since one tap may buy it."""
    wanted = [*threat]
    for use in sorted(usable, key=lambda use: not isinstance(use.means, Elite)):
        if not isinstance(use.means, Face) and use.means.text:
            wanted.append(f"{use.means.name}: {use.means.text}")
    notes = []
    for note in wanted:
        if len(cards.wrapped(note)) <= lines:
            lines -= len(cards.wrapped(note))
            notes.append(note)
    return notes


def _chips(canvas: Canvas, rows: Sequence[Sequence[Chip]], top: int) -> int:
    for row in rows:
        left, y = MARGIN + 10, top + _ROW // 2
        for chip in row:
            x = left
            if chip.sign:
                chip.sign(canvas, x + _SIGN // 2, y, _SIGN)
                x += _SIGN + 4
            if chip.option:
                x = cards.option(canvas, chip.option, x, y).right
            canvas.text(chip.words, x + 6, y, SMALLEST_TEXT, THEME.ink)
            left += chip.width + _GAP
        top += _ROW
    return top
