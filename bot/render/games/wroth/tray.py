"""A turn, a region's spoils or a later draft: the map, and under it all that the player can use now."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.games.wroth import cards, island, race, style, text
from bot.render.games.wroth.cards import LINE, Painter
from bot.render.games.wroth.style import THEME
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Choice, Menu, Tone
from engines.core.walking import Step
from engines.core.words import sentence, spell
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Elite
from engines.games.wroth.phases import available_actions, die_faces
from engines.games.wroth.state import Army, State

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
    offered = {choice.token: choice for choice in menu.answers() if choice.tone is not Tone.QUIET}
    usable = [use for use in available_actions.uses(state, seat) if use.token in offered]
    chips = _options(usable, offered)
    blind = [use for use in usable if isinstance(use.means, Elite) and Step(menu).reach([use.token]).whole]
    urgent = [*text.threat(state), *(_note(state, seat, use) for use in blind), *_black_die(state, seat)]
    needed = _ROW * len(_rows(chips, len(chips))) + LINE * sum(len(cards.wrapped(note)) for note in urgent)
    top = _key(canvas, island.key(state, marks), needed)
    room = TALLEST - top - 2 * _PADDING - _ROW
    rows = _rows_above(chips, urgent, room)
    others = sorted(
        (use for use in usable if not use.all_seeing), key=lambda use: isinstance(use.means, Face)
    )
    wanted = [*urgent, *_idle_dice(state, seat, usable), *(_note(state, seat, use) for use in others)]
    notes = _fitting(wanted, (room - _ROW * len(rows)) // LINE)
    height = _ROW * (1 + len(rows)) + LINE * sum(len(cards.wrapped(note)) for note in notes) + 2 * _PADDING
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, height), THEME.paper)
    _holdings(canvas, state, seat, top + _PADDING)
    return canvas.trimmed(_finish(canvas, box, rows, notes))


def draft(state: State, seat: int) -> PhoneCanvas:
    """Draws the draft with the map.

    Once there are troops in the regions, the map says more about a die's worth than its rule does.
    """
    canvas, marks = race.sheet(state, f"Round {state.round}: the draft"), state.marks_for(seat)
    island.draw(canvas, state, marks)
    pool = [
        Chip(cards.sign_of(face), face.capitalize(), f"×{n}" if n > 1 else "")
        for face, n in Counter(state.pool).items()
    ]
    rows = _rows(pool, len(pool))
    top = _key(canvas, island.key(state, marks), _ROW * (len(rows) + (state.players > 1)) + LINE)
    room = TALLEST - top - 2 * _PADDING - _ROW
    rivals = [other for other in range(state.players) if other != seat]
    shown = bool(rivals) and room >= _ROW * (len(rows) + 1)
    rows = [[], *rows] if shown else rows
    notes = _fitting(_black_die(state, seat), (room - _ROW * len(rows)) // LINE)
    height = _ROW * (1 + len(rows)) + LINE * len(notes) + 2 * _PADDING
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, height), THEME.paper)
    _holdings(canvas, state, seat, top + _PADDING)
    if shown:
        _rivals(canvas, state, rivals, top + _PADDING + _ROW * 3 // 2)
    return canvas.trimmed(_finish(canvas, box, rows, notes))


def _key(canvas: Canvas, entries: list[frame.KeyEntry], needed: int) -> int:
    """Draws the key. Where the tray needs the room, the key's first signs, which are the most familiar, give way."""
    room = max(frame.KEY_ROW, TALLEST - island.BOTTOM - 2 * _PADDING - _ROW - needed)
    while frame.key_height(entries) > room:
        entries = entries[1:]
    return frame.key(canvas, THEME, island.BOTTOM, entries)


def _finish(canvas: Canvas, box: Box, rows: Sequence[Sequence[Chip]], notes: Sequence[str]) -> int:
    """Draws all that is below the tray's first row. Returns the sheet's height."""
    top = _chips(canvas, rows, box.y + _PADDING + _ROW)
    for note in notes:
        top = cards.write(canvas, note, MARGIN + 20, top, ink=THEME.faint)
    return box.bottom + 12


def _holdings(canvas: Canvas, state: State, seat: int, top: int) -> None:
    """Draws every die that is left, and the stocks."""
    army, y, right = state.armies[seat], top + _ROW // 2, WIDTH - MARGIN - 16
    right -= canvas.text(
        f"{army.corra} · Reserve {army.reserve}", right, y, SMALLEST_TEXT, THEME.ink, align="right"
    )
    style.gem(canvas, right - 28, y, 44)
    words = "Your dice" if army.dice or army.eye else "No dice left"
    left = MARGIN + 30 + canvas.text(words, MARGIN + 20, y, SMALLEST_TEXT, THEME.ink, fonts.BOLD)
    left = _dice(canvas, army, left, y, right - 60)
    if army.eye and left + fonts.width(army.eye, SMALLEST_TEXT) < right - 60:
        canvas.text(army.eye, left + 2, y, SMALLEST_TEXT, THEME.ink)
    canvas.fill(Box(MARGIN + 14, top + _ROW - 2, _ROOM - 12, 2), style.RULE)


