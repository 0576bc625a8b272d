"""What `tablekeeper` offers for drawing a game."""

from bot.render import frame as frame
from bot.render.artist import Artist as Artist
from bot.render.artist import Section as Section
from bot.render.artist import Sheet as Sheet
from bot.render.artist import Sign as Sign
from bot.render.artist import Theme as Theme
from bot.render.canvas import MARGIN as MARGIN
from bot.render.canvas import WIDTH as WIDTH
from bot.render.canvas import Box as Box
from bot.render.canvas import Canvas as Canvas
from bot.render.canvas import grid as grid
from bot.render.canvas import mix as mix
from bot.render.fonts import BOLD as BOLD
from bot.render.masks import icon_or as icon_or
