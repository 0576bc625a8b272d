"""Steps that choose among boxes: the shelf with the options marked, and under it as much of their cards as fits."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import cards, layout, players, shelf, shop
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import INNER, SIZE, THEME
from bot.render.keys import TALLEST_WITH_KEY, KeyEntry
from bot.render.layout import WIDTH
from engines.core.messages import Plural, Text
from engines.core.writer import Writer
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import State

_LINE, GAP = 48, 14
_ROWS_OF_A_PART = 5  # on the map of a shelf that is too large to be shown whole
_CLOSE = range(layout.FULL[0], 217)  # the height of a row with figures
_DESTINATIONS = 176  # the most that it has once a box is acting


class Drawing(NamedTuple):
    """A step's picture as far as `y`, with the key so far."""

    canvas: Canvas
    y: int
    key: Sequence[KeyEntry] = ()

    @property
    def room(self) -> int:
        return TALLEST_WITH_KEY - self.y

    def grown(self, y: int, key: Sequence[KeyEntry] = ()) -> "Drawing":
        return Drawing(self.canvas, y, [*self.key, *(entry for entry in key if entry not in self.key)])


def opened(say: Writer, state: State, seat: int, title: Text, leads: Sequence[Text] = ()) -> Drawing:
    """A step's sheet with the standings, and a line or two of explanation."""
    canvas = shop.sheet(say, title, rounds.status(state))
    y = players.standings(canvas, state, seat, shop.TOP + 2) + 6
    for line in (line for lead in leads for line in fonts.wrapped(say(lead), SIZE, INNER)):
        y = remark(canvas, line, y)
    return Drawing(canvas, y)


def remark(canvas: Canvas, line: Text, top: int) -> int:
    canvas.text(line, WIDTH // 2, top + _LINE // 2, SIZE, THEME.paper, align="centre", room=INNER)
    return top + _LINE


def among(
    drawing: Drawing,
    state: State,
    offered: Sequence[Card],
    display: Display,
    chief: Sequence[Card] | None = None,
) -> Drawing:
    """Adds the shelf and the cards.

    Cards that are no options come last, and are the first to go where room is short; next, all but the `chief`.
    Then each is cut to one line. A buyer always sees the figures, if not on cards then on the shelf.
    """
    options = [card for card in offered if card.option]
    for shown in (offered, options, chief):
        below = cards.height(drawing.canvas.say, state, shown or ()) + GAP
        if shown and map_height(state) + below <= drawing.room:
            return with_cards(with_map(drawing, state, display, [card.at for card in shown]), state, shown)
    if chief is not None:
        options = [*chief]
    elif not options:
        return with_shelf(drawing, state, replace(display, boasts=True))
    below = cards.slim_height(options) + GAP
    if display.prices and layout.is_readable(state.shelf, drawing.room - below, _CLOSE[0]):
        drawing = with_shelf(drawing, state, display, below)
    elif display.prices or map_height(state) + below > drawing.room:
        return with_shelf(drawing, state, replace(display, boasts=True))
    else:
        drawing = with_map(drawing, state, display, [*display.options])
    cards.draw_slim(drawing.canvas, state, options, drawing.y + GAP)
    return drawing.grown(drawing.y + below)


def with_cards(drawing: Drawing, state: State, shown: Sequence[Card]) -> Drawing:
    key = cards.draw(drawing.canvas, state, shown, top := drawing.y + GAP)
    return drawing.grown(top + cards.height(drawing.canvas.say, state, shown), key)


def map_height(state: State) -> int:
    rows = layout.height_in_rows(state.shelf)
    whole = layout.is_readable(state.shelf, 7 * layout.MAP[0], layout.MAP[0])
    return (rows if whole else min(rows, _ROWS_OF_A_PART)) * layout.MAP[0]


def with_map(drawing: Drawing, state: State, display: Display, wanted: Sequence[int] = ()) -> Drawing:
    """Adds a low shelf, whose boxes show no figures."""
    first = [] if display.actor is None else [display.actor]
    plan = layout.around(state.shelf, drawing.y, map_height(state), layout.MAP, [*first, *wanted])
    return drawing.grown(plan.bottom, shelf.draw(drawing.canvas, state, plan, display))


def with_shelf(drawing: Drawing, state: State, display: Display, below: int = 0) -> Drawing:
    """Adds the shelf with its figures, or the part of it that matters. `below` is the room to leave."""
    wanted, room = (
        [*([] if display.actor is None else [display.actor]), *display.options],
        drawing.room - below,
    )
    # To see every option matters more than to see their figures.
    if layout.is_readable(state.shelf, room, layout.TAGGED):
        pitches = range(layout.TAGGED, _CLOSE.stop if display.actor is None else _DESTINATIONS + 1)
    else:
        pitches, room = _CLOSE, room - _LINE
    plan = layout.around(state.shelf, drawing.y, room, pitches, wanted)
    key, y = shelf.draw(drawing.canvas, state, plan, display), plan.bottom
    if hidden := sum(at not in plan.cells for at in display.options):
        y = remark(
            drawing.canvas, Plural("Out of view: {n} more choice", "Out of view: {n} more choices", hidden), y
        )
    return drawing.grown(y, key)
