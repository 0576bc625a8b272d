"""A turn or a region's spoils: the map, and under it the player's mat with all that they can use now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.games.wroth import (
    cards,
    chips_in_rows,
    counters,
    furniture,
    island,
    land,
    mats,
    powers,
    style,
    text,
)
from bot.render.games.wroth.chips_in_rows import ROOM, Chip, Rows
from bot.render.games.wroth.furniture import GAP, INNER
from bot.render.games.wroth.island import Focus
from bot.render.games.wroth.standings import BRIEF, FULL
from bot.render.games.wroth.style import LINE, SMALL, THEME
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Message, Text, Wordings
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Elite
from engines.games.wroth.phases import available_actions, outcomes
from engines.games.wroth.phases.available_actions import Use
from engines.games.wroth.state import State

_MARGIN, _HEAD, _FOOT = 4, 58, 8
_EXODUS = Message("move many: 2 dice")


class MapStep(NamedTuple):
    canvas: PhoneCanvas
    is_overview: bool  # whether it shows all that the overview does


def turn(state: State, say: Writer, seat: int, menu: Menu) -> MapStep:
    usable, chips = _usable(state, seat, menu), []
    for (face, black), number in Counter(state.armies[seat].all_dice).items():
        options = [use.label for use in usable if use.means is face and use.all_seeing == black]
        words = _beside(state, seat, face, black, usable=bool(options))
        chips.append(Chip([counters.die(face, black)] * number, options, words, black and not options))
    chips += [Chip((), [choice.label], _EXODUS) for choice in menu.answers() if choice.token == "exodus"]
    chips += _cards(state, seat, menu, usable)
    title = Message("{player}’s turn", player=state.called(seat))
    return _draw(state, say, Focus(seat), title, chips, text.threat(state))


def spoils(state: State, say: Writer, seat: int, menu: Menu) -> MapStep:
    face, usable = state.tokens[state.turn - 1].action, _usable(state, seat, menu)
    assert face
    notes = [use.effect.text for use in usable if use.effect] or [_lack(state, seat, face)]
    chip = Chip([counters.die(face)], [use.label for use in usable])
    title = Message("Spoils of {region}", region=state.place(state.turn))
    return _draw(state, say, Focus(seat, origin=state.turn), title, [chip], notes)


def _usable(state: State, seat: int, menu: Menu) -> list[Use]:
    offered = {choice.token for choice in menu.answers()}
    return [use for use in available_actions.uses(state, seat) if use.token in offered]


def _beside(state: State, seat: int, face: Face, black: bool, *, usable: bool) -> Text:
    """What is said beside a die: what a black one does, since it is the least familiar, or why another must wait."""
    if black:
        does = outcomes.of_face(state, seat, face)
        if usable:
            return Wordings(Message("extra action: {meaning}", meaning=does), does)
        return Message("{die} (black die): {meaning}", die=face.label, meaning=does)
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
    return Message("Reserve is empty.")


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


def _layout(
    say: Writer, chips: Sequence[Chip], noted: int, headers: Sequence[int]
) -> tuple[int, Rows] | None:
    """The first header under which the chips fit. Vital words count for more than that, and than the key's room."""
    for keep_vital in (True, False):
        for header, bottom in product(headers, (TALLEST_WITH_KEY, TALLEST)):
            room = bottom - header - land.HEIGHT - _HEAD - _FOOT - 2 * _MARGIN - noted
            if rows := chips_in_rows.fitted(say, chips, room, keep_vital=keep_vital):
                return header, rows
    return None


def _draw(
    state: State, say: Writer, focus: Focus, title: Text, chips: Sequence[Chip], notes: Sequence[Text]
) -> MapStep:
    noted = [min(2 * LINE, furniture.text_height(say, note, ROOM)) for note in notes]
    layout = _layout(say, chips, sum(noted), [BRIEF] if state.scenario else [FULL, BRIEF])
    if not layout:
        layout, notes, noted = (BRIEF, chips_in_rows.names_only(say, chips)), [], []
    header, rows = layout
    canvas = furniture.sea(state, say, focus.seat, header)
    island.draw(canvas, state, state.marks, 0, header, focus)
    box = Box(GAP, header + land.HEIGHT + _MARGIN, INNER, _HEAD + rows.height + sum(noted) + _FOOT)
    furniture.mat(canvas, focus.seat, box)
    head(canvas, state, focus.seat, title, box.y + _HEAD // 2 + 5)
    rows.draw(canvas, box.y + _HEAD)
    top = box.y + _HEAD + rows.height
    for note, needed in zip(notes, noted, strict=True):
        furniture.write(canvas, note, Box(GAP + 16, top, ROOM, needed), THEME.ink)
        top += needed
    return MapStep(canvas.trimmed(box.bottom + _MARGIN), header == FULL)


def head(canvas: Canvas, state: State, seat: int, title: Text, y: int) -> None:
    """Draws a mat's first row: whose it is, and their Corra and reserve."""
    right = mats.purse(canvas, state, seat, y)
    frame.nameplate(canvas, seat, canvas.say(title), GAP + 14, y, THEME.ink, right - GAP, SMALL)
