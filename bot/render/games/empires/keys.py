"""The key under a map: a word for each mark that is on it. It is set closer than `frame.key`, to leave the map room."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.empires import hexmap, pieces, style
from bot.render.games.empires.style import THEME
from bot.render.games.empires.territory import Detail
from bot.render.layout import WIDTH
from bot.render.phone import TALLEST
from bot.render.seats import Look
from engines.core.messages import Message, Text, name_of
from engines.core.writer import Writer
from engines.games.empires import words
from engines.games.empires.pack import Kind
from engines.games.empires.state import Phase, State, Trail
from engines.games.empires.units import Squad, Unit

ROW = 50
_SIZE, _SIGN, _GAP, _ACROSS = 39, 46, 22, WIDTH - 16
Sign = Callable[[Canvas, int, int], object]


class Entry(NamedTuple):
    word: Text
    signs: Sequence[Sign]

    def width(self, say: Writer) -> int:
        return _SIGN * len(self.signs) + 6 + fonts.width(say(self.word), _SIZE) + _GAP


def _arrow(look: Look, canvas: Canvas, x: int, y: int, *, retreat: bool = False) -> None:
    pieces.arrow(canvas, (x - 17, y), (x + 17, y), 12, look, retreat=retreat)


def _line(colour: str, canvas: Canvas, x: int, y: int) -> None:
    canvas.line(
        (x - 14, y), (x + 14, y), 18, style.MUD_EDGE if colour == style.MUD else colour, round_ends=True
    )
    canvas.line((x - 14, y), (x + 14, y), 12, colour, round_ends=True)


def _counter(colour: str, canvas: Canvas, x: int, y: int) -> None:
    canvas.disc(x, y, 44, WHITE)
    canvas.disc(x, y, 38, colour)


def _icon(icon: str, canvas: Canvas, x: int, y: int) -> None:
    canvas.icon(icon, x, y, _SIGN - 4, THEME.paper)


def _percent(canvas: Canvas, x: int, y: int) -> None:
    canvas.text("%", x, y, _SIZE, THEME.accent, BOLD, "centre")


def badge(word: Text, icon: str, colour: str = THEME.shadow) -> Entry:
    return Entry(word, [partial(pieces.badge, icon=icon, size=44, colour=colour)])


def icons(word: Text, *names: str) -> Entry:
    return Entry(word, [partial(_icon, name) for name in names])


def ring(word: Text) -> Entry:
    return Entry(word, [partial(_line, THEME.accent)])


def _tag(canvas: Canvas, x: int, y: int) -> None:
    frame.option(canvas, "", x, y)


_UNITS = (Message("leader"), Message("knight"), Message("thrower"), Message("slugger"))
MOVE_FROM = Entry(Message("move from"), [_tag])
ODDS = Entry(Message("odds to win"), [_percent])
PATROL = Entry(Message("no battles"), [partial(_line, WHITE)])
DICE = [
    Entry(word, [partial(pieces.die, face=None, hit=hit, size=40)])
    for hit, word in enumerate((Message("miss"), Message("stun"), Message("knockout")))
]


def units(*squads: Squad) -> list[Entry]:
    return [icons(_UNITS[kind], style.UNITS[kind]) for kind in Unit if any(squad[kind] for squad in squads)]


def marks(state: State, places: Collection[int], trails: Collection[Trail], detail: Detail) -> list[Entry]:
    """The key's entries for the marks on these places, the most needed first."""
    shown = [trail for trail in trails if sum(place in places for place in trail.places) > 1]
    marched = next((trail.seat for trail in shown if not trail.retreat), None)
    look = style.look(state, state.turn if marched is None else marched)
    tiles = [tile for place in places if (tile := state.ground.tiles[place])]
    squads = [squad for p in places for squad in (state.active[p], state.invaders.get(p)) if squad]
    patrol = state.phase not in (Phase.BUILD, Phase.OVER) and not state.patrolled().isdisjoint(places)
    large, more = detail is Detail.LARGE, detail is not Detail.SMALL
    tokens = dict.fromkeys(token for place, token in state.tokens if place in places)
    free = any(state.ground.popularity[place] and state.owners[place] is None for place in places)
    wanted: list[tuple[object, Entry]] = [
        (not large, Entry(Message("army"), [partial(_counter, style.look(state, state.turn).colour)])),
        (marched is not None, Entry(Message("march"), [partial(_arrow, look)])),
        (
            any(trail.retreat for trail in shown),
            Entry(Message("retreat"), [partial(_arrow, look, retreat=True)]),
        ),
        (hexmap.fights(state, trails).intersection(places), badge(Message("fought"), style.FIGHT)),
        (
            (hexmap.shots(trails) - hexmap.fights(state, trails)).intersection(places),
            badge(Message("shot at"), style.SHOT),
        ),
        (hexmap.placed(state, trails), ring(Message("just placed"))),
        (any(any(state.stunned[p]) for p in places), badge(Message("stunned"), style.STUNNED, style.STUN)),
        (
            state.teacher in places and state.ground.tiles[state.teacher],
            badge(Message("teacher"), style.TEACHER),
        ),
        (patrol, PATROL),
        *((True, badge(words.TOKENS[token], style.TOKENS[token])) for token in tokens),
        (
            any(tile.popularity for tile in tiles) if more else free,
            Entry(
                Message("popularity") if more else Message("1 popularity"),
                [partial(pieces.popularity, size=44 if more else 26)],
            ),
        ),
        (more and any(tile.high for tile in tiles), badge(Message("high ground"), style.HIGH)),
        (
            any(tile.kind is Kind.MUD for tile in tiles),
            Entry(Message("mud"), [partial(_icon, style.mud_icon(state)), partial(_line, style.MUD)]),
        ),
    ]
    entries = [entry for there, entry in wanted if there]
    return [*units(*squads), *entries] if large else [*entries, *_terrains(state, places)]


