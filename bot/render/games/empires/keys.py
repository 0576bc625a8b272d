"""The key's entries: a few words for each sign that is on a picture, the least obvious first."""

from collections.abc import Collection, Sequence
from functools import cache

from bot.render.canvas import Canvas
from bot.render.frame import KeyEntry
from bot.render.games.empires import hexmap, pieces, style, territory, tiles
from bot.render.games.empires.art import gear, kids
from bot.render.painting import Piece
from engines.core.messages import Message, Text, name_of
from engines.games.empires import words
from engines.games.empires.pack import Kind, Terrain
from engines.games.empires.state import Phase, State, Trail
from engines.games.empires.units import Squad, Unit

_UNITS = (Message("leader"), Message("knight"), Message("thrower"), Message("slugger"))
_SIGN = 56, 62  # the size of a hex in the key
_MOST = 24  # which leaves the whole key room for a step’s own entries


def option() -> Piece:
    return tiles.ground(tiles.corners(*_SIGN), None, tiles.Light.OPTION)


def army(look: int) -> tuple[Piece, Text]:
    return pieces.counter(3, look), Message("3 units")


@cache
def _patrolled() -> Piece:
    outline = tiles.corners(*_SIGN)
    ground = tiles.ground(outline, None)
    face = Canvas(ground.width, ground.height)
    for layer in (ground, tiles.stripes(outline)):
        face.fit(layer, face.bounds)
    return face.cut()


def _units(state: State, squads: Sequence[Squad], *, whole: bool = True) -> list[KeyEntry]:
    look = style.look_of(state, state.turn)
    return [
        (kids.kid(kind, look) if whole else gear.of(kind), _UNITS[kind])
        for kind in Unit
        if any(squad[kind] for squad in squads)
    ]


def of_battle(state: State, *squads: Squad) -> list[KeyEntry]:
    hits = (Message("miss"), Message("stun"), Message("knockout"))
    return [
        *((pieces.die(None, hit, rolled=False), word) for hit, word in enumerate(hits)),
        *_units(state, squads),
    ]


def marks(state: State, places: Collection[int], trails: Collection[Trail], *, large: bool) -> list[KeyEntry]:
    shown = [trail for trail in trails if sum(place in places for place in trail.places) > 1]
    marched = next((trail.seat for trail in shown if not trail.retreat), None)
    fights = hexmap.fights(state, trails).intersection(places)
    patrol = territory.patrol(state).intersection(places)
    wanted: list[tuple[object, Piece, Text]] = [
        (patrol, _patrolled(), Message("no battles")),
        (fights, pieces.fought(), Message("fought")),
        ((hexmap.shots(trails) - fights).intersection(places), pieces.badge(style.SHOT), Message("shot at")),
        (marched is not None, pieces.arrow(style.look_of(state, marched or 0)), Message("march")),
        (any(trail.retreat for trail in shown), pieces.arrow(None), Message("retreat")),
        (hexmap.placed(state, trails), pieces.ring(), Message("just placed")),
    ]
    news: list[KeyEntry] = [(sign, word) for there, sign, word in wanted if there]
    return [*news, *on_tiles(state, places, large=large)][:_MOST]


def on_tiles(state: State, places: Collection[int], *, large: bool) -> list[KeyEntry]:
    there = dict.fromkeys(tile for place in places if (tile := state.ground.tiles[place]))
    squads = [squad for p in places for squad in (state.active[p], state.invaders.get(p)) if squad]
    tokens = dict.fromkeys(token for place, token in state.tokens if place in places)
    pays = Message("popularity") if large else Message("1 popularity")
    wanted: list[tuple[object, Piece, Text]] = [
        (not large and any(map(any, squads)), *army(style.look_of(state, state.turn))),
        *((True, pieces.badge(style.TOKENS[token]), words.TOKENS[token]) for token in tokens),
        (
            any(any(state.stunned[p]) for p in places),
            pieces.badge(style.STUNNED, style.STUN),
            Message("stunned"),
        ),
        (
            any(state.ground.popularity[p] and (large or state.owners[p] is None) for p in places),
            pieces.popularity(None),
            pays,
        ),
        (
            any(tile.kind is Kind.MUD for tile in there),
            tiles.sample(style.MIRE, (5, 0, 1)),
            Message("brown edges block"),
        ),
        (
            large and any(tile.high for tile in there),
            pieces.badge(style.HIGH, style.STUN),
            Message("high ground"),
        ),
        (large and any(tile.defence for tile in there), pieces.defence(0), Message("attack rolls")),
    ]
    entries: list[KeyEntry] = [(sign, word) for shown, sign, word in wanted if shown]
    entries += _units(state, squads, whole=large)
    if state.teacher in places and state.phase is not Phase.BUILD:
        entries.append((pieces.teacher(), Message("teacher")))
    return entries if large else entries + _terrains(state, there)


def _terrain(tile: Terrain) -> Text:
    if tile.high:
        return Message("{terrain}: shoot from here", terrain=tile)
    return Message("{terrain}: playground", terrain=tile) if tile.kind is Kind.PLAYGROUND else name_of(tile)


def _terrains(state: State, there: Collection[Terrain]) -> list[KeyEntry]:
    """High ground and playgrounds come first, since their looks do not tell what they are good for."""
    ordered = sorted(there, key=lambda tile: (not tile.high, tile.kind is not Kind.PLAYGROUND))
    return [(tiles.sample(style.icon(state.pack, tile)), _terrain(tile)) for tile in ordered]
