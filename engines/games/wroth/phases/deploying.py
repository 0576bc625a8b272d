"""Bringing troops onto the map: from the reserve, and by buying elites (WRO-13, WRO-20)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Presume, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, Wordings, name_of
from engines.games.wroth import words
from engines.games.wroth.effects import Deploy, Site
from engines.games.wroth.pack import SHORES, Elite
from engines.games.wroth.phases import (
    available_actions,
    control,
    measures,
    move_warnings,
    news,
    outcomes,
    troops,
)
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.phases.place_questions import PlaceQuestion, troops_needed
from engines.games.wroth.phases.preview import Preview
from engines.games.wroth.phases.question_subjects import Inside, Where
from engines.games.wroth.state import PLACES, REGIONS, Mark, State

_ZONE, _PRESENT = Site.ZONE, Site.PRESENT  # quicker to find than the members are
_NO_RESERVE = Message("your reserve is empty, and does not refill")
_NO_REGION = Message("there is no region to deploy to")


def sites(state: State, seat: int, site: Site) -> list[int]:
    if site is _ZONE:
        return [SHORES]
    if site is _PRESENT:
        return state.armies[seat].places()
    if site is Site.ENEMY:
        enemies = state.enemies(seat)
        return [region for region in REGIONS if control.controller(state, region) in enemies]
    return list(PLACES)


def deploy(order: Order, effect: Deploy) -> Callable[[], Menu] | Message:
    if not order.army.reserve:
        return _NO_RESERVE
    if effect.to is _ZONE:
        return partial(_how_many, order, effect.deploy, SHORES)
    places = sites(order.state, order.seat, effect.to)
    if not places:
        return _NO_REGION
    return partial(_SITE.menu, Where(order, effect), places, partial(_how_many, order, effect.deploy))


def _ask_where(about: Where) -> Text:
    assert isinstance(about.effect, Deploy)
    army = about.order.army
    return Message(
        "Where do you add {troops}?", troops=army.faction.some(min(about.effect.deploy, army.reserve))
    )


_SITE = PlaceQuestion(_ask_where, troops_needed, Presume.FIRST)


def _how_many(order: Order, most: int, region: int) -> Menu:
    numbers = range(min(most, order.army.reserve), 0, -1)
    return LazyMenu(Each(partial(_deployment, order, region), numbers), _ask_how_many, order, region)


def _ask_how_many(order: Order, region: int) -> Question:
    return Question(
        Message("How many go to {place}?", place=order.state.place(region)), Inside(order, region)
    )


def _deployment(order: Order, region: int, number: int) -> Choice:
    act = partial(deploy_basics, order.seat, region, number)
    return LazyChoice(
        str(number), _describe_deployment, order, act, number, play=partial(order.carry_out, act)
    )


def deploy_basics(seat: int, region: int, number: int, state: State, referee: Referee) -> None:
    if not referee.silent:
        news.deployed(state, seat, region, number, referee)
    troops.deploy(state, seat, region, number)
    state.mark(Mark(seat, region, None, False, number))


def _describe_deployment(order: Order, act: Act, number: int) -> Description:
    return Preview(order, act).describe(
        order.army.faction.some(measures.deployed(number, order.state, order.seat))
    )


def buy(kind: Elite, state: State, seat: int) -> Choice:
    army, cost = state.armies[seat], troops.price(state, seat, kind)
    if army.corra < cost or not army.on_mat(kind):
        return LazyChoice(f"buy {kind.id}", _describe_lack, state, seat, kind, cost, blocked=True)
    where = partial(_landings, state, seat, kind, cost)
    return LazyChoice(f"buy {kind.id}", _describe_purchase, state, seat, kind, cost, then=where)


def _describe_lack(state: State, seat: int, kind: Elite, cost: int) -> Description:
    army = state.armies[seat]
    reason = outcomes.too_dear(cost, army.corra) if army.on_mat(kind) else Message("none is left to buy")
    return Description(available_actions.buying(kind), reason=reason)


def _describe_purchase(state: State, seat: int, kind: Elite, cost: int) -> Description:
    toughness = Message("{damage} defeats this elite.", damage=words.damage(kind.vitality))
    paid = measures.corra_paid(cost, state, seat, kind.rule.deployed.corra if kind.rule.deployed else 0)
    return Description(
        Wordings(available_actions.buying(kind), name_of(kind)),
        Joined([available_actions.EXTRA, kind.text, toughness]),
        words.corra(paid),
        warning=partial(move_warnings.before_a_double, state, seat),
    )


def _landings(state: State, seat: int, kind: Elite, cost: int) -> Menu:
    order = Order(state, seat, kind, partial(troops.pay_corra, seat, cost))
    places = sorted({SHORES, *sites(state, seat, kind.rule.lands)})
    return LazyMenu(Each(partial(_landing, order, kind), places), _ask_landing, order)


def _ask_landing(order: Order) -> Question:
    return Question(Message("Where do you put {elite}?", elite=order.title), Where(order, None))


def _landing(order: Order, kind: Elite, region: int) -> Choice:
    token, act = (
        order.state.pack.tokens_of_places[region],
        partial(troops.deploy_elite, order.seat, kind, region),
    )
    return LazyChoice(token, _describe_landing, order, act, region, play=partial(order.carry_out, act))


def _describe_landing(order: Order, act: Act, region: int) -> Description:
    return Preview(order, act).describe(order.state.pack.names[region])
