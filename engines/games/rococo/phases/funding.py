"""Decorations, and the All Halls spaces (ROC-20, ROC-21)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.words import who
from engines.games.rococo.pack import Numbers, Ornament, Side
from engines.games.rococo.phases import forecasts, scoring, tokens
from engines.games.rococo.phases.pending_action import PendingAction, price_words
from engines.games.rococo.phases.question_subjects import Decorations, Sites
from engines.games.rococo.state import Spot

KITCHENS = (Ornament.LEFT_KITCHEN, Ornament.RIGHT_KITCHEN)
_KINDS, _MOST_WIDE_BUTTONS = tuple(Ornament), 5


def use_of(kind: Ornament, numbers: Numbers, side: Side) -> str:
    return {
        Ornament.MUSICIAN: "breaks ties in its hall, and counts for All Halls",
        Ornament.STATUE: f"adds {numbers.statue_per_colour} per colour among your garments",
        Ornament.FIREWORK: f"multiplies one of your {side.halls[0].name} garments",
        Ornament.LEFT_KITCHEN: "pays 1 Livre a round per decoration of yours",
        Ornament.RIGHT_KITCHEN: "pays 1 Livre a round per rented garment",
    }[kind]


def menu(pending: PendingAction) -> Menu:
    kinds = Each(partial(_kind, pending), _KINDS)
    return Menu("Which kind of decoration do you fund?", kinds, about=Decorations(pending.discount))


def possible(pending: PendingAction) -> bool:
    return any(not _obstacle(pending, kind) for kind in _KINDS)


def cheapest(pending: PendingAction) -> int:
    return pending.price(min(_allowed(pending)))


def why_not(pending: PendingAction) -> str:
    if not pending.shop.tokens:
        return "you have no trademark token left"
    return (
        f"the cheapest {pending.too_dear(cheapest(pending))}"
        if _allowed(pending)
        else "no space is left for you"
    )


def _allowed(pending: PendingAction) -> list[int]:
    """The usual cost of each site that the seat may take."""
    kinds = (kind for kind in _KINDS if not (kind in KITCHENS and pending.state.funded(pending.seat, kind)))
    return [cost for kind in kinds for cost in _free(pending, kind).values()]


def _free(pending: PendingAction, kind: Ornament) -> dict[int, int]:
    """The usual costs of the free sites, by their numbers."""
    patrons = pending.state.patrons
    return {
        number: site.cost for number, site in pending.state.side.numbered[kind] if patrons[number] is None
    }


def _obstacle(pending: PendingAction, kind: Ornament) -> str:
    if not pending.shop.tokens:
        return "you have no trademark token left"
    if kind in KITCHENS and pending.state.funded(pending.seat, kind):
        return "you have a space there already"
    free = _free(pending, kind)
    return pending.too_dear(pending.price(min(free.values()))) if free else "all are taken"


def _kind(pending: PendingAction, kind: Ornament) -> Choice:
    if reason := _obstacle(pending, kind):
        return Choice(kind, kind.capitalize(), blocked=reason)
    state, free = pending.state, _free(pending, kind)
    brief = len(free) > _MOST_WIDE_BUTTONS

    def prompt() -> str:
        only = "No other kind is open to you. " if len(list(menu(pending).answers())) == 1 else ""
        asked = f"{only}Which {kind}{' space' if kind in KITCHENS else ''} do you fund?"
        return asked + (" Buttons show the prestige as things stand." if brief else "")

    def sites() -> Menu:
        options = Each(partial(_fund, pending, brief), list(free))
        return Menu(prompt, options, always_ask=True, about=Sites(kind, pending.discount))

    return Choice(
        kind,
        kind.capitalize(),
        lambda: use_of(kind, state.pack.numbers, state.side),
        sites,
        outcome=lambda: f"{'from ' if len(free) > 1 else ''}{pending.price(min(free.values()))} Livre",
    )


def name_of(side: Side, number: int) -> str:
    kind = side.sites[number][0]
    if kind is Ornament.MUSICIAN:
        return f"the musician of the {side.halls[number].name}"
    return f"a {kind}{' space' if kind in KITCHENS else ''}"


def _fund(pending: PendingAction, brief: bool, number: int) -> Choice:
    state, side = pending.state, pending.state.side
    kind, site = side.sites[number]
    token, price = tokens.site(side, number), pending.price(site.cost)
    if kind is Ornament.MUSICIAN:
        label = side.halls[number].name
    elif pending.discount:
        label = f"{site.cost} − {site.cost - price} = {price} Livre"
    else:
        label = f"{price} Livre"
    if reason := pending.too_dear(price):
        return Choice(token, label, blocked=reason)

    def forecast() -> forecasts.Forecast:
        return forecasts.of_funding(state, pending.seat, number, pending.discount)

    def story() -> str:
        contest = "that hall" if kind is Ornament.MUSICIAN else "the fireworks"
        worth = forecast().told(contest, by_itself=kind is Ornament.STATUE)
        return f"funds {name_of(state.side, number)} {pending.cost(site.cost)}: {worth}"

    def play(referee: Referee) -> None:
        referee.explain("kitchen" if kind in KITCHENS else kind)
        pending.carry_out(referee, story, price, Spot(site=number))
        pending.shop.tokens -= 1
        state.patrons[number] = pending.seat
        claim_all_halls(pending, referee)

    def detail() -> str:
        multiplies = f", and multiplies a garment by {site.multiplier}" if kind is Ornament.FIREWORK else ""
        return f"{price_words(price)}; it is worth {site.prestige} prestige{multiplies}"

    def outcome() -> str:
        gain = f"{forecast().total:+}"
        if kind is Ornament.MUSICIAN:
            return f"pay {price}, {gain} prestige"
        return gain + (" prestige" if not brief else "")

    return Choice(token, label, detail, play=play, outcome=outcome)


def claim_all_halls(pending: PendingAction, referee: Referee) -> None:
    state, seat = pending.state, pending.seat
    if scoring.earns_all_halls(state, seat):
        place = len(state.all_halls)
        referee.explain("all halls")
        referee.tell(
            f"{who(seat)} is now in all halls, which is worth {state.side.all_halls[place]} prestige."
        )
        pending.mark(Spot(all_halls=place))
        pending.shop.tokens -= 1
        state.all_halls.append(seat)
