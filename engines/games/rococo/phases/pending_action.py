"""An action about to be taken: by whom, with which card, and on what terms."""

from dataclasses import dataclass

from engines.core.events import Referee
from engines.core.words import Text, spell, who
from engines.games.rococo.pack import Employee
from engines.games.rococo.state import BONUS, FREE_TILE, Change, Shop, Spot, State


@dataclass(slots=True)
class PendingAction:
    state: State
    seat: int
    shop: Shop
    card: Employee
    main: bool  # the turn's main action, and not a bonus or a reward
    discount: int = 0

    def price(self, usual: int) -> int:
        return usual - self.discount if usual > self.discount else 0

    def too_dear(self, price: int) -> str:
        return f"costs {price} Livre, and you have {self.shop.livre}" if price > self.shop.livre else ""

    def cost(self, usual: int) -> str:
        """What is paid, and how a discount leads to it."""
        price = self.price(usual)
        if not self.main and self.state.tasks[0] is FREE_TILE:
            return cost_words(price)
        return cost_words(price) + (
            f" instead of {usual}{' Livre' if not price else ''}" if price < usual else ""
        )

    def carry_out(
        self,
        referee: Referee,
        story: Text,
        price: int = 0,
        spot: Spot | None = None,
        *,
        routine: bool = False,
    ) -> None:
        """Plays the card or ticks off the task, and pays the price. Every action starts with this."""
        state, shop = self.state, self.shop
        if story and not referee.silent:
            by_bonus = not self.main and state.tasks[0] is BONUS
            referee.tell(
                f"{who(self.seat)}’s {self.card.name}{', as a bonus,' if by_bonus else ''} {spell(story)}.",
                routine=routine,
            )
        if self.main:
            (shop.picked if self.card in shop.picked else shop.handed).remove(self.card)
            shop.discards.append(self.card)
            state.played, state.tasks, shop.seen = self.card, [BONUS], len(state.changes)
        else:
            state.tasks.pop(0)
        state.waiting = []
        shop.livre -= price
        if spot:
            self.mark(spot)

    def mark(self, spot: Spot) -> None:
        self.state.changes.append(Change(self.seat, self.state.round, spot))


def cost_words(price: int) -> str:
    return f"for {price} Livre" if price else "for free"


def price_words(price: int) -> str:
    return f"{price} Livre" if price else "free"
