"""Bringing troops onto the map: from the reserve, by gathering, and by buying elites (WRO-13, WRO-20, WRO-21)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.games.wroth import control, troops
from engines.games.wroth.effects import Deploy, Gather, Site
from engines.games.wroth.order import Order
from engines.games.wroth.pack import SHORES, Elite
from engines.games.wroth.state import PLACES, REGIONS, Mark, State

_DISCARD, _RESERVE = -2, -1


def sites(state: State, seat: int, site: Site) -> list[int]:
    if site is Site.PRESENT:
        return [place for place, number in enumerate(state.armies[seat].troops) if number]
    if site is Site.ENEMY:
        return [region for region in REGIONS if control.controller(state, region) in state.enemies(seat)]
    return list(PLACES) if site is Site.ANYWHERE else [SHORES]


def deploy(order: Order, deed: Deploy) -> Menu | str:
    if not order.army.reserve:
        return "your reserve is empty"
    if deed.to is Site.ZONE:
        return _how_many(order, deed.deploy, SHORES)
    places = sites(order.state, order.seat, deed.to)
    if not places:
        return "there is no region to deploy to"
    return order.regions("Deploy where?", places, partial(_how_many, order, deed.deploy), Presume.FIRST)


def _how_many(order: Order, most: int, region: int) -> Menu:
    def option(number: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            order.tell(referee, lambda: f"deploys {label} to {state.place(region)}")
            troops.deploy(state, order.seat, region, number)
            state.mark(Mark(order.seat, region))

        label = order.army.faction.some(number)
        return order.final(str(number), label, act)

    numbers = range(min(most, order.army.reserve), 0, -1)
    return Menu(f"Deploy how many to {order.state.place(region)}?", [partial(option, n) for n in numbers])


def gather(order: Order, deed: Gather) -> Menu:
    places = [place for place in PLACES if _sources(order, place)]
    return order.regions("Gather where?", places, lambda region: gathering(order, region, deed.gather, False))


def gathering(order: Order, region: int, most: int, under_way: bool = True) -> Menu:
    """One source at a time, until the limit is reached or the player stops."""
    pack = order.state.pack

    def option(source: int, there: int) -> Choice:
        names = {_DISCARD: ("discard", "Discard"), _RESERVE: ("reserve", "Reserve")}
        token, label = names.get(source) or (pack.tokens_of_places[source], pack.places[source])
        numbers = [
            partial(_take, order, region, most, source, label, n) for n in range(min(most, there), 0, -1)
        ]
        return Choice(token, label, order.army.faction.some(there), lambda: Menu("Take how many?", numbers))

    def stop(referee: Referee) -> None:
        order.state.gathering = None

    options: list[Option] = [partial(option, *source) for source in _sources(order, region)]
    if under_way:
        options.append(lambda: Choice("done", "Done", play=stop, tone=Tone.QUIET))
    return Menu(f"Gather up to {most} into {order.state.place(region)}. From where?", options)


def _sources(order: Order, region: int) -> list[tuple[int, int]]:
    army = order.army
    stocks = [(_DISCARD, army.discard), (_RESERVE, army.reserve), *((p, army.basics(p)) for p in PLACES)]
    return [(source, there) for source, there in stocks if there and source != region]


def _take(order: Order, region: int, most: int, source: int, label: str, number: int) -> Choice:
    def act(state: State, referee: Referee) -> None:
        order.tell(referee, lambda: f"gathers {taken} from {label} into {state.place(region)}")
        if source < 0:
            (troops.revive if source == _DISCARD else troops.deploy)(state, order.seat, region, number)
        else:
            state.armies[order.seat].troops[source] -= number
            state.armies[order.seat].troops[region] += number
        state.mark(Mark(order.seat, region))
        more = number < most and _sources(Order(state, order.seat, ""), region)
        state.gathering = (region, most - number) if more else None

    taken = order.army.faction.some(number)
    return order.final(str(number), taken, act)


def price(state: State, seat: int, kind: Elite) -> int:
    return max(1, kind.cost - state.perk(seat).discount)


def buy(state: State, seat: int, kind: Elite) -> Choice:
    army, cost = state.armies[seat], price(state, seat, kind)
    token, label = f"buy {kind.id}", f"Buy {kind.name}"
    if army.corra < cost:
        return Choice(token, label, blocked=f"costs {cost} Corra, you have {army.corra}")
    if not army.on_mat(kind):
        return Choice(token, label, blocked="none is left on your mat")
    order = Order(state, seat, f"{cost} Corra", partial(troops.pay_corra, seat=seat, cost=cost))

    def option(region: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            order.tell(referee, lambda: f"deploys {kind.name} to {state.place(region)}")
            troops.deploy_elite(state, seat, kind, region, referee)

        return order.final(state.pack.tokens_of_places[region], state.pack.places[region], act)

    def where() -> Menu:
        places = sorted({SHORES, *sites(state, seat, kind.rule.lands)})
        return Menu(f"Deploy {kind.name} where?", [partial(option, place) for place in places])

    return Choice(
        token,
        label,
        lambda: f"{cost} Corra: an elite that falls to {kind.vitality} damage. {kind.text}",
        where,
    )
