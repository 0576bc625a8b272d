"""Taking a resource tile from a drawer (ROC-12, ROC-13)."""

from functools import partial

from engines.core.choices import Choice, Menu, Presume
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import listing
from engines.games.rococo import tokens
from engines.games.rococo.effects import Goods
from engines.games.rococo.errand import Errand, cost_words, price_words
from engines.games.rococo.pack import Tile
from engines.games.rococo.state import Spot, State
from engines.games.rococo.subjects import TileUse, Warehouse

PROMPT = "Which tile do you keep as silk, or swap?"


def drawer_name(drawer: int) -> str:
    return "ABC"[drawer]


def slot_name(drawer: int, slot: int) -> str:
    return f"{drawer_name(drawer)}{slot + 1}"


def drawer_price(state: State, drawer: int) -> int:
    tiles = state.drawers[drawer]
    return state.pack.numbers.tile_prices[max(0, len(tiles) - tiles.count(None) - 1)]


def cheapest(errand: Errand) -> int:
    return min(price for *_, price in _affordable(errand))


def menu(errand: Errand) -> Menu:
    """A button keeps a tile, and one list has all the swaps."""
    options = [
        partial(_take, errand, drawer, slot, tile)
        for drawer, tiles in enumerate(errand.state.drawers)
        for slot, tile in enumerate(tiles)
        if tile
    ]
    keeps, swaps = partial(_keeps, errand), partial(_swaps, errand)
    return Menu(PROMPT, options, about=Warehouse(errand.discount), shortcuts=keeps, form=swaps)


def _affordable(errand: Errand) -> list[tuple[int, int, Tile, int]]:
    """Each with its drawer, its slot and its price."""
    return [
        (drawer, slot, tile, price)
        for drawer, tiles in enumerate(errand.state.drawers)
        if (price := errand.price(drawer_price(errand.state, drawer))) <= errand.shop.livre
        for slot, tile in enumerate(tiles)
        if tile
    ]


def _keeps(errand: Errand) -> list[Shortcut]:
    return [
        Shortcut(f"Keep {slot_name(drawer, slot)}", (tokens.slot(drawer, slot), "keep"))
        for drawer, slot, *_ in _affordable(errand)
    ]


def _swaps(errand: Errand) -> Form | None:
    answers = [
        Answer(
            f"Swap {slot_name(drawer, slot)}: {scraps}",
            (tokens.slot(drawer, slot), tokens.swap(scraps)),
            f"It costs {price} Livre." if price else "It is free.",
        )
        for drawer, slot, tile, price in _affordable(errand)
        for scraps in tile.scraps
    ]
    return Form("Swap", [Field("Swap for thread or lace…", answers)], replaces=True) if answers else None


def _take(errand: Errand, drawer: int, slot: int, tile: Tile) -> Choice:
    name, price = slot_name(drawer, slot), errand.price(drawer_price(errand.state, drawer))
    token, formerly = tokens.slot(drawer, slot), (f"{name}: {tile.face}",)
    if reason := errand.too_dear(price):
        return Choice(token, name, blocked=reason, formerly=formerly)

    def prompt() -> str:
        only = ", the only tile that you can pay for" * (len(_affordable(errand)) == 1)
        return f"You take {name} {cost_words(price)}{only}. Do you keep its silk, or swap it?"

    def uses() -> Menu:
        ways = [partial(_use, errand, drawer, slot, price, scraps) for scraps in (None, *tile.scraps)]
        return Menu(prompt, ways, about=TileUse(tile, price))

    def detail() -> str:
        return (
            f"{price_words(price)}; keep {tile.face}, or swap it for {listing(map(str, tile.scraps), 'or')}"
        )

    return Choice(token, name, detail, then=uses, presume=Presume.FIRST, formerly=formerly)


def _use(errand: Errand, drawer: int, slot: int, price: int, scraps: Goods | None) -> Choice:
    state, shop = errand.state, errand.shop

    def play(referee: Referee) -> None:
        tile = state.drawers[drawer][slot]
        assert tile is not None

        def story() -> str:
            """Nothing that is said in public names a tile that goes on a rack, nor its slot."""
            fate = f"swaps it for {scraps}" if scraps else "keeps its silk"
            cost = errand.cost(drawer_price(state, drawer))
            return f"takes a tile from drawer {drawer_name(drawer)} {cost} and {fate}"

        if errand.main:  # as a bonus, it would crowd the lesson on the turn's action
            referee.explain("silk")
        errand.carry_out(referee, story, price, Spot(drawer=drawer))
        state.drawers[drawer][slot] = None
        if scraps:
            shop.gain(scraps)
            state.tile_discards.append(tile)
        else:
            shop.rack.append(tile)

    if scraps is None:
        return Choice("keep", "Keep the silk", play=play)
    return Choice(tokens.swap(scraps), f"Swap for {scraps}", play=play)