def _rivals(canvas: Canvas, state: State, rivals: Sequence[int], y: int) -> None:
    left = MARGIN + 30 + canvas.text("Others", MARGIN + 20, y, SMALLEST_TEXT, THEME.faint)
    share = (WIDTH - MARGIN - left) // len(rivals)
    for place, seat in enumerate(rivals):
        x = left + share * place
        seats.mark(canvas, seat, x + 24, y, 42)
        _dice(canvas, state.armies[seat], x + 52, y, x + share - 10)


def _dice(canvas: Canvas, army: Army, left: int, y: int, right: int) -> int:
    """Draws the army's dice, and returns the `x` at which they end."""
    held = [(face, False) for face in army.dice] + ([(army.eye, True)] if army.eye else [])
    pitch = min(_SIGN, (right - left) // max(1, len(held)))
    for place, (face, black) in enumerate(held):
        style.die(canvas, face, left + pitch * place + pitch // 2, y - 1, pitch - 6, all_seeing=black)
    return left + pitch * len(held)


def _options(usable: Sequence[available_actions.Use], offered: dict[str, Choice]) -> list[Chip]:
    """The options as chips. Dice have no sign here, so that each is drawn only once."""
    chips = [
        Chip(
            None if isinstance(use.means, Face) else cards.sign_of(use.means),
            use.label,
            _remark(use, offered[use.token]),
        )
        for use in usable
    ]
    return chips + ([Chip(None, "Exodus", "any 2 dice")] if "exodus" in offered else [])


def _black_die(state: State, seat: int) -> list[str]:
    eye = state.armies[seat].eye
    return [f"Black die: {die_faces.brief(state, seat, eye)}."] if eye else []


def spoils(state: State, seat: int, menu: Menu) -> PhoneCanvas:
    region, marks = state.turn, state.marks_for(seat)
    canvas, face = race.sheet(state, f"Spoils of {state.place(region)}"), state.tokens[region - 1].action
    assert face
    island.draw(canvas, state, marks, origin=region)
    top = frame.key(canvas, THEME, island.BOTTOM, island.key(state, marks, outlined="this one"))
    offered = {choice.token for choice in menu.answers()}
    usable = [use for use in available_actions.uses(state, seat) if use.token in offered]
    meaning = sentence(", or ".join(str(use.effect) for use in usable) or _lack(state, seat, face))
    chips = [Chip(cards.sign_of(face), "", f"A free {face}:")]
    chips += [Chip(None, use.label, "") for use in usable]
    if face in (Face.EXTEND, Face.MANEUVER):
        chips.append(Chip(None, "", f"Reserve {state.armies[seat].reserve}"))
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW + LINE * len(cards.wrapped(meaning)) + 5 * _PADDING)
    canvas.rounded(box, THEME.paper)
    cards.write(canvas, meaning, MARGIN + 20, _chips(canvas, [chips], top + _PADDING))
    return canvas.trimmed(box.bottom + 12)


def _remark(use: available_actions.Use, choice: Choice) -> str:
    """The remark on a use: what its button has no room for."""
    return "" if spell(choice.outcome) else use.gist


def _idle_dice(state: State, seat: int, usable: Sequence[available_actions.Use]) -> list[str]:
    """Why action dice that the player holds cannot be used now."""
    used = {use.means for use in usable if not use.all_seeing}
    idle = [face for face in dict.fromkeys(state.armies[seat].dice) if not state.spent and face not in used]
    return [f"{face.capitalize()}: {_lack(state, seat, face)}." for face in idle]


def _lack(state: State, seat: int, face: Face) -> str:
    if face is Face.MINE:
        return "the pool has no Corra left"
    if face in (Face.EXTEND, Face.MANEUVER):
        return "you have no troops on the map" if state.armies[seat].reserve else "your reserve is empty"
    return "no enemy is in reach"


def _with_room(rows: Sequence[list[Chip]], chip: Chip) -> list[Chip] | None:
    return next((row for row in rows if sum(other.width + _GAP for other in row) + chip.width <= _ROOM), None)


def _rows(chips: Sequence[Chip], most: int) -> list[list[Chip]]:
    """The chips in rows. Where they do not fit, options lose their words, from the first on."""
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
    """The chips in rows that leave room for as many urgent notes as they can.

    Those are the automaton's plan, one-tap elites and the black die.
    """
    for kept in range(len(urgent), 0, -1):
        lines = sum(len(cards.wrapped(note)) for note in urgent[:kept])
        rows = _rows(chips, max(0, room - LINE * lines) // _ROW)
        if sum(map(len, rows)) == len(chips):
            return rows
    return _rows(chips, room // _ROW)


def _note(state: State, seat: int, use: available_actions.Use) -> str:
    means = use.means
    if isinstance(means, Elite):
        return f"{means.name}: {means.text or f'Has {means.vitality} vitality.'}"
    name = means.capitalize() if isinstance(means, Face) else means.name
    return f"{name}: {die_faces.brief(state, seat, means) if isinstance(means, Face) else use.effect}."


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
