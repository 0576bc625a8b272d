"""The art of the five peoples' warriors, each 80 × 120, and of a longship."""

from functools import cache

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, Paint, mix
from bot.render.games.wroth import style
from bot.render.games.wroth.style import GOLD, IVORY, OBSIDIAN
from bot.render.painting import Piece
from bot.render.sprites import Edge

WIDE, TALL = 80, 120
_EDGE = Edge(OBSIDIAN, 1.3)
_STEEL = Gradient(("#f4f7f8", "#b4bfc6", "#76838d"), "across")
_IRON = Gradient(("#8b8f9a", "#4a4c57", "#2e2f38"), "across")
_BONE = Gradient(("#fffdf2", "#d8cca8"))
_FLAME = Gradient(("#ffe680", "#ff9a2e", "#e2481c"))
_LEAF = Gradient(("#b7dd6a", "#4f8f36"))
_SKIN, _WOOD, _LEATHER = "#f0c49c", "#a87843", "#54382a"


def _parts(figure: Canvas, paint: Paint, *paths: str) -> None:
    for path in paths:
        figure.shape(path, paint, _EDGE)


def _eyes(figure: Canvas, y: float, size: float, colour: str) -> None:
    for x in (34.5, 45.5):
        figure.disc(x, y, size, colour)


def _husk(figure: Canvas, cloth: Paint) -> None:
    _parts(figure, _STEEL, "M74 5 Q60 -1 47 7 Q61 7 72 16Z")
    _parts(figure, cloth, "M40 9 Q59 15 59 37 Q59 50 40 53 Q21 50 21 37 Q21 15 40 9Z")
    figure.oval(40, 34, 30, 33, OBSIDIAN)
    figure.shape("M40 21 Q52 21 52 33 Q52 39 47 41 L46 47 L34 47 L33 41 Q28 39 28 33 Q28 21 40 21Z", _BONE)
    _eyes(figure, 33, 8, OBSIDIAN)
    _eyes(figure, 33, 3, "#7dffe0")
    figure.shape("M40 37 L42 41 L38 41Z", OBSIDIAN)
    figure.stroke("M37 44 L37 47 M40 44 L40 47 M43 44 L43 47", 0.8, OBSIDIAN)


def _raider(figure: Canvas, cloth: Paint) -> None:
    _parts(figure, _STEEL, "M70 15 L62 9 Q56 21 62 33 L70 25 L77 24 L77 16Z")
    _parts(figure, _BONE, "M27 27 Q12 23 15 5 Q20 16 31 19Z", "M53 27 Q68 23 65 5 Q60 16 49 19Z")
    _parts(figure, _SKIN, "M27 28 L53 28 L52 42 L28 42Z")
    _parts(
        figure,
        Gradient(("#e8923c", "#a85420")),
        "M26 35 Q33 41 40 38 Q47 41 54 35 Q55 52 40 60 Q25 52 26 35Z",
    )
    _parts(figure, cloth, "M25 28 Q25 13 40 12 Q55 13 55 28Z")
    _parts(figure, _STEEL, "M24 26 L56 26 L56 30 L42 30 L40 38 L38 30 L24 30Z")
    _eyes(figure, 34, 3, OBSIDIAN)
    figure.stroke("M37 43 L43 43", 1.4, OBSIDIAN)


def _smith(figure: Canvas, cloth: Paint) -> None:
    _parts(figure, _STEEL, "M61 8 L78 8 L78 24 L61 24Z")
    _parts(figure, _SKIN, "M26 26 L54 26 L53 42 L27 42Z")
    _parts(figure, _BONE, "M24 35 Q32 42 40 39 Q48 42 56 35 L57 52 L48 58 L40 54 L32 58 L23 52Z")
    _parts(figure, cloth, "M25 25 L28 14 Q40 9 52 14 L55 25Z")
    _parts(figure, GOLD, "M21 24 L59 24 L59 28 L21 28Z", "M37 11 L43 11 L43 24 L37 24Z")
    for size, colour in ((12, OBSIDIAN), (10, GOLD), (6, "#58dccb")):
        _eyes(figure, 33, size, colour)
    figure.oval(40, 40, 7, 5, "#dc9a76")


