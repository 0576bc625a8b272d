"""Everyone picks a hand, at the same time and in secret (ROC-7, ROC-8)."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.messages import Joined, Message, Plural, Text, Wordings, name_of
from engines.core.words import who
from engines.games.rococo.kinds import Rank
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases.question_subjects import Picking
from engines.games.rococo.state import State

_MOST_IN_A_LIST, _BY_ID = 25, attrgetter("id")
_ABLE = {
    Rank.MASTER: Message("Can acquire, fund, tailor and hire."),
    Rank.JOURNEYMAN: Message("Can acquire, fund and tailor."),
    Rank.APPRENTICE: Message("Can acquire and fund."),
}


def begin(state: State, referee: Referee) -> None:
    size = state.pack.numbers.hand
    for seat, shop in enumerate(state.shops):
        if len(shop.supply) <= size:
            shop.handed, shop.supply = shop.supply, []
        shop.owed = size - len(shop.handed)
        if shop.owed and not shop.supply:
            shop.supply, shop.discards = shop.discards, []
        if not shop.owed and not referee.silent:
            referee.log(Message("{player} must take the rest of their supply as a hand.", player=who(seat)))
            referee.whisper(seat, Message("The rest of your supply is your hand this round."), routine=True)


def pickers(state: State) -> list[int]:
    return [seat for seat, shop in enumerate(state.shops) if shop.owed]


def reopen(state: State, seat: int) -> None:
    """Has the seat pick again what it has picked and not yet played."""
    shop = state.shops[seat]
    shop.owed += len(shop.picked)
    shop.supply, shop.picked = shop.supply + shop.picked, []


def menu(state: State, seat: int) -> Menu | None:
    """The menu in which the seat picks its hand. Whoever has picked may pick again, until the last player has."""
    shop = state.shops[seat]
    if not (shop.owed or shop.picked):
        return None
    free = sorted(shop.picked + shop.supply, key=_BY_ID)
    return _Pick(state, seat, (), free, shop.owed + len(shop.picked)).menu()


@dataclass(slots=True)
class _Pick:
    """Which card comes next."""

    state: State
    seat: int
    chosen: tuple[Employee, ...]
    free: list[Employee]
    left: int  # to pick

    def menu(self) -> Menu:
        return LazyMenu(Each(self._pick, self.free), self._ask, secret=True, any_order=True)

    def _pick(self, card: Employee) -> Choice:
        chosen = (*self.chosen, card)
        if self.left == 1:
            return LazyChoice(card.id, _describe, card, play=partial(_take, self.state, self.seat, chosen))
        free = self.free[:]
        free.remove(card)
        return LazyChoice(
            card.id, _describe, card, then=_Pick(self.state, self.seat, chosen, free, self.left - 1).menu
        )

    def _ask(self) -> Question:
        return Question(self._prompt(), Picking(self.chosen), self._all_but_one, self._form)

    def _prompt(self) -> Text:
        shop, numbers, left = self.state.shops[self.seat], self.state.pack.numbers, self.left
        if not (self.chosen or shop.owed):
            return Message("You may still change your pick.")
        if shop.handed or self.chosen:
            wanted = Plural("Pick {n} more employee.", "Pick {n} more employees.", left)
        else:
            wanted = Plural("Pick {n} employee.", "Pick {n} employees.", left)
        rest = len(self.free) - left
        if 0 < rest <= numbers.hand and self.state.round < numbers.rounds:
            return Joined(
                [wanted, Plural("The other works next round.", "The other {n} work next round.", rest)]
            )
        return wanted

    def _form(self) -> Form | None:
        """The form that picks several cards at once. One card needs none, since it is one tap on its button."""
        answers, left = [Answer(name_of(card), (card.id,), card.summary) for card in self.free], self.left
        if left == 1 or len(answers) > _MOST_IN_A_LIST:
            return None
        field = Field(Plural("Pick {n} employee…", "Pick {n} employees…", left), answers, left, left)
        return Form(Message("Your hand"), [field], replaces=True)

    def _all_but_one(self) -> list[Shortcut]:
        """A button for each card to leave behind, where only one stays: naming it is quicker than the list."""
        free = self.free
        if self.left == 1 or len(free) != self.left + 1:
            return []
        return [
            Shortcut(
                Wordings(Message("All but the {card}", card=out), Message("Not {card}", card=out)),
                tuple(c.id for c in free if c is not out),
            )
            for out in free
        ]


def _describe(card: Employee) -> Description:
    return Description(name_of(card), Joined([card.summary, _ABLE[card.rank]]))


def _take(state: State, seat: int, chosen: tuple[Employee, ...], referee: Referee) -> None:
    shop = state.shops[seat]
    shop.supply = [card for card in shop.picked + shop.supply if card not in chosen]
    shop.picked = list(chosen)
    if shop.owed and not referee.silent:
        referee.log(Message("{player} has picked a hand.", player=who(seat)))
    shop.owed = 0
