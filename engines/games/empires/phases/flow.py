"""The order of play: the map, then rounds of recruitment, action and prestige."""

from functools import partial
from itertools import combinations

from engines.core.choices import Menu
from engines.core.events import Referee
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
from engines.games.empires.state import Ask, Phase, State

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
    if not referee.silent:
        _teach(state, referee)
    turn.begin(state, state.acting_order()[0])


def _teach(state: State, referee: Referee) -> None:
    """Gives the lessons of this round. The first turn has a lesson of its own, so less urgent ones wait a round."""
    referee.explain("leaders" if state.round == 1 else "teacher")
    if state.round > 1 and any(state.rivals(*pair) for pair in combinations(range(state.players), 2)):
        referee.explain("rivals")


def _move(state: State, referee: Referee) -> None:
    if not referee.silent:
        for topic, matters in (("after", state.awake), ("bombard", bombarding.sources(state))):
            if matters:
                referee.explain(topic)
    neutral.act(state, referee) if state.turn == state.players else state.ask(Ask.TURN, state.turn)


def _end_round(state: State, referee: Referee) -> None:
    if exile.bring_leaders_back(state, referee) and prestige.settle(state, referee):
        recruiting.begin(state, referee)


def _after_moving(state: State, referee: Referee) -> None:
    conquest.occupy(state, referee)
    if state.invaders and state.turn == state.players:
        fighting.begin(state, min(state.invaders), referee)
    elif state.invaders:
        state.ask(Ask.BATTLE, state.turn)
    elif not exile.offer_minors(state, referee.chance):
        order = state.acting_order()
        later = order[order.index(state.turn) + 1 :]
        turn.begin(state, later[0]) if later else prestige.begin(state, referee)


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
    if seat not in state.waiting and state.phase is not Phase.RECRUIT:
        if state.phase is Phase.OVER:
            return None
        waiting = standing_orders.menu(state, seat)
        waiting.prompt = f"It is not your move. {waiting.prompt}"
        return waiting
    asked = _MENUS[state.asked](state, seat)
    asked.extras = (partial(standing_orders.extra, state, seat),) if asked.secret else ()
    return asked


def status(state: State) -> str:
    if state.phase in (Phase.BUILD, Phase.OVER):
        return "Building the map" if state.phase is Phase.BUILD else "Game over"
    doing = {
        Phase.RECRUIT: "Recruiting",
        Phase.MOVE: "Moving",
        Phase.FIGHT: "Battles",
        Phase.UPRISING: "Uprising",
        Phase.PRESTIGE: "Prestige",
    }
    return f"Round {state.round} · {doing[state.phase]}"
