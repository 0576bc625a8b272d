"""An action about to be taken: by whom, with which card, and on what terms."""

from dataclasses import dataclass

from engines.core.events import Referee
from engines.core.words import who
from engines.games.rococo.pack import Employee
from engines.games.rococo.state import Shop, Spot, State, Task


@dataclass(slots=True)
class Errand:
    state: State
    seat: int
    shop: Shop
    card: Employee
    main: bool  # the turn's main action, and not a bonus or a reward
    discount: int = 0

    def price(self, usual: int) -> int:
        return max(0, usual - self.discount)

    def too_dear(self, price: int) -> str:
        return f"costs {price} Livre, you have {self.shop.livre}" if price > self.shop.livre else ""

    def carry_out(self, referee: Referee, story: str, price: int = 0, spot: Spot | None = None) -> None:
        """Every action starts with this: the card is played or the task ticked off, and the price paid."""
        state, shop = self.state, self.shop
        if self.main:
            (shop.picked if self.card in shop.picked else shop.handed).remove(self.card)
            shop.discards.append(self.card)
            state.played, state.tasks, state.latest = self.card, [Task.BONUS], None
        else:
            state.tasks.pop(0)
        state.waiting = []
        state.latest = spot or state.latest
        shop.livre -= price
        if story:
            referee.tell(f"{who(self.seat)}’s {self.card.name} {story}.")


def cost_words(price: int) -> str:
    return f"for {price} Livre" if price else "for free"
