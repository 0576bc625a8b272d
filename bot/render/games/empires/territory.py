"""One territory, in layers: its tile, its figures, its name and its counts.

A map draws each layer for all hexes before the next, since each may reach into its neighbours.
"""

from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.games.empires import edges, pieces, style, tiles
from bot.render.games.empires.art import kids
from bot.render.games.empires.style import THEME
from bot.render.games.empires.tiles import Spot
from bot.render.layout import Point
from bot.render.painting import Piece
from engines.core.messages import Text, name_of
from engines.games.empires.state import Phase, State
from engines.games.empires.units import Squad

_SHORT_TAG = 80
_ROOM_FOR_ODDS, _ROOM_FOR_ALL = 176, 290  # the least sizes of a hex


class Marking(NamedTuple):
    option: Text = ""  # the name on its button
    odds: Text = ""
    fought: bool = False
    shot_at: bool = False


def _look(state: State, place: int) -> int | None:
    owner = state.owners[place]
    return None if owner is None else style.look_of(state, owner)


def _armies(state: State, place: int) -> list[tuple[Squad, int]]:
    """The armies in a place, each with its look: the invaders, and then the owner's."""
    armies, look = [], _look(state, place)
    if (invaders := state.invaders.get(place)) and any(invaders):
        armies.append((invaders, style.look_of(state, state.turn)))
    if look is not None and any(state.active[place]):
        armies.append((state.active[place], look))
    return armies


def _print(canvas: Canvas, spot: Spot) -> float:
    """The zoom of names and numbers, which is never less than the canvas can show."""
    return max(canvas.smallest / 39, min(1.2, spot.zoom / 2 if spot.large else spot.zoom))


def ground(canvas: Canvas, state: State, place: int, spot: Spot, outline: tuple[Point, ...] = ()) -> None:
    if not (tile := state.ground.tiles[place]):
        canvas.place(tiles.gap(spot.width, spot.height), spot.x, spot.y)
        return
    manned = any(state.active[place]) or any(state.stunned[place]) or place in state.invaders
    scenery, mud = style.scenery(state.pack, tile), tuple(state.ground.muddy_edges(place))
    size = Spot(0, 0, spot.width, spot.height, spot.large)
    flag = None if manned else _look(state, place)
    canvas.place(tiles.tile(scenery, size, outline, mud, flag, manned), spot.x, spot.y)


def _ranks(state: State, place: int, spot: Spot) -> list[tuple[Piece, int, float]]:
    """On a large hex with at most one army: each kind's figure, its number, and where it stands."""
    ranks = [
        (kids.kid(kind, look), squad[kind])
        for squad, look in _armies(state, place)
        for kind in pieces.RANKS
        if squad[kind]
    ]
    if (look := _look(state, place)) is not None and any(state.stunned[place]):
        ranks.append((kids.dizzy(look), sum(state.stunned[place])))
    pitch = spot.width * min(0.25, 0.86 / max(1, len(ranks)))
    first = spot.x + spot.width * (0.1 if len(ranks) < 4 else 0) - pitch * (len(ranks) - 1) / 2
    return [(figure, number, first + pitch * row) for row, (figure, number) in enumerate(ranks)]


