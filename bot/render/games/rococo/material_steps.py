"""The steps that are about materials: taking a tile, choosing a garment, and paying its silk."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.games.rococo import hand, signs, style, warehouse, workshop
from bot.render.games.rococo.asking import Asking, note, option_row
from bot.render.games.rococo.signs import Word
from bot.render.games.rococo.style import GAP, READY, THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message
from engines.games.rococo import words
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.phases import silk, tokens

_ROW, _MOST_PAYMENTS = 96, 7


def acquiring(asking: Asking, discount: int) -> PhoneCanvas:
    state = asking.state
    canvas, y = asking.begin(Message("Acquire"), discount)
    y = warehouse.drawers(canvas, state, state.latest(asking.seat), y - 6, asking.offered, discount)
    y = note(canvas, Message("Nearly empty rows cost less. Tiles are spent whole."), y - 2, lines=1) - 4
    return canvas.trimmed(workshop.outlook(canvas, state, asking.known_shop, y))


def tile_use(asking: Asking, tile: Tile, price: int) -> PhoneCanvas:
    canvas, y = asking.begin(Message("One tile"))
    taken = (
        Message("You take this tile for {price}.", price=words.livre(price))
        if price
        else Message("You take this tile for free.")
    )
    y = note(canvas, taken, y - 4) + 4
    uses = {"keep": [warehouse.face(tile)]} | {
        tokens.swap(scraps): signs.goods(scraps) for scraps in tile.scraps
    }
    for token, pieces in uses.items():
        option_row(canvas, asking.choices[token], style.band(y, _ROW), pieces)
        y += _ROW + GAP
    return canvas.trimmed(workshop.outlook(canvas, asking.state, asking.known_shop, y + 10))


def tailoring(asking: Asking, discount: int) -> PhoneCanvas:
    state = asking.state
    canvas, y = asking.begin(Message("Tailor"), discount)
    key = [signs.SILK_KEY, signs.PRESTIGE_KEY, signs.THIMBLE_KEY]
    news, floor = state.latest(asking.seat), TALLEST - frame.key_height(key, asking.say) - 10
    y = workshop.windows(
        canvas, state, news, y, floor, shop=asking.shop, offered=asking.offered, discount=discount
    )
    return canvas.trimmed(frame.key(canvas, THEME, y, key) + 8)


def paying(asking: Asking, garment: Garment, price: int, ways: Sequence[Sequence[Tile]]) -> PhoneCanvas:
    canvas, y = asking.begin(Message("Pay the silk"))
    workshop.garment_row(canvas, garment, box := style.band(y, workshop.ROW), price)
    y = note(canvas, Message("Tiles are spent whole: spare bales are wasted."), box.bottom + 16) + 4
    for tiles in ways[:_MOST_PAYMENTS]:
        choice = asking.choices[tokens.silk(tiles)]
        waste = Word(choice.outcome, THEME.faint if silk.spare(tiles, garment) else READY)
        faces = hand.at_most(canvas, [warehouse.face(tile) for tile in tiles], 500, THEME.ink)
        option_row(canvas, choice, box := style.band(y, _ROW), [waste])
        signs.line(canvas, faces, box.x + 210, box.middle, 500)
        y += _ROW + GAP
    if len(ways) > _MOST_PAYMENTS:
        y = note(canvas, Message("And {n} more, with no less waste.", n=len(ways) - _MOST_PAYMENTS), y)
    key = [signs.PRESTIGE_KEY, *([signs.THIMBLE_KEY] if garment.thimble else [])]
    return canvas.trimmed(frame.key(canvas, THEME, y, key) + 8)
