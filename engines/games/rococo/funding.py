"""Decorations, and the All Halls spaces (ROC-20, ROC-21)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume
from engines.core.events import Referee
from engines.core.words import who
from engines.games.rococo.errand import Errand, cost_words
from engines.games.rococo.pack import Numbers, Ornament, Side
from engines.games.rococo.state import Spot, State

PROMPT = "Which decoration will you fund? Each is worth prestige too."
_KITCHENS = (Ornament.LEFT_KITCHEN, Ornament.RIGHT_KITCHEN)


def use_of(kind: Ornament, numbers: Numbers, side: Side) -> str:
    return {
        Ornament.MUSICIAN: "breaks ties in its hall, and counts for All Halls",
        Ornament.STATUE: f"{numbers.statue_per_colour} prestige per colour that you rent out",
        Ornament.FIREWORK: f"multiplies one of your garments in the {side.halls[0].name}",
        Ornament.LEFT_KITCHEN: "+1 income per decoration of yours",
        Ornament.RIGHT_KITCHEN: "+1 income per rented garment",
    }[kind]


def options(errand: Errand) -> list[Option]:
    return [partial(_kind, errand, kind) for kind in Ornament]


def _kind(errand: Errand, kind: Ornament) -> Choice:
    state, side, label = errand.state, errand.state.side, kind.capitalize()
    free = [number for number in side.numbers[kind] if state.patrons[number] is None]
    if not errand.shop.tokens:
        return Choice(kind, label, blocked="you have no trademark token left")
    if kind in _KITCHENS and state.funded(errand.seat, kind):
        return Choice(kind, label, blocked="you have a space there already")
    if not free:
        return Choice(kind, label, blocked="all are taken")
    cheapest = errand.price(min(side.sites[number][1].cost for number in free))
    if reason := errand.too_dear(cheapest):
        return Choice(kind, label, blocked=reason)

    def sites() -> Menu:
        return Menu(f"Which {kind}?", [partial(_fund, errand, number) for number in free], always_ask=True)

    return Choice(
        kind,
        label,
        lambda: f"from {cheapest} Livre; {use_of(kind, state.pack.numbers, side)}",
        then=sites,
        presume=Presume.ONLY,
    )


def _fund(errand: Errand, number: int) -> Choice:
    state = errand.state
    kind, site = state.side.sites[number]
    price = errand.price(site.cost)
    if kind is Ornament.MUSICIAN:
        label = state.side.halls[number].name
        token, name = state.side.halls[number].name.lower(), f"the musician in {label}"
    else:
        token, label, name = str(site.cost), f"{site.cost} Livre", f"a {kind}{' space' * (kind in _KITCHENS)}"
    if reason := errand.too_dear(price):
        return Choice(token, label, blocked=reason)

    def play(referee: Referee) -> None:
        errand.carry_out(referee, f"funds {name} {cost_words(price)}", price, Spot(site=number))
        errand.shop.tokens -= 1
        state.patrons[number] = errand.seat
        claim_all_halls(state, errand.seat, referee)

    multiplies = f", multiplies by {site.multiplier}" if kind is Ornament.FIREWORK else ""
    return Choice(token, label, f"pay {price} for {site.prestige} prestige{multiplies}", play=play)


def halls_reached(state: State, seat: int) -> int:
    """In how many halls the seat has a garment or the musician."""
    musicians = {hall for hall in state.side.numbers[Ornament.MUSICIAN] if state.patrons[hall] == seat}
    return len(musicians.union(guest.hall for guest in state.shops[seat].guests))


def claim_all_halls(state: State, seat: int, referee: Referee) -> None:
    shop, prizes = state.shops[seat], state.side.all_halls
    if seat in state.all_halls or len(state.all_halls) == len(prizes) or not shop.tokens:
        return
    if halls_reached(state, seat) == len(state.side.halls):
        referee.tell(
            f"{who(seat)} is now in all halls, which is worth {prizes[len(state.all_halls)]} prestige."
        )
        shop.tokens -= 1
        state.all_halls.append(seat)
