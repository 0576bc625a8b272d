"""The order of play: each stage begins by itself, and may leave seats waiting with a question."""

from collections.abc import Callable

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.games.peloponnes.phases import auction, bidding, disasters, income, placement, setting_up, supply
from engines.games.peloponnes.state import Stage, State

_BEGIN: dict[Stage, Callable[[State, Referee], None]] = {
    Stage.FOUNDING: setting_up.begin,
    Stage.REVEAL: auction.reveal,
    Stage.SUPPLY: supply.begin,
    Stage.AUCTION: auction.call_next_bidder,
    Stage.PLACEMENT: placement.begin,
    Stage.INCOME: income.pay_everyone,
    Stage.CHIT: disasters.reveal_chit,
    Stage.END: lambda state, referee: None,
}
_ASK: dict[Stage, Callable[[State, int], Menu]] = {
    Stage.FOUNDING: setting_up.menu,
    Stage.SUPPLY: supply.menu,
    Stage.AUCTION: bidding.menu,
    Stage.PLACEMENT: placement.menu,
    Stage.INCOME: income.menu,
    Stage.CHIT: disasters.menu,
}


def proceed(state: State, referee: Referee) -> None:
    while not state.waiting and state.agenda:
        state.stage = state.agenda.pop(0)
        _BEGIN[state.stage](state, referee)


def menu(state: State, seat: int) -> Menu | None:
    return _ASK[state.stage](state, seat) if seat in state.waiting else None


def status(state: State) -> str:
    if state.stage is Stage.FOUNDING:
        return "Choosing a civilisation"
    if state.stage is Stage.END:
        return "Game over"
    doing = state.chits[-1] if state.stage is Stage.CHIT else state.stage
    return f"Round {state.round} of {len(state.pack.numbers.rounds)} · {str(doing).capitalize()}"
