"""The pictures for choosing a game: the lid of its box, a shelf with boxes and what they say, and a banner of lids."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.render.artist import SCENE, Picture, Section, Sheet, artist_for, drawable_names
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix, sheer
from bot.render.fonts import BOLD
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.phone import SMALLEST_TEXT, PhoneCanvas
from bot.render.sprites import Edge
from engines.core import box_facts
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.languages import Language
from engines.core.messages import Joined, Listing, Message
from engines.core.setup import Setup
from engines.core.writer import Writer

ON_A_SHELF = 5  # as many as a phone shows
_BANNER_ROWS = {
    1: (1,),
    2: (2,),
    3: (3,),
    4: (4,),
    5: (2, 3),
    6: (3, 3),
}  # the lids in each, by their number
ON_A_BANNER, _TALLEST_BANNER = max(_BANNER_ROWS), 680
_TITLE, _TAGLINE = Box(30, 0, WIDTH - 60, 190), Box(0, SCENE.bottom - 80, WIDTH, 80)
_ROW, _GAP, _PADDING = 264, 10, 22
_BETWEEN_ROWS = "#15161a"


def cover_text(game: AnyGame) -> Section:
    return Section(game.title, [game.tagline])


def shelf_text(game: AnyGame) -> Section:
    facts = [box_facts.players(game), box_facts.duration(game), box_facts.complexity(game)]
    return Section(game.title, [game.fun or game.tagline, Joined(facts, " · ")])


def draw_cover(say: Writer, game: AnyGame) -> Sheet:
    theme = artist_for(game).theme
    canvas = PhoneCanvas.blank(SCENE.height, theme.shadow, say=say)
    canvas.fit(_lid(game, say.language), SCENE)
    canvas.fill(_TAGLINE, theme.shadow)
    canvas.text(game.tagline, _TAGLINE.centre, _TAGLINE.middle, 44, theme.paper, BOLD, "centre", _TITLE.width)
    return Sheet("cover", canvas, [cover_text(game)])


def draw_shelf(say: Writer, games: Sequence[AnyGame]) -> Sheet:
    canvas = PhoneCanvas.blank(len(games) * (_ROW + _GAP) - _GAP, _BETWEEN_ROWS, say=say)
    for game, row in zip(games, canvas.bounds.cells(1, len(games), _GAP), strict=True):
        _box_on_shelf(canvas, row, game)
    return Sheet("games", canvas, [shelf_text(game) for game in games])


def draw_banner(say: Writer, games: Sequence[AnyGame]) -> Sheet:
    """The lids in one or two rows, which are made smaller if they would be too tall."""
    rows = _BANNER_ROWS[len(games)]
    heights = [(WIDTH - _GAP * (across - 1)) // across * SCENE.height // SCENE.width for across in rows]
    gaps, lids, top = _GAP * (len(rows) - 1), iter(games), 0
    scale = min(1, (_TALLEST_BANNER - gaps) / sum(heights))
    canvas = PhoneCanvas.blank(sum(int(each * scale) for each in heights) + gaps, _BETWEEN_ROWS, say=say)
    for across, height in zip(rows, heights, strict=True):
        row = Box(int(WIDTH * (1 - scale) / 2), top, int(WIDTH * scale), int(height * scale))
        for box in row.cells(across, gap=_GAP):
            canvas.fit(_lid(next(lids), say.language), box)
        top = row.bottom + _GAP
    return Sheet("banner", canvas, [Section(Message("Games"), [Listing(game.title for game in games)])])


def banner(say: Writer, games: Mapping[str, AnyGame]) -> Picture:
    return draw_banner(say, list(games.values())).picture(())


def cover(say: Writer, games: Mapping[str, AnyGame]) -> Picture:
    """The cover of the one game. Games reach a worker in a `Registry`."""
    [game] = games.values()
    return draw_cover(say, game).picture(())


def shelf(say: Writer, games: Mapping[str, AnyGame]) -> Picture:
    return draw_shelf(say, list(games.values())).picture(())


@cache
def _lid(game: AnyGame, language: Language) -> Piece:
    """The artist's scene, under the game's title."""
    artist, players = artist_for(game, language), game.players[-1]
    state = game.start(game.house_pack, Setup(players), Referee(FastChance(0)))
    theme, names = artist.theme, drawable_names([""] * players, language)
    lid = Canvas.blank(SCENE.height, Gradient((theme.shadow, theme.ground)))
    lid.fit(artist.draw_cover(game.view(state, None), names), SCENE)
    lid.fill(Box(0, 0, WIDTH, 260), Gradient((sheer(theme.shadow, 0.5), sheer(theme.shadow, 0))))
    x, y, edge = _TITLE.centre, _TITLE.middle, Edge(theme.shadow, 10)
    lid.text(game.title, x, y, 140, theme.accent, theme.face, "centre", _TITLE.width, edge=edge)
    return lid.cut()


def _box_on_shelf(canvas: Canvas, row: Box, game: AnyGame) -> None:
    theme, size = artist_for(game).theme, SMALLEST_TEXT
    lid = row._replace(width=row.height * SCENE.width // SCENE.height)
    left, right = lid.right + _PADDING, row.right - _PADDING
    canvas.fill(row, Gradient((mix(theme.shadow, theme.ground, 0.5), theme.shadow), "across"))
    canvas.fit(_lid(game, canvas.say.language), lid)

    top, bottom = row.y + 42, row.bottom - 38
    room = right - left - canvas.text(box_facts.players(game), right, top, size, theme.accent, align="right")
    canvas.text(game.title, left, top, 48, theme.paper, BOLD, room=room - _PADDING)
    canvas.passage(game.fun or game.tagline, Box(left, row.y + 80, right - left, 112), size, theme.paper)
    room = (
        right
        - left
        - canvas.text(box_facts.complexity(game), right, bottom, size, theme.accent, align="right")
    )
    canvas.text(box_facts.duration(game), left, bottom, size, theme.accent, room=room - _PADDING)
