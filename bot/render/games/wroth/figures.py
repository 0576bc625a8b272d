"""The pieces: a warrior who carries an army's number on a shield of its seat's shape, and the elites."""

from functools import lru_cache
from math import cos, sin, tau

from PIL import Image

from bot.render import fonts, masks, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.wroth import style
from bot.render.games.wroth.brush import Brush
from bot.render.games.wroth.style import GOLD, IVORY, OBSIDIAN
from bot.render.layout import Box
from engines.games.wroth.state import Piece

WIDE, TALL = 88, 112  # a warrior, at scale 1
ELITE = 72
_SHIELD = 14  # how far its middle is below the warrior's
_MOST_DOTS = 4
_CROWN = ((-17, -37), (-22, -57), (-9, -47), (0, -58), (9, -47), (22, -57), (17, -37))
# By a seat's look: a shield's size and drop. A pointed shape must be larger to hold the same number.
_SHIELDS = {0: (66, 0), 1: (70, 0), 2: (84, -3), 3: (74, 3), seats.NEUTRAL: (80, 7)}
_BURST = tuple(
    (0.5 + reach * sin(tau * n / 20), 0.5 + reach * cos(tau * n / 20))
    for n in range(20)
    for reach in [0.39 if n % 2 else 0.5]
)


@lru_cache(maxsize=48)
def _warrior(look: int, scale: float, crowned: bool) -> Image.Image:
    seat, brush = seats.LOOKS[look], Brush(round((WIDE + 16) * scale), round((TALL + 8) * scale), None, 3)
    brush.origin, brush.scale = ((WIDE + 16) * scale / 2, (TALL + 8) * scale / 2), scale
    dark, edge = mix(seat.colour, OBSIDIAN, 0.38), OBSIDIAN
    brush.oval("#00000058", 3, 48, 45, 11)
    for down, colour, grow in ((47, edge, 2), (43, edge, 2), (47, dark, 0), (42, seat.colour, 0)):
        brush.oval(colour, 0, down, 36 + grow, 8 + grow)
    brush.stroke(edge, 6, (33, 42), (36, -36))
    brush.stroke("#b98a52", 3, (33, 42), (36, -36))
    brush.outlined("#e6eaec", edge, 1.5, [(37, -55), (42, -38), (36, -32), (31, -38)])
    brush.outlined(
        dark,
        edge,
        2,
        [(-12, -22), (12, -22), (29, -12), (24, 42), (6, 42), (0, 30), (-6, 42), (-24, 42), (-29, -12)],
    )
    for side in () if crowned else (-1, 1):
        brush.outlined(
            IVORY,
            edge,
            1.5,
            [(side * 12, -32), (side * 23, -39), (side * 24, -54), (side * 18, -44), (side * 10, -41)],
        )
    brush.oval(edge, 0, -32, 17, 17)
    brush.oval(seat.colour, 0, -32, 15, 15)
    brush.oval(mix(seat.colour, WHITE, 0.4), -5, -40, 5, 3.5)
    brush.shape(edge, (-11, -33), (11, -33), (10, -27), (3, -27), (3, -19), (-3, -19), (-3, -27), (-10, -27))
    if crowned:
        brush.outlined(GOLD, edge, 2, _CROWN)
    size, down = _SHIELDS[look][0], _SHIELD + _SHIELDS[look][1]
    shield = [((x - 0.5) * size, (y - 0.5) * size + down) for x, y in seat.outline]
    brush.outlined(edge, edge, 5, [(x + 1, y + 2) for x, y in shield])
    brush.outlined(seat.colour, IVORY, 3, shield)
    return brush.finished()


def warrior(
    canvas: Canvas, look: int, number: int, x: int, y: int, scale: float = 1, *, crowned: bool = False
) -> None:
    """Draws an army's warrior. An army that has been wiped out is a pale figure, with a 0."""
    sprite = _warrior(look, scale, crowned)
    mask = sprite if number else sprite.getchannel("A").point(lambda level: level // 2)
    canvas.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), mask)
    size = round((46 if number < 10 else SIZE) * scale)
    canvas.text(str(number), x, y + round(_SHIELD * scale), size, seats.LOOKS[look].ink, BOLD, "centre")


