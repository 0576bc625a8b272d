"""What every Peloponnes picture is laid out with: its top, its key, and cards of text and sums."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.frame import KeyEntry
from bot.render.games.peloponnes import goods, pieces, step_notes
from bot.render.games.peloponnes.goods import Sum
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import DANGER, LINE, SAFE, SAND, SIZE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Joined, Message, Text, Value, name_of
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Asset, Building, Land, Tile
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, State

TOP, GAP, INNER, PAD = 134, 16, WIDTH - 2 * MARGIN, 20
STOCK_HEIGHT, TILE_HEIGHT = 126, 286
LOW = 1230  # the height up to which a picture leaves a phone room for four rows of buttons
_OPTION_HEIGHT = 88
_SHORT_NAME = 116  # the widest that leaves room for the population's sum

PRESTIGE: KeyEntry = (lambda canvas, x, y: pieces.laurel(canvas, x, y, 50), Message("prestige"))


def start(say: Writer, title: Text, status: Text = "") -> PhoneCanvas:
    canvas = frame.sheet(THEME, title, status, say=say)
    canvas.stamp(pieces.meander(WIDTH, 4), 0, frame.TITLE_BAR + 4, "#3a6f8c")
    return canvas


def finish(
    canvas: PhoneCanvas, top: int, key: Sequence[KeyEntry] = (), tallest: int = TALLEST
) -> PhoneCanvas:
    """Ends the picture with as much of its key as there is room for."""
    while key and top + frame.key_height(key, canvas.say) > tallest:
        key = key[:-1]
    return canvas.trimmed(frame.key(canvas, THEME, top, key) + 8)


def _good(good: Good | None, canvas: Canvas, x: int, y: int) -> None:
    goods.sign(canvas, good, x, y)


def _shield(canvas: Canvas, x: int, y: int) -> None:
    canvas.disc(x, y, 46, THEME.paper)
    canvas.icon("shield", x, y + 1, 36, SAFE)


def _short(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box(x - 20, y - 23, 40, 46), THEME.paper, 8)
    canvas.centred(fonts.lettering("#", SIZE, BOLD)[0], x, y, DANGER)


SHIELD: KeyEntry = (_shield, Message("protects"))
SHORT: KeyEntry = (_short, Message("red: too few"))
CHOICE: KeyEntry = (partial(_good, None), Message("your choice"))


def key_for(assets: Iterable[Asset] = ()) -> list[KeyEntry]:
    """The key for the goods, and for the signs on those tiles or civilisations."""
    assets = list(assets)
    key: list[KeyEntry] = [(partial(_good, good), words.GOODS[good]) for good in Good]
    if any(isinstance(asset, Tile) for asset in assets):
        key.append(PRESTIGE)
    if any(asset.choice for asset in assets):
        key.append(CHOICE)
    return key + ([SHIELD] if any(asset.protections for asset in assets) else [])


def bidding_key(state: State, tiles: Iterable[Tile]) -> list[KeyEntry]:
    """The key for the tiles, with what coins are worth if they are kept."""
    key = key_for(tiles)
    coins = Message("coins ({n} = 1 prestige)", n=state.pack.numbers.coins_per_prestige)
    key[[*Good].index(Good.COINS)] = (partial(_good, Good.COINS), coins)
    return key


def card(canvas: Canvas, top: int, height: int, colour: str = THEME.paper) -> Box:
    box = Box(MARGIN, top, INNER, height)
    canvas.card(box, colour, THEME.shadow)
    return box


def option(canvas: Canvas, name: Text, left: int, y: int, room: int = 480) -> int:
    """Marks an option from its left end. Returns its width."""
    width = min(room, canvas.width(canvas.fitting(name, SIZE, room - 16, BOLD), SIZE, BOLD) + 32)
    return frame.option(canvas, name, left + width // 2, y, room).width


def lines_of(say: Writer, remarks: Iterable[Note], most: int, room: int = INNER - 2 * PAD) -> list[Note]:
    """The notes, wrapped into so many lines at most. If there is more, the last line ends in “…”."""
    lines = [(line, colour) for text, colour in remarks for line in fonts.wrapped(say(text), SIZE, room)]
    if 0 < most < len(lines):
        last, colour = lines[most - 1]
        lines[most - 1] = (fonts.fitted(f"{last}…", SIZE, fonts.TEXT, room, SIZE)[0], colour)
    return [*lines[: max(0, most)]]


def write(canvas: Canvas, lines: Iterable[Note], x: int, y: int, room: int = INNER - 2 * PAD) -> None:
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, x, y + row * LINE, SIZE, colour, room=room)


def notes_card(canvas: Canvas, top: int, remarks: Iterable[Note], below: int = STOCK_HEIGHT + GAP) -> int:
    """Draws a card of notes that leaves the room `below`. Returns the top of what follows, as do the other cards."""
    lines = lines_of(canvas.say, remarks, (TALLEST - below - top - 24) // LINE)
    box = card(canvas, top, len(lines) * LINE + 24)
    write(canvas, lines, box.x + PAD, top + 37)
    return box.bottom + GAP


def option_card(
    canvas: Canvas,
    top: int,
    choice: Choice,
    sums: Sequence[Sum],
    remarks: Iterable[Note],
    options_below: int = 0,
) -> int:
    """Draws an option with its arithmetic beside it, and notes below."""
    x, row, places = MARGIN + PAD + canvas.width(choice.label, SIZE, BOLD) + 60, 0, []
    for each in sums:
        if x + goods.sum_width(each) > WIDTH - MARGIN - PAD:
            x, row = MARGIN + PAD, row + 1
        places.append((x, top + 44 + row * 60))
        x += goods.sum_width(each) + 32
    height, below = _OPTION_HEIGHT + row * 60, STOCK_HEIGHT + GAP + options_below * (_OPTION_HEIGHT + GAP)
    lines = lines_of(canvas.say, remarks, (TALLEST - below - top - height) // LINE)
    box = card(canvas, top, height + len(lines) * LINE, SAND if choice.blocked else THEME.paper)
    if choice.blocked:
        canvas.text(choice.label, box.x + PAD, top + 44, SIZE, THEME.faint, BOLD)
    else:
        option(canvas, choice.label, box.x + PAD - 4, top + 44, INNER - 2 * PAD)
    for each, place in zip(sums, places, strict=True):
        goods.draw_sum(canvas, each, *place)
    write(canvas, lines, box.x + PAD, top + 104 + row * 60)
    return box.bottom + GAP


def stock_card(canvas: Canvas, top: int, state: State, seat: int) -> int:
    """Draws the deciding player's goods, and both figures with the one that scores picked out."""
    city, box, name = state.cities[seat], card(canvas, top, STOCK_HEIGHT, SAND), canvas.say.names[seat]
    own, x = score(city, state.pack.numbers), box.right - 12
    population: Value = own.population
    if fonts.width(name, SIZE, BOLD) <= _SHORT_NAME:
        population = f"{city.inhabitants}×{state.pack.numbers.points_per_inhabitant} = {population}"
    if own.population < own.prestige:
        scoring, other = (
            Message("Score: population {n}", n=population),
            Message("Prestige {n}", n=own.prestige),
        )
        tags = [(scoring, THEME.ground, THEME.paper), (other, SAND, THEME.faint)]
    else:
        scoring, other = (
            Message("Score: prestige {n}", n=own.prestige),
            Message("Population {n}", n=population),
        )
        tags = [(other, SAND, THEME.faint), (scoring, THEME.ground, THEME.paper)]
    for label, colour, ink in tags:
        if label is scoring or canvas.width(Joined([scoring, other]), 39, BOLD) < INNER - 200:
            x -= frame.tag(canvas, label, x, top + 36, colour, ink, 39)
    frame.nameplate(canvas, seat, name, box.x + 12, top + 36, THEME.ink, x - box.x - 20)
    goods.stock(canvas, city, box.x + 16, top + 94, INNER)
    return box.bottom + GAP


