"""The painting on each tile: its subject, before the landscape of its kind."""

from functools import cache, lru_cache

from bot.render import masks
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.peloponnes.art import buildings, lands, masonry, nature
from bot.render.games.peloponnes.art.nature import GRASS, OLIVE, WHEAT, slope
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.peloponnes.pack import Asset, Civilisation, Land, Terrain, Tile

WIDTH, HEIGHT = 336, 280
EMBLEM = 176  # the diameter of a civilisation's subject
_USUAL = {
    Terrain.FIELDS: "wheat",
    Terrain.FOREST: "forest",
    Terrain.HILLS: "hills",
    Terrain.MOUNTAINS: "peaks",
}
_EMBLEMS = ("wolf-head", "spartan-helmet", "wheat", "horse-head", "deer-head", "torch", "dolphin")


@lru_cache(maxsize=256)
def subject(asset: Asset) -> Piece:
    """The building, or what is on the land, cut out."""
    art = Canvas(WIDTH, HEIGHT)
    if isinstance(asset, Tile):
        kind, usual = (
            (lands, _USUAL[asset.terrain]) if isinstance(asset, Land) else (buildings, "greek-temple")
        )
        icon = masks.icon_or(asset.icon or "", usual)
        if painter := kind.PAINTERS.get(icon):
            painter(art)
        else:
            kind.plain(art, icon)
    elif isinstance(asset, Civilisation):
        _shield(art, _EMBLEMS[(asset.order - 1) % len(_EMBLEMS)])
    return art.cut(edge=masonry.OUTLINE)


def landscape(asset: Asset) -> Piece:
    if isinstance(asset, Civilisation):
        return _town()
    return _country(asset.terrain) if isinstance(asset, Land) else _square()


def _shield(art: Canvas, emblem: str) -> None:
    for size, paint in ((EMBLEM, masonry.BRONZE), (152, "#2a1a16"), (142, Gradient(("#ef8a3c", "#c9541f")))):
        art.disc(168, 138, size, paint)
    art.icon(emblem, 168, 138, 106, "#2a1a16")


def _sky() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    art.fill(Box(0, 0, WIDTH, 200), nature.SKY)
    nature.cloud(art, 56, 84, 92)
    nature.cloud(art, 190, 34, 70)
    return art


@cache
def _square() -> Piece:
    """A paved square by the sea."""
    art = _sky()
    art.shape("M210 168 Q260 120 290 140 Q316 124 336 134 V168 Z", "#8fb4cc")
    nature.water(art, Box(0, 166, WIDTH, 44))
    art.fill(Box(0, 204, WIDTH, 76), Gradient(("#f6e2b4", "#dfb877")))
    art.oval(180, 238, 270, 30, "#7a4a2038")
    return art.cut()


@cache
def _town() -> Piece:
    art = _sky()
    nature.water(art, Box(0, 166, WIDTH, 114))
    slope(art, "M0 280 V196 Q168 110 336 196 V280 Z", masonry.OCHRE)
    for x, y in ((44, 190), (284, 192), (22, 232), (76, 240), (250, 240), (306, 236)):
        masonry.house(art, x, y, 40, 32)
    return art.cut()


@cache
def _country(terrain: Terrain) -> Piece:
    art = _sky()
    if terrain is Terrain.MOUNTAINS:
        nature.mountain(art, 50, 200, 240, 110, "#a9b9d6")
        nature.mountain(art, 290, 200, 260, 130, "#a9b9d6")
    else:
        art.shape("M0 200 V150 Q60 112 130 150 Q240 100 336 146 V200 Z", "#93b9c4")
    far, near = {
        Terrain.FIELDS: (WHEAT, "#b9c24a"),
        Terrain.FOREST: ("#4f9450", "#79ad45"),
        Terrain.HILLS: (OLIVE, GRASS),
        Terrain.MOUNTAINS: ("#a3a58c", "#9aa870"),
    }[terrain]
    slope(art, "M0 280 V170 Q110 140 200 164 T336 158 V280 Z", far)
    slope(art, "M0 280 V206 Q140 180 336 214 V280 Z", near)
    return art.cut()
