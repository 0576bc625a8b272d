"""Steps that choose among boxes: a card for each under a small map, or where they are many, the shelf."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import cards, layout, players, shelf
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import INNER, SIZE, THEME
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Plural, Text
from engines.core.writer import Writer
from engines.games.playmobattle.pack import Colour, Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.state import State

_TOP, _LINE, _FOOT = frame.TITLE_BAR + 12, 50, 18
_MAP = 7 * shelf.SMALL[0]  # the most that the small map takes
_SHORT = 1320  # leaves room for the question and its buttons
_DESTINATIONS, _CROWDED = range(118, 141), range(148, 171)
# Among many boxes: the statistics that most choices turn on, and the colours that override those.
_CHIEF, _OVERRIDING = (Stat.INFLUENCE, Stat.COMBAT), (Colour.PINK, Colour.PURPLE)


def opened(
    say: Writer, state: State, seat: int, title: Text, leads: Sequence[Text] = (), *, rival: bool = True
) -> tuple[PhoneCanvas, int]:
    """A step's sheet with a line or two of explanation, and the `y` under those."""
    canvas, y = players.sheet(say, state, seat, title, rival=rival), _TOP
    for line in (line for lead in leads for line in fonts.wrapped(say(lead), SIZE, INNER)):
        canvas.text(line, WIDTH // 2, y + _LINE // 2, SIZE, THEME.paper, align="centre")
        y += _LINE
    return canvas, y + 6


def closed(canvas: PhoneCanvas, y: int, entries: Sequence[frame.KeyEntry] = ()) -> PhoneCanvas:
    return canvas.trimmed(frame.key(canvas, THEME, y, entries) + 8)


def with_cards(
    canvas: PhoneCanvas,
    top: int,
    state: State,
    offered: Sequence[Card],
    display: Display,
    chief: Sequence[Card] | None = None,
    *,
    keep_map: bool = False,
) -> PhoneCanvas:
    """Finishes an opened sheet with a small map and the cards.

    Cards that are no options come last, and are the first to go where room is short; next, all but the `chief`. After
    that the map goes, or to `keep_map`, all but each card's top line.
    """
    options = [card for card in offered if card.option] or offered
    on_map = shelf.key(state, display, small=True)
    tries = [*([offered, options] if offered else []), *([] if chief is None else [chief])]
    if keep_map and options:
        tries.append([card.bare()._replace(slim=True) for card in options])
    for shown in tries:
        entries = [*dict.fromkeys([*cards.key(state, shown), *on_map])]
        tallest = TALLEST if shown and shown[0].slim else _SHORT
        below = cards.height(shown) + frame.key_height(entries, canvas.say) + _FOOT + 8
        if tallest - top - below >= map_height(state):
            y, drawn = small_map(canvas, state, top, display, [card.at for card in shown])
            y = cards.draw(canvas, state, shown, y + 16)
            return closed(canvas, y, [*dict.fromkeys([*cards.key(state, shown), *drawn])])
    entries = cards.key(state, options)
    shorter = ([card.bare(keep) for card in options] for keep in (wording.KINDS.values(), ()))
    for shown in (options, *shorter) if options and not keep_map else ():
        if cards.height(shown) <= _room(canvas, top, entries):
            return closed(canvas, cards.draw(canvas, state, shown, top + 4), entries)
    with_stats = replace(display, stats=_CHIEF, powers=_OVERRIDING)
    room = _room(canvas, top, shelf.key(state, with_stats))
    rows = layout.height_in_rows(state.shelf)
    # To see every option matters more than to see their statistics.
    if layout.is_readable(state.shelf, room, _DESTINATIONS[0]) and rows * _CROWDED[0] > room:
        return _on_the_shelf(canvas, state, top, display, _DESTINATIONS)
    if rows * _CROWDED[0] > room and layout.is_readable(state.shelf, _MAP, shelf.SMALL[0]):
        return closed(canvas, *small_map(canvas, state, top, display, [*display.options]))
    return _on_the_shelf(canvas, state, top, with_stats, _CROWDED)


def _room(canvas: Canvas, top: int, entries: Sequence[frame.KeyEntry]) -> int:
    return TALLEST - top - frame.key_height(entries, canvas.say) - _FOOT


def map_height(state: State) -> int:
    return min(_MAP, layout.height_in_rows(state.shelf) * shelf.SMALL[0])


def small_map(
    canvas: Canvas, state: State, top: int, display: Display, wanted: Sequence[int]
) -> tuple[int, list[frame.KeyEntry]]:
    """Draws the small map. Returns the `y` under it, and its key."""
    first = [] if display.actor is None else [display.actor]
    plan = layout.around(state.shelf, top, _MAP, shelf.SMALL, [*first, *wanted])
    return plan.bottom, shelf.key(state, display, shelf.draw(canvas, state, plan, display), small=True)


def with_spaces(canvas: PhoneCanvas, top: int, state: State, display: Display) -> PhoneCanvas:
    return _on_the_shelf(canvas, state, top, display, _DESTINATIONS)


def _on_the_shelf(
    canvas: PhoneCanvas, state: State, top: int, display: Display, pitches: range
) -> PhoneCanvas:
    entries = shelf.key(state, display)
    wanted = [*([] if display.actor is None else [display.actor]), *display.options]
    room = _room(canvas, top, entries)
    plan = layout.around(state.shelf, top, room, pitches, wanted)
    hidden = sum(at not in plan.cells for at in display.options)
    if hidden:
        plan = layout.around(state.shelf, top, room - _LINE, pitches, wanted)
        hidden = sum(at not in plan.cells for at in display.options)
    entries = shelf.key(state, display, shelf.draw(canvas, state, plan, display))
    y = plan.bottom + 10
    if hidden:
        rest = Plural("Out of view: {n} more choice", "Out of view: {n} more choices", hidden)
        canvas.text(rest, WIDTH // 2, y + _LINE // 2, SIZE, THEME.accent, align="centre")
        y += _LINE
    return closed(canvas, y, entries)
