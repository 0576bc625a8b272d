"""What stands for each kind of unit where a whole child would be too small: a crown, a helmet, a ball, a bat."""

from functools import cache

from bot.render.games.empires.art.kids import BALL
from bot.render.games.empires.art.pen import GOLD, INK, STEEL, Pen
from bot.render.painting import Piece
from engines.games.empires.units import Unit


@cache
def of(kind: Unit) -> Piece:
    pen = Pen(48, 48)
    pen.line_width = 3
    match kind:
        case Unit.LEADER:
            pen.solid("M8 41 L4 11 L16 23 L24 6 L32 23 L44 11 L40 41 Z", GOLD)
        case Unit.KNIGHT:
            pen.solid("M10 18 Q24 -4 38 18 L40 44 H8 Z", STEEL)
            pen.stroke("M16 21 H32 M24 21 V32", 5, INK)
        case Unit.THROWER:
            pen.ball(24, 24, 34, BALL)
            pen.stroke("M13 12 Q24 24 13 36 M35 12 Q24 24 35 36", 2.6, "#5f7a0c")
        case Unit.SLUGGER:
            pen.solid("M5 40 L18 25 L31 6 Q37 1 43 6 Q47 12 42 17 L23 30 L9 44 Z", "#e9a04c")
            pen.bar("M4.5 38.5 L10 44", 3, "#e9a04c")
    return pen.cut()
