"""What is printed on one territory. A small hex has its name, terrain and army; a large one spells them out."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.empires import pieces, style
from bot.render.games.empires.style import THEME
from bot.render.seats import Look
from engines.core.messages import Text, name_of
from engines.games.empires.state import State
from engines.games.empires.units import Squad

HEX = ((0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25))
_SMALL_WIDTH, _SMALL_HEIGHT = 130, 146
_PIP = 22


class Detail(Enum):
    SMALL = auto()
    MEDIUM = auto()  # also popularity in figures, high ground and odds
    LARGE = auto()  # also the terrain's name, and the units by kind


class Spot(NamedTuple):
    """A hex's middle and size."""

    x: int
    y: int
    width: int
    height: int
    detail: Detail = Detail.LARGE


class Marking(NamedTuple):
    option: Text = ""  # the name on its button
    odds: Text = ""
    fought: bool = False
    shot_at: bool = False


class Colours(NamedTuple):
    rim: str
    ground: str
    icon: str
    ink: str


def colours(state: State, place: int) -> Colours:
    """A hex's colours. Free ground is dark, and a side lights up what it holds."""
    tile, owner = state.ground.tiles[place], state.owners[place]
    if owner is not None:
        colour = style.look(state, owner).colour
        return Colours(colour, mix(colour, WHITE, 0.56), mix(colour, THEME.ink, 0.66), THEME.ink)
    ground, chalk = style.GROUNDS[tile.kind] if tile else (mix(THEME.ground, WHITE, 0.05), THEME.paper)
    if tile is state.pack.centre:
        ground, chalk = style.CENTRE
    return Colours(mix(ground, WHITE, 0.14), ground, chalk, THEME.paper)


def _armies(state: State, place: int) -> list[tuple[Squad, Look]]:
    """The armies in a place: the owner's, and then the invaders."""
    squads = ((state.active[place], state.owners[place]), (state.invaders.get(place), state.turn))
    return [
        (squad, style.look(state, seat))
        for squad, seat in squads
        if squad and any(squad) and seat is not None
    ]


def _odds(canvas: Canvas, odds: Text, left: int, y: int) -> None:
    frame.tag(canvas, odds, left + 30 + canvas.width(odds, SIZE, BOLD), y, THEME.shadow, THEME.accent)


