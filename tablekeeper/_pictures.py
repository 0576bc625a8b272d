"""What `tablekeeper` offers for drawing a game."""

from bot.render import frame as frame
from bot.render import seats as seats
from bot.render import tabletop as tabletop
from bot.render.artist import Artist as Artist
from bot.render.artist import Section as Section
from bot.render.artist import Sheet as Sheet
from bot.render.artist import Sign as Sign
from bot.render.canvas import Canvas as Canvas
from bot.render.colours import Gradient as Gradient
from bot.render.colours import mix as mix
from bot.render.fonts import BOLD as BOLD
from bot.render.layout import MARGIN as MARGIN
from bot.render.layout import WIDTH as WIDTH
from bot.render.layout import Box as Box
from bot.render.layout import grid as grid
from bot.render.masks import icon_or as icon_or
from bot.render.painting import Piece as Piece
from bot.render.sprites import Edge as Edge
from bot.render.theme import Theme as Theme
