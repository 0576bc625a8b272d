"""The game's board: a palace with fireworks over its roof, five halls, kitchens below, and a garden in front."""

from collections.abc import Collection
from functools import cache

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import halls, signs
from bot.render.games.rococo.art import ornaments, scenery
from bot.render.games.rococo.style import GOLD, ON_DARK, SMALL, THEME, TITLE
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text
from engines.games.rococo import Rococo, words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import flow, scoring
from engines.games.rococo.state import Spot, State

HEIGHT = 1170
_ROOF, _WALL = 206, 18
_ROOMS = halls.rooms(_ROOF, _WALL, WIDTH - 2 * _WALL, 10, setback=56)
_KITCHENS = {
    kind: room._replace(y=room.bottom + 10, height=100)
    for kind, room in zip((Ornament.LEFT_KITCHEN, Ornament.RIGHT_KITCHEN), _ROOMS[-2:], strict=True)
}
_GARDEN = Box(0, 1050, WIDTH, HEIGHT - 1050)
_LABEL = 156  # the width of a place's name, left of its spaces


@cache
def _building() -> Piece:
    view, royal = Canvas(WIDTH, HEIGHT), _ROOMS[0]
    view.fit(scenery.sky(WIDTH, 420), Box(0, 0, WIDTH, 420))
    view.fill(Box(0, 400, WIDTH, HEIGHT - 420), THEME.shadow)
    scenery.mansard(view, Box(0, _ROOF - 4, WIDTH, royal.height + 6), 46)
    view.rounded(Box(royal.x - 16, _ROOF - 20, royal.width + 32, 14), GOLD, 6)
    view.rounded(royal.inset(-8), scenery.STONE, 8)
    view.fill(Box(6, royal.bottom, WIDTH - 12, _GARDEN.y - royal.bottom), Gradient(("#e6d5b8", "#a8917a")))
    for room in (_ROOMS[1], _ROOMS[3], _KITCHENS[Ornament.LEFT_KITCHEN]):
        view.rounded(Box(0, room.y - 10, WIDTH, 9), GOLD, 4)
    for number, room in enumerate(_ROOMS):
        view.rounded(room.inset(-2), "#5a4030", 10)
        halls.walls(view, number, room)
    for cellar in _KITCHENS.values():
        view.fit(scenery.kitchen(cellar.width, cellar.height), cellar)
    view.fit(scenery.garden(WIDTH, _GARDEN.height), _GARDEN)
    return view.cut()


def draw(
    canvas: Canvas,
    state: State,
    news: Collection[Spot],
    x: int = 0,
    y: int = 0,
    *,
    badges: halls.Badges = halls.BRIEF,
) -> None:
    """Draws the palace with its corner at the point."""
    canvas.fit(_building(), Box(x, y, WIDTH, HEIGHT))
    canvas.text(Rococo.title, x + 24, y + 42, TITLE, GOLD, THEME.face)
    canvas.text(flow.status(state), x + WIDTH - 24, y + 42, SMALL, THEME.paper, fonts.BOLD, "right", room=620)
    halls.name(canvas, Message("Fireworks"), x + 20, y + 98, 250, offered=False, ink=THEME.accent)
    paid = halls.prizes(state, scoring.firework_podium(state), state.side.firework_prizes)
    signs.line(canvas, paid, x + 22, y + 146, 250)
    sites(canvas, state, Ornament.FIREWORK, Box(x + 270, y + 76, 790, 120), news, badges=badges)
    for number, room in enumerate(_ROOMS):
        halls.furnish(canvas, state, number, room.moved(x, y), news, badges=badges)
    for kind, cellar in _KITCHENS.items():
        row = _labelled(canvas, words.ORNAMENTS[kind], cellar.moved(x, y))
        sites(canvas, state, kind, row, news, badges=badges, zoom=0.72)
    statues, fountain = _GARDEN.moved(x, y).inset(4).cells(2, gap=0)
    row = _labelled(canvas, Message("Statues"), statues._replace(width=statues.width + 40).moved(8, 0))
    sites(canvas, state, Ornament.STATUE, row, news, badges=badges)
    _all_halls(canvas, state, Box(fountain.x + 70, fountain.y, fountain.width - 76, fountain.height), news)


def sites(
    canvas: Canvas,
    state: State,
    kind: Ornament,
    row: Box,
    news: Collection[Spot],
    discount: int = 0,
    *,
    badges: halls.Badges = halls.BRIEF,
    zoom: float = 0.92,
) -> None:
    """Draws all the decorations of a kind, standing in a row."""
    numbers = state.side.numbers[kind]
    for number, cell in zip(numbers, row.cells(len(numbers), gap=0), strict=True):
        halls.site(
            canvas, state, number, cell.centre, row.bottom - 4, news, discount, badges=badges, zoom=zoom
        )


def _labelled(canvas: Canvas, title: Text, box: Box, width: int = _LABEL) -> Box:
    """Writes a place's name at its left, and returns the rest of it."""
    first, *rest = fonts.wrapped(canvas.say(title), SMALL, width - 8, THEME.face)
    lines = [first, " ".join(rest)] if rest else [first]
    for at, line in enumerate(lines):
        y = box.middle + 42 * at - 21 * (len(lines) - 1) - 4
        canvas.text(line, box.x + 10, y, SMALL, THEME.paper, THEME.face, room=width - 8, edge=ON_DARK)
    return Box(box.x + width, box.y, box.width - width - 6, box.height)


def _all_halls(canvas: Canvas, state: State, box: Box, news: Collection[Spot]) -> None:
    row, prizes = _labelled(canvas, Message("All Halls"), box, 120), state.side.all_halls
    for place, (prize, cell) in enumerate(zip(prizes, row.cells(max(1, len(prizes)), gap=0), strict=False)):
        canvas.place(ornaments.fountain(), cell.centre, cell.middle, 0.9)
        canvas.place(signs.shield(prize), cell.centre, cell.y + 36)
        if place < len(state.all_halls):
            owner = signs.token(state.all_halls[place], Spot(all_halls=place) in news)
            canvas.place(owner, cell.centre, cell.bottom - 26)
