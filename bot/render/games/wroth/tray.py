"""A turn, a region's spoils or a later draft: the map, and under it all that the player can use now."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.games.wroth import cards, island, race, style, text
from bot.render.games.wroth.cards import LINE, Painter
from bot.render.games.wroth.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import available_actions, die_faces, outcomes
from engines.games.wroth.state import Army, State

_ROW, _SIGN, _GAP, _PADDING = 64, 58, 18, 3
_FRAME = _ROW + 2 * _PADDING  # a tray with only its first row
_ROOM = WIDTH - 2 * MARGIN - 16


class Chip(NamedTuple):
    sign: Painter | None
    option: Text
    words: Text

    def width(self, canvas: Canvas) -> int:
        words = canvas.width(self.words, SMALLEST_TEXT) + 6 if self.words else 0
        option = cards.option_width(canvas, self.option) if self.option else 0
        return (_SIGN + 4 if self.sign else 0) + option + words


def turn(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    canvas, marks = (
        race.sheet(state, say, Message("{player}’s turn", player=state.called(seat))),
        state.marks_for(seat),
    )
    island.draw(canvas, state, marks)
    answers = list(menu.answers())
    offered = {choice.token for choice in answers}
    usable = [use for use in available_actions.uses(state, seat) if use.token in offered]
    chips = [_chip(state, seat, use) for use in usable]
    chips += [Chip(None, choice.label, "") for choice in answers if choice.token == "exodus"]
    blind = [use for use in usable if isinstance(use.means, Elite) and Step(menu).reach([use.token]).whole]
    unusable_eye = [] if any(use.all_seeing for use in usable) else _black_die(state, seat)
    urgent = [*text.threat(state), *(_note(state, seat, use) for use in blind), *unusable_eye]
    needed = _ROW * len(_rows(canvas, chips, len(chips))) + _height(say, urgent)
    tallest = style.tallest(len(answers))
    top = _key(canvas, island.key(state, marks), tallest - needed)
    rows = _rows_above(canvas, chips, urgent, TALLEST - top - _FRAME)
    used = top + _FRAME + _ROW * len(rows)
    others = sorted(usable, key=lambda use: isinstance(use.means, Face))
    wanted = [
        *_idle_dice(state, seat, usable),
        *(_note(state, seat, use) for use in others if use not in blind),
    ]
    notes = _fitting(say, urgent, TALLEST - used)
    notes += _fitting(say, wanted, tallest - used - _height(say, notes))
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, used - top + _height(say, notes)), THEME.paper)
    _holdings(canvas, state, seat, top + _PADDING)
    return canvas.trimmed(_finish(canvas, box, rows, notes))


def draft(state: State, say: Writer, seat: int) -> PhoneCanvas:
    """Draws the draft with the map.

    Once there are troops in the regions, the map says more about a die's worth than its rule does.
    """
    canvas, marks = (
        race.sheet(state, say, Message("Round {n}: the draft", n=state.round)),
        state.marks_for(seat),
    )
    island.draw(canvas, state, marks)
    pool = [Chip(None, face.label, f"×{n}" if n > 1 else "") for face, n in Counter(state.pool).items()]
    rivals, tallest = [other for other in range(state.players) if other != seat], style.tallest(len(pool))
    rows = [[], *_rows(canvas, pool, len(pool))] if rivals else _rows(canvas, pool, len(pool))
    top = _key(canvas, island.key(state, marks), tallest - _ROW * len(rows) - LINE)
    used = top + _FRAME + _ROW * len(rows)
    notes = _fitting(say, _black_die(state, seat), tallest - used)
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, used - top + _height(say, notes)), THEME.paper)
    _holdings(canvas, state, seat, top + _PADDING)
    if rivals:
        _rivals(canvas, state, rivals, top + _PADDING + _ROW * 3 // 2)
    return canvas.trimmed(_finish(canvas, box, rows, notes))


def _key(canvas: Canvas, entries: list[frame.KeyEntry], bottom: int) -> int:
    """Draws as much of the key as lets the tray's first row end above `bottom`."""
    return frame.key(
        canvas, THEME, island.BOTTOM, island.within(entries, bottom - island.BOTTOM - _FRAME, canvas.say)
    )


def _height(say: Writer, notes: Sequence[Text]) -> int:
    return sum(cards.text_height(say, note) for note in notes)


def _finish(canvas: Canvas, box: Box, rows: Sequence[Sequence[Chip]], notes: Sequence[Text]) -> int:
    """Draws all that is below the tray's first row. Returns the sheet's height."""
    top = _chips(canvas, rows, box.y + _PADDING + _ROW)
    for note in notes:
        top = cards.write(canvas, note, MARGIN + 20, top, ink=THEME.faint)
    return box.bottom + 12


def _holdings(canvas: Canvas, state: State, seat: int, top: int) -> None:
    """Draws every die that is left, and the stocks."""
    army, y, right = state.armies[seat], top + _ROW // 2, WIDTH - MARGIN - 16
    right -= canvas.text(
        Joined([army.corra, Message("Reserve {n}", n=army.reserve)], " · "),
        right,
        y,
        SMALLEST_TEXT,
        THEME.ink,
        align="right",
    )
    style.gem(canvas, right - 28, y, 44)
    words = Message("Your dice") if army.all_dice else Message("No dice left")
    left = MARGIN + 30 + canvas.text(words, MARGIN + 20, y, SMALLEST_TEXT, THEME.ink, fonts.BOLD)
    left = _dice(canvas, army, left, y, right - 60)
    if army.eye and left + canvas.width(army.eye.called, SMALLEST_TEXT) < right - 60:
        canvas.text(army.eye.called, left + 2, y, SMALLEST_TEXT, THEME.ink)
    canvas.fill(Box(MARGIN + 14, top + _ROW - 2, _ROOM - 12, 2), style.RULE)