def heading(canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
    """Draws a hex's name or its option's tag.

    Call it before any hex's `contents`, since a tag may reach into its neighbours.
    """
    tile, name, large = (
        state.ground.tiles[place],
        state.ground.layout.names[place],
        spot.detail is Detail.LARGE,
    )
    y = spot.y - (max(37, spot.height * (29 if large else 26) // 100) if tile else 0)
    if not marking.option:
        size = min(56, max(39, spot.height // 4))
        canvas.text(name, spot.x, y, size, colours(state, place).ink, THEME.face, "centre")
    elif marking.odds and large:
        _odds(canvas, marking.odds, frame.option(canvas, marking.option, spot.x - 64, y).right + 4, y)
    else:
        frame.option(canvas, marking.option, spot.x, y - 12 * bool(tile and not large))


def contents(canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
    if state.ground.tiles[place]:
        (_in_words if spot.detail is Detail.LARGE else _in_brief)(canvas, state, place, spot)
        _foot(canvas, state, place, spot, marking)


def _only_stunned(state: State, place: int, spot: Spot) -> bool:
    """Whether a hex that is not large has only stunned units.

    Then their badge takes the army's place, so that the hex does not look empty.
    """
    return spot.detail is not Detail.LARGE and any(state.stunned[place]) and not _armies(state, place)


def _in_brief(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    scale, armies = min(spot.width / _SMALL_WIDTH, spot.height / _SMALL_HEIGHT, 1.3), _armies(state, place)
    size, y = max(56, round(58 * scale)), spot.y + round(6 * scale)
    apart = size // 2 - 3
    lying = _only_stunned(state, place, spot)
    if len(armies) < 2:
        icon, ink, beside = (
            style.icon_of(state.ground[place]),
            colours(state, place).icon,
            bool(armies) or lying,
        )
        canvas.icon(icon, spot.x - (apart + 2) * beside, y, round((46 if beside else 56) * scale), ink)
    if lying:
        pieces.badge(canvas, spot.x + apart, y, style.STUNNED, size, style.STUN)
    for x, (squad, look) in zip((spot.x + apart, spot.x - apart - 4), armies, strict=False):
        pieces.army(canvas, x, y, size, sum(squad), look)


def _in_words(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    tile, paint, step, armies = (
        state.ground[place],
        colours(state, place),
        spot.height // 10,
        _armies(state, place),
    )
    if len(armies) < 2:
        beside = bool(armies) and canvas.width(name_of(tile), SIZE) + 84 < spot.width
        x, y = spot.x + 28 * beside, spot.y - step + 2
        width = canvas.text(
            name_of(tile), x, y, SIZE, paint.ink, align="centre", room=spot.width - 14, may_cut=True
        )
        if beside:
            canvas.icon(style.icon_of(tile), x - width // 2 - 32, y, 48, paint.icon)
        elif not armies:
            canvas.icon(style.icon_of(tile), spot.x, spot.y + step + 6, spot.height // 4, paint.icon)
    for y, (squad, look) in zip((spot.y + step + 8, spot.y + step - 54), armies, strict=False):
        if pieces.squad_width(squad) < spot.width - 8:
            pieces.squad(canvas, spot.x, y, squad, look)
        else:
            pieces.army(canvas, spot.x, y, 60, sum(squad), look)


def _foot(canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
    """Draws the owner's shape and the badges, in a row below the army.

    On a small hex a badge takes the shape's place.
    """
    tile, owner, small = state.ground[place], state.owners[place], spot.detail is Detail.SMALL
    size, y = (
        (36, spot.y + spot.height * 30 // 100) if small else (48, spot.y + max(55, spot.height * 34 // 100))
    )
    if marking.odds and spot.detail is Detail.MEDIUM:
        _odds(canvas, marking.odds, spot.x - 15 - canvas.width(marking.odds, SIZE, BOLD) // 2, y + 6)
        return
    icons = [style.TEACHER] if place == state.teacher else []
    icons += dict.fromkeys(style.TOKENS[token] for at, token in state.tokens if at == place)
    icons += (
        ([style.FIGHT] if marking.fought else [])
        + ([style.SHOT] if marking.shot_at and not marking.fought else [])
        + ([style.HIGH] if tile.high and not small else [])
    )
    row: list[Callable[[int, int], object]] = [
        partial(pieces.badge, canvas, icon=i, size=size) for i in icons
    ]
    if any(state.stunned[place]) and not _only_stunned(state, place, spot):
        row.append(partial(pieces.badge, canvas, icon=style.STUNNED, size=size, colour=style.STUN))
    if not small and tile.popularity:
        row.insert(0, partial(pieces.popularity, canvas, amount=tile.popularity))
    if owner is not None and len(row) < {Detail.SMALL: 1, Detail.MEDIUM: 2, Detail.LARGE: 3}[spot.detail]:
        row.insert(0, partial(seats.mark, canvas, style.look_of(state, owner), size=size * 3 // 4))
    if small and not row:
        _pips(canvas, spot.x, y + 2, tile.popularity)
    pitch = min(size, spot.width // (4 if small else 2) // max(1, len(row) - 1))
    # A small hex's badges keep to the left of its army, and its owner's shape to the very foot.
    shape = small and not icons and not (any(state.stunned[place]) and not _only_stunned(state, place, spot))
    middle = spot.x - (6 + pitch * (len(row) - 1) // 3) * (small and not shape)
    for number, draw in reversed(list(enumerate(row))):
        draw(middle + (2 * number + 1 - len(row)) * pitch // 2, y + 5 * shape)


def _pips(canvas: Canvas, x: int, y: int, popularity: int) -> None:
    """Draws what free ground pays as pips, where a figure would look like an army."""
    pitch = min(_PIP + 1, 3 * _PIP // max(1, popularity))
    for number in range(popularity):
        pieces.popularity(canvas, x + (2 * number + 1 - popularity) * pitch // 2, y, size=_PIP)
