"""The order of play: the map, then rounds of recruitment, action and prestige."""

from functools import partial

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.games.empires.phases import (
    exile,
    neutral,
    prestige,
    recruiting,
    setting_up,
    standing_orders,
    turn,
)
from engines.games.empires.phases.combat import bombarding, conquest, fighting, losses, retreating
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.state import Ask, Phase, State

_RECRUIT, _TURN = Phase.RECRUIT, Ask.TURN  # looking up an enum's member is slow
_MENUS = {
    Ask.TILE: setting_up.menu,
    Ask.PURCHASE: recruiting.menu,
    Ask.TURN: turn.menu,
    Ask.BATTLE: fighting.menu,
    Ask.REACTION: fighting.reaction_menu,
    Ask.LOSSES: losses.menu,
    Ask.RETREAT: retreating.menu,
    Ask.MINOR: exile.minor_menu,
    Ask.RETURN: exile.return_menu,
    Ask.FLIGHT: exile.flight_menu,
}


def proceed(state: State, referee: Referee) -> None:
    while not state.waiting:
        if state.fight:
            told = len(referee.events)
            while state.fight and not state.waiting:
                fighting.advance(state, state.fight, referee)
            referee.join(told)
        elif step := _STEPS.get(state.phase):
            step(state, referee)
        else:
            return


def _build(state: State, referee: Referee) -> None:
    if not setting_up.next_tile(state, referee):
        setting_up.finish(state, referee)
        recruiting.begin(state, referee)


def _deploy(state: State, referee: Referee) -> None:
    recruiting.deploy(state, referee)
    if not referee.silent and state.decrees:
        neutral.tell_card(state, referee)
    turn.begin(state, state.acting_order()[0])


def _move(state: State, referee: Referee) -> None:
    if state.turn == state.players:
        neutral.act(state, referee)
        return
    if not referee.silent:
        _teach_the_turn(state, referee)
    state.ask(_TURN, state.turn)


def _teach_the_turn(state: State, referee: Referee) -> None:
    """Explains what this turn's player could do for the first time. The turn's own lesson comes first."""
    referee.explain("turn")
    in_reach = forecasts.enemies_in_reach(state)
    matters = {
        "empire": state.decrees,
        "attack": in_reach,
        "rivals": any(state.rivals(state.turn, enemy) for enemy in in_reach),
        "teacher": forecasts.teacher_is_in_the_way(state),
        "bombard": bombarding.sources(state),
        "standing orders": in_reach and state.round > 1,
        "after": state.awake,
    }
    for topic in filter(matters.get, matters):
        referee.explain(topic)


def _end_round(state: State, referee: Referee) -> None:
    if exile.bring_leaders_back(state, referee) and prestige.settle(state, referee):
        recruiting.begin(state, referee)


def _after_moving(state: State, referee: Referee) -> None:
    if state.invaders:
        conquest.occupy(state, referee)
    if state.invaders and state.turn == state.players:
        fighting.begin(state, min(state.invaders), referee)
    elif state.invaders:
        state.ask(Ask.BATTLE, state.turn)
    elif not exile.offer_minors(state, referee.chance):
        order = state.acting_order()
        if state.turn == order[-1]:
            prestige.begin(state, referee)
        else:
            turn.begin(state, order[order.index(state.turn) + 1])


_STEPS = {
    Phase.BUILD: _build,
    Phase.RECRUIT: _deploy,
    Phase.MOVE: _move,
    Phase.FIGHT: _after_moving,
    Phase.UPRISING: prestige.after_uprisings,
    Phase.PRESTIGE: _end_round,
}


def menu(state: State, seat: int) -> Menu | None:
    """The seat's decision. Standing orders can be changed at any time, in turn or out of it."""
    if seat not in state.waiting and state.phase is not _RECRUIT:
        if state.phase is Phase.OVER:
            return None
        return standing_orders.menu(state, seat, between_moves=True)
    asked = _MENUS[state.asked](state, seat)
    if asked.secret:
        asked.extras = (partial(standing_orders.extra, state, seat),)
    return asked


def status(state: State) -> Text:
    match state.phase:
        case Phase.BUILD:
            return Message("Building the map")
        case Phase.RECRUIT:
            return Message("Round {n} · Recruiting", n=state.round)
        case Phase.MOVE:
            return Message("Round {n} · Moving", n=state.round)
        case Phase.FIGHT:
            return Message("Round {n} · Battles", n=state.round)
        case Phase.UPRISING:
            return Message("Round {n} · Uprising", n=state.round)
        case Phase.PRESTIGE:
            return Message("Round {n} · Prestige", n=state.round)
        case Phase.OVER:
            return Message("Game over")
