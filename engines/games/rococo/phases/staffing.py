"""Hiring and deputing employees (ROC-18, ROC-19)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, Wordings, name_of
from engines.games.rococo import words
from engines.games.rococo.kinds import Good
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import forecasts
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import Deputing, Hiring
from engines.games.rococo.state import Spot, State

LABEL = Message("Hire")
_DISPLAY = Spot(for_hire=True)


def hire_price(state: State) -> int:
    return state.pack.numbers.hire_prices[(len(state.for_hire) or 1) - 1]


def _price(pending: PendingAction) -> int:
    return pending.price(hire_price(pending.state))


def possible(pending: PendingAction) -> bool:
    return bool(pending.state.for_hire) and _price(pending) <= pending.shop.livre


def menu(pending: PendingAction) -> Menu:
    """The menu of whom to hire. An answer ends the move, so it is asked even if there is only one."""
    return LazyMenu(
        Each(partial(_candidate, pending), pending.state.for_hire[:]), _ask, pending, always_ask=True
    )


def _candidate(pending: PendingAction, card: Employee) -> Choice:
    return LazyChoice(card.id, _describe_candidate, pending, card, play=partial(_hire, pending, card))


def _hire(pending: PendingAction, card: Employee, referee: Referee) -> None:
    if not referee.silent:
        _tell_hiring(pending, card, referee)
    pending.carry_out(_price(pending), _DISPLAY)
    pending.state.for_hire.remove(card)
    pending.shop.handed.append(card)


def depute(pending: PendingAction) -> Choice:
    if len(pending.shop.staff) <= pending.state.pack.numbers.smallest_staff:
        return LazyChoice("depute", _describe_smallest_staff, pending, blocked=True)
    return LazyChoice("depute", _describe_deputing, pending, then=partial(_confirmation, pending))


def _confirmation(pending: PendingAction) -> Menu:
    return LazyMenu([partial(_confirm, pending)], _ask_to_confirm, pending, always_ask=True)


def _confirm(pending: PendingAction) -> Choice:
    return LazyChoice("confirm", _describe_confirming, pending, play=partial(_let_go, pending))


def _depute_value(pending: PendingAction) -> int:
    return pending.state.pack.numbers.depute[pending.card.rank]


def _let_go(pending: PendingAction, referee: Referee) -> None:
    if not referee.silent:
        _tell_deputing(pending, referee)
    pending.carry_out()
    pending.shop.livre += _depute_value(pending)
    pending.shop.discards.remove(pending.card)
    pending.state.departed.append(pending.card)


def describe_action(pending: PendingAction) -> Description:
    detail = Message("gain an employee and an extra turn; the fewer on offer, the cheaper")
    return Description(LABEL, detail, words.price(pending.pays(_price(pending))))


def describe_obstacle(pending: PendingAction) -> Description:
    why = (
        pending.too_dear(_price(pending)) if pending.state.for_hire else Message("nobody is left this round")
    )
    return Description(LABEL, reason=why)


def _ask(pending: PendingAction) -> Question:
    if price := _price(pending):
        return Question(
            Message("Whom do you hire for {price}?", price=words.livre(price)), Hiring(pending.discount)
        )
    return Question(Message("Whom do you hire for free?"), Hiring(pending.discount))


def _describe_candidate(pending: PendingAction, card: Employee) -> Description:
    return Description(
        name_of(card), card.summary, promise=lambda after: card in after.shops[pending.seat].hand
    )


def _tell_hiring(pending: PendingAction, card: Employee, referee: Referee) -> None:
    player, price = pending.player, _price(pending)
    if price:
        hired = Message(
            "{player} hires the {card} for {price}.", player=player, card=card, price=words.livre(price)
        )
    else:
        hired = Message("{player} hires the {card} for free.", player=player, card=card)
    points = forecasts.of_hiring(pending.state, pending.seat, card).total
    saving = pending.saving(hire_price(pending.state))
    pending.tell(referee, Joined([hired, _crowns(points)]), saving, vital=bool(points))


def _crowns(points: int) -> Text:
    return Message("Crowns: {points}.", points=words.change(Good.PRESTIGE, points)) if points else ""


def _describe_smallest_staff(pending: PendingAction) -> Description:
    least = pending.state.pack.numbers.smallest_staff
    return Description(Message("Depute"), reason=Message("your staff may not fall below {n}", n=least))


def _payment(pending: PendingAction) -> Text:
    return words.change(Good.LIVRE, pending.gains(Good.LIVRE, _depute_value(pending)))


def _describe_deputing(pending: PendingAction) -> Description:
    payment = _payment(pending)
    return Description(
        Message("Depute"),
        Message("gain {livre}, but lose this employee for good", livre=words.livre(_depute_value(pending))),
        Wordings(Message("lose them, {payment}", payment=payment), payment),
        tone=Tone.RISKY,
    )


def _ask_to_confirm(pending: PendingAction) -> Question:
    prompt = Message("Do you give up your {card} for the rest of the game?", card=pending.card)
    return Question(prompt, Deputing(pending.card))


def _describe_confirming(pending: PendingAction) -> Description:
    return Description(
        Wordings(Message("Let them go for good"), Message("Let them go")),
        pending.card.summary,
        outcome=_payment(pending),
        tone=Tone.RISKY,
        # The button's words, with the payment, may be typed whole.
        also_called=(Joined([Message("Let them go for good"), words.livre(_depute_value(pending))]),),
        promise=lambda after: pending.card not in after.shops[pending.seat].staff,
    )


def _tell_deputing(pending: PendingAction, referee: Referee) -> None:
    card, livre = pending.card, words.change(Good.LIVRE, _depute_value(pending))
    gone = Message("{player} lets the {card} go: {livre}.", player=pending.player, card=card, livre=livre)
    points = forecasts.of_deputing(pending.state, pending.seat, card).total
    pending.tell(referee, Joined([gone, _crowns(points)]), vital=bool(points))
