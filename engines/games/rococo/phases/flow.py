"""The order of play: prepare, pick, act, income."""

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text
from engines.core.walking import Step
from engines.games.rococo.phases import actions, bonuses, lesson_schedule, picking, rounds, score_news
from engines.games.rococo.state import Phase, State

_PREPARE, _PICK, _OVER = Phase.PREPARE, Phase.PICK, Phase.OVER  # quicker to find than members are


def due(state: State) -> list[int]:
    for shop in state.shops:
        if shop.owed:
            return picking.pickers(state)
    return state.waiting


def play(state: State, move: Step, referee: Referee) -> None:
    """Plays the move and what follows it. Each may change the standings, which is then told."""
    effect = move.taken[-1].play
    assert effect is not None, "the move is not whole"
    if referee.silent:
        effect(referee)
        proceed(state, referee)
        return
    with score_news.watching_the_standings(state, referee):
        effect(referee)
    with score_news.watching_the_standings(state, referee):
        proceed(state, referee)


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
            if not referee.silent:
                lesson_schedule.before_a_turn(state, referee)
            return
    rounds.pay_income(state, referee)
    state.phase = Phase.PREPARE if state.round < state.pack.numbers.rounds else Phase.OVER
    if state.phase is Phase.OVER:
        score_news.tell_majorities(state, referee)


def menu(state: State, seat: int) -> Menu | None:
    if state.phase is _PICK or state.shops[seat].owed:
        return picking.menu(state, seat)
    if seat not in due(state):
        return None
    return bonuses.menu(state) if state.tasks else actions.menu(state, seat)


def status(state: State) -> Text:
    if state.phase is Phase.OVER:
        return Message("Game over")
    doing = Message("Picking") if picking.pickers(state) else Message("Actions")
    return Joined([rounds.heading(state), doing], " · ")
