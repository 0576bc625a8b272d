"""A turn's card and main action, and who may take which (ROC-9 to ROC-11)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text, Wordings, name_of
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Good, Rank
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import acquiring, funding, staffing, tailoring
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import Actions, Hand
from engines.games.rococo.state import Spot, State

_SKILLED, _FAVOR = (Rank.MASTER, Rank.JOURNEYMAN), Spot(favor=True)
_FAVOR_LABEL = Message("Queen's Favor")


@dataclass(frozen=True, slots=True)
class Action:
    """One of the actions that go on to a question, and that a bonus can grant."""

    token: str
    label: Text
    menu: Callable[[PendingAction], Menu]
    possible: Callable[[PendingAction], bool]  # whether that menu has an open answer
    describe: Callable[[PendingAction], Description]
    describe_obstacle: Callable[[PendingAction], Description]
    ranks: tuple[Rank, ...] = tuple(Rank)

    def offer(self, pending: PendingAction) -> Choice:
        if pending.card.rank not in self.ranks:
            return LazyChoice(self.token, _describe_rank, self.label, self.ranks, blocked=True)
        if not self.possible(pending):
            return LazyChoice(self.token, self.describe_obstacle, pending, blocked=True)
        return LazyChoice(self.token, self.describe, pending, then=partial(self.menu, pending))


ACTIONS = {
    action.token: action
    for action in (
        Action(
            "acquire",
            acquiring.LABEL,
            acquiring.menu,
            acquiring.possible,
            acquiring.describe_action,
            acquiring.describe_obstacle,
        ),
        Action(
            "tailor",
            tailoring.LABEL,
            tailoring.menu,
            tailoring.possible,
            tailoring.describe_action,
            tailoring.describe_obstacle,
            _SKILLED,
        ),
        Action(
            "hire",
            staffing.LABEL,
            staffing.menu,
            staffing.possible,
            staffing.describe_action,
            staffing.describe_obstacle,
            (Rank.MASTER,),
        ),
        Action(
            "fund",
            funding.LABEL,
            funding.menu,
            funding.possible,
            funding.describe_action,
            funding.describe_obstacle,
        ),
    )
}


def menu(state: State, seat: int) -> Menu:
    return LazyMenu(Each(partial(_card, state, seat), state.shops[seat].hand), _ask_card, secret=True)


def _card(state: State, seat: int, card: Employee) -> Choice:
    pending = PendingAction(state, seat, state.shops[seat], card, True)
    return LazyChoice(card.id, _describe_card, card, then=partial(_actions, pending))


def _actions(pending: PendingAction) -> Menu:
    return LazyMenu(Each(lambda offer: offer(pending), _OFFERS), _ask_action, pending)


def _favor(pending: PendingAction) -> Choice:
    if pending.card.rank not in _SKILLED:
        return LazyChoice("favor", _describe_rank, _FAVOR_LABEL, _SKILLED, blocked=True)
    if (holder := pending.state.favor) is not None:
        return LazyChoice("favor", _describe_taken_favor, holder, blocked=True)
    return LazyChoice("favor", _describe_favor, pending, play=partial(_take_favor, pending))


def _take_favor(pending: PendingAction, referee: Referee) -> None:
    if not referee.silent:
        _tell_favor(pending, referee)
    pending.carry_out(spot=_FAVOR)
    pending.shop.livre += pending.state.pack.numbers.favor_livre
    pending.state.favor = pending.seat


def _no_action(pending: PendingAction) -> Choice:
    return LazyChoice("no action", _describe_no_action, pending, play=partial(_rest, pending), passes=True)


def _rest(pending: PendingAction, referee: Referee) -> None:
    """What is told never says whether there was a choice, which would reveal the rack."""
    if not referee.silent:
        told = Message("{player} takes no action.", player=pending.player)
        pending.tell(referee, told, routine=bool(pending.card.bonus))  # the bonus then tells the turn
    pending.carry_out()


_OFFERS: tuple[Callable[[PendingAction], Choice], ...] = (
    *(action.offer for action in ACTIONS.values()),
    _favor,
    staffing.depute,
    _no_action,
)


def _ask_card() -> Question:
    return Question(Message("Which employee works now?"), Hand())


def _describe_card(card: Employee) -> Description:
    return Description(name_of(card), card.summary, words.RANKS[card.rank])


def _ask_action(pending: PendingAction) -> Question:
    return Question(Message("What does your {card} do?", card=pending.card), Actions(pending.card))


def _describe_rank(label: Text, ranks: tuple[Rank, ...]) -> Description:
    needed = Listing((words.ONE_OF_RANK[rank] for rank in ranks), "or")
    return Description(label, reason=Message("needs {employee}", employee=needed))


def _describe_taken_favor(holder: int) -> Description:
    named = Message("{player} has it this round", player=who(holder))
    return Description(_FAVOR_LABEL, reason=Wordings(named, Message("it is taken this round")))


def _describe_favor(pending: PendingAction) -> Description:
    numbers = pending.state.pack.numbers
    livre = words.livre(numbers.favor_livre)
    if pending.state.round == numbers.rounds:
        detail = Message(
            "gain {livre} and {prestige}", livre=livre, prestige=words.prestige(numbers.favor_prestige)
        )
    else:
        detail = Message("gain {livre}, and act first next round", livre=livre)
    return Description(
        _FAVOR_LABEL, detail, words.change(Good.LIVRE, pending.gains(Good.LIVRE, numbers.favor_livre))
    )


def _tell_favor(pending: PendingAction, referee: Referee) -> None:
    numbers = pending.state.pack.numbers
    scores = pending.state.round == numbers.rounds
    gains = [words.change(Good.LIVRE, numbers.favor_livre)]
    if scores:
        gains.append(words.change(Good.PRESTIGE, numbers.favor_prestige))
    told = Message("{player} takes the Queen's Favor: {gains}.", player=pending.player, gains=Listing(gains))
    pending.tell(referee, told, vital=scores)


def _describe_no_action(pending: PendingAction) -> Description:
    card = pending.card
    if all(offer(pending).blocked for offer in _OFFERS if offer is not _no_action):
        warning = Message("No action is open to your {card} now.", card=card)
    elif card.bonus:
        warning = Message("Your {card} will give only their bonus: you lose this turn’s action.", card=card)
    else:
        warning = Message("Your {card} will do nothing: you lose this turn’s action.", card=card)
    return Description(
        Message("No action"), Message("give up this turn’s action"), warning=warning, tone=Tone.QUIET
    )
