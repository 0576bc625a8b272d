"""A city as a place: its buildings and lands on a headland, with its people on the shore."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, repeat

from bot.render import seats
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.peloponnes.art import masonry, nature, paintings, scenery, tokens
from bot.render.games.peloponnes.art.nature import slope
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.games.peloponnes.state import City

# Where tiles stand, and how large, from the best place on. Cottages and groves fill those that are left.
_BUILDINGS = (
    (430, 356, 1.15), (250, 520, 0.9), (490, 570, 0.85), (310, 672, 0.75), (96, 590, 0.62),
    (196, 408, 0.55), (560, 690, 0.6), (610, 470, 0.5),
)  # fmt: skip
_LANDS = (
    (780, 510, 0.85), (900, 620, 0.8), (716, 640, 0.65), (690, 404, 0.6), (950, 510, 0.55),
    (820, 700, 0.5), (840, 424, 0.5), (1000, 680, 0.42),
)  # fmt: skip
_AT_SEA = {"galley": (150, 776, 0.8), "lighthouse": (1000, 470, 0.75)}
_TOO_LOW_FOR_THE_SUMMIT = ("aqueduct", "well", "shop", "anvil", "granary", "defensive-wall", "spartan-helmet")
_MOST_PEOPLE = 24

_Standing = tuple[int, int, float, Piece]  # its foot's y and x, and its zoom


@cache
def _headland() -> Piece:
    art = Canvas.blank(SCENE.height, "#1586b4", SCENE.width)
    art.fill(Box(0, 0, SCENE.width, 440), Gradient(("#1f72bd", "#6cbdea", "#ffedbe")))
    art.disc(860, 270, 460, Gradient(("#fffbe0", "#fff0b070", "#fff0b000"), "outward"))
    art.disc(860, 270, 110, "#fffdf0")
    for x, y, width in ((130, 230, 220), (720, 200, 170), (1010, 300, 190)):
        nature.cloud(art, x, y, width)
    nature.mountain(art, 60, 440, 380, 120, "#a7c0d8")
    art.fill(Box(0, 438, SCENE.width, SCENE.height - 438), scenery.SEA)
    scenery.waves(art, Box(0, 450, SCENE.width, 360), 40)
    shore = "M20 600 Q200 440 540 440 T1060 640 Q1070 720 900 734 Q700 760 500 746 T200 700 Q10 680 20 600 Z"
    art.stroke(shore, 46, "#8fe3e0")
    art.stroke(shore, 14, "#ffffff")
    art.shape(shore, "#f9e6b2")
    slope(art, "M380 440 Q600 330 780 396 T1000 540 Q1060 620 1020 686 Q800 730 560 700 Z", nature.GRASS)
    slope(
        art,
        "M34 610 Q90 480 150 400 L300 370 H580 Q660 480 660 560 T640 700 Q360 724 220 680 T34 610 Z",
        "#c3c470",
    )
    art.shape("M70 612 Q340 470 620 570 Q660 640 610 694 Q360 716 230 674 Z", "#ecd39a")
    slope(art, "M250 446 L282 352 Q430 320 590 352 L622 450 Q430 490 250 446 Z", masonry.ROCK)
    art.shape("M540 370 L590 352 L622 450 L556 463 Z M330 366 l26 6 l-12 92 l-34 -6 Z", "#5a446830")
    art.oval(436, 352, 310, 44, "#f0dcab")
    art.stroke("M440 374 L510 410 L400 446 Q350 520 400 590 T450 720", 18, "#fdf3d8")
    for x, y, height in ((270, 372, 84), (600, 372, 70), (654, 560, 80), (130, 480, 70), (1030, 630, 70)):
        nature.cypress(art, x, y, height)
    return art.cut()


@cache
def _cottages() -> Piece:
    art = Canvas(paintings.WIDTH, paintings.HEIGHT)
    nature.cypress(art, 166, 214, 130)
    for x, y, colour in ((90, 214, masonry.MARBLE), (226, 220, masonry.OCHRE), (146, 244, masonry.MARBLE)):
        masonry.house(art, x, y, 66, 48, colour)
    return art.cut(edge=masonry.OUTLINE)


@cache
def _grove() -> Piece:
    art = Canvas(paintings.WIDTH, paintings.HEIGHT)
    nature.cypress(art, 216, 226, 116)
    nature.tree(art, 140, 240, 96, nature.OLIVE)
    return art.cut(edge=masonry.OUTLINE)


@cache
def _temple() -> Piece:
    masonry.temple(art := Canvas(paintings.WIDTH, paintings.HEIGHT), 156, 240, 130, 66)
    return art.cut(edge=masonry.OUTLINE)


@lru_cache(maxsize=8)
def _ship(seat: int) -> Piece:
    masonry.ship(art := Canvas(200, 180), 100, 172, 200)
    art.disc(104, 62, 78, masonry.MARBLE)
    seats.mark(art, seat, 104, 62, 64)
    return art.cut(edge=masonry.OUTLINE)


def _standing(city: City) -> list[_Standing]:
    ranked = sorted(city.buildings, key=lambda building: -building.prestige)
    inland = [building for building in ranked if building.icon not in _AT_SEA]
    summit = next((building for building in inland if building.icon not in _TOO_LOW_FOR_THE_SUMMIT), None)
    town = [paintings.subject(summit) if summit else _temple()]
    town += [paintings.subject(building) for building in inland if building is not summit]
    country = [paintings.subject(land) for land in sorted(city.lands, key=lambda land: -land.prestige)]
    placed = [
        *zip(_BUILDINGS, chain(town, repeat(_cottages())), strict=False),
        *zip(_LANDS, chain(country, repeat(_grove())), strict=False),
        *((_AT_SEA[each.icon], paintings.subject(each)) for each in ranked if each.icon in _AT_SEA),
    ]
    return [(y, x, zoom, piece) for (x, y, zoom), piece in placed]


def draw(city: City, fleet: Sequence[int]) -> Piece:
    """A ship lies off the shore for each seat of the `fleet`."""
    scene = Canvas(SCENE.width, SCENE.height)
    scene.fit(_headland(), SCENE)
    for y, x, zoom, piece in sorted(_standing(city), key=lambda each: each[:2]):
        scene.place(piece, x, y - 100 * zoom, zoom)
    if city.civilisation:
        scene.place(paintings.subject(city.civilisation), 450, 398, 0.36)
    people = min(city.inhabitants, _MOST_PEOPLE)
    for number in range(people):
        along = (number - people / 2) * min(44, 520 / people)
        tokens.put(scene, tokens.citizen(), 540 + along, 708 + number * 7 % 16, 52)
    for place, seat in enumerate(fleet):
        scene.place(_ship(seat), 964 - place * 130, 700, 0.9)
    return scene.cut()
