"""The order of play: feats, then rounds of spoils, groundwork, draft, actions and scoring."""

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.games.wroth.phases import (
    automaton,
    hidden_information,
    rounds,
    scoring,
    tied_targets,
    troops,
    turn,
)
from engines.games.wroth.state import ACTIONS, DRAFT, FEATS, OVER, Phase, State

_MENUS = {
    Phase.SPOILS: rounds.spoils_menu,
    Phase.DRAFT: rounds.draft_menu,
    Phase.ACTIONS: turn.menu,
    Phase.VOTE: hidden_information.vote_menu,
    Phase.DUEL: hidden_information.duel_menu,
}


def due(state: State) -> list[int]:
    return [state.blows[0].seat] if state.blows else state.waiting


def proceed(state: State, referee: Referee) -> None:
    if state.blows and not troops.settle_blows(state, referee):
        return
    if state.phase is ACTIONS and state.waiting and turn.is_done(state, state.turn):
        if not referee.silent:
            referee.tell(f"{state.name(state.turn)} can do no more this turn.", routine=True)
        state.waiting = []
    while not state.waiting and state.phase is not OVER:
        if state.phase is ACTIONS:
            state.see_marks(state.turn)
            _pass_turn(state, state.turn + 1, referee)
        elif state.phase is DRAFT:
            if not rounds.next_draft(state, referee):
                state.phase, state.turn, state.waiting = ACTIONS, state.first, [state.first]
                referee.explain("control")  # in a scenario, whose start has its own lesson
                referee.explain("actions")
                _introduce_elites(state, referee)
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
            _introduce_elites(state, referee)
            return
    while state.armies[-1].dice:
        automaton.take_turn(state, referee)
    scoring.score_round(state, referee)
    if not scoring.check_end(state, referee):
        rounds.begin(state, referee)


def _introduce_elites(state: State, referee: Referee) -> None:
    """Gives the lesson on elites, as soon as a turn begins on which Corra can be spent."""
    if not referee.silent:
        army = state.armies[state.turn]
        prices = [troops.price(state, state.turn, kind) for kind in army.faction.elites]
        if min(prices + [ability.cost for ability in army.faction.abilities]) <= army.corra:
            referee.explain("elites")


def menu(state: State, seat: int) -> Menu | None:
    if state.blows:
        return tied_targets.menu(state) if seat in due(state) else None
    if state.phase is FEATS:
        return hidden_information.feat_menu(state, seat)
    return _MENUS[state.phase](state, seat) if seat in state.waiting else None


def status(state: State) -> str:
    special = {
        Phase.FEATS: "Picking feats",
        Phase.VOTE: "A tie",
        Phase.DUEL: "A duel",
        Phase.OVER: "Game over",
    }
    return special.get(state.phase) or f"Round {state.round} · {state.phase.capitalize()}"