def figures(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    armies, zoom, look = _armies(state, place), pieces.KID * spot.zoom, _look(state, place)
    if place == state.teacher and state.phase is not Phase.BUILD:
        canvas.place(kids.teacher(), spot.x - 0.33 * spot.width, spot.y + 0.03 * spot.height, zoom * 1.15)
    if len(armies) > 1:
        for (squad, own), way in zip(armies, (-1, 1), strict=True):
            gang = pieces.gang(pieces.members(squad)[-2:], own)
            canvas.place(gang, spot.x + way * 0.24 * spot.width, spot.y, zoom * 0.9, flip=way > 0)
    elif spot.large:
        for figure, _, x in _ranks(state, place, spot):
            canvas.place(figure, x, spot.y - 0.01 * spot.height, zoom * 0.85)
    elif armies:
        kinds = pieces.members(armies[0][0])
        x = spot.x + (0.2 if len(kinds) < 3 else 0.13) * spot.width
        canvas.place(pieces.gang(kinds, armies[0][1]), x, spot.y + 0.01 * spot.height, zoom)
    elif look is not None and any(state.stunned[place]):
        canvas.place(kids.dizzy(look), spot.x + 0.16 * spot.width, spot.y + 0.06 * spot.height, zoom * 1.2)


def _odds_at_foot(spot: Spot, marking: Marking) -> bool:
    """Whether the odds replace what is printed at the foot. Beside the tag they would meet the row above."""
    return bool(marking.odds) and spot.large and min(spot.width, spot.height) < _ROOM_FOR_ALL


def heading(canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
    """Draws a hex's name, or its option's tag."""
    y = spot.y - (spot.height * (31 if spot.large else 28) // 100 if state.ground.tiles[place] else 0)
    if marking.option and (marking.odds or canvas.width(marking.option, frame.SIZE) > _SHORT_TAG):
        y = max(y, spot.y - spot.height * 48 // 100 + 44)  # below the counts of the row above
    if not marking.option:
        banner = pieces.banner(state.ground.layout.names[place], _look(state, place))
        canvas.place(banner, spot.x, y, max(_print(canvas, spot), min(spot.zoom, 1.2) * 0.7))
    elif marking.odds and min(spot.width, spot.height) >= _ROOM_FOR_ODDS and not _odds_at_foot(spot, marking):
        odds = pieces.odds(canvas.say(marking.odds))
        tag = frame.option(canvas, marking.option, spot.x - odds.width // 2, y)
        canvas.place(odds, tag.right + odds.width // 2, y)
    else:
        frame.option(canvas, marking.option, spot.x, y)


def counts(canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking) -> None:
    """Draws the badges, and over them how many units stand here."""
    if not (tile := state.ground.tiles[place]):
        return
    armies, zoom = _armies(state, place), _print(canvas, spot)
    badges = [pieces.badge(style.TOKENS[token]) for at, token in state.tokens if at == place]
    if marking.fought or marking.shot_at:
        badges.append(pieces.badge(style.FIGHT if marking.fought else style.SHOT))
    if any(state.stunned[place]) and len(armies) > (1 if spot.large else 0):
        badges.append(pieces.badge(style.STUNNED, style.STUN))
    y = spot.y + spot.height * (16 if spot.large else 27) // 100
    if spot.large:
        _foot(canvas, state, place, spot, marking, badges)
        if not armies and not any(state.stunned[place]):
            size, room = round(40 * zoom), spot.width - 14
            canvas.text(
                name_of(tile),
                spot.x,
                y,
                size,
                THEME.ink,
                THEME.face,
                "centre",
                room,
                may_cut=True,
                edge=pieces.HALO,
            )
    else:
        for row, badge in enumerate(badges):
            canvas.place(badge, spot.x - 0.35 * spot.width, y - (16 + 30 * row) * zoom, 0.9 * zoom)
    if len(armies) > 1:
        for (squad, look), way in zip(armies, (-1, 1), strict=True):
            count = pieces.strength(sum(squad), look, shaped=spot.large)
            canvas.place(count, spot.x + way * (count.width / 2 + 1) * zoom, y, zoom)
    elif spot.large:
        for _, number, x in _ranks(state, place, spot):
            canvas.place(pieces.number(number), x, y, zoom)
    elif armies:
        canvas.place(pieces.strength(sum(armies[0][0]), armies[0][1]), spot.x, y, zoom)


def _foot(
    canvas: Canvas, state: State, place: int, spot: Spot, marking: Marking, badges: list[Piece]
) -> None:
    """Draws a large hex's flag, and what is printed at its foot. Its other badges stand at the right."""
    tile, zoom, look = state.ground[place], _print(canvas, spot), _look(state, place)
    row = [pieces.popularity(tile.popularity)] if tile.popularity else []
    row += [pieces.defence(tile.defence)] if tile.defence else []
    row += [pieces.badge(style.HIGH, style.STUN)] if tile.high else []
    if _odds_at_foot(spot, marking):
        row = [pieces.odds(canvas.say(marking.odds))]
    for number, piece in enumerate(row):
        x = spot.x + (2 * number + 1 - len(row)) * 27 * zoom
        canvas.place(piece, x, spot.y + 0.36 * spot.height, zoom)
    if look is not None and (any(state.active[place]) or any(state.stunned[place])):
        canvas.place(pieces.flag(look), spot.x + 0.38 * spot.width, spot.y - 0.17 * spot.height, 0.5 * zoom)
    for number, badge in enumerate(badges):
        canvas.place(badge, spot.x - 0.4 * spot.width, spot.y + 0.18 * spot.height - 36 * zoom * number, zoom)


def alone(canvas: Canvas, state: State, place: int, spot: Spot) -> None:
    """Draws one territory, away from the map."""
    ground(canvas, state, place, spot)
    if (look := _look(state, place)) is not None:
        for way in range(6):
            edges.frontier(look, way, spot.width, spot.height).lay(canvas, (spot.x, spot.y))
    figures(canvas, state, place, spot)
    for draw in (heading, counts):
        draw(canvas, state, place, spot, Marking())