def tile_card(canvas: Canvas, top: int, tile: Tile, state: State, seat: int) -> int:
    """Draws one tile, large, with all that it gives and needs."""
    city, box = state.cities[seat], card(canvas, top, TILE_HEIGHT)
    pieces.art(canvas, tile, Box(box.x + 10, top + 10, 280, box.height - 20))
    x, column = box.x + 314, box.x + 520
    used = canvas.text(name_of(tile), x, top + 46, 54, THEME.ink, THEME.face, room=box.right - x - PAD) + 24
    pieces.powers(canvas, state, tile, x + used, top + 48, box.right - x - used - 10)
    rows = [
        (Message("Get once"), goods.at_once(tile, tile.gift)),
        (Message("Income"), goods.each_round(tile, tile.income)),
    ]
    rows += [(Message("To build"), list(tile.cost.present()))] if isinstance(tile, Building) else []
    for row, (label, amounts) in enumerate(rows):
        y = top + 118 + row * 62
        canvas.text(label, x, y, SIZE, THEME.faint, room=column - x - 8)
        if not goods.row(
            canvas, amounts, column, y, box.right - column - PAD, 54, city if row == 2 else None
        ):
            canvas.text(words.amounts([]), column, y, SIZE, THEME.faint)
    if isinstance(tile, Land):
        sentence, colour = step_notes.fit(city, tile)
        canvas.text(sentence, x, top + 242, SIZE, colour, room=box.right - x - 8)
    return box.bottom + GAP


def lacks_goods_for(city: City, tile: Tile) -> bool:
    return isinstance(tile, Building) and any(getattr(city, good) < n for good, n in tile.cost.present())


def tile_key(tile: Tile, state: State, seat: int) -> list[KeyEntry]:
    return bidding_key(state, [tile]) + ([SHORT] if lacks_goods_for(state.cities[seat], tile) else [])