def medallion(
    canvas: Canvas,
    icon: str,
    x: int,
    y: int,
    size: int,
    ring: str = GOLD,
    ground: str = OBSIDIAN,
    ink: str = GOLD,
) -> None:
    canvas.disc(x, y, size, OBSIDIAN)
    canvas.disc(x, y, size - 4, ring)
    canvas.disc(x, y, size - 4 - 2 * max(3, size // 14), ground)
    if icon:
        canvas.icon(style.icon_of(icon), x, y, size * 2 // 3, ink)


def owned(canvas: Canvas, look: int, icon: str, x: int, y: int, size: int) -> None:
    """Draws an elite's medallion in its army's colour."""
    medallion(canvas, icon or "shield", x, y, size, IVORY, seats.LOOKS[look].colour, seats.LOOKS[look].ink)


def elite(canvas: Canvas, look: int, piece: Piece, x: int, y: int, scale: float = 1) -> None:
    """Draws an elite on a stand in its army's colour, with a dot for each vitality left. `y` is a warrior's."""
    colour, size = seats.LOOKS[look].colour, round(ELITE * scale)
    stand = Box(x - size // 2 + 2, y + round(30 * scale), size - 4, round(24 * scale))
    canvas.rounded(stand, OBSIDIAN, stand.height // 2)
    canvas.rounded(stand.inset(2), colour, stand.height // 2)
    owned(canvas, look, piece.kind.icon, x, y - round(2 * scale), size)
    dots = min(_MOST_DOTS, piece.vitality)
    for dot in range(dots):
        across = x + round(scale * 7 * (2 * dot + 1 - dots))
        canvas.disc(across, stand.middle + 1, round(14 * scale), OBSIDIAN)
        canvas.disc(across, stand.middle + 1, round(10 * scale), WHITE)


def burst(canvas: Canvas, colour: str, x: int, y: int, size: int) -> None:
    for shrink, paint in ((0, OBSIDIAN), (6, WHITE), (14, colour)):
        canvas.centred(masks.polygon(_BURST, size - shrink, size - shrink), x, y, paint)


def damage(canvas: Canvas, look: int, words: str, x: int, y: int) -> None:
    """Draws damage in the colour of the army that took it."""
    burst(canvas, seats.LOOKS[look].colour, x, y, 82)
    canvas.text(words, x, y, SIZE, seats.LOOKS[look].ink, BOLD, "centre")


def arrival(canvas: Canvas, number: int, x: int, y: int) -> None:
    """Draws the number of arrivals in brackets, since the warrior's own number includes it."""
    words = f"({number})"
    width = fonts.width(words, SIZE, BOLD) + 12
    box = Box(x - width // 2, y - 22, width, 44)
    canvas.rounded(box, OBSIDIAN, 10)
    canvas.rounded(box.inset(2), "#cdf3ee", 8)
    canvas.text(words, x, y - 2, SIZE, OBSIDIAN, BOLD, "centre")


def crown(canvas: Canvas, x: int, y: int, scale: float = 1, colour: str = GOLD) -> None:
    """Draws the crown, as a controller's warrior wears it."""
    canvas.shape([(x + scale * across, y + 1.4 * scale * (down + 47)) for across, down in _CROWN], colour)


def shield(canvas: Canvas, look: int, number: int, x: int, y: int, crowned: bool) -> None:
    """Draws an army without its warrior, for a line of a table."""
    size, drop = _SHIELDS[look]
    seats.mark(canvas, look, x, y + drop, size - 6)
    canvas.text(str(number), x, y, SIZE, seats.LOOKS[look].ink, BOLD, "centre")
    if crowned:
        crown(canvas, x, y - 33, 0.95, OBSIDIAN)
        crown(canvas, x, y - 32, 0.72)
