"""Taking a resource tile from a drawer (ROC-12, ROC-13)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Presume, Question
from engines.core.claims import gained
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings, name_of
from engines.games.rococo import words
from engines.games.rococo.effects import Goods
from engines.games.rococo.kinds import Colour
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.phases import silk, tailoring, tokens
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import TileUse, Warehouse
from engines.games.rococo.state import Spot, State

LABEL = Message("Acquire")
_DRAWERS = [Spot(drawer=number) for number in range(3)]
_MOST_GARMENTS_NAMED = 3
_Place = tuple[int, int, Tile]  # a drawer, a slot in it, and the tile there


def drawer_name(drawer: int) -> str:
    return "ABC"[drawer]


def slot_name(drawer: int, slot: int) -> str:
    return f"{drawer_name(drawer)}{slot + 1}"


def drawer_price(state: State, drawer: int) -> int:
    tiles = state.drawers[drawer]
    return state.pack.numbers.tile_prices[(len(tiles) - tiles.count(None) or 1) - 1]


def possible(pending: PendingAction) -> bool:
    for drawer, tiles in enumerate(pending.state.drawers):
        if pending.price(drawer_price(pending.state, drawer)) <= pending.shop.livre and any(tiles):
            return True
    return False


def menu(pending: PendingAction) -> Menu:
    return LazyMenu(Each(partial(_take, pending), _places(pending.state)), _ask, pending)


def _places(state: State) -> list[_Place]:
    return [
        (drawer, slot, tile)
        for drawer, tiles in enumerate(state.drawers)
        for slot, tile in enumerate(tiles)
        if tile
    ]


def _take(pending: PendingAction, place: _Place) -> Choice:
    purchase = _purchase(pending, place)
    if purchase.price > pending.shop.livre:
        return LazyChoice(purchase.token, _describe_too_dear, purchase, blocked=True)
    return LazyChoice(purchase.token, _describe, purchase, then=purchase.uses)


def _purchase(pending: PendingAction, place: _Place) -> _Purchase:
    drawer, slot, tile = place
    price = pending.price(drawer_price(pending.state, drawer))
    return _Purchase(pending, drawer, slot, tile, price, tokens.slot(drawer, slot))


@dataclass(slots=True)
class _Purchase:
    pending: PendingAction
    drawer: int
    slot: int
    tile: Tile
    price: int
    token: str

    @property
    def name(self) -> str:
        return slot_name(self.drawer, self.slot)

    def uses(self) -> Menu:
        return LazyMenu(Each(self._use, (None, *self.tile.scraps)), _ask_use, self)

    def _use(self, scraps: Goods | None) -> Choice:
        if scraps is None:
            return LazyChoice("keep", _describe_keeping, self, play=partial(self._play, None))
        return LazyChoice(tokens.swap(scraps), _describe_swap, self, scraps, play=partial(self._play, scraps))

    def _play(self, scraps: Goods | None, referee: Referee) -> None:
        pending = self.pending
        if not referee.silent:
            _tell(self, scraps, referee)
        pending.carry_out(self.price, _DRAWERS[self.drawer])
        pending.state.drawers[self.drawer][self.slot] = None
        if scraps is None:
            pending.shop.rack.append(self.tile)
        else:
            pending.shop.gain(scraps)
            pending.state.tile_discards.append(self.tile)


def describe_action(pending: PendingAction) -> Description:
    if cheapest := min(purchase.price for purchase in _affordable(pending)):
        detail = Message("take a tile of silk, thread or lace, from {price}", price=words.livre(cheapest))
    else:
        detail = Message("take a tile of silk, thread or lace; the cheapest is free")
    return Description(LABEL, detail, Message("a tile"))


def describe_obstacle(pending: PendingAction) -> Description:
    return Description(LABEL, reason=Message("there is no tile that you can pay for"))


def _affordable(pending: PendingAction) -> list[_Purchase]:
    purchases = (_purchase(pending, place) for place in _places(pending.state))
    return [purchase for purchase in purchases if purchase.price <= pending.shop.livre]


def _ask(pending: PendingAction) -> Question:
    """One tap takes a tile's silk, and one list has all the thread and lace."""
    return Question(
        Message("Which one tile do you take?"),
        Warehouse(pending.discount),
        partial(_keeps, pending),
        partial(_swaps, pending),
        list_label=Message("A tile for its silk…"),
    )


def _keeps(pending: PendingAction) -> list[Shortcut]:
    return [Shortcut(_keep_label(purchase), (purchase.token, "keep")) for purchase in _affordable(pending)]


def _keep_label(purchase: _Purchase) -> Text:
    face, slot = purchase.tile.face, purchase.name
    return Wordings(
        Message("{goods} ({slot})", goods=_silk(purchase), slot=slot),
        Message("{goods} ({slot})", goods=face, slot=slot),
    )


