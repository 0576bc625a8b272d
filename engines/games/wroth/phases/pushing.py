"""Pushing an enemy's basic troops out of a shared region."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Message
from engines.games.wroth.effects import Shove
from engines.games.wroth.phases import attacking, measures
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.phases.place_questions import PlaceQuestion
from engines.games.wroth.phases.preview import Preview
from engines.games.wroth.phases.question_subjects import Inside, Where
from engines.games.wroth.state import Mark, State

_NOBODY = Message("no enemy basic troop shares a region with you")
_FROM = PlaceQuestion(Message("From where do you push an enemy?"))
_TO = PlaceQuestion(Message("Where do you push them?"))


def shove(order: Order, effect: Shove) -> Callable[[], Menu] | Message:
    found = attacking.basics_within_reach(order.state, order.seat)
    if not found:
        return _NOBODY
    return partial(_FROM.menu, Where(order, effect), [*found], partial(_to_where, order, effect, found))


def _to_where(order: Order, effect: Shove, found: dict[int, list[int]], source: int) -> Menu:
    whom = partial(_whom, order, effect.shove, found[source], source)
    return _TO.menu(Where(order, effect, source), order.state.pack.neighbours[source], whom)


def _whom(order: Order, most: int, victims: list[int], source: int, region: int) -> Menu:
    options = [
        partial(_pushing, order, source, region, victim, number)
        for victim in victims
        for number in range(min(most, order.state.armies[victim].basics(source)), 0, -1)
    ]
    return LazyMenu(options, _ask_whom, order, source, region, always_ask=True)


def _ask_whom(order: Order, source: int, region: int) -> Question:
    prompt = Message("Whom do you push to {region}?", region=order.state.place(region))
    return Question(prompt, Inside(order, region, source))


def _pushing(order: Order, source: int, region: int, victim: int, number: int) -> Choice:
    token = f"{number} {order.state.armies[victim].faction.id}"
    act = partial(_push, order.seat, source, region, victim, number)
    return LazyChoice(
        token, _describe, order, act, source, victim, number, play=partial(order.carry_out, act)
    )


def _describe(order: Order, act: Act, source: int, victim: int, number: int) -> Description:
    pushed = measures.basics_leaving(number, order.state, victim, source)
    return Preview(order, act).describe(order.state.armies[victim].faction.some(pushed))


def _push(
    seat: int, source: int, region: int, victim: int, number: int, state: State, referee: Referee
) -> None:
    army = state.armies[victim]
    if not referee.silent:
        referee.tell(
            Message(
                "{player} pushes {n} of {victim}’s {troops} from {source} to {region}.",
                player=state.name(seat),
                n=number,
                victim=state.called(victim),
                troops=army.faction.many_basics,
                source=state.place(source),
                region=state.place(region),
            )
        )
    army.troops[source] -= number
    army.troops[region] += number
    state.mark(Mark(seat, region, source, False, number, victim))
