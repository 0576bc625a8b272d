"""The employees' portraits. Rank gives the clothes, and a card's id picks the face."""

from functools import lru_cache
from zlib import crc32

from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix
from bot.render.games.rococo.art.figures import SKINS
from bot.render.games.rococo.style import GOLD, IVORY, JET, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.rococo.kinds import Rank

_WIDTH, _HEIGHT = 150, 170
_LINE = Edge("#33202eb0", 1)
_HAIR = ("#5a3622", "#2b1d1c", "#a8622c", "#c9a05c")
_BACKGROUNDS = ("#e9d3b4", "#e6c8cc", "#cfd6d2", "#d6cce2")
_CLOTHES = {Rank.MASTER: "#6e2c3c", Rank.JOURNEYMAN: "#566270", Rank.APPRENTICE: "#8d6c48"}


@lru_cache(maxsize=256)
def portrait(card_id: str, rank: Rank) -> Piece:
    """A bust in a gilt oval frame."""
    lot = crc32(card_id.encode())
    woman, skin = bool(lot >> 22 & 1), SKINS[(0, 0, 1, 1, 2)[lot // 4 % 5]]
    hair = "#f1edf1" if rank is Rank.MASTER else _HAIR[lot // 32 % len(_HAIR)]
    wall = _BACKGROUNDS[lot // 256 % len(_BACKGROUNDS)]
    bust = Canvas.blank(
        _HEIGHT, Gradient((mix(wall, IVORY, 0.6), mix(wall, THEME.ink, 0.15)), "outward"), _WIDTH
    )
    _back_hair(bust, hair, woman=woman, piled=woman and rank is Rank.MASTER)
    _shoulders(bust, rank, skin, woman=woman)
    _face(bust, skin, hair, woman=woman)
    _headwear(bust, rank, woman=woman)
    if lot // 1024 % 4 == 0:
        bust.stroke("M56 79 A8 8 0 1 0 56 78.9 M78 79 A8 8 0 1 0 78 78.9 M72 78 H78", 1.5, "#7a5a20")
    framed = Canvas(_WIDTH + 16, _HEIGHT + 16)
    framed.oval(_WIDTH / 2 + 8, _HEIGHT / 2 + 8, _WIDTH + 16, _HEIGHT + 16, GOLD)
    oval = "M0 85 A75 85 0 1 1 150 85 A75 85 0 1 1 0 85 Z"
    framed.place(bust.cut(outline=oval, edge=_LINE), _WIDTH / 2 + 8, _HEIGHT / 2 + 8, flip=bool(lot & 1))
    return framed.cut()


def _back_hair(bust: Canvas, hair: str, *, woman: bool, piled: bool) -> None:
    curls = [(75, 62, 66), *((75 + side * 30, y, 21) for side in (-1, 1) for y in (76, 92))]
    if woman:
        curls += [(104, 108, 17), (106, 121, 14)]
    if piled:
        curls = [(75, 28, 44), (56, 44, 34), (94, 44, 34), *curls]
    for x, y, size in curls:
        bust.disc(x, y, size + 2.5, mix(hair, THEME.ink, 0.45))
        bust.disc(x, y, size, Gradient((mix(hair, IVORY, 0.15), mix(hair, THEME.ink, 0.14))))


def _shoulders(bust: Canvas, rank: Rank, skin: str, *, woman: bool) -> None:
    clothes = _CLOTHES[rank]
    bust.shape(
        "M8 170 C10 134 38 126 62 119 H88 C112 126 140 134 142 170 Z",
        Gradient((mix(clothes, IVORY, 0.12), mix(clothes, JET, 0.3))),
        _LINE,
    )
    bust.fill(Box(65, 100, 20, 24), mix(skin, THEME.ink, 0.14))
    if woman:
        bust.shape("M44 124 L62 118 H88 L106 124 Q100 156 75 162 Q50 156 44 124 Z", IVORY, _LINE)
        bust.shape("M54 122 L65 117 H85 L96 122 Q92 144 75 148 Q58 144 54 122 Z", skin)
        bust.stroke("M65 117 Q75 123 85 117", 3, IVORY if rank is Rank.MASTER else JET)
    else:
        bust.shape("M60 114 Q75 122 90 114 L92 170 H58 Z", IVORY, _LINE)
        bust.stroke("M66 128 Q75 136 84 128 M67 139 Q75 147 83 139 M69 150 Q75 157 81 150", 1.5, "#b9a9b4")
    if rank is Rank.MASTER:
        bust.stroke("M40 128 Q46 156 56 170 M110 128 Q104 156 94 170", 5, THEME.accent)
    elif rank is Rank.JOURNEYMAN:  # a tape measure round the neck
        bust.stroke("M50 124 L46 170 M100 124 L104 170", 8, "#efdcae")
        bust.stroke(" ".join(f"M45 {y} h4 M100 {y} h4" for y in range(132, 170, 7)), 1.2, JET)


def _face(bust: Canvas, skin: str, hair: str, *, woman: bool) -> None:
    shade = mix(skin, THEME.ink, 0.35)
    bust.shape("M50 70 C50 40 100 40 100 70 C101 96 89 112 75 112 C61 112 49 96 50 70 Z", skin, _LINE)
    bust.shape("M48 74 C42 34 108 34 102 74 C96 62 86 56 77 53 C66 58 55 62 48 74 Z", hair, _LINE)
    for x in (64, 86):
        bust.oval(x, 79, 10, 6.5, IVORY)
        bust.disc(x + 1, 79, 5.6, JET)
        bust.stroke(f"M{x - 5} 78 Q{x} 73.5 {x + 5} 78", 1.5, JET)
        bust.stroke(f"M{x - 6} 71 Q{x} 67.5 {x + 6} 71", 1.6, shade)
        bust.disc(x + (x - 75) * 0.35, 92, 15, Gradient(("#e0606070", "#e0606000"), "outward"))
    bust.stroke("M77 82 L79 91 L74 92.5", 1.4, shade)
    bust.shape(f"M68 98.5 Q75 {98 if woman else 100} 83 98 Q76 {106 if woman else 104} 68 98.5 Z", "#a8404c")


def _headwear(bust: Canvas, rank: Rank, *, woman: bool) -> None:
    if rank is Rank.MASTER:
        if woman:
            bust.shape("M88 36 Q92 10 118 16 Q112 38 88 36 Z", "#d98ab0", _LINE)
            for step in range(7):
                bust.disc(54 + 6 * step, 46 - 1.6 * step - (3 - abs(step - 3)), 5.5, THEME.accent)
    elif woman:
        bust.shape("M40 56 C32 12 118 12 110 56 Q75 34 40 56 Z", Gradient((IVORY, "#e2d5cc")), _LINE)
        for step in range(-4, 5):
            bust.disc(75 + 8.4 * step, 48 + 0.85 * step**2, 11, IVORY)
        bust.stroke("M42 50 Q75 28 108 50", 5, _CLOTHES[rank])
    elif rank is Rank.JOURNEYMAN:
        bust.shape("M22 42 Q46 42 54 24 Q75 12 96 24 Q104 42 128 42 Q110 64 75 58 Q40 64 22 42 Z", "#2d2430")
        bust.stroke("M24 42 Q60 36 75 57 Q90 36 126 42", 3, "#d8d4dc")
    else:
        bust.shape("M44 58 C34 22 92 10 116 36 Q122 50 105 58 Q75 44 44 58 Z", "#6f5238", _LINE)
        bust.stroke("M46 57 Q75 44 104 57", 7, "#a9875e")
