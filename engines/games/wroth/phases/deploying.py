"""Bringing troops onto the map: from the reserve, by gathering, and by buying elites (WRO-13, WRO-20, WRO-21)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Each, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.core.forms import Form
from engines.games.wroth.effects import Deploy, Gather, Site
from engines.games.wroth.pack import SHORES, Elite
from engines.games.wroth.phases import available_actions, button_limits, control, split_forms, troops
from engines.games.wroth.phases.order import Order, troops_needed
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Where
from engines.games.wroth.state import PLACES, REGIONS, Mark, State

_DISCARD, _RESERVE = -2, -1
_ZONE = Site.ZONE  # quicker to find than the member is
_STOCKS = {_DISCARD: ("discard", "Discard"), _RESERVE: ("reserve", "Reserve")}


def sites(state: State, seat: int, site: Site) -> list[int]:
    if site is _ZONE:
        return [SHORES]
    if site is Site.PRESENT:
        return [place for place, number in enumerate(state.armies[seat].troops) if number]
    if site is Site.ENEMY:
        enemies = state.enemies(seat)
        return [region for region in REGIONS if control.controller(state, region) in enemies]
    return list(PLACES)


def deploy(order: Order, effect: Deploy) -> Callable[[], Menu] | str:
    if not order.army.reserve:
        return "your reserve is empty, and does not refill"
    if effect.to is _ZONE:
        return partial(_how_many, order, effect.deploy, SHORES)
    places = sites(order.state, order.seat, effect.to)
    if not places:
        return "there is no region to deploy to"
    return lambda: order.regions(
        lambda: f"Where do you deploy {order.army.faction.some(min(effect.deploy, order.army.reserve))}?",
        places,
        partial(_how_many, order, effect.deploy),
        Where(order, effect),
        troops_needed,
        Presume.FIRST,
    )


def _how_many(order: Order, most: int, region: int) -> Menu:
    def option(number: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            order.tell(referee, lambda: f"deploys {label} to {state.place(region)}", routine=region == SHORES)
            troops.deploy(state, order.seat, region, number)
            state.mark(Mark(order.seat, region, None, False, number))

        label = order.army.faction.some(number)
        return order.final(str(number), label, act, None, button_limits.BESIDE_A_PLACE)

    numbers = range(min(most, order.army.reserve), 0, -1)
    return Menu(
        lambda: f"How many do you deploy to {order.state.place(region)}?",
        Each(option, numbers),
        about=Inside(order, region),
    )


def gather(order: Order, effect: Gather) -> Menu:
    return order.regions(
        lambda: f"Where do you gather up to {order.army.faction.some(effect.gather)}?",
        [place for place in PLACES if _sources(order, place)],
        lambda region: gathering(order, region, effect.gather, False),
        Where(order, effect),
        troops_needed,
        Presume.NOTHING,
    )


def gathering(order: Order, region: int, most: int, under_way: bool = True) -> Menu:
    """The menu that gathers from one source at a time, until the limit is reached or the player stops."""
    state, sources = order.state, _sources(order, region)

    def option(source: int, there: int) -> Choice:
        def how_many() -> Menu:
            options = Each(partial(_take, order, region, most, source), range(min(most, there), 0, -1))
            about = Inside(order, region, source if source >= 0 else None)
            return Menu(f"How many do you take from {_source_in_words(state, source)}?", options, about=about)

        return Choice(
            *_named(state, source),
            f"You have {order.army.faction.some(there)} there.",
            how_many,
            outcome=f"has {there}",
        )

    def stop(referee: Referee) -> None:
        state.gathering = None

    def form() -> Form | None:
        return split_forms.gathering(
            order, most, [(*_named(state, source), there) for source, there in sources]
        )

    options: list[Option] = [partial(option, *source) for source in sources]
    if under_way:
        lost = f"You could still gather {most} more, and cannot come back for them."
        options.append(partial(Choice, split_forms.DONE, "Done", play=stop, tone=Tone.QUIET, warning=lost))
    prompt = (
        f"From where do you gather up to {most}{' more' if under_way else ''} into {state.place(region)}?"
    )
    return Menu(prompt, options, about=Gathering(order, region, most), form=form)


def _named(state: State, source: int) -> tuple[str, str]:
    """A source's token and label."""
    return _STOCKS.get(source) or (state.pack.tokens_of_places[source], state.pack.names[source])


def _source_in_words(state: State, source: int) -> str:
    return f"the {_STOCKS[source][0]}" if source < 0 else state.place(source)


def _sources(order: Order, region: int) -> list[tuple[int, int]]:
    army = order.army
    stocks = [(_DISCARD, army.discard), (_RESERVE, army.reserve), *((p, army.basics(p)) for p in PLACES)]
    return [(source, there) for source, there in stocks if there and source != region]


def _take(order: Order, region: int, most: int, source: int, number: int) -> Choice:
    def act(state: State, referee: Referee) -> None:
        order.tell(
            referee,
            lambda: f"gathers {taken} from {_source_in_words(state, source)} into {state.place(region)}",
        )
        if source < 0:
            (troops.revive if source == _DISCARD else troops.deploy)(state, order.seat, region, number)
        else:
            state.armies[order.seat].troops[source] -= number
            state.armies[order.seat].troops[region] += number
        state.mark(Mark(order.seat, region, source if source >= 0 else None, False, number))
        more = number < most and _sources(Order(state, order.seat, ""), region)
        state.gathering = (region, most - number) if more else None

    taken = order.army.faction.some(number)
    return order.final(str(number), taken, act)


def buy(kind: Elite, state: State, seat: int) -> Choice:
    army, token, label = state.armies[seat], f"buy {kind.id}", f"Buy {kind.name}"
    if not army.on_mat(kind):
        return Choice(token, label, blocked="none is left to buy")
    if army.corra < (cost := troops.price(state, seat, kind)):
        return button_limits.unaffordable(token, label, cost, army.corra)
    detail, where = partial(_bought, kind, cost), partial(_landings, state, seat, kind, cost)
    return Choice(token, label, detail, where, outcome=partial(available_actions.outcome, state, seat, token))


def _bought(kind: Elite, cost: int) -> str:
    return f"For {cost} Corra, deploy an elite with {kind.vitality} vitality. {kind.text}".strip()


def _landings(state: State, seat: int, kind: Elite, cost: int) -> Menu:
    order = Order(state, seat, kind.name, partial(troops.pay_corra, seat, cost), kind)
    places = sorted({SHORES, *sites(state, seat, kind.rule.lands)})
    room = button_limits.WHOLE_ROW if len(places) <= button_limits.FEW else button_limits.HALF_ROW
    options = Each(partial(_land, order, kind, cost, room), places)
    return Menu(f"Where do you deploy {kind.name}, for {cost} Corra?", options, about=Where(order, None))


def _land(order: Order, kind: Elite, cost: int, room: int, region: int) -> Choice:
    def act(state: State, referee: Referee) -> None:
        referee.explain("elites")
        referee.tell(
            lambda: f"{state.name(order.seat)} pays {cost} Corra for {kind.introduced} {state.at(region)}."
        )
        troops.deploy_elite(state, order.seat, kind, region, referee)

    pack = order.state.pack
    return order.final(pack.tokens_of_places[region], pack.names[region], act, room=room)