def _terrains(state: State, places: Collection[int]) -> list[Entry]:
    """The key's entries for the terrains.

    The playgrounds share a word, since an award counts them together, and so does all high ground.
    """
    tiles, pack = {state.ground.tiles[place] for place in places}, state.pack
    there = [tile for tile in (pack.home, *pack.terrains) if tile in tiles and tile.kind is not Kind.MUD]
    others = [tile for tile in there if tile.kind is not Kind.PLAYGROUND and not tile.high]
    entries = [icons(name_of(tile), style.icon_of(tile)) for tile in others]
    if playgrounds := [style.icon_of(tile) for tile in there if tile.kind is Kind.PLAYGROUND]:
        entries.append(icons(Message("playgrounds"), *playgrounds))
    if high := [style.icon_of(tile) for tile in there if tile.high]:
        entries.append(icons(Message("high ground"), *high))
    return entries + (
        [icons(name_of(pack.centre), style.icon_of(pack.centre))] if pack.centre in tiles else []
    )


def _rows(say: Writer, entries: Sequence[Entry], room: int) -> list[list[Entry]]:
    """The key's rows, with each entry once, in the first row that has space for it."""
    rows: list[list[Entry]] = []
    for entry in {entry.word: entry for entry in entries}.values():
        row = next(
            (row for row in rows if sum(each.width(say) for each in (*row, entry)) <= _ACROSS + _GAP), None
        )
        if row is not None:
            row.append(entry)
        elif ROW * (len(rows) + 1) <= room:
            rows.append([entry])
    return rows


def height(say: Writer, entries: Sequence[Entry], room: int) -> int:
    return ROW * len(_rows(say, entries, room))


def draw(canvas: Canvas, top: int, entries: Sequence[Entry], room: int = TALLEST) -> int:
    """Draws as many rows of the key as there is room for. Returns where it ends."""
    for row in _rows(canvas.say, entries, min(room, canvas.bounds.height - top)):
        x, y = (WIDTH - sum(entry.width(canvas.say) for entry in row) + _GAP) // 2, top + ROW // 2
        for entry in row:
            for number, sign in enumerate(entry.signs):
                sign(canvas, x + _SIGN * number + _SIGN // 2, y)
            canvas.text(entry.word, x + _SIGN * len(entry.signs) + 6, y, _SIZE, THEME.paper)
            x += entry.width(canvas.say)
        top += ROW
    return top
