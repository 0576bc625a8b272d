"""The order of play: each stage begins by itself, and may leave seats waiting with a question."""

from collections.abc import Callable

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.phases import (
    auction,
    bidding,
    disasters,
    income,
    news,
    placement,
    rescue,
    setting_up,
    supply,
)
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
    Stage.CHIT: rescue.menu,
}
_DOING = {
    Stage.SUPPLY: Message("Supply"),
    Stage.AUCTION: Message("Auction"),
    Stage.PLACEMENT: Message("Building"),
    Stage.INCOME: Message("Income"),
}


def proceed(state: State, referee: Referee) -> None:
    while not state.waiting and state.agenda:
        state.stage = state.agenda.pop(0)
        _BEGIN[state.stage](state, referee)


def menu(state: State, seat: int) -> Menu | None:
    return _ASK[state.stage](state, seat) if seat in state.waiting else None


def status(state: State) -> Text:
    if state.stage is Stage.FOUNDING:
        return Message("Choosing a civilisation")
    if state.stage is Stage.END:
        return Message("Game over")
    striking = state.chits[-1] if state.stage is Stage.CHIT else None
    doing = words.DISASTER_TITLES[striking] if striking else _DOING.get(state.stage, "")
    return Joined([news.round_of(state), doing], " · ")
