"""A turn or a region's spoils: the map, and under it the player's mat with all that they can use now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import cards, counters, furniture, homelands, island, mats, powers, style, text
from bot.render.games.wroth.furniture import GAP, HEADER, INNER, MAP_END
from bot.render.games.wroth.island import Focus
from bot.render.games.wroth.style import GOLD, IVORY, LINE, SMALL
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Message, Text
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Elite
from engines.games.wroth.phases import available_actions, outcomes
from engines.games.wroth.phases.available_actions import Use
from engines.games.wroth.state import State

_TOP, _HEAD, _FOOT = MAP_END + 6, 60, 8
_ROOM, _APART = INNER - 28, 20
_ROOMY, _TIGHT = 96, 68  # the heights of a row


class Chip(NamedTuple):
    """Dice or a card, with the buttons that use it and what it does."""

    signs: Sequence[Piece]
    options: Sequence[Text]
    words: Text = ""
    vital: bool = False  # whether its words are the last to give way

    def width(self, canvas: Canvas, row: int) -> int:
        words = canvas.width(self.words, SMALL) + 6 if self.words else 0
        return (
            _pitch(row) * len(self.signs) + sum(_option_width(canvas, each) for each in self.options) + words
        )


def _pitch(row: int) -> int:
    return row * 9 // 10


def _option_width(canvas: Canvas, name: Text) -> int:
    return min(_ROOM // 2, canvas.width(name, frame.SIZE, BOLD) + 32) + 4


def turn(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    canvas, army = furniture.sheet(state, say, seat, MAP_END), state.armies[seat]
    island.draw(canvas, state, state.marks_for(seat), 0, HEADER)
    usable, chips = _usable(state, seat, menu), []
    for (face, black), number in Counter(army.all_dice).items():
        options = [use.label for use in usable if use.means is face and use.all_seeing == black]
        words = _beside(state, seat, face, black, usable=bool(options))
        chips.append(Chip([counters.die(face, black)] * number, options, words, black and not options))
    chips += [Chip((), [choice.label]) for choice in menu.answers() if choice.token == "exodus"]
    chips += _cards(state, seat, menu, usable)
    return _mat(
        canvas, state, seat, Message("{player}’s turn", player=state.called(seat)), chips, text.threat(state)
    )


def spoils(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    canvas, face = furniture.sheet(state, say, seat, MAP_END), state.tokens[state.turn - 1].action
    assert face
    island.draw(canvas, state, state.marks_for(seat), 0, HEADER, Focus(seat, origin=state.turn))
    usable = _usable(state, seat, menu)
    notes = [use.effect.text for use in usable if use.effect] or [_lack(state, seat, face)]
    chip = Chip([counters.die(face)], [use.label for use in usable])
    return _mat(
        canvas, state, seat, Message("Spoils of {region}", region=state.place(state.turn)), [chip], notes
    )


def _usable(state: State, seat: int, menu: Menu) -> list[Use]:
    offered = {choice.token for choice in menu.answers()}
    return [use for use in available_actions.uses(state, seat) if use.token in offered]


def _beside(state: State, seat: int, face: Face, black: bool, *, usable: bool) -> Text:
    """What is said beside a die: what a black one does, since it is the least familiar, or why another must wait."""
    if black:
        does = outcomes.of_face(state, seat, face)
        return does if usable else text.entry(face.label, does)
    if usable:
        return ""
    return face.called if state.spent else _lack(state, seat, face)


def _lack(state: State, seat: int, face: Face) -> Text:
    if face is Face.MINE:
        return Message("The pool has no Corra left.")
    if face not in (Face.EXTEND, Face.MANEUVER):
        return Message("No enemy is in reach.")
    if state.armies[seat].reserve:
        return Message("You have no troops on the map.")
    return Message("Your reserve is empty.")


def _cards(state: State, seat: int, menu: Menu, usable: Sequence[Use]) -> Iterator[Chip]:
    """An elite that one tap buys has no step of its own, so its rule must show here."""
    for use in usable:
        if isinstance(means := use.means, Face):
            continue
        own = powers.of(means)
        sign = cards.thumbnail(style.people_of(state, seat), powers.painting(means))
        if isinstance(means, Elite):
            yield Chip([sign], [use.label], own[0].words if own else "", Step(menu).reach([use.token]).whole)
        else:
            assert use.effect
            yield Chip([sign], [use.label], outcomes.of_power(state, seat, means, use.effect))


def _shorter(chips: Sequence[Chip]) -> Iterator[tuple[int, list[Chip]]]:
    """Ever smaller ways to show the chips, each with the height of its rows."""
    shown = list(chips)
    yield _ROOMY, shown
    yield _TIGHT, shown
    for at in sorted(range(len(shown)), key=lambda at: shown[at].vital):
        if shown[at].words:
            shown[at] = shown[at]._replace(words="")
            yield _TIGHT, shown


def _rows(canvas: Canvas, chips: Sequence[Chip], height: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    free: list[int] = []
    for chip in chips:
        width = chip.width(canvas, height) + _APART
        if (at := next((at for at, room in enumerate(free) if width <= room), len(rows))) == len(rows):
            rows.append([])
            free.append(_ROOM + _APART)
        rows[at].append(chip)
        free[at] -= width
    return rows


def _fitted(canvas: Canvas, chips: Sequence[Chip], bottom: int) -> tuple[int, list[list[Chip]]] | None:
    """The height of a row and the rows, in the largest way that ends by `bottom`."""
    for height, shown in _shorter(chips):
        if _TOP + _HEAD + _FOOT + 6 + height * len(rows := _rows(canvas, shown, height)) <= bottom:
            return height, rows
    return None


def _mat(
    canvas: PhoneCanvas, state: State, seat: int, title: Text, chips: Sequence[Chip], notes: Sequence[Text]
) -> PhoneCanvas:
    noted = [min(2 * LINE, furniture.text_height(canvas.say, note, _ROOM)) for note in notes]
    fitted = _fitted(canvas, chips, TALLEST_WITH_KEY - sum(noted)) or _fitted(
        canvas, chips, TALLEST - sum(noted)
    )
    if not fitted:  # only the buttons' names have room
        names = [Chip((), [name]) for chip in chips for name in chip.options]
        fitted, notes, noted = (_TIGHT, _rows(canvas, names, _TIGHT)[:4]), [], []
    height, rows = fitted
    box = Box(GAP, _TOP, INNER, _HEAD + _FOOT + height * len(rows) + sum(noted))
    canvas.fit(homelands.cloth(style.people_of(state, seat), box.width, box.height), box)
    head(canvas, state, seat, title, box.y + _HEAD // 2 + 3)
    top = box.y + _HEAD
    for row in rows:
        _row(canvas, row, top + height // 2, height)
        top += height
    for note, needed in zip(notes, noted, strict=True):
        furniture.write(canvas, note, Box(GAP + 16, top, _ROOM, needed), IVORY)
        top += needed
    return canvas.trimmed(box.bottom + 6)


def head(canvas: Canvas, state: State, seat: int, title: Text, y: int) -> None:
    """Draws a mat's first row: whose it is, and their Corra and reserve."""
    right = mats.purse(canvas, state, seat, y)
    frame.nameplate(canvas, seat, canvas.say(title), GAP + 14, y, GOLD, right - GAP, SMALL)


def _row(canvas: Canvas, row: Sequence[Chip], y: int, height: int) -> None:
    left = GAP + 14
    for chip in row:
        x, pitch = left, _pitch(height)
        for sign in chip.signs:
            canvas.place(sign, x + pitch / 2 - 2, y, height / 125, opacity=1 if chip.options else 0.7)
            x += pitch
        for name in chip.options:
            width = _option_width(canvas, name)
            frame.option(canvas, name, x + width // 2, y, width - 4)
            x += width
        canvas.text(chip.words, x + 6, y, SMALL, IVORY, room=WIDTH - GAP - x - 12)
        left += chip.width(canvas, height) + _APART
