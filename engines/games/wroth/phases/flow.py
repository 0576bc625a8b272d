"""The order of play: feats, then rounds of spoils, groundwork, draft, actions and scoring."""

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.games.wroth.phases import (
    automaton,
    drafting,
    hidden_information,
    rounds,
    scoring,
    teaching,
    tied_targets,
    troops,
    turn,
)
from engines.games.wroth.state import ACTIONS, DRAFT, FEATS, OVER, Phase, State

_MENUS = {
    Phase.SPOILS: rounds.spoils_menu,
    Phase.DRAFT: drafting.menu,
    Phase.ACTIONS: turn.menu,
    Phase.VOTE: hidden_information.vote_menu,
    Phase.DUEL: hidden_information.duel_menu,
}


def due(state: State) -> list[int]:
    return [state.blows[0].seat] if state.blows else state.waiting


def proceed(state: State, referee: Referee) -> None:
    _play_on(state, referee)
    if not referee.silent:
        teaching.before_a_decision(state, referee)


def _play_on(state: State, referee: Referee) -> None:
    if state.blows and not troops.settle_blows(state, referee):
        return
    if state.phase is ACTIONS and state.waiting and turn.is_done(state, state.turn):
        if not referee.silent:
            referee.log(Message("{player} can do no more this turn.", player=state.name(state.turn)))
        state.waiting = []
    while not state.waiting and state.phase is not OVER:
        if state.phase is ACTIONS:
            state.see_marks(state.turn)
            _pass_turn(state, state.turn + 1, referee)
        elif state.phase is DRAFT:
            if not drafting.go_on(state, referee):
                state.phase, state.turn, state.waiting = ACTIONS, state.first, [state.first]
        elif state.phase is Phase.SPOILS:
            rounds.next_spoils(state, referee)
        elif state.phase is FEATS:
            hidden_information.reveal_feats(state, referee)
            rounds.begin(state, referee)
        elif state.phase is Phase.DUEL:
            hidden_information.settle_duel(state, referee)
        else:
            state.phase = OVER
        if state.blows and not troops.settle_blows(state, referee):
            return


def _pass_turn(state: State, start: int, referee: Referee) -> None:
    """Gives the turn to the next seat with a die, or else scores the round.

    The automaton answers each turn with a die, and uses those it has left after the last.
    """
    state.spent, state.resolved, state.left = False, None, None
    if state.scenario and state.armies[-1].dice:
        automaton.take_turn(state, referee)
    players = state.players
    for step in range(players):
        seat = (start + step) % players
        if state.armies[seat].dice:
            state.turn, state.waiting = seat, [seat]
            return
    while state.armies[-1].dice:
        automaton.take_turn(state, referee)
    scoring.score_round(state, referee)
    if not scoring.check_end(state, referee):
        rounds.begin(state, referee)


def menu(state: State, seat: int) -> Menu | None:
    if state.blows:
        return tied_targets.menu(state) if seat in due(state) else None
    if state.phase is FEATS:
        return hidden_information.feat_menu(state, seat)
    return _MENUS[state.phase](state, seat) if seat in state.waiting else None


def status(state: State) -> Text:
    return {
        Phase.FEATS: Message("Picking feats"),
        Phase.SPOILS: Message("Round {n} · Spoils", n=state.round),
        Phase.DRAFT: Message("Round {n} · Draft", n=state.round),
        Phase.ACTIONS: Message("Round {n} · Actions", n=state.round),
        Phase.VOTE: Message("A tie"),
        Phase.DUEL: Message("A duel"),
        Phase.OVER: Message("Game over"),
    }[state.phase]
