"""The order of play: prepare, pick, act, income."""

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.games.rococo.phases import actions, bonuses, lesson_schedule, majority_news, picking, rounds
from engines.games.rococo.state import Phase, State

_PREPARE, _PICK, _OVER = Phase.PREPARE, Phase.PICK, Phase.OVER  # quicker to find than members are


def due(state: State) -> list[int]:
    for shop in state.shops:
        if shop.owed:
            return picking.pickers(state)
    return state.waiting


def proceed(state: State, referee: Referee) -> None:
    if due(state):
        return
    while not state.waiting and state.phase is not _OVER:
        if state.phase is _PREPARE:
            rounds.prepare(state, referee)
            state.phase = Phase.PICK
            picking.begin(state, referee)
            if picking.pickers(state):
                return
        elif state.phase is _PICK:
            state.phase = Phase.ACT
            _pass_turn(state, state.first, referee)
        elif state.tasks:
            bonuses.next_task(state, referee)
        else:
            _pass_turn(state, state.turn + 1, referee)


def _pass_turn(state: State, start: int, referee: Referee) -> None:
    """Gives the turn to the first seat from there, clockwise, that still has a card. If none has, the round ends."""
    state.played = None
    for step in range(len(state.shops)):
        seat = (start + step) % len(state.shops)
        if state.shops[seat].picked or state.shops[seat].handed:
            state.turn, state.waiting = seat, [seat]
            lesson_schedule.before_a_turn(state, referee)
            return
    rounds.pay_income(state, referee)
    state.phase = Phase.PREPARE if state.round < state.pack.numbers.rounds else Phase.OVER
    if state.phase is Phase.OVER:
        majority_news.tell_majorities(state, referee)


def menu(state: State, seat: int) -> Menu | None:
    if state.phase is _PICK or state.shops[seat].owed:
        return picking.menu(state, seat)
    if seat not in due(state):
        return None
    return bonuses.menu(state) if state.tasks else actions.menu(state, seat)


def status(state: State) -> str:
    if state.phase is Phase.OVER:
        return "Game over"
    doing = "Picking" if picking.pickers(state) else "Actions"
    return f"Round {state.round} of {state.pack.numbers.rounds} · {doing}"
