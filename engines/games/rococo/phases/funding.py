"""Decorations, and the All Halls spaces (ROC-20, ROC-21)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, Wordings
from engines.games.rococo import words
from engines.games.rococo.kinds import Good, Ornament
from engines.games.rococo.pack import Numbers, Side
from engines.games.rococo.phases import forecasts, scoring, tokens
from engines.games.rococo.phases.pending_action import NO_TOKEN, PendingAction
from engines.games.rococo.phases.question_subjects import Decorations, Sites
from engines.games.rococo.state import Spot

LABEL = Message("Fund")
KITCHENS = (Ornament.LEFT_KITCHEN, Ornament.RIGHT_KITCHEN)
_KINDS = tuple(Ornament)
_PROMPTS = {
    Ornament.MUSICIAN: Message("Which musician do you fund?"),
    Ornament.STATUE: Message("Which statue do you fund?"),
    Ornament.FIREWORK: Message("Which firework do you fund?"),
    Ornament.LEFT_KITCHEN: Message("Which space do you fund?"),
    Ornament.RIGHT_KITCHEN: Message("Which space do you fund?"),
}


def _allowed(pending: PendingAction, kind: Ornament) -> list[int]:
    """The free sites of that kind. A seat may have one space in each kitchen."""
    patrons, free = pending.state.patrons, []
    for number in pending.state.side.numbers[kind]:
        if (owner := patrons[number]) is None:
            free.append(number)
        elif owner == pending.seat and kind in KITCHENS:
            return []
    return free


def _price(pending: PendingAction, number: int) -> int:
    return pending.price(pending.state.side.sites[number][1].cost)


def _can_fund(pending: PendingAction, kind: Ornament) -> bool:
    if pending.shop.tokens:
        sites, means = pending.state.side.sites, pending.shop.livre + pending.discount
        for number in _allowed(pending, kind):
            if sites[number][1].cost <= means:
                return True
    return False


def possible(pending: PendingAction) -> bool:
    return any(map(partial(_can_fund, pending), _KINDS))


def menu(pending: PendingAction) -> Menu:
    return LazyMenu(Each(partial(_kind, pending), _KINDS), _ask_kind, pending)


def _kind(pending: PendingAction, kind: Ornament) -> Choice:
    if not _can_fund(pending, kind):
        return LazyChoice(kind, _describe_closed_kind, pending, kind, blocked=True)
    return LazyChoice(kind, _describe_kind, pending, kind, then=partial(_sites, pending, kind))


def _sites(pending: PendingAction, kind: Ornament) -> Menu:
    return LazyMenu(
        Each(partial(_site, pending), _allowed(pending, kind)), _ask_site, pending, kind, always_ask=True
    )


def _site(pending: PendingAction, number: int) -> Choice:
    token = tokens.site(pending.state.side, number)
    if _price(pending, number) > pending.shop.livre:
        return LazyChoice(token, _describe_too_dear, pending, number, blocked=True)
    return LazyChoice(token, _describe_site, pending, number, play=partial(_fund, pending, number))


def _fund(pending: PendingAction, number: int, referee: Referee) -> None:
    if not referee.silent:
        _tell(pending, number, referee)
    pending.carry_out(_price(pending, number), Spot(site=number))
    pending.shop.tokens -= 1
    pending.state.patrons[number] = pending.seat
    claim_all_halls(pending, referee)


def claim_all_halls(pending: PendingAction, referee: Referee) -> None:
    state, seat = pending.state, pending.seat
    if scoring.earns_all_halls(state, seat):
        place = len(state.all_halls)
        if not referee.silent:
            points = words.change(Good.PRESTIGE, state.side.all_halls[place])
            told = Message("{player} is now in all halls: {points}.", player=pending.player, points=points)
            referee.tell(told, vital=True)
        pending.mark(Spot(all_halls=place))
        pending.shop.tokens -= 1
        state.all_halls.append(seat)


def use_of(kind: Ornament, numbers: Numbers, side: Side) -> Text:
    """What a decoration does beside its own prestige."""
    return {
        Ornament.MUSICIAN: Message("It breaks ties in its hall, and counts for All Halls."),
        Ornament.STATUE: Message("It adds {n} per colour among your garments.", n=numbers.statue_per_colour),
        Ornament.FIREWORK: Message("It multiplies one of your {hall} garments.", hall=side.halls[0].title),
        Ornament.LEFT_KITCHEN: Message("It pays 1 Livre a round per decoration of yours."),
        Ornament.RIGHT_KITCHEN: Message("It pays 1 Livre a round per rented garment."),
    }[kind]


def name_of(side: Side, number: int) -> Text:
    kind = side.sites[number][0]
    if kind is Ornament.MUSICIAN:
        return Message("the {hall}’s musician", hall=side.halls[number].title)
    return {
        Ornament.STATUE: Message("a statue"),
        Ornament.FIREWORK: Message("a firework"),
        Ornament.LEFT_KITCHEN: Message("the left kitchen"),
        Ornament.RIGHT_KITCHEN: Message("the right kitchen"),
    }[kind]


def _prices(pending: PendingAction, *kinds: Ornament) -> list[int]:
    return [_price(pending, number) for kind in kinds for number in _allowed(pending, kind)]


def describe_action(pending: PendingAction) -> Description:
    cheapest = words.livre(min(_prices(pending, *_KINDS)))
    detail = Message("buy a decoration for prestige, from {price}", price=cheapest)
    return Description(LABEL, detail, Message("a decoration"))


def describe_obstacle(pending: PendingAction) -> Description:
    return Description(LABEL, reason=_why_not(pending, *_KINDS))


def _why_not(pending: PendingAction, *kinds: Ornament) -> Text:
    if not pending.shop.tokens:
        return NO_TOKEN
    if not (prices := _prices(pending, *kinds)):
        return Message("no space is left for you")
    price = words.livre(min(prices))
    return Message("the cheapest costs {price}, and you have {n}", price=price, n=pending.shop.livre)


def _ask_kind(pending: PendingAction) -> Question:
    return Question(Message("What do you fund?"), Decorations(pending.discount))


def _describe_kind(pending: PendingAction, kind: Ornament) -> Description:
    return Description(words.ORNAMENTS[kind], use_of(kind, pending.state.pack.numbers, pending.state.side))


def _describe_closed_kind(pending: PendingAction, kind: Ornament) -> Description:
    if kind in KITCHENS and pending.state.funded(pending.seat, kind):
        return Description(words.ORNAMENTS[kind], reason=Message("you have a space there already"))
    return Description(words.ORNAMENTS[kind], reason=_why_not(pending, kind))


def _ask_site(pending: PendingAction, kind: Ornament) -> Question:
    only = not any(_can_fund(pending, other) for other in _KINDS if other is not kind)
    gains = (_forecast(pending, number) for number in _allowed(pending, kind))
    caution = forecasts.NOT_BANKED if any(gain.wins_a_place for gain in gains) else ""
    prompt = Joined([Message("No other kind is open to you.") if only else "", _PROMPTS[kind], caution])
    return Question(prompt, Sites(kind, pending.discount))


def _label(pending: PendingAction, number: int, price: int) -> Text:
    side = pending.state.side
    kind, site = side.sites[number]
    if kind is Ornament.MUSICIAN:
        return side.halls[number].title
    livre = words.livre(price).text  # a sign would leave no room for two buttons in a row
    if pending.discount:
        return Message(
            "{usual} − {discount} = {price}", usual=site.cost, discount=site.cost - price, price=livre
        )
    return livre


def _describe_too_dear(pending: PendingAction, number: int) -> Description:
    price = _price(pending, number)
    if pending.state.side.sites[number][0] is Ornament.MUSICIAN:
        reason = pending.too_dear(price)
    else:  # the label is the price
        reason = Message("you have only {n}", n=pending.shop.livre)
    return Description(_label(pending, number, price), reason=reason)


def _forecast(pending: PendingAction, number: int) -> forecasts.Forecast:
    return forecasts.of_funding(pending.state, pending.seat, number, pending.discount)


def _describe_site(pending: PendingAction, number: int) -> Description:
    kind, site = pending.state.side.sites[number]
    price, points = pending.pays(_price(pending, number)), pending.scores(_forecast(pending, number).total)
    cost, worth = words.livre(price), words.prestige(site.prestige)
    detail = Joined(
        [
            Message("It costs {price}, and is worth {prestige} by itself.", price=cost, prestige=worth),
            Message("It multiplies a garment by {n}.", n=site.multiplier)
            if kind is Ornament.FIREWORK
            else "",
        ]
    )
    outcome = words.points(points)
    if kind is Ornament.MUSICIAN:
        priced = Message("pay {n}, {points}", n=price, points=words.change(Good.PRESTIGE, points))
        outcome = Wordings(priced, outcome)
    return Description(_label(pending, number, price), detail, outcome)


def _tell(pending: PendingAction, number: int, referee: Referee) -> None:
    side, gain = pending.state.side, _forecast(pending, number).without(forecasts.Source.ALL_HALLS)
    outcome = Message(
        "{player} funds {decoration} for {price}: {points}.",
        player=pending.player,
        decoration=name_of(side, number),
        price=words.livre(_price(pending, number)),
        points=words.change(Good.PRESTIGE, gain.total),
    )
    pending.tell(referee, outcome, pending.saving(side.sites[number][1].cost), vital=True)
    if gain.arithmetic:
        referee.log(gain.arithmetic)
