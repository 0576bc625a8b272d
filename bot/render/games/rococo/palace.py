"""The game's board: a palace with fireworks on its roof, five halls, kitchens below, and a garden in front."""

from collections.abc import Collection

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.games.rococo import halls, plinths, signs, style
from bot.render.games.rococo.art import ornaments, scenery
from bot.render.games.rococo.style import GILT, GOLD, HEADING, SMALL, THEME
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message, Text
from engines.games.rococo import Rococo, words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import flow, scoring
from engines.games.rococo.state import Change, Spot, State

_SKY = Box(0, 0, WIDTH, scenery.ROOF)
_STOREYS = [style.band(_SKY.bottom + number * (halls.HEIGHT + 3), halls.HEIGHT) for number in range(5)]
_CELLAR = style.band(_STOREYS[-1].bottom + 3, 94)
_GARDEN = Box(0, _CELLAR.bottom + 2, WIDTH, 94)
HEIGHT = _GARDEN.bottom
_STONE, _VACANT = "#b9a488", "#58504a"
_LABEL, _ART, _SPACE = (
    152,
    72,
    70,
)  # widths below the halls: a name, its picture, and the least space beside that
_SMALL_PRINT = 0.65


def draw(
    canvas: Canvas, state: State, viewer: int | None, x: int = 0, y: int = 0, *, worth: bool = False
) -> None:
    """Draws the palace with its corner at the point. With `worth`, each decoration has its prestige."""
    news, zoom = halls.news_for(state, viewer), _SMALL_PRINT if worth else 0
    canvas.fit(scenery.roof(), _SKY.moved(x, y))
    _title(canvas, state, viewer, Box(x + 20, y, WIDTH - 40, scenery.BANNER - 2))
    _fireworks(canvas, state, Box(x + 20, y + 66, WIDTH - 40, 110), news, zoom)
    for left in (0, _CELLAR.right):
        canvas.fill(Box(x + left, y + _SKY.bottom, style.SIDE, _CELLAR.y - _SKY.bottom), _STONE)
    canvas.fill(Box(x, y + _CELLAR.y, WIDTH, _GARDEN.y - _CELLAR.y), _STONE)
    for number, storey in enumerate(_STOREYS):
        canvas.fill(Box(x, y + storey.bottom, WIDTH, 3), GILT)
        halls.draw(canvas, state, number, storey.moved(x, y), news, worth=worth)
    kitchens = (Ornament.LEFT_KITCHEN, Ornament.RIGHT_KITCHEN)
    for kind, cellar in zip(kitchens, _CELLAR.moved(x, y).cells(2, gap=6), strict=True):
        canvas.fill(cellar, scenery.CELLAR)
        _decorations(canvas, state, kind, _labelled(canvas, words.ORNAMENTS[kind], cellar), news, zoom)
    canvas.fill(_GARDEN.moved(x, y), scenery.LAWN)
    statues, prizes = style.band(_GARDEN.y, _GARDEN.height).moved(x, y).cells(2, gap=6)
    _decorations(canvas, state, Ornament.STATUE, _labelled(canvas, Message("Statues"), statues), news, zoom)
    _all_halls(canvas, state, prizes, news)


def _title(canvas: Canvas, state: State, viewer: int | None, box: Box) -> None:
    """Writes the game's name and the round, and between them who has the Queen's Favor."""
    left = box.x + canvas.text(Rococo.title, box.x, box.middle + 1, HEADING, GOLD, THEME.face)
    status = flow.status(state)
    right = box.right - canvas.text(
        status, box.right, box.middle, SMALL, THEME.paper, fonts.BOLD, "right", 520
    )
    if state.favor is not None:
        new = Change(state.favor, state.round, Spot(favor=True)) in state.latest(viewer)
        holder: list[signs.Item] = [signs.favor(), Message("Favor"), signs.token(state.favor)]
        if new:
            holder.append(signs.new_tag(canvas))
        signs.line(
            canvas, holder, (left + right) / 2, box.middle, right - left - 24, "centre", ink=THEME.paper
        )


def _fireworks(canvas: Canvas, state: State, box: Box, news: Collection[Spot], worth: float) -> None:
    halls.name(canvas, Message("Fireworks"), box.x - 4, box.y + 18, 370, offered=False, ink=THEME.paper)
    _firework_prizes(canvas, state, Box(box.x, box.y + 48, 380, 48))
    row = Box(box.x + 388, box.y, box.width - 388, box.height)
    plinths.row(canvas, state, Ornament.FIREWORK, row, news, worth=worth)


def _firework_prizes(canvas: Canvas, state: State, box: Box) -> None:
    paid = halls.paid(state, scoring.firework_podium(state), state.side.firework_prizes)
    for place, ((points, holders), cell) in enumerate(zip(paid, box.cells(len(paid), gap=12), strict=True)):
        halls.prize(canvas, place, points, holders, cell, THEME.paper)


def _labelled(canvas: Canvas, title: Text, box: Box) -> Box:
    """Writes a place's name at its left, and returns the rest of it."""
    halls.name_on_two_lines(canvas, title, Box(box.x + 8, box.y, _LABEL - 8, box.height), THEME.paper)
    return Box(box.x + _LABEL, box.y + 8, box.width - _LABEL - 4, box.height - 14)


def _decorations(
    canvas: Canvas, state: State, kind: Ornament, box: Box, news: Collection[Spot], worth: float
) -> None:
    """Draws one picture of the kind, if there is room, and then each space's owner or price."""
    numbers = state.side.numbers[kind]
    if box.width - _ART >= _SPACE * len(numbers):
        canvas.fit(ornaments.decoration(kind), Box(box.x - 4, box.y - 6, _ART, box.height + 10))
        box = box._replace(x=box.x + _ART, width=box.width - _ART)
    for number, cell in zip(numbers, box.cells(len(numbers), gap=6), strict=True):
        space, owner = state.side.sites[number][1], state.patrons[number]
        if owner is None:
            canvas.rounded(cell, _VACANT, 8)
            y, zoom = (
                (cell.y + 27, 1) if worth else (cell.middle, 1.2)
            )  # clear of the shield, if there is one
            signs.line(canvas, [signs.coin(space.cost)], cell.centre, y, cell.width + 2, "centre", zoom=zoom)
        else:
            canvas.place(plinths.plinth(owner, cell.width, cell.height), cell.centre, cell.middle)
        if Spot(site=number) in news:
            canvas.place(signs.new_tag(canvas), cell.centre, cell.y - 2)
        if worth:
            canvas.place(signs.shield(space.prestige), cell.x + 10, cell.bottom - 10, worth)


def _all_halls(canvas: Canvas, state: State, box: Box, news: Collection[Spot]) -> None:
    row, prizes = _labelled(canvas, Message("All Halls"), box), state.side.all_halls
    for place, (prize, cell) in enumerate(zip(prizes, row.cells(max(1, len(prizes)), gap=6), strict=False)):
        owner = state.all_halls[place] if place < len(state.all_halls) else None
        if owner is None:
            canvas.rounded(cell, _VACANT, 8)
            canvas.place(signs.shield(prize), cell.centre, cell.middle, 1.3)
            continue
        canvas.rounded(cell, THEME.seat_colours[owner], 8)
        taken = [plinths.mark(owner, 44), signs.shield(prize)]
        signs.line(canvas, taken, cell.centre, cell.middle, cell.width - 2, "centre")
        if Spot(all_halls=place) in news:
            canvas.place(signs.new_tag(canvas), cell.centre, cell.y - 2)
