"""The small pieces: goods, the badge for prestige, disaster tokens and shields. Each is `SIZE` square."""

from functools import cache, lru_cache

from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, mix
from bot.render.fonts import BOLD
from bot.render.games.peloponnes.art.masonry import GOLD
from bot.render.games.peloponnes.style import DANGER, DISASTERS, INHABITANT, SAFE, THEME
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.peloponnes.kinds import Disaster, Good

SIZE = 100
_EDGE = Edge("#33231a", 3.5)


def put(canvas: Canvas, token: Piece, x: float, y: float, size: int, opacity: float = 1) -> None:
    canvas.place(token, x, y, size / SIZE, opacity=opacity)


def _inhabitant(art: Canvas) -> None:
    art.shape("M8 96 V82 Q8 52 50 52 Q92 52 92 82 V96 Z", INHABITANT)
    art.disc(50, 24, 44, INHABITANT)


@cache
def citizen() -> Piece:
    """An inhabitant at full length."""
    art = Canvas(SIZE, SIZE)
    art.shape(
        "M22 98 L26 54 Q28 38 50 38 Q72 38 74 54 L78 98 Z",
        Gradient((mix(INHABITANT, WHITE, 0.25), INHABITANT), "across"),
    )
    art.shape("M60 39 L72 47 Q56 78 24 84 L25 68 Q48 62 60 39 Z", "#fff3dc")
    art.disc(50, 21, 38, "#4a2a18")
    art.oval(50, 26, 30, 29, "#f2bd8a")
    return art.cut(edge=_EDGE)


def _coin(art: Canvas) -> None:
    art.disc(50, 50, 88, Gradient(("#ffe98f", "#d99412")))
    art.disc(50, 50, 68, Gradient(("#dc9c18", "#ffd85a")))


def _wood(art: Canvas) -> None:
    for x, y in ((50, 78), (20, 62)):
        art.stroke([(x, y), (x + 32, y - 40)], 35, _EDGE.colour)
        art.stroke([(x, y), (x + 32, y - 40)], 30, "#96592a")
        art.disc(x, y, 31, "#f0c78a")
        art.disc(x, y, 13, "#c08a4c")


def _stone(art: Canvas) -> None:
    art.shape([(50, 8), (92, 28), (92, 72), (50, 94), (8, 72), (8, 28)], "#6f7b8a")
    art.shape([(8, 28), (50, 48), (50, 94), (8, 72)], "#a3aeba")
    art.shape([(50, 8), (92, 28), (50, 48), (8, 28)], "#e2e7ec")


def _food(art: Canvas) -> None:
    art.stroke("M50 32 Q50 14 42 6", 7, "#5a381c")
    art.shape(
        "M50 30 C10 8 -6 62 30 92 Q40 98 50 92 Q60 98 70 92 C106 62 90 8 50 30 Z",
        Gradient(("#b9e04a", "#5c9a1c")),
    )
    art.shape("M53 22 Q58 0 84 4 Q76 26 53 22 Z", "#2d7232")
    art.oval(30, 48, 12, 20, "#ffffffa0")


def _luxury(art: Canvas) -> None:
    art.stroke("M38 16 Q8 12 24 44 M62 16 Q92 12 76 44", 7, GOLD)
    art.shape(
        "M32 3 H68 L60 14 V26 C92 36 78 68 57 86 L68 97 H32 L43 86 C22 68 8 36 40 26 V14 Z",
        Gradient(("#4fdadf", "#0b7c92"), "across"),
    )
    art.stroke([(27, 50), (73, 50)], 9, GOLD)


def _choice(art: Canvas) -> None:
    art.disc(50, 50, 88, THEME.shadow)
    art.text("?", 50, 50, 76, GOLD, BOLD, "centre")


_GOODS = {
    Good.INHABITANTS: _inhabitant,
    Good.COINS: _coin,
    Good.WOOD: _wood,
    Good.STONE: _stone,
    Good.FOOD: _food,
    Good.LUXURY: _luxury,
    None: _choice,
}


@cache
def good(kind: Good | None) -> Piece:
    """None is a good of the owner's choice."""
    _GOODS[kind](art := Canvas(SIZE, SIZE))
    if kind is Good.COINS:
        art.icon("spartan-helmet", 50, 50, 50, "#96600a")
    return art.cut(edge=Edge(THEME.paper, 5) if kind is Good.INHABITANTS else _EDGE)


@lru_cache(maxsize=128)
def prestige(points: int) -> Piece:
    art = Canvas(SIZE, SIZE)
    art.disc(50, 50, 98, _EDGE.colour)
    art.disc(50, 50, 90, WHITE)
    art.text(points, 50, 50, 88 if points < 10 else 62, THEME.ink, BOLD, "centre")
    return art.cut()


@cache
def chit(disaster: Disaster | None) -> Piece:
    """None is the blank one."""
    art, colour = Canvas(SIZE, SIZE), DISASTERS[disaster][1] if disaster else THEME.paper
    art.disc(50, 50, 94, Gradient((mix(colour, WHITE, 0.15), mix(colour, THEME.ink, 0.25))))
    if disaster:
        art.icon(DISASTERS[disaster][0], 50, 50, 72, "#fff3d6")
    return art.cut(edge=_EDGE)


@cache
def hollow() -> Piece:
    """The place for a disaster token that is still in the bag."""
    art = Canvas(SIZE, SIZE)
    art.disc(50, 50, 92, "#b39c70")
    art.disc(50, 52, 78, "#f3e8cd")
    return art.cut()


@cache
def shield(disaster: Disaster | None = None) -> Piece:
    """It has the colour and the sign of the disaster's tokens, or without one is plain."""
    art, (icon, colour) = Canvas(SIZE, SIZE), DISASTERS[disaster] if disaster else (None, SAFE)
    art.shape("M50 3 Q70 12 94 10 Q98 78 50 98 Q2 78 6 10 Q30 12 50 3 Z", colour)
    if icon:
        art.icon(icon, 50, 46, 66, WHITE)
    return art.cut(edge=Edge(WHITE, 7))


@cache
def badge(icon: str) -> Piece:
    art = Canvas(SIZE, SIZE)
    art.token(icon, 50, 50, 92, THEME.shadow, GOLD)
    return art.cut(edge=Edge(WHITE, 4))


@cache
def cross() -> Piece:
    art = Canvas(SIZE, SIZE)
    art.stroke("M14 14 L86 86 M86 14 L14 86", 17, DANGER)
    return art.cut(edge=Edge(WHITE, 4))


@cache
def lying_coin() -> Piece:
    """One of a pile, seen from the side."""
    art = Canvas(76, 40)
    art.oval(38, 24, 74, 30, "#b07714")
    art.oval(38, 16, 74, 30, Gradient(("#ffe98f", "#f0b431")))
    art.oval(38, 16, 50, 18, "#e6ab26")
    return art.cut(edge=Edge(_EDGE.colour, 1.5))


@lru_cache(maxsize=8)
def figure(number: str, colour: str) -> Piece:
    """A number in a colour, for the key."""
    art = Canvas.blank(SIZE, THEME.paper, SIZE)
    art.text(number, 50, 50, 72, colour, BOLD, "centre")
    return art.cut(radius=16)