def _rivals(canvas: Canvas, state: State, rivals: Sequence[int], y: int) -> None:
    left = MARGIN + 30 + canvas.text(Message("Others"), MARGIN + 20, y, SMALLEST_TEXT, THEME.faint)
    share = (WIDTH - MARGIN - left) // len(rivals)
    for place, seat in enumerate(rivals):
        x = left + share * place
        seats.mark(canvas, seat, x + 24, y, 42)
        _dice(canvas, state.armies[seat], x + 52, y, x + share - 10)


def _dice(canvas: Canvas, army: Army, left: int, y: int, right: int) -> int:
    """Draws the army's dice, and returns the `x` at which they end."""
    held = army.all_dice
    pitch = min(_SIGN, (right - left) // max(1, len(held)))
    for place, (face, black) in enumerate(held):
        style.die(canvas, face, left + pitch * place + pitch // 2, y - 1, pitch - 6, all_seeing=black)
    return left + pitch * len(held)


def _chip(state: State, seat: int, use: available_actions.Use) -> Chip:
    """Dice have no sign here, so that each is drawn only once. A power says what its button may have no room for."""
    if isinstance(use.means, Face):
        return Chip(None, use.label, "")
    does = (
        outcomes.of_power(state, seat, use.means, use.effect)
        if use.effect and isinstance(use.means, Ability | Feat)
        else ""
    )
    return Chip(cards.sign_of(use.means), use.label, does)


def _black_die(state: State, seat: int) -> list[Text]:
    eye = state.armies[seat].eye
    return [Message("Black die: {meaning}", meaning=die_faces.brief(state, seat, eye))] if eye else []


def spoils(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    region, marks, face = state.turn, state.marks_for(seat), state.tokens[state.turn - 1].action
    assert face
    canvas = race.sheet(state, say, Message("Spoils of {region}", region=state.place(region)))
    island.draw(canvas, state, marks, origin=region)
    offered = {choice.token for choice in menu.answers()}
    usable = [use for use in available_actions.uses(state, seat) if use.token in offered]
    meaning = Joined(use.effect.text for use in usable if use.effect) or _lack(state, seat, face)
    chips = [Chip(cards.sign_of(face), "", ""), *(Chip(None, use.label, "") for use in usable)]
    if face in (Face.EXTEND, Face.MANEUVER):
        chips.append(Chip(None, "", Message("Reserve {n}", n=state.armies[seat].reserve)))
    height = cards.text_height(say, meaning)
    top = _key(canvas, island.key(state, marks, outlined=Message("this one")), TALLEST - height - _GAP)
    canvas.rounded(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW + height + 5 * _PADDING), THEME.paper)
    cards.write(canvas, meaning, MARGIN + 20, _chips(canvas, [chips], top + _PADDING))
    return canvas.trimmed(box.bottom + 12)


def _idle_dice(state: State, seat: int, usable: Sequence[available_actions.Use]) -> list[Text]:
    """Why action dice that the player holds cannot be used now."""
    used = {use.means for use in usable if not use.all_seeing}
    idle = [face for face in dict.fromkeys(state.armies[seat].dice) if not state.spent and face not in used]
    return [text.entry(face.label, _lack(state, seat, face)) for face in idle]


def _lack(state: State, seat: int, face: Face) -> Text:
    if face is Face.MINE:
        return Message("The pool has no Corra left.")
    if face not in (Face.EXTEND, Face.MANEUVER):
        return Message("No enemy is in reach.")
    return (
        Message("You have no troops on the map.")
        if state.armies[seat].reserve
        else Message("Your reserve is empty.")
    )


def _with_room(canvas: Canvas, rows: Sequence[list[Chip]], chip: Chip) -> list[Chip] | None:
    room = _ROOM - chip.width(canvas)
    return next((row for row in rows if sum(other.width(canvas) + _GAP for other in row) <= room), None)


def _rows(canvas: Canvas, chips: Sequence[Chip], most: int) -> list[list[Chip]]:
    """The chips in rows. Where they do not fit, options lose their words, from the first on."""
    chips = list(chips)
    for shed in range(len(chips) + 1):
        rows: list[list[Chip]] = []
        for chip in chips:
            if (row := _with_room(canvas, rows, chip)) is None:
                rows.append(row := [])
            row.append(chip)
        if len(rows) <= most or shed == len(chips):
            break
        if chips[shed].option:
            chips[shed] = chips[shed]._replace(words="")
    return rows[:most]


def _rows_above(canvas: Canvas, chips: Sequence[Chip], urgent: Sequence[Text], room: int) -> list[list[Chip]]:
    """The chips in rows that leave room for as many urgent notes as they can.

    Those are the automaton's plan, one-tap elites and a black die that has no button.
    """
    for kept in range(len(urgent), 0, -1):
        rows = _rows(canvas, chips, max(0, room - _height(canvas.say, urgent[:kept])) // _ROW)
        if sum(map(len, rows)) == len(chips):
            return rows
    return _rows(canvas, chips, room // _ROW)


def _note(state: State, seat: int, use: available_actions.Use) -> Text:
    means = use.means
    if isinstance(means, Face):
        return text.entry(means.label, die_faces.brief(state, seat, means))
    if isinstance(means, Elite):
        return text.entry(name_of(means), means.text or Message("It has {n} vitality.", n=means.vitality))
    return text.entry(name_of(means), use.effect.text if use.effect else means.text)


def _fitting(say: Writer, wanted: Sequence[Text], room: int) -> list[Text]:
    notes = []
    for note in dict.fromkeys(wanted):
        if (height := cards.text_height(say, note)) <= room:
            room -= height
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
            left += chip.width(canvas) + _GAP
        top += _ROW
    return top
