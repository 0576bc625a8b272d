"""The face of a tile or a civilisation with its print, for where it is large. See `small_faces` for the rest.

On offer, all of it shows. In a city it is square: what matters only when it is placed is tucked away.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.games.peloponnes import goods
from bot.render.games.peloponnes.art import masonry, paintings, tokens
from bot.render.games.peloponnes.style import BUILDING, CIVILISATION, LAND, SAND, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.languages import Language
from engines.core.messages import Message, Text, Wordings, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Building, Civilisation, Land, Tile
from engines.games.peloponnes.state import City, State

WIDTH = paintings.WIDTH
ON_OFFER, WHOLE = 312, 400  # the heights of a face: among others, and in `lookup`
NAME_BAND, ROW = 56, 47
_RADIUS, _FRAME, _MOST_PIPS = 20, 8, 4
COST = "#f8cdb0"
ANY_LAND, SUPPLY, TO_BUILD = "hills", "meal", "hammer-nails"  # icons


def frame_colour(asset: Tile | Civilisation) -> str:
    if isinstance(asset, Civilisation):
        return CIVILISATION
    return LAND if isinstance(asset, Land) else BUILDING


def shields(state: State, asset: Tile | Civilisation) -> tuple[Disaster, ...]:
    """The disasters that it protects from, and that are still to come."""
    return tuple(disaster for disaster in asset.protections if state.chits_to_go(disaster))


def _painted(asset: Tile | Civilisation, height: int, window: int, language: Language) -> Canvas:
    """A face with the band for its name, and beneath that a window on its painting."""
    face, zoom = Canvas(WIDTH, height, Writer(language)), min(1.08, round(window / 190, 1))
    foot = NAME_BAND + window - max(0, window - 210) * 0.7 - 10
    face.place(paintings.landscape(asset), WIDTH / 2, max(foot - 96, NAME_BAND + window - 140))
    face.place(paintings.subject(asset), WIDTH / 2 + 8, foot - 100 * zoom, zoom)
    colour = frame_colour(asset)
    face.fill(Box(0, 0, WIDTH, NAME_BAND), Gradient((mix(colour, WHITE, 0.14), colour)))
    return face


def _name(face: Canvas, asset: Tile | Civilisation, size: int) -> None:
    face.text(name_of(asset), WIDTH // 2, 29, size, WHITE, THEME.face, "centre", WIDTH - 20, may_cut=True)


def _powers(asset: Tile | Civilisation, protections: Sequence[Disaster]) -> list[Piece]:
    return [*map(tokens.shield, protections), *([tokens.badge(ANY_LAND)] if asset.any_land else [])]


@lru_cache(maxsize=512)
def in_city(
    asset: Tile | Civilisation,
    language: Language,
    protections: tuple[Disaster, ...],
    *,
    unfinished: bool = False,
) -> Piece:
    face = _painted(asset, WIDTH, paintings.HEIGHT, language)
    _name(face, asset, 48)
    if unfinished:
        face.place(scaffold(), WIDTH / 2, WIDTH / 2 + NAME_BAND / 2)
    if isinstance(asset, Tile):
        tokens.put(face, tokens.prestige(asset.prestige), 56, NAME_BAND + 50, 88)
    powers = _powers(asset, protections)
    for place, power in enumerate(powers):
        tokens.put(face, power, WIDTH - 52, NAME_BAND + 48 + place * min(84, 150 // len(powers)), 80)
    _income(face, goods.each_round(asset))
    for side in (
        Box(0, 0, _FRAME, WIDTH),
        Box(WIDTH - _FRAME, 0, _FRAME, WIDTH),
        Box(0, WIDTH - _FRAME, WIDTH, _FRAME),
    ):
        face.fill(side, frame_colour(asset))
    return face.cut(radius=_RADIUS, shadow=9)


def of(state: State, city: City, asset: Tile | Civilisation, language: Language) -> Piece:
    """Its face as it lies in that city now."""
    return in_city(asset, language, shields(state, asset), unfinished=asset in city.unfinished)


def _income(face: Canvas, amounts: goods.Amounts) -> None:
    """Draws a piece for each good, or numbers where there are too many."""
    if not amounts:
        return
    pips = [good for good, amount in amounts for _ in range(amount)]
    as_numbers = len(pips) > _MOST_PIPS or any(amount < 0 for _, amount in amounts)
    width = min(WIDTH, goods.row_width(amounts) + 50) if as_numbers else 68 * len(pips) + 24
    tab = Box((WIDTH - width) // 2, WIDTH - 76, width, 76)
    face.rounded(tab, THEME.paper, 26, bottom=False)
    if as_numbers:
        goods.row(face, amounts, tab.x + 16, tab.middle, width - 20)
        return
    for place, good in enumerate(pips):
        goods.sign(face, good, tab.x + 46 + 68 * place, tab.middle - 4, 70)


def _marks(tile: Tile, protections: Sequence[Disaster]) -> list[Piece]:
    """The signs in the corner of a face on offer."""
    return [*_powers(tile, protections), *([tokens.badge(SUPPLY)] if tile.supply else [])]


def _print(tile: Tile) -> list[tuple[Text, goods.Amounts]]:
    """The rows of what it gives."""
    rows = ((Message("Once"), goods.at_once(tile)), (Message("Income"), goods.each_round(tile)))
    return [(label, amounts) for label, amounts in rows if amounts]


def _window(tile: Tile, height: int) -> int:
    """How much of a face on offer is left for the painting."""
    return height - NAME_BAND - ROW * (len(_print(tile)) + isinstance(tile, Building))


@lru_cache(maxsize=512)
def on_offer(tile: Tile, language: Language, protections: tuple[Disaster, ...], height: int) -> Piece:
    face, top = _painted(tile, height, _window(tile, height), language), NAME_BAND + _window(tile, height)
    _name(face, tile, 42)
    y = NAME_BAND + min(42, _window(tile, height) // 2)
    tokens.put(face, tokens.prestige(tile.prestige), 40, y, 64)
    powers = _marks(tile, protections)
    for place, power in enumerate(powers):
        tokens.put(face, power, WIDTH - 36 - place * min(64, 220 // len(powers)), y, 62)
    for (label, amounts), colour in zip(_print(tile), (THEME.paper, SAND), strict=False):
        face.fill(Box(0, top, WIDTH, ROW + 1), colour)
        _row(face, Box(0, top, WIDTH, ROW), label, amounts)
        top += ROW
    if isinstance(tile, Building):
        row = Box(0, height - ROW, WIDTH, ROW)
        face.fill(row, COST)
        _row(face, row, Wordings(Message("To build"), Message("Build")), list(tile.cost.present()))
    return face.cut(radius=_RADIUS)


@lru_cache(maxsize=16)
def mount(height: int) -> Piece:
    """The pale rim and the shadow under a face on offer. All tiles share it, since shadows are slow to paint."""
    return Canvas.blank(height + 8, THEME.paper, WIDTH + 8).cut(radius=_RADIUS + 4, shadow=7)


def _row(face: Canvas, box: Box, label: Text, amounts: goods.Amounts) -> None:
    width = min(WIDTH - 16, goods.row_width(amounts) + 10 * (len(amounts) - 1))
    if (room := WIDTH - 20 - width) >= 90:
        face.text(label, 10, box.middle, 39, THEME.faint, room=room, may_cut=True)
    goods.row(face, amounts, WIDTH - 8 - width, box.middle, width)


@cache
def scaffold() -> Piece:
    """It stands before an unfinished building, which it greys."""
    art = Canvas(WIDTH, paintings.HEIGHT)
    art.fill(art.bounds.inset(8), "#d9d9d998")
    poles = "M44 270 V50 M168 270 V50 M292 270 V50 M20 84 H316 M20 190 H316 M44 190 L168 84 M168 190 L292 84"
    art.stroke(poles, 18, masonry.OUTLINE.colour)
    art.stroke(poles, 11, "#d9a05a")
    return art.cut()


@lru_cache(maxsize=64)
def back(stack: str) -> Piece:
    face = Canvas.blank(WIDTH, Gradient(("#2a68ad", CIVILISATION), "outward"), WIDTH)
    face.icon("laurels", WIDTH / 2, WIDTH / 2, 290, masonry.BRONZE)
    face.text(stack, WIDTH // 2, WIDTH // 2 - 10, 130, THEME.paper, THEME.face, "centre", 170, may_cut=True)
    return face.cut(radius=_RADIUS, edge=Edge(THEME.paper, 7), shadow=9)
