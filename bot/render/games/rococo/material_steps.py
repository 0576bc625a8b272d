"""The steps that are about materials: taking a tile, choosing a garment, and paying its silk."""

from collections.abc import Sequence

from bot.render.canvas import Canvas
from bot.render.games.rococo import cards, meanings, signs, style, warehouse, workshop
from bot.render.games.rococo.asking import Asking, Drawn, note, option_row
from bot.render.games.rococo.style import GAP, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.phases import tokens

_MOST_PAYMENTS = 7


def acquiring(asking: Asking, discount: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(Message("Acquire"), discount)
    y = warehouse.drawers(
        canvas, state, state.latest(asking.seat), style.band(y, 0), asking.offered, discount
    )
    y = _wanted(canvas, asking, y)
    cheaper: KeyEntry = (signs.coin(), Message("less as a drawer empties"))
    return asking.end(canvas, y, cheaper, *asking.garment_key)


def _wanted(canvas: Canvas, asking: Asking, y: int) -> int:
    """Draws the garments, for whoever is after their materials."""
    if workshop.on_display(asking.state):
        y = note(canvas, Message("Each garment uses up"), y, lines=1)
    return workshop.windows(canvas, asking.state, asking.known_shop, y)


def tile_use(asking: Asking, tile: Tile, price: int) -> Drawn:
    canvas, y = asking.begin(Message("One tile"))
    paid: list[signs.Item] = [Message("Pay"), signs.coin(price)] if price else [Message("free")]
    canvas.place(warehouse.face(tile, asking.say.language), WIDTH // 2 - 110, y + 66)
    signs.line(canvas, paid, WIDTH // 2 + 40, y + 66, 300, ink=THEME.paper)
    y += 144
    uses = {"keep": [warehouse.kept(tile.silk)]} | {
        tokens.swap(each): signs.goods(each) for each in tile.scraps
    }
    for token, pieces in uses.items():
        y = option_row(canvas, asking.choices[token], y, pieces)
    return asking.end(
        canvas, workshop.windows(canvas, asking.state, asking.known_shop, y), *asking.garment_key
    )


def tailoring(asking: Asking, discount: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(Message("Tailor"), discount)
    y = workshop.windows(canvas, state, asking.known_shop, y, workshop.Size.WHOLE, asking.offered, discount)
    changes = state.latest(asking.seat)
    if makers := [c.seat for c in changes if c.spot.window is not None and c.round == state.round]:
        news: list[signs.Item] = [Message("Just made by"), *map(signs.token, makers)]
        signs.line(canvas, news, WIDTH // 2, y + 32, WIDTH - 40, "centre", ink=THEME.paper)
        y += 74
    return asking.end(canvas, y, *asking.garment_key)


def paying(asking: Asking, garment: Garment, price: int, ways: Sequence[Sequence[Tile]]) -> Drawn:
    canvas, y = asking.begin(Message("Pay the silk"))
    card, beside, last = cards.places(3, y, workshop.Size.LOW)
    workshop.lay(canvas, garment, card, price)
    rule = Box(beside.x + GAP, y, last.right - beside.x - GAP, card.height)
    canvas.passage(
        Message("Tiles are spent whole: spare bales are wasted."), rule, SMALL, THEME.paper, "centre"
    )
    y = card.bottom + GAP + 2
    for tiles in ways[:_MOST_PAYMENTS]:
        choice = asking.choices[tokens.silk(tiles)]
        spent = [warehouse.kept(tile.silk) for tile in tiles]
        y = option_row(canvas, choice, y, [*spent, signs.space(), choice.outcome])
    if len(ways) > _MOST_PAYMENTS:
        y = note(canvas, Message("And {n} more, with no less waste.", n=len(ways) - _MOST_PAYMENTS), y)
    return asking.end(canvas, y, meanings.SILK, *([meanings.THIMBLE] if garment.thimble else []))
