"""A turn, or a region's spoils: the map, and under it all that the player can use now."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.games.wroth import cards, island, race, style, text
from bot.render.games.wroth.cards import LINE, Painter
from bot.render.games.wroth.style import THEME
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Choice, Menu, Tone
from engines.core.walking import Step
from engines.core.words import spell
from engines.games.wroth import faces, uses
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Elite
from engines.games.wroth.state import State

_ROW, _SIGN, _GAP, _PADDING = 64, 58, 18, 3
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
    offered = {choice.token: choice for choice in menu.answers() if choice.tone is not Tone.QUIET}
    usable = [use for use in uses.uses(state, seat) if use.token in offered]
    chips = [
        Chip(cards.sign_of(use.means, use.all_seeing), use.label, _remark(use, offered.pop(use.token)))
        for use in usable
    ]
    chips += [Chip(None, exodus.label, "any 2 dice") for exodus in offered.values()]
    chips.append(Chip(style.gem, "", f"You have {state.armies[seat].corra}"))
    room = TALLEST - top - 2 * _PADDING
    blind = [use for use in usable if isinstance(use.means, Elite) and Step(menu).reach([use.token]).whole]
    urgent = [*text.threat(state), *map(_note, blind)]
    rows = _rows_above(chips, urgent, room)
    for chip in _idle_dice(state, seat, usable):
        spare = room - _ROW * len(rows) - LINE * sum(len(cards.wrapped(note)) for note in urgent)
        if (row := _with_room(rows, chip)) is not None:
            row.append(chip)
        elif spare >= _ROW:
            rows.append([chip])
    others = sorted(usable, key=lambda use: isinstance(use.means, Face))
    notes = _fitting([*urgent, *map(_note, others)], (room - _ROW * len(rows)) // LINE)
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
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW + LINE * len(cards.wrapped(meaning)) + 5 * _PADDING)
    canvas.rounded(box, THEME.paper)
    cards.write(canvas, meaning, MARGIN + 20, _chips(canvas, [chips], top + _PADDING))
    return canvas.trimmed(box.bottom + 12)


def _remark(use: uses.Use, choice: Choice) -> str:
    """What its button has no room for."""
    return "" if spell(choice.outcome) else use.gist


def _idle_dice(state: State, seat: int, usable: Sequence[uses.Use]) -> list[Chip]:
    """Those that the player holds but cannot use now, which have no button to speak for them."""
    army, used = state.armies[seat], {(use.means, use.all_seeing) for use in usable}
    held = [(army.eye, True)] if army.eye else []
    held += [(face, False) for face in dict.fromkeys(army.dice) if not state.spent]
    return [
        Chip(
            cards.sign_of(face, black),
            "",
            f"{face}: {'after a die' if face is Face.DOUBLE else 'no use now'}",
        )
        for face, black in held
        if (face, black) not in used
    ]


def _with_room(rows: Sequence[list[Chip]], chip: Chip) -> list[Chip] | None:
    return next((row for row in rows if sum(other.width + _GAP for other in row) + chip.width <= _ROOM), None)


def _rows(chips: Sequence[Chip], most: int) -> list[list[Chip]]:
    """Where they do not fit, options lose their words, from the first on."""
    chips = list(chips)
    for shed in range(len(chips) + 1):
        rows: list[list[Chip]] = []
        for chip in chips:
            if (row := _with_room(rows, chip)) is None:
                rows.append(row := [])
            row.append(chip)
        if len(rows) <= most or shed == len(chips):
            break
        if chips[shed].option:
            chips[shed] = chips[shed]._replace(words="")
    return rows[:most]


def _rows_above(chips: Sequence[Chip], urgent: Sequence[str], room: int) -> list[list[Chip]]:
    """Leaves room for as many urgent notes as it can: the automaton's plan, and elites that one tap buys."""
    for kept in range(len(urgent), 0, -1):
        lines = sum(len(cards.wrapped(note)) for note in urgent[:kept])
        rows = _rows(chips, max(0, room - LINE * lines) // _ROW)
        if sum(map(len, rows)) == len(chips):
            return rows
    return _rows(chips, room // _ROW)


def _note(use: uses.Use) -> str:
    means = use.means
    if isinstance(means, Elite):
        return f"{means.name}: {means.text or f'Has {means.vitality} vitality.'}"
    name = means.capitalize() if isinstance(means, Face) else means.name
    return f"{name}{' (extra)' * use.all_seeing}: {use.deed or 'make a second exodus'}."


def _fitting(wanted: Sequence[str], lines: int) -> list[str]:
    notes = []
    for note in dict.fromkeys(wanted):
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
