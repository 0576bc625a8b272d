"""Gathering basic troops into one place, from the reserve, the map and the discard (WRO-21)."""

from functools import partial

from engines.core.choices import (
    Choice,
    Description,
    Each,
    LazyChoice,
    LazyMenu,
    Menu,
    Option,
    Presume,
    Question,
    Tone,
)
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.games.wroth.effects import Gather
from engines.games.wroth.phases import measures, split_forms, troops
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.phases.place_questions import PlaceQuestion, troops_needed
from engines.games.wroth.phases.preview import Preview
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Where
from engines.games.wroth.state import PLACES, Army, Mark, State

# A source is a place, or one of these.
_DISCARD, _RESERVE = -2, -1
_SOURCES = (_DISCARD, _RESERVE, *PLACES)
_TOKENS = {_DISCARD: "discard", _RESERVE: "reserve"}
_LABELS = {_DISCARD: Message("Discard"), _RESERVE: Message("Reserve")}
_CALLED = {_DISCARD: Message("the discard"), _RESERVE: Message("the reserve")}
_TARGET = PlaceQuestion(Message("Where do you gather your troops?"), troops_needed, Presume.NOTHING)


def _stock(source: int, army: Army) -> int:
    return army.discard if source == _DISCARD else army.reserve if source == _RESERVE else army.basics(source)


def _sources(army: Army, region: int | None) -> list[int]:
    return [source for source in _SOURCES if source != region and _stock(source, army)]


def start(order: Order, effect: Gather) -> Menu:
    sources = _sources(order.army, None)
    places = [place for place in PLACES if sources and sources != [place]]
    return _TARGET.menu(Where(order, effect), places, partial(_from_where, order, effect.gather))


def go_on(state: State, seat: int, region: int, most: int) -> Menu:
    return _from_where(Order(state, seat), most, region)


def _from_where(order: Order, most: int, region: int) -> Menu:
    """The menu that gathers from one source at a time, until the limit is reached or the player stops."""
    options: list[Option] = [
        partial(_source, order, region, most, each) for each in _sources(order.army, region)
    ]
    if order.state.gathering:
        options.append(partial(_done, order, region, most))
    return LazyMenu(options, _ask_from_where, order, region, most)


def _within_reach(order: Order, region: int, most: int) -> int:
    return min(most, sum(_stock(source, order.army) for source in _sources(order.army, region)))


def _ask_from_where(order: Order, region: int, most: int) -> Question:
    state, most = order.state, _within_reach(order, region, most)
    if state.gathering:
        prompt = Message("From where do you take up to {n} more?", n=most)
    else:
        prompt = Message("From where do you take up to {n}?", n=most)
    sources = [
        (_token(state, s), _label(state, s), _stock(s, order.army)) for s in _sources(order.army, region)
    ]
    return Question(
        prompt,
        Gathering(order, region, most),
        form=partial(split_forms.gathering, order, region, most, sources),
    )


def _token(state: State, source: int) -> str:
    return _TOKENS.get(source) or state.pack.tokens_of_places[source]


def _label(state: State, source: int) -> Text:
    return _LABELS.get(source) or state.pack.names[source]


def _called(state: State, source: int) -> Text:
    return _CALLED.get(source) or state.place(source)


def _source(order: Order, region: int, most: int, source: int) -> Choice:
    onward = partial(_how_many, order, region, most, source)
    return LazyChoice(_token(order.state, source), _describe_source, order, source, then=onward)


def _describe_source(order: Order, source: int) -> Description:
    there = measures.drawn_on(order.state, order.seat, partial(_stock, source))
    detail = Message("You have {troops} there.", troops=order.army.faction.some(there))
    return Description(_label(order.state, source), detail, Message("has {n}", n=there))


def _how_many(order: Order, region: int, most: int, source: int) -> Menu:
    numbers = range(min(most, _stock(source, order.army)), 0, -1)
    return LazyMenu(
        Each(partial(_taking, order, region, most, source), numbers), _ask_how_many, order, region, source
    )


def _ask_how_many(order: Order, region: int, source: int) -> Question:
    prompt = Message("How many come from {source}?", source=_called(order.state, source))
    return Question(prompt, Inside(order, region, source if source >= 0 else None))


def _taking(order: Order, region: int, most: int, source: int, number: int) -> Choice:
    act = partial(_take, order.seat, region, most, source, number)
    return LazyChoice(
        str(number), _describe_taking, order, act, region, number, play=partial(order.carry_out, act)
    )


def _describe_taking(order: Order, act: Act, region: int, number: int) -> Description:
    taken = measures.arriving(number, order.state, order.seat, region)
    return Preview(order, act).describe(order.army.faction.some(taken))


def _take(
    seat: int, region: int, most: int, source: int, number: int, state: State, referee: Referee
) -> None:
    army = state.armies[seat]
    if not referee.silent:
        told = Message(
            "{player} takes {troops} from {source}.",
            player=state.name(seat),
            troops=army.faction.some(number),
            source=_called(state, source),
        )
        referee.tell(told, routine=True)
    if source < 0:
        (troops.revive if source == _DISCARD else troops.deploy)(state, seat, region, number)
    else:
        army.troops[source] -= number
        army.troops[region] += number
    state.mark(Mark(seat, region, source if source >= 0 else None, False, number))
    state.marched += ((source, number),)
    if number < most and _sources(army, region):
        state.gathering = (region, most - number)
    else:
        _finish(state, seat, region, referee)


def _finish(state: State, seat: int, region: int, referee: Referee) -> None:
    if state.marched and not referee.silent:
        gathered = state.armies[seat].faction.some(sum(number for _, number in state.marched))
        referee.tell(
            Message(
                "{player} gathers {troops} into {place}.",
                player=state.name(seat),
                troops=gathered,
                place=state.place(region),
            )
        )
    state.gathering, state.marched = None, ()


def _done(order: Order, region: int, most: int) -> Choice:
    stop = partial(_finish, order.state, order.seat, region)
    return LazyChoice(split_forms.DONE, _describe_done, order, region, most, play=stop)


def _describe_done(order: Order, region: int, most: int) -> Description:
    lost = Message(
        "You could still gather {n} more, and cannot come back for them.",
        n=_within_reach(order, region, most),
    )
    return Description(Message("Done"), warning=lost, tone=Tone.QUIET)
