"""What every Peloponnes picture is laid out with: its top, its key, and cards of text and sums."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.render import fonts, frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.fonts import BOLD
from bot.render.frame import KeyEntry
from bot.render.games.peloponnes import goods, pieces
from bot.render.games.peloponnes.goods import Sum
from bot.render.games.peloponnes.style import DANGER, LINE, SAFE, SAND, SIZE, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.words import listing
from engines.games.peloponnes.pack import Asset, Building, Good, Land, Tile
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, State

TOP, GAP, INNER, PAD = 134, 16, WIDTH - 2 * MARGIN, 20
STOCK_HEIGHT, TILE_HEIGHT = 126, 286
_MOST_LINES = 3  # of one note
_SHORT_NAME = 150  # the widest that leaves room for the population's sum
Note = tuple[str, str]  # words, and their colour

PRESTIGE: KeyEntry = (lambda canvas, x, y: pieces.laurel(canvas, x, y, 50), "prestige")


def start(title: str, status: str = "") -> PhoneCanvas:
    canvas = frame.sheet(THEME, title, status)
    canvas.stamp(pieces.meander(WIDTH, 4), 0, frame.TITLE_BAR + 4, "#3a6f8c")
    return canvas


def round_of(state: State) -> str:
    return f"Round {state.round} of {len(state.pack.numbers.rounds)}"


def finish(canvas: PhoneCanvas, top: int, key: Sequence[KeyEntry] = ()) -> PhoneCanvas:
    """Ends the picture with as much of its key as there is room for."""
    while key and top + frame.key_height(key) > TALLEST:
        key = key[:-1]
    return canvas.trimmed(frame.key(canvas, THEME, top, key) + 8)


def _good(good: Good | None, canvas: Canvas, x: int, y: int) -> None:
    goods.sign(canvas, good, x, y)


def _shield(canvas: Canvas, x: int, y: int) -> None:
    canvas.disc(x, y, 46, THEME.paper)
    canvas.icon("shield", x, y + 1, 36, SAFE)


def _short(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box(x - 20, y - 23, 40, 46), THEME.paper, 8)
    canvas.centred(fonts.lettering("#", SIZE, BOLD).mask, x, y, DANGER)


SHIELD: KeyEntry = (_shield, "protects")
SHORT: KeyEntry = (_short, "red: too few")
CHOICE: KeyEntry = (partial(_good, None), "your choice")


def key_for(assets: Iterable[Asset] = ()) -> list[KeyEntry]:
    """The key for the goods, and for the signs on those tiles or civilisations."""
    assets = list(assets)
    key: list[KeyEntry] = [(partial(_good, good), good.value) for good in Good]
    if any(isinstance(asset, Tile) for asset in assets):
        key.append(PRESTIGE)
    if any(asset.choice for asset in assets):
        key.append(CHOICE)
    return key + ([SHIELD] if any(asset.protections for asset in assets) else [])


def bidding_key(state: State, tiles: Iterable[Tile]) -> list[KeyEntry]:
    """The key for the tiles, with what coins are worth if they are kept."""
    coins = f"coins ({state.pack.numbers.coins_per_prestige} = 1 prestige)"
    return [(sign, coins if words == Good.COINS else words) for sign, words in key_for(tiles)]


def card(canvas: Canvas, top: int, height: int, colour: str = THEME.paper) -> Box:
    box = Box(MARGIN, top, INNER, height)
    canvas.card(box, colour, THEME.shadow)
    return box


def option(canvas: Canvas, name: str, left: int, y: int, room: int = 480) -> int:
    """Marks an option from its left end. Returns its width."""
    width = min(room, fonts.width(name, SIZE, BOLD) + 32)
    return frame.option(canvas, name, left + width // 2, y, room).width


def lines_of(notes: Iterable[Note], room: int = INNER - 2 * PAD) -> list[Note]:
    """The notes, wrapped into lines. What runs over a note's last line is left on it, to be cut."""
    lines: list[Note] = []
    for words, colour in notes:
        wrapped = fonts.wrapped(words, SIZE, room)
        parts = (*wrapped[: _MOST_LINES - 1], " ".join(wrapped[_MOST_LINES - 1 :]))
        lines += [(part, colour) for part in parts if part]
    return lines


def write(canvas: Canvas, lines: Iterable[Note], x: int, y: int, room: int = INNER - 2 * PAD) -> None:
    for row, (words, colour) in enumerate(lines):
        canvas.text(words, x, y + row * LINE, SIZE, colour, room=room)


def notes_card(canvas: Canvas, top: int, notes: Iterable[Note]) -> int:
    """Draws a card of notes. Returns the top of what follows, as do the other cards."""
    lines = lines_of(notes)
    box = card(canvas, top, len(lines) * LINE + 24)
    write(canvas, lines, box.x + PAD, top + 37)
    return box.bottom + GAP


