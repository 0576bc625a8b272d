"""What stands for each kind of unit where a whole child would be too small: a crown, a helmet, a ball, a bat."""

from functools import cache

from bot.render.colours import WHITE
from bot.render.games.empires.art.kids import BALL
from bot.render.games.empires.art.pen import GOLD, INK, STEEL, Pen
from bot.render.painting import Piece
from engines.games.empires.units import Unit


@cache
def of(kind: Unit) -> Piece:
    pen = Pen(48, 48)
    match kind:
        case Unit.LEADER:
            pen.solid("M9 42 L4 9 L16 21 L24 4 L32 21 L44 9 L39 42 Z", GOLD)
        case Unit.KNIGHT:
            pen.solid("M10 18 Q24 -4 38 18 L40 44 H8 Z", STEEL)
            pen.stroke("M16 21 H32 M24 21 V32", 5, INK)
        case Unit.THROWER:
            pen.ball(24, 24, 27, BALL)
            pen.stroke("M16 15 Q27 22 20 36", 3, WHITE)
        case Unit.SLUGGER:
            pen.solid("M14 43 L21 9 Q31 -2 38 13 L21 45 Z", "#d98f3e")
    return pen.cut()
