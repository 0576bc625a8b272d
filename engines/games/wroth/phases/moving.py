"""From where and to where one's own troops go, by a maneuver or an exodus (WRO-12, WRO-19)."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from engines.core.chance import FastChance
from engines.core.choices import Choice, Description, LazyChoice, Menu, Presume, Tone
from engines.core.claims import Claim, Estimate
from engines.core.events import Referee
from engines.core.messages import Message, Plural, Text
from engines.games.wroth.effects import Move
from engines.games.wroth.phases import control, marching, split_forms, troops
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.place_questions import PlaceQuestion, own_troops, troops_needed
from engines.games.wroth.phases.question_subjects import Where
from engines.games.wroth.state import REGIONS, State

NO_TROOPS = Message("you have no troops on the map")


def _ask_where(about: Where) -> Text:
    assert about.origin is not None
    army, source = about.order.army, about.order.state.place(about.origin)
    if isinstance(about.effect, Move) and not army.elites(about.origin):
        going = army.faction.some(min(about.effect.move, army.troops[about.origin]))
        return Message("Where do you move {troops}?", troops=going)
    if about.order.state.leaving is not None:
        return Message("Where do you send more troops?")
    return Message("Where to, from {source}?", source=source)


def _needed(about: Where, region: int) -> Text:
    """How many troops the region needs: also the lower number, where elites that could go would take it with fewer."""
    assert about.origin is not None
    order = about.order
    fewest = most = control.shortfall(order.state, order.seat, region)
    able = [p for p in order.army.elites(about.origin) if p.kind.rule.moved or p.kind.rule.wins_ties]
    for size in range(1, min(len(able) + 1, most)):
        for group in combinations(able, size):
            trial = order.state.clone()
            troops.move(
                trial, order.seat, about.origin, region, 0, group, Referee(FastChance(0), silent=True)
            )
            troops.suppose_blows(trial)
            fewest = min(fewest, size + control.shortfall(trial, order.seat, region))
    if fewest < most:
        return Message("needs {most}, or {fewest} with elites", fewest=Estimate(fewest), most=Estimate(most))
    return troops_needed(about, region)


_MOVE_FROM = PlaceQuestion(Message("From where do you move?"), own_troops)
_MOVE_TO = PlaceQuestion(_ask_where, _needed, Presume.FIRST)
_EXODUS_FROM = PlaceQuestion(Message("Where does your exodus start?"), own_troops)
_EXODUS_TO = PlaceQuestion(_ask_where, _needed, form=split_forms.exodus)


def move(order: Order, effect: Move) -> Callable[[], Menu] | Message:
    return partial(_from_where, order, effect) if any(order.army.troops) else NO_TROOPS


def _from_where(order: Order, effect: Move) -> Menu:
    return _MOVE_FROM.menu(Where(order, effect), order.army.places(), partial(_to_where, order, effect))


def _to_where(order: Order, effect: Move, source: int) -> Menu:
    near = [r for r in REGIONS if r != source] if effect.far else order.state.pack.neighbours[source]
    return _MOVE_TO.menu(
        Where(order, effect, source), near, partial(marching.who_goes, order, effect.move, source)
    )


def exodus(order: Order, sources: list[int]) -> Menu:
    return _EXODUS_FROM.menu(Where(order, None), sources, partial(_spread, order))


def _spread(order: Order, source: int) -> Menu:
    near = order.state.pack.neighbours[source]
    return _EXODUS_TO.menu(Where(order, None, source), near, partial(marching.who_goes, order, None, source))


def exodus_goes_on(state: State, seat: int, source: int) -> Menu:
    asked = _spread(Order(state, seat, ()), source)
    asked.options = [*asked.options, partial(_done, state, seat, source)]
    return asked


def _done(state: State, seat: int, source: int) -> Choice:
    stop = partial(marching.end_exodus, state, seat, source)
    return LazyChoice(split_forms.DONE, _describe_done, state, seat, source, play=stop)


def _describe_done(state: State, seat: int, source: int) -> Description:
    staying = Claim(state.armies[seat].troops[source], lambda after: after.armies[seat].troops[source])
    return Description(Message("Done"), outcome=Plural("{n} stays", "{n} stay", staying), tone=Tone.QUIET)
