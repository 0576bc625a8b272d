"""A garment that is being made, before it is sold or rented out (ROC-14)."""

from dataclasses import dataclass

from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.games.rococo import words
from engines.games.rococo.pack import Garment, Tile
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import Making
from engines.games.rococo.state import Spot


@dataclass(slots=True)
class Commission:
    pending: PendingAction
    window: int
    garment: Garment
    price: int
    tiles: list[Tile]

    @property
    def making(self) -> Making:
        return Making(self.pending.card, self.garment, self.price, self.tiles)

    def sew(self) -> None:
        """Pays for the garment, and takes it from its window."""
        state, shop = self.pending.state, self.pending.shop
        self.pending.carry_out(self.price, Spot(window=self.window))
        state.windows[self.window] = None
        shop.gain(self.garment.notions, -1)
        for tile in self.tiles:
            shop.rack.remove(tile)
            state.tile_discards.append(tile)

    def tell(self, referee: Referee, outcome: Text, *steps: Text, vital: bool = False) -> None:
        pending, price = self.pending, words.livre(self.price)
        made = Message(
            "{player} makes the {garment} for {price}.",
            player=pending.player,
            garment=self.garment,
            price=price,
        )
        saving = pending.saving(pending.state.pack.numbers.window_prices[self.window])
        pending.tell(referee, outcome, made, saving, *steps, vital=vital)