def _sapling(figure: Canvas, cloth: Paint) -> None:
    _parts(figure, _LEAF, "M72 2 Q82 16 72 28 Q62 16 72 2Z")
    antlers = "M31 20 Q19 16 17 4 M23 15 L11 14 M26 17 L27 6 M49 20 Q59 16 60 4 M54 17 L53 6"
    figure.stroke(antlers, 5.4, OBSIDIAN)
    figure.stroke(antlers, 2.8, "#ead9ae")
    _parts(figure, cloth, "M40 12 Q57 14 58 34 L61 48 L40 53 L19 48 L22 34 Q23 14 40 12Z")
    bark = Gradient(("#dcb983", "#9a6c3c"), "across")
    _parts(figure, bark, "M28 22 L34 25 L40 20 L46 25 L52 22 Q54 42 40 52 Q26 42 28 22Z")
    figure.shape("M30 30 L38 33 L37 37 L31 35Z M50 30 L42 33 L43 37 L49 35Z", OBSIDIAN)
    _eyes(figure, 34, 2.6, "#d4ff7a")
    figure.stroke("M40 25 L40 39 M37 44 L43 44", 1, _LEATHER)


def _rider(figure: Canvas, cloth: Paint) -> None:
    _parts(figure, _FLAME, "M73 2 Q72 10 78 15 Q80 26 72 27 Q63 25 66 15 Q68 18 69 14 Q68 7 73 2Z")
    _parts(figure, _FLAME, "M42 18 Q44 2 28 3 Q16 5 12 20 Q19 14 22 16 Q18 22 19 28 Q26 18 34 20Z")
    _parts(figure, cloth, "M40 11 Q56 18 56 34 L57 48 L40 53 L23 48 L24 34 Q24 18 40 11Z")
    _parts(figure, _IRON, "M25 27 L40 30 L55 27 L54 44 L40 52 L26 44Z")
    figure.shape("M28 31 L40 34 L52 31 L51 36 L42 38 L42 47 L38 47 L38 38 L29 36Z", "#ffb43c")
    figure.stroke("M40 13 L40 29", 1.6, GOLD)


_HEADS = (_husk, _raider, _smith, _sapling, _rider)


@cache
def warrior(people: int, look: int) -> Piece:
    """A basic troop of that people, dressed in a seat's colour."""
    figure, colour = Canvas(WIDE, TALL), seats.LOOKS[look].colour
    cloth = Gradient((mix(colour, IVORY, 0.28), colour, mix(colour, OBSIDIAN, 0.35)), "across")
    _parts(figure, mix(colour, OBSIDIAN, 0.5), "M20 46 L60 46 Q70 74 70 105 Q40 110 8 105 Q10 74 20 46Z")
    _parts(figure, _LEATHER, "M26 90 L37 90 L37 111 L20 111 Q20 106 26 104Z")
    _parts(figure, _LEATHER, "M54 90 L43 90 L43 111 L60 111 Q60 106 54 104Z")
    _parts(figure, cloth, "M24 46 L56 46 L55 74 L59 95 L40 98 L21 95 L25 74Z")
    _parts(figure, _LEATHER, "M24 72 L56 72 L56 78 L24 78Z")
    _parts(figure, GOLD, "M36 71 L44 71 L44 79 L36 79Z")
    _parts(figure, _WOOD, "M70.5 10 L73.5 10 L73.5 110 L70.5 110Z")
    _parts(figure, cloth, "M58 52 L72 62 L68 70 L55 64Z", "M13 54 L23 56 L21 78 L12 77Z")
    _parts(figure, _LEATHER, "M67 61 Q77 58 77 66 Q76 73 67 70Z", "M12 76 L21 77 Q22 85 16 85 Q11 84 12 76Z")
    _parts(figure, _STEEL, "M9 58 Q9 43 28 44 L27 56Z", "M69 58 Q69 43 52 44 L53 56Z")
    _HEADS[people](figure, cloth)
    return figure.cut(edge=Edge(OBSIDIAN, 0.8))


@cache
def longship(look: int | None) -> Piece:
    """A seat's marker on the score track. Allies share one with a plain sail."""
    ship, colour = Canvas(84, 58), IVORY if look is None else seats.LOOKS[look].colour
    ship.stroke("M41 1 L41 44", 3, _LEATHER)
    _parts(ship, style.lit(colour), "M20 3 L60 3 Q68 20 61 37 L21 37 Q27 20 20 3Z")
    if look is not None:
        ship.shape(seats.outline(look, 43, 20, 25), seats.LOOKS[look].ink)
    hull = "M4 24 Q7 41 22 41 L60 41 Q72 40 71 26 Q70 18 77 19 L83 24 L77 26 Q80 55 56 55 L24 55 Q1 53 4 24Z"
    _parts(ship, Gradient(("#e0ae6c", "#b47c40", "#6d4522")), hull)
    for x in range(21, 62, 10):
        ship.disc(x, 44, 9, OBSIDIAN)
        ship.disc(x, 44, 7, colour)
    return ship.cut()
