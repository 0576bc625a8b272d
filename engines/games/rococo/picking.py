"""Everyone picks a hand, at the same time and in secret (ROC-7, ROC-8)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import count, who
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.state import State
from engines.games.rococo.subjects import Picking

_MOST_IN_A_LIST = 25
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
    """What the seat has picked and not yet played is picked again."""
    shop = state.shops[seat]
    shop.owed += len(shop.picked)
    shop.supply, shop.picked = shop.supply + shop.picked, []


def menu(state: State, seat: int) -> Menu | None:
    """Whoever has picked may pick again, until the last player has."""
    shop = state.shops[seat]
    return _step(state, seat, ()) if shop.owed or shop.picked else None


def _step(state: State, seat: int, chosen: tuple[Employee, ...]) -> Menu:
    shop = state.shops[seat]
    left = shop.owed + len(shop.picked) - len(chosen)
    cards = sorted(shop.picked + shop.supply, key=lambda card: card.id)

    def prompt() -> str:
        again = "" if chosen or shop.owed else "You have picked, and may still change it. "
        more = " more" * bool(shop.handed or chosen)
        wanted = f"{left}{more} employees" if left > 1 else f"one{more} employee"
        rest = len(cards) - len(chosen) - left
        later = f" The other {rest} work next round." if rest > 1 else " The other works next round."
        certain = 0 < rest <= state.pack.numbers.hand and state.round < state.pack.numbers.rounds
        return f"{again}Pick {wanted} to work this round.{later * certain}"

    def form() -> Form | None:
        """One card is one tap on its button."""
        answers = [Answer(card.name, (card.id,), card.summary) for card in cards if card not in chosen]
        if left == 1 or len(answers) > _MOST_IN_A_LIST:
            return None
        return Form("Your hand", [Field(f"Pick {left} employees…", answers, left, left)], replaces=True)

    def all_but_one() -> list[Shortcut]:
        """Where one card stays behind, naming it is quicker than the list."""
        free = [card for card in cards if card not in chosen]
        if left == 1 or len(free) != left + 1:
            return []
        return [
            Shortcut(f"All but the {out.name}", tuple(c.id for c in free if c is not out)) for out in free
        ]

    options = [
        partial(_pick, state, seat, (*chosen, card), left == 1) for card in cards if card not in chosen
    ]
    return Menu(
        prompt, options, secret=True, any_order=True, about=Picking(chosen), form=form, shortcuts=all_but_one
    )


def _pick(state: State, seat: int, chosen: tuple[Employee, ...], last: bool) -> Choice:
    card = chosen[-1]

    def detail() -> str:
        return f"{card.summary} Can {_ABLE[card.rank]}."

    if not last:
        return Choice(card.id, card.name, detail, then=partial(_step, state, seat, chosen))
    return Choice(card.id, card.name, detail, play=partial(_take, state, seat, chosen))


def _take(state: State, seat: int, chosen: tuple[Employee, ...], referee: Referee) -> None:
    shop = state.shops[seat]
    shop.supply = [card for card in shop.picked + shop.supply if card not in chosen]
    shop.picked = list(chosen)
    if shop.owed:
        referee.tell(f"{who(seat)} has picked a hand.", routine=True)
    shop.owed = 0
