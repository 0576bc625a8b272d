"""Taking a resource tile from a drawer (ROC-12, ROC-13)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu, Presume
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
_DRAWERS = [Spot(drawer=number) for number in range(3)]


def drawer_name(drawer: int) -> str:
    return "ABC"[drawer]


def slot_name(drawer: int, slot: int) -> str:
    return f"{drawer_name(drawer)}{slot + 1}"


def drawer_price(state: State, drawer: int) -> int:
    tiles = state.drawers[drawer]
    return state.pack.numbers.tile_prices[(len(tiles) - tiles.count(None) or 1) - 1]


def _price(errand: Errand, drawer: int) -> int:
    return errand.price(drawer_price(errand.state, drawer))


def possible(errand: Errand) -> bool:
    for drawer, tiles in enumerate(errand.state.drawers):
        if any(tiles) and not errand.too_dear(_price(errand, drawer)):
            return True
    return False


def cheapest(errand: Errand) -> int:
    return min(price for *_, price in _affordable(errand))


def menu(errand: Errand) -> Menu:
    """The menu of the warehouse's tiles. A button keeps a tile, and one list has all the swaps."""
    slots = [
        (drawer, slot, tile)
        for drawer, tiles in enumerate(errand.state.drawers)
        for slot, tile in enumerate(tiles)
        if tile
    ]
    options = Each(partial(_take, errand), slots)
    keeps, swaps = partial(_keeps, errand), partial(_swaps, errand)
    return Menu(PROMPT, options, about=Warehouse(errand.discount), shortcuts=keeps, form=swaps)


def _affordable(errand: Errand) -> list[tuple[int, int, Tile, int]]:
    """The tiles that the shop can pay for, each with its drawer, its slot and its price."""
    return [
        (drawer, slot, tile, price)
        for drawer, tiles in enumerate(errand.state.drawers)
        if (price := _price(errand, drawer)) <= errand.shop.livre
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


def _take(errand: Errand, place: tuple[int, int, Tile]) -> Choice:
    drawer, slot, tile = place
    name, price = slot_name(drawer, slot), _price(errand, drawer)
    choice = Choice(tokens.slot(drawer, slot), name)
    choice.blocked = errand.too_dear(price)
    if not choice.blocked:
        taking = _Taking(errand, drawer, slot, tile, price)
        choice.detail, choice.then, choice.presume = taking.detail, taking.uses, Presume.FIRST
    return choice


@dataclass(slots=True)
class _Taking:
    errand: Errand
    drawer: int
    slot: int
    tile: Tile
    price: int

    def detail(self) -> str:
        swaps = listing(map(str, self.tile.scraps), "or")
        return f"{price_words(self.price)}; keep {self.tile.face}, or swap it for {swaps}"

    def uses(self) -> Menu:
        return Menu(
            self._prompt, Each(self._use, (None, *self.tile.scraps)), about=TileUse(self.tile, self.price)
        )

    def _prompt(self) -> str:
        name = slot_name(self.drawer, self.slot)
        only = ", the only tile that you can pay for" if len(_affordable(self.errand)) == 1 else ""
        return f"You take {name} {cost_words(self.price)}{only}. Do you keep its silk, or swap it?"

    def _use(self, scraps: Goods | None) -> Choice:
        play = partial(self._play, scraps)
        if scraps is None:
            return Choice("keep", "Keep the silk", play=play)
        return Choice(tokens.swap(scraps), f"Swap for {scraps}", play=play)

    def _play(self, scraps: Goods | None, referee: Referee) -> None:
        errand = self.errand
        if errand.main:  # as a bonus, it would crowd the lesson on the turn's action
            referee.explain("silk")
        errand.carry_out(referee, partial(self._story, scraps), self.price, _DRAWERS[self.drawer])
        errand.state.drawers[self.drawer][self.slot] = None
        if scraps is None:
            errand.shop.rack.append(self.tile)
        else:
            errand.shop.gain(scraps)
            errand.state.tile_discards.append(self.tile)

    def _story(self, scraps: Goods | None) -> str:
        """What the table is told of the purchase.

        Nothing that is said in public names a tile that goes on a rack, nor its slot.
        """
        fate = f"swaps it for {scraps}" if scraps else "keeps its silk"
        cost = self.errand.cost(drawer_price(self.errand.state, self.drawer))
        return f"takes a tile from drawer {drawer_name(self.drawer)} {cost} and {fate}"