def option_card(
    canvas: Canvas,
    top: int,
    name: str,
    sums: Sequence[Sum],
    notes: Iterable[Note] = (),
    *,
    closed: bool = False,
) -> int:
    """Draws an option with its arithmetic beside it, and notes below."""
    x, row, places = MARGIN + PAD + fonts.width(name, SIZE, BOLD) + 60, 0, []
    for each in sums:
        if x + goods.sum_width(each) > WIDTH - MARGIN - PAD:
            x, row = MARGIN + PAD, row + 1
        places.append((x, top + 44 + row * 60))
        x += goods.sum_width(each) + 32
    lines = lines_of(notes)
    box = card(canvas, top, 88 + row * 60 + len(lines) * LINE, SAND if closed else THEME.paper)
    if closed:
        canvas.text(name, box.x + PAD, top + 44, SIZE, THEME.faint, BOLD)
    else:
        option(canvas, name, box.x + PAD - 4, top + 44, INNER - 2 * PAD)
    for each, place in zip(sums, places, strict=True):
        goods.draw_sum(canvas, each, *place)
    write(canvas, lines, box.x + PAD, top + 104 + row * 60)
    return box.bottom + GAP


def stock_card(canvas: Canvas, top: int, state: State, seat: int, name: str) -> int:
    """Draws the deciding player's goods, and both figures with the one that scores picked out."""
    city, box = state.cities[seat], card(canvas, top, STOCK_HEIGHT, SAND)
    own, x = score(city, state.pack.numbers), box.right - 12
    people = f"{city.inhabitants}×{state.pack.numbers.points_per_inhabitant} = "
    if fonts.width(name, SIZE, BOLD) > _SHORT_NAME:
        people = ""
    for figure, points in (("population", f"{people}{own.population}"), ("prestige", str(own.prestige))):
        if figure == own.lower:
            x -= frame.tag(canvas, f"Score: {figure} {points}", x, top + 36, THEME.ground, THEME.paper, 39)
        else:
            x -= frame.tag(canvas, f"{figure.capitalize()} {points}", x, top + 36, SAND, THEME.faint, 39)
    frame.nameplate(canvas, seat, name, box.x + 12, top + 36, THEME.ink, x - box.x - 20)
    goods.stock(canvas, city, box.x + 16, top + 94, INNER)
    return box.bottom + GAP


def tile_card(canvas: Canvas, top: int, tile: Tile, state: State, seat: int) -> int:
    """Draws one tile, large, with all that it gives and needs."""
    city, box = state.cities[seat], card(canvas, top, TILE_HEIGHT)
    pieces.art(canvas, tile, Box(box.x + 10, top + 10, 280, box.height - 20))
    x, column = box.x + 314, box.x + 520
    used = canvas.text(tile.name, x, top + 46, 54, THEME.ink, THEME.face, room=box.right - x - PAD) + 24
    pieces.powers(canvas, tile, x + used, top + 48, box.right - x - used - 10)
    rows = [("Get once", goods.at_once(tile, tile.gift)), ("Income", goods.each_round(tile, tile.income))]
    rows += [("To build", list(tile.cost.present()))] if isinstance(tile, Building) else []
    for row, (label, amounts) in enumerate(rows):
        y = top + 118 + row * 62
        canvas.text(label, x, y, SIZE, THEME.faint)
        if not goods.row(
            canvas, amounts, column, y, box.right - column - PAD, 54, city if row == 2 else None
        ):
            canvas.text("nothing", column, y, SIZE, THEME.faint)
    if isinstance(tile, Land):
        colour = SAFE if city.fits(tile) else DANGER
        canvas.text(_fit(city, tile), x, top + 242, SIZE, colour, room=box.right - x - 8)
    return box.bottom + GAP


def _fit(city: City, land: Land) -> str:
    """A sentence on whether the land fits, and why."""
    if not city.lands:
        return "It fits, as any first land does."
    last = city.lands[-1]
    if shared := sorted(land.produces & last.produces):
        return f"It fits: your last land gives {shared[0]} too."
    if city.fits(land):
        return "It fits, as any land does for you."
    return f"No fit: it must give {listing(sorted(last.produces), 'or')}."


def luxury_rate(state: State) -> Note:
    return (
        f"{state.pack.numbers.luxury_per_good} luxury pay for each good or coin that you lack.",
        THEME.faint,
    )


def lacks_goods_for(city: City, tile: Tile) -> bool:
    return isinstance(tile, Building) and any(getattr(city, good) < n for good, n in tile.cost.present())


def tile_key(tile: Tile, state: State, seat: int) -> list[KeyEntry]:
    return bidding_key(state, [tile]) + ([SHORT] if lacks_goods_for(state.cities[seat], tile) else [])
