"""Everyone picks a hand, at the same time and in secret (ROC-7, ROC-8)."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import count, who
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.phases.question_subjects import Picking
from engines.games.rococo.state import State

_MOST_IN_A_LIST, _BY_ID = 25, attrgetter("id")
_ABLE = {
    Rank.MASTER: "acquire, fund, tailor and hire",
    Rank.JOURNEYMAN: "acquire, fund and tailor",
    Rank.APPRENTICE: "acquire and fund",
}


def begin(state: State, referee: Referee) -> None:
    size = state.pack.numbers.hand
    for seat, shop in enumerate(state.shops):
        if len(shop.supply) <= size:
            shop.handed, shop.supply = shop.supply, []
        shop.owed = size - len(shop.handed)
        if not shop.owed:
            referee.tell(
                f"{who(seat)} has only {count(size, 'employee')} left in their supply, and must take them."
            )
        elif not shop.supply:
            shop.supply, shop.discards = shop.discards, []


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
    return _Question(state, seat, (), free, shop.owed + len(shop.picked)).menu()


@dataclass(slots=True)
class _Question:
    """Which card comes next."""

    state: State
    seat: int
    chosen: tuple[Employee, ...]
    free: list[Employee]
    left: int  # to pick

    def menu(self) -> Menu:
        asked = Menu(self._prompt, Each(self._pick, self.free), secret=True, any_order=True)
        asked.about, asked.form, asked.shortcuts = Picking(self.chosen), self._form, self._all_but_one
        return asked

    def _prompt(self) -> str:
        shop, numbers, left = self.state.shops[self.seat], self.state.pack.numbers, self.left
        again = "" if self.chosen or shop.owed else "You have picked, and may still change it. "
        more = " more" if shop.handed or self.chosen else ""
        wanted = f"{left}{more} employees" if left > 1 else f"one{more} employee"
        rest = len(self.free) - left
        later = f" The other {rest} work next round." if rest > 1 else " The other works next round."
        certain = 0 < rest <= numbers.hand and self.state.round < numbers.rounds
        return f"{again}Pick {wanted} to work this round.{later * certain}"

    def _form(self) -> Form | None:
        """The form that picks several cards at once. One card needs none, since it is one tap on its button."""
        answers, left = [Answer(card.name, (card.id,), card.summary) for card in self.free], self.left
        if left == 1 or len(answers) > _MOST_IN_A_LIST:
            return None
        return Form("Your hand", [Field(f"Pick {left} employees…", answers, left, left)], replaces=True)

    def _all_but_one(self) -> list[Shortcut]:
        """A button for each card to leave behind, where only one stays: naming it is quicker than the list."""
        free = self.free
        if self.left == 1 or len(free) != self.left + 1:
            return []
        return [
            Shortcut(f"All but the {out.name}", tuple(c.id for c in free if c is not out)) for out in free
        ]

    def _pick(self, card: Employee) -> Choice:
        chosen, detail = (*self.chosen, card), partial(_abilities, card)
        if self.left == 1:
            return Choice(card.id, card.name, detail, play=partial(_take, self.state, self.seat, chosen))
        free = self.free[:]
        free.remove(card)
        return Choice(
            card.id, card.name, detail, _Question(self.state, self.seat, chosen, free, self.left - 1).menu
        )


def _abilities(card: Employee) -> str:
    return f"{card.summary} Can {_ABLE[card.rank]}."


def _take(state: State, seat: int, chosen: tuple[Employee, ...], referee: Referee) -> None:
    shop = state.shops[seat]
    shop.supply = [card for card in shop.picked + shop.supply if card not in chosen]
    shop.picked = list(chosen)
    if shop.owed:
        referee.tell(f"{who(seat)} has picked a hand.", routine=True)
    shop.owed = 0
