"""Taking a resource tile from a drawer (ROC-12, ROC-13)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import listing
from engines.games.rococo import tailoring, tokens
from engines.games.rococo.effects import Goods
from engines.games.rococo.errand import Errand, cost_words
from engines.games.rococo.pack import Tile
from engines.games.rococo.state import State


def prompt(errand: Errand) -> str:
    """It tells what the rack lacks, so it is for the player alone."""
    shop = errand.shop
    wants = {
        g: sum(short.values()) for g in errand.state.windows if g and (short := tailoring.shortfall(shop, g))
    }
    nearest = sorted(wants, key=wants.__getitem__)[:3]
    hints = "".join(f"\nFor the {g.name} you lack {listing(tailoring.lacking(shop, g))}." for g in nearest)
    return f"Which tile? You then keep it as silk, or swap it for thread or lace.{hints}"


def drawer_name(drawer: int) -> str:
    return "ABC"[drawer]


def drawer_price(state: State, drawer: int) -> int:
    tiles = state.drawers[drawer]
    return state.pack.numbers.tile_prices[max(0, len(tiles) - tiles.count(None) - 1)]


def options(errand: Errand) -> list[Option]:
    return [
        partial(_take, errand, drawer, slot, tile)
        for drawer, tiles in enumerate(errand.state.drawers)
        for slot, tile in enumerate(tiles)
        if tile
    ]


def _take(errand: Errand, drawer: int, slot: int, tile: Tile) -> Choice:
    name, price = f"{drawer_name(drawer)}{slot + 1}", errand.price(drawer_price(errand.state, drawer))
    token, label = tokens.slot(drawer, slot), f"{name}: {tile.face}"
    if reason := errand.too_dear(price):
        return Choice(token, label, blocked=reason)

    def uses() -> Menu:
        ways = [partial(_use, errand, drawer, slot, price, scraps) for scraps in (None, *tile.scraps)]
        return Menu(f"Take {name} {cost_words(price)}. Keep it as silk, or swap it?", ways)

    return Choice(
        token,
        label,
        lambda: f"costs {price} Livre; swaps for {listing(map(str, tile.scraps), 'or')}",
        then=uses,
    )


def _use(errand: Errand, drawer: int, slot: int, price: int, scraps: Goods | None) -> Choice:
    state, shop = errand.state, errand.shop

    def play(referee: Referee) -> None:
        tile = state.drawers[drawer][slot]
        assert tile is not None
        # Nothing that is said in public names a tile that goes on a rack, nor its slot.
        fate = f"swaps it for {scraps}" if scraps else "keeps it as silk"
        errand.carry_out(
            referee, f"takes a tile from drawer {drawer_name(drawer)} {cost_words(price)} and {fate}", price
        )
        state.drawers[drawer][slot] = None
        if scraps:
            shop.gain(scraps)
            state.tile_discards.append(tile)
        else:
            shop.rack.append(tile)

    if scraps is None:
        return Choice("keep", "Keep the silk", play=play)
    token = "both" if scraps.thread and scraps.lace else "thread" if scraps.thread else "lace"
    return Choice(token, f"Swap for {scraps}", play=play, tone=Tone.QUIET)
