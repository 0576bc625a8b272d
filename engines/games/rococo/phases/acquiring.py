"""Taking a resource tile from a drawer (ROC-12, ROC-13)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu, Presume
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import listing
from engines.games.rococo.effects import Goods
from engines.games.rococo.pack import Tile
from engines.games.rococo.phases import tokens
from engines.games.rococo.phases.pending_action import PendingAction, cost_words, price_words
from engines.games.rococo.phases.question_subjects import TileUse, Warehouse
from engines.games.rococo.state import Spot, State

PROMPT = "Which tile do you keep as silk, or swap?"
_DRAWERS = [Spot(drawer=number) for number in range(3)]


def drawer_name(drawer: int) -> str:
    return "ABC"[drawer]


def slot_name(drawer: int, slot: int) -> str:
    return f"{drawer_name(drawer)}{slot + 1}"


def drawer_price(state: State, drawer: int) -> int:
    tiles = state.drawers[drawer]
    return state.pack.numbers.tile_prices[(len(tiles) - tiles.count(None) or 1) - 1]


def _price(pending: PendingAction, drawer: int) -> int:
    return pending.price(drawer_price(pending.state, drawer))


def possible(pending: PendingAction) -> bool:
    for drawer, tiles in enumerate(pending.state.drawers):
        if any(tiles) and not pending.too_dear(_price(pending, drawer)):
            return True
    return False


def cheapest(pending: PendingAction) -> int:
    return min(price for *_, price in _affordable(pending))


def menu(pending: PendingAction) -> Menu:
    """The menu of the warehouse's tiles. A button keeps a tile, and one list has all the swaps."""
    slots = [
        (drawer, slot, tile)
        for drawer, tiles in enumerate(pending.state.drawers)
        for slot, tile in enumerate(tiles)
        if tile
    ]
    options = Each(partial(_take, pending), slots)
    keeps, swaps = partial(_keeps, pending), partial(_swaps, pending)
    return Menu(PROMPT, options, about=Warehouse(pending.discount), shortcuts=keeps, form=swaps)


def _affordable(pending: PendingAction) -> list[tuple[int, int, Tile, int]]:
    """The tiles that the shop can pay for, each with its drawer, its slot and its price."""
    return [
        (drawer, slot, tile, price)
        for drawer, tiles in enumerate(pending.state.drawers)
        if (price := _price(pending, drawer)) <= pending.shop.livre
        for slot, tile in enumerate(tiles)
        if tile
    ]


def _keeps(pending: PendingAction) -> list[Shortcut]:
    return [
        Shortcut(f"Keep {slot_name(drawer, slot)}", (tokens.slot(drawer, slot), "keep"))
        for drawer, slot, *_ in _affordable(pending)
    ]


def _swaps(pending: PendingAction) -> Form | None:
    answers = [
        Answer(
            f"Swap {slot_name(drawer, slot)}: {scraps}",
            (tokens.slot(drawer, slot), tokens.swap(scraps)),
            f"It costs {price} Livre." if price else "It is free.",
        )
        for drawer, slot, tile, price in _affordable(pending)
        for scraps in tile.scraps
    ]
    return Form("Swap", [Field("Swap for thread or lace…", answers)], replaces=True) if answers else None


def _take(pending: PendingAction, place: tuple[int, int, Tile]) -> Choice:
    drawer, slot, tile = place
    name, price = slot_name(drawer, slot), _price(pending, drawer)
    choice = Choice(tokens.slot(drawer, slot), name)
    choice.reason = why = pending.too_dear(price)
    choice.blocked = bool(why)
    if not choice.blocked:
        taking = _Taking(pending, drawer, slot, tile, price)
        choice.detail, choice.then, choice.presume = taking.detail, taking.uses, Presume.FIRST
    return choice


@dataclass(slots=True)
class _Taking:
    pending: PendingAction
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
        only = ", the only tile that you can pay for" if len(_affordable(self.pending)) == 1 else ""
        return f"You take {name} {cost_words(self.price)}{only}. Do you keep its silk, or swap it?"

    def _use(self, scraps: Goods | None) -> Choice:
        play = partial(self._play, scraps)
        if scraps is None:
            return Choice("keep", "Keep the silk", play=play)
        return Choice(tokens.swap(scraps), f"Swap for {scraps}", play=play)

    def _play(self, scraps: Goods | None, referee: Referee) -> None:
        pending = self.pending
        if pending.main:  # as a bonus, it would crowd the lesson on the turn's action
            referee.explain("silk")
        pending.carry_out(referee, partial(self._story, scraps), self.price, _DRAWERS[self.drawer])
        pending.state.drawers[self.drawer][self.slot] = None
        if scraps is None:
            pending.shop.rack.append(self.tile)
        else:
            pending.shop.gain(scraps)
            pending.state.tile_discards.append(self.tile)

    def _story(self, scraps: Goods | None) -> str:
        """What the table is told of the purchase.

        Nothing that is said in public names a tile that goes on a rack, nor its slot.
        """
        fate = f"swaps it for {scraps}" if scraps else "keeps its silk"
        cost = self.pending.cost(drawer_price(self.pending.state, self.drawer))
        return f"takes a tile from drawer {drawer_name(self.drawer)} {cost} and {fate}"
