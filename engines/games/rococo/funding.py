"""Decorations, and the All Halls spaces (ROC-20, ROC-21)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.words import who
from engines.games.rococo import forecasts, scoring, tokens
from engines.games.rococo.errand import Errand, price_words
from engines.games.rococo.pack import Numbers, Ornament, Side
from engines.games.rococo.state import Spot
from engines.games.rococo.subjects import Decorations, Sites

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


def menu(errand: Errand) -> Menu:
    kinds = Each(partial(_kind, errand), _KINDS)
    return Menu("Which kind of decoration do you fund?", kinds, about=Decorations(errand.discount))


def possible(errand: Errand) -> bool:
    return any(not _obstacle(errand, kind) for kind in _KINDS)


def cheapest(errand: Errand) -> int:
    return errand.price(min(_allowed(errand)))


def why_not(errand: Errand) -> str:
    if not errand.shop.tokens:
        return "you have no trademark token left"
    return (
        f"the cheapest {errand.too_dear(cheapest(errand))}"
        if _allowed(errand)
        else "no space is left for you"
    )


def _allowed(errand: Errand) -> list[int]:
    """The usual cost of each site that the seat may take."""
    kinds = (kind for kind in _KINDS if not (kind in KITCHENS and errand.state.funded(errand.seat, kind)))
    return [cost for kind in kinds for cost in _free(errand, kind).values()]


def _free(errand: Errand, kind: Ornament) -> dict[int, int]:
    """The usual costs of the free sites, by their numbers."""
    patrons = errand.state.patrons
    return {number: site.cost for number, site in errand.state.side.numbered[kind] if patrons[number] is None}


def _obstacle(errand: Errand, kind: Ornament) -> str:
    if not errand.shop.tokens:
        return "you have no trademark token left"
    if kind in KITCHENS and errand.state.funded(errand.seat, kind):
        return "you have a space there already"
    free = _free(errand, kind)
    return errand.too_dear(errand.price(min(free.values()))) if free else "all are taken"


def _kind(errand: Errand, kind: Ornament) -> Choice:
    if reason := _obstacle(errand, kind):
        return Choice(kind, kind.capitalize(), blocked=reason)
    state, free = errand.state, _free(errand, kind)
    brief = len(free) > _MOST_WIDE_BUTTONS

    def prompt() -> str:
        only = "No other kind is open to you. " if len(list(menu(errand).answers())) == 1 else ""
        asked = f"{only}Which {kind}{' space' if kind in KITCHENS else ''} do you fund?"
        return asked + (" Buttons show the prestige as things stand." if brief else "")

    def sites() -> Menu:
        options = Each(partial(_fund, errand, brief), list(free))
        return Menu(prompt, options, always_ask=True, about=Sites(kind, errand.discount))

    return Choice(
        kind,
        kind.capitalize(),
        lambda: use_of(kind, state.pack.numbers, state.side),
        sites,
        outcome=lambda: f"{'from ' if len(free) > 1 else ''}{errand.price(min(free.values()))} Livre",
    )


def name_of(side: Side, number: int) -> str:
    kind = side.sites[number][0]
    if kind is Ornament.MUSICIAN:
        return f"the musician of the {side.halls[number].name}"
    return f"a {kind}{' space' if kind in KITCHENS else ''}"


def _fund(errand: Errand, brief: bool, number: int) -> Choice:
    state, side = errand.state, errand.state.side
    kind, site = side.sites[number]
    token, price = tokens.site(side, number), errand.price(site.cost)
    if kind is Ornament.MUSICIAN:
        label = side.halls[number].name
    elif errand.discount:
        label = f"{site.cost} − {site.cost - price} = {price} Livre"
    else:
        label = f"{price} Livre"
    if reason := errand.too_dear(price):
        return Choice(token, label, blocked=reason)

    def forecast() -> forecasts.Forecast:
        return forecasts.of_funding(state, errand.seat, number, errand.discount)

    def story() -> str:
        contest = "that hall" if kind is Ornament.MUSICIAN else "the fireworks"
        worth = forecast().told(contest, by_itself=kind is Ornament.STATUE)
        return f"funds {name_of(state.side, number)} {errand.cost(site.cost)}: {worth}"

    def play(referee: Referee) -> None:
        referee.explain("kitchen" if kind in KITCHENS else kind)
        errand.carry_out(referee, story, price, Spot(site=number))
        errand.shop.tokens -= 1
        state.patrons[number] = errand.seat
        claim_all_halls(errand, referee)

    def detail() -> str:
        multiplies = f", and multiplies a garment by {site.multiplier}" if kind is Ornament.FIREWORK else ""
        return f"{price_words(price)}; it is worth {site.prestige} prestige{multiplies}"

    def outcome() -> str:
        gain = f"{forecast().total:+}"
        if kind is Ornament.MUSICIAN:
            return f"pay {price}, {gain} prestige"
        return gain + (" prestige" if not brief else "")

    return Choice(token, label, detail, play=play, outcome=outcome)


def claim_all_halls(errand: Errand, referee: Referee) -> None:
    state, seat = errand.state, errand.seat
    if scoring.earns_all_halls(state, seat):
        place = len(state.all_halls)
        referee.explain("all halls")
        referee.tell(
            f"{who(seat)} is now in all halls, which is worth {state.side.all_halls[place]} prestige."
        )
        errand.mark(Spot(all_halls=place))
        errand.shop.tokens -= 1
        state.all_halls.append(seat)
