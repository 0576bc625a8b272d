"""A turn's card and main action, and who may take which (ROC-9 to ROC-11)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.phases import acquiring, funding, staffing, tailoring
from engines.games.rococo.phases.pending_action import PendingAction, price_words
from engines.games.rococo.phases.question_subjects import Actions, Hand
from engines.games.rococo.state import Spot, State


@dataclass(frozen=True, slots=True)
class Action:
    """One of the actions that go on to a question, and that a bonus can grant."""

    menu: Callable[[PendingAction], Menu]
    possible: Callable[[PendingAction], bool]  # whether that menu has an open answer
    detail: Callable[[PendingAction], str]
    outcome: Callable[[PendingAction], str]
    impossible: Callable[[PendingAction], str]
    ranks: tuple[Rank, ...] = tuple(Rank)


def _garments_ready(pending: PendingAction) -> str:
    names = [choice.label for choice in tailoring.menu(pending).answers()]
    return f"make the {names[0]}" if len(names) == 1 else f"make one of {count(len(names), 'garment')}"


_SKILLED, _FAVOR = (Rank.MASTER, Rank.JOURNEYMAN), Spot(favor=True)
ACTIONS = {
    "acquire": Action(
        acquiring.menu,
        acquiring.possible,
        lambda pending: (
            f"take a tile of silk, thread or lace; the cheapest is {price_words(acquiring.cheapest(pending))}"
        ),
        lambda _: "a tile",
        lambda _: "there is no tile that you can pay for",
    ),
    "tailor": Action(
        tailoring.menu,
        tailoring.possible,
        lambda pending: f"{_garments_ready(pending)}, to rent out or to sell",
        lambda _: "a garment",
        tailoring.why_not,
        _SKILLED,
    ),
    "hire": Action(
        staffing.menu,
        lambda pending: not staffing.why_not(pending),
        lambda _: "gain an employee and an extra turn; the fewer on offer, the cheaper",
        lambda pending: price_words(staffing.hire_price(pending.state)),
        staffing.why_not,
        (Rank.MASTER,),
    ),
    "fund": Action(
        funding.menu,
        funding.possible,
        lambda pending: f"buy a decoration for prestige, from {funding.cheapest(pending)} Livre",
        lambda _: "a decoration",
        funding.why_not,
    ),
}


def menu(state: State, seat: int) -> Menu:
    cards = Each(partial(_play_card, state, seat), state.shops[seat].hand)
    return Menu("Which employee works now?", cards, secret=True, about=Hand())


def _play_card(state: State, seat: int, card: Employee) -> Choice:
    actions = partial(_actions, PendingAction(state, seat, state.shops[seat], card, True))
    return Choice(card.id, card.name, card.summary, actions, outcome=card.rank.capitalize)


def _actions(pending: PendingAction) -> Menu:
    def prompt() -> str:
        if len(pending.shop.hand) == 1:
            return f"What does the {pending.card.name}, your last card, do?"
        return f"What does your {pending.card.name} do?"

    return Menu(prompt, Each(lambda offer: offer(pending), _OFFERS), about=Actions(pending.card))


def _action(name: str, pending: PendingAction) -> Choice:
    action = ACTIONS[name]
    choice = Choice(name, name.capitalize())
    if pending.card.rank not in action.ranks:
        choice.blocked, choice.reason = True, partial(_needs, action.ranks)
    elif not action.possible(pending):
        choice.blocked, choice.reason = True, partial(action.impossible, pending)
    else:
        choice.then = partial(action.menu, pending)
        choice.detail, choice.outcome = partial(action.detail, pending), partial(action.outcome, pending)
    return choice


def _favor(pending: PendingAction) -> Choice:
    state, label = pending.state, "Queen's Favor"
    if pending.card.rank not in _SKILLED:
        return Choice("favor", label, blocked=partial(_needs, _SKILLED))
    if state.favor is not None:
        return Choice("favor", label, blocked=f"{who(state.favor)} has it this round")
    numbers = state.pack.numbers

    def play(referee: Referee) -> None:
        referee.explain("favor")
        story = f"takes the Queen's Favor and gains {numbers.favor_livre} Livre"
        pending.carry_out(referee, story, -numbers.favor_livre, _FAVOR)
        state.favor = pending.seat

    def detail() -> str:
        last = state.round == numbers.rounds
        prize = f"{numbers.favor_prestige} prestige" if last else "act first next round"
        return f"gain {numbers.favor_livre} Livre, and {prize}"

    return Choice("favor", label, detail, play=play, outcome=lambda: f"+{numbers.favor_livre} Livre")


def _can_act(pending: PendingAction) -> bool:
    return any(not offer(pending).blocked for offer in _OFFERS if offer is not _rest)


def _rest(pending: PendingAction) -> Choice:
    card = pending.card

    def warning() -> str:
        gives = "give only their bonus" if card.bonus else "do nothing"
        if not _can_act(pending):
            return f"No action is open to your {card.name} now, who will {gives}."
        return f"Your {card.name} will {gives}: you lose this turn’s action."

    def story() -> str:
        """What the table is told of the pass. Saying that a player with silk had no choice would reveal their rack."""
        telling = card.rank in _SKILLED and pending.shop.rack
        return (
            "takes no action"
            if telling or _can_act(pending)
            else "takes no action, since none is open to them"
        )

    return Choice(
        "no action",
        "No action",
        "give up this turn’s action",
        play=lambda referee: pending.carry_out(referee, story),
        tone=Tone.QUIET,
        warning=warning,
        passes=True,
    )


_OFFERS: tuple[Callable[[PendingAction], Choice], ...] = (
    *(partial(_action, name) for name in ACTIONS),
    _favor,
    staffing.depute,
    _rest,
)


def _needs(ranks: tuple[Rank, ...]) -> str:
    return f"needs {listing((rank.with_article for rank in ranks), 'or')}"
