"""An action about to be taken: by whom, with which card, and on what terms."""

from dataclasses import dataclass

from engines.core.claims import Claim, gained
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Good
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import BONUS, Change, Shop, Spot, State

NO_TOKEN = Message("you have no trademark token left")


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

    def carry_out(self, price: int = 0, spot: Spot | None = None) -> None:
        """Plays the card or ticks off the task, and pays the price. Every action starts with this."""
        state, shop = self.state, self.shop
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

    @property
    def player(self) -> str:
        return who(self.seat)

    @property
    def only_bonus(self) -> bool:
        """Whether this is the bonus of a turn without an action. Each action but deputing leaves a mark."""
        return not self.main and self.shop.seen == len(self.state.changes) and self.card in self.shop.staff

    def tell(
        self, referee: Referee, outcome: Text, *steps: Text, vital: bool = False, routine: bool = False
    ) -> None:
        """Tells the outcome, before `carry_out`. The card and the steps that lead to it go only to the log."""
        if self.main:
            referee.log(Message("{player} plays the {card}.", player=self.player, card=self.card))
        elif self.only_bonus:
            outcome, routine = Message("Bonus only: {sentence}", sentence=outcome), False
        elif self.state.tasks[0] is BONUS:
            outcome = Message("Bonus: {sentence}", sentence=outcome)
        for step in filter(None, steps):
            referee.log(step)
        referee.tell(outcome, vital=vital, routine=routine)

    def saving(self, usual: int) -> Text:
        """What the discount takes off that price, as a step, if anything."""
        saved = usual - self.price(usual)
        return (
            Message("{player} saves {livre}.", player=self.player, livre=words.livre(saved)) if saved else ""
        )

    def too_dear(self, price: int) -> Text:
        return Message("costs {price}, and you have {n}", price=words.livre(price), n=self.shop.livre)

    def pays(self, amount: int, good: Good = Good.LIVRE, *, after_gaining: int = 0) -> Claim:
        """The claim that the shop pays so much, apart from what the move brings it of the same good."""
        start = self.shop.holds(good) + after_gaining
        return Claim(amount, lambda after: start - after.shops[self.seat].holds(good))

    def gains(self, good: Good, amount: int, *, after_paying: int = 0) -> Claim:
        """The claim that the shop gets so much, apart from what the move has it pay of the same good."""
        start = self.shop.holds(good) - after_paying
        return Claim(amount, lambda after: after.shops[self.seat].holds(good) - start)

    def scores(self, points: int) -> Claim:
        """The claim that the prestige which the board shows for the seat rises by so much."""
        return gained(points, lambda state: sum(scoring.shown_score(state, self.seat)), self.state)