def _swaps(pending: PendingAction) -> Form | None:
    answers = [
        Answer(
            Message("{goods} ({slot})", slot=purchase.name, goods=_scraps(pending, scraps)),
            (purchase.token, tokens.swap(scraps)),
            _terms(purchase, scraps),
        )
        for purchase in _affordable(pending)
        for scraps in purchase.tile.scraps
    ]
    field = Field(Message("A tile for its thread or lace…"), answers)
    return Form(Message("Thread or lace"), [field], replaces=True) if answers else None


def _describe(purchase: _Purchase) -> Description:
    return Description(purchase.name, Joined([purchase.tile.summary, _cost(purchase)]), presume=Presume.FIRST)


def _describe_too_dear(purchase: _Purchase) -> Description:
    return Description(purchase.name, reason=purchase.pending.too_dear(purchase.price))


def _ask_use(purchase: _Purchase) -> Question:
    only = Message("You can pay for no other tile.") if len(_affordable(purchase.pending)) == 1 else ""
    asked = Message("What do you take {slot} for?", slot=purchase.name)
    return Question(Joined([only, asked]), TileUse(purchase.tile, purchase.price))


def _describe_keeping(purchase: _Purchase) -> Description:
    bales = _silk(purchase)
    typed = Message("Keep {silk}", silk=bales), Message("Keep the silk")
    return Description(Wordings(bales, Message("Silk")), _terms(purchase, None), also_called=typed)


def _describe_swap(purchase: _Purchase, scraps: Goods) -> Description:
    goods = _scraps(purchase.pending, scraps)
    return Description(
        goods, _terms(purchase, scraps), also_called=(Message("Swap for {goods}", goods=goods),)
    )


def _terms(purchase: _Purchase, scraps: Goods | None) -> Text:
    return Joined([_cost(purchase), _completed(purchase, scraps)])


def _completed(purchase: _Purchase, scraps: Goods | None) -> Text:
    """The garments on display for which the tile brings the last materials, or else the last silk."""
    shop = purchase.pending.shop
    after = shop.clone()
    if scraps is None:
        after.rack.append(purchase.tile)
    else:
        after.gain(scraps)
    whole, in_silk = list[Garment](), list[Garment]()
    for garment in dict.fromkeys(filter(None, purchase.pending.state.windows)):
        lacked, lacks = tailoring.shortfall(shop, garment), tailoring.shortfall(after, garment)
        if lacked and not lacks:
            whole.append(garment)
        elif lacked.keys() & set(Colour) and not lacks.keys() & set(Colour):
            in_silk.append(garment)
    waste = {each: silk.spare(silk.payments(after.rack, each.bales)[0], each) for each in whole or in_silk}
    thriftiest = sorted(waste, key=waste.__getitem__)[:_MOST_GARMENTS_NAMED]
    named = Listing((_with_waste(garment, waste[garment]) for garment in thriftiest), "or")
    if whole:
        return Message("Enough for the {garments}.", garments=named)
    return Message("Enough silk for the {garments}.", garments=named) if in_silk else ""


def _with_waste(garment: Garment, bales: int) -> Text:
    if not bales:
        return name_of(garment)
    return Plural("{garment} ({n} bale wasted)", "{garment} ({n} bales wasted)", bales, garment=garment)


def _cost(purchase: _Purchase) -> Text:
    if purchase.price:
        return Message("It costs {price}.", price=words.livre(purchase.price))
    return Message("It is free.")


def _silk(purchase: _Purchase) -> Text:
    pending = purchase.pending

    def on_the_rack(colour: Colour, state: State) -> int:
        return sum(tile.silk.count(colour) for tile in state.shops[pending.seat].rack)

    return words.silk(
        (colour, gained(bales, partial(on_the_rack, colour), pending.state))
        for colour, bales in purchase.tile.colours
    )


def _scraps(pending: PendingAction, scraps: Goods) -> Text:
    return words.materials((good, pending.gains(good, amount)) for good, amount in scraps.present())


def _tell(purchase: _Purchase, scraps: Goods | None, referee: Referee) -> None:
    """Nothing that is said in public names a tile that goes on a rack, nor its slot."""
    pending, drawer = purchase.pending, purchase.drawer
    player, goods = pending.player, scraps.text if scraps else Message("a tile of silk")
    if purchase.price:
        price = words.livre(purchase.price)
        outcome = Message("{player} buys {goods} for {price}.", player=player, goods=goods, price=price)
    else:
        outcome = Message("{player} takes {goods} for free.", player=player, goods=goods)
    step = Message("{player} takes a tile from drawer {drawer}.", player=player, drawer=drawer_name(drawer))
    pending.tell(
        referee, outcome, step, pending.saving(drawer_price(pending.state, drawer)), routine=not pending.main
    )
