"""One side's part of the action phase: bombard, move, fight."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.core.messages import Message
from engines.core.words import who
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards, neutral, turn_words
from engines.games.empires.phases.combat import bombarding
from engines.games.empires.phases.marching import moving, routes
from engines.games.empires.state import Phase, State

_TURN, _MOVE, _FIGHT = Timing.TURN, Phase.MOVE, Phase.FIGHT  # looking up an enum's member is slow


def begin(state: State, seat: int) -> None:
    state.phase, state.turn, state.moved = _MOVE, seat, {}
    state.used = state.silenced = ()
    state.trace(seat, ())
    if seat == state.players:
        neutral.load(state)
    else:
        bombarding.load(state, seat)


def menu(state: State, seat: int) -> Menu:
    """An army's march, or the end of the turn. Before the first march, also shots and cards."""
    entries: list[int | Card | Option | None] = [*routes.sources(state)]
    if not state.moved:
        if any(state.shots.values()):
            entries.append(partial(bombarding.option, state))
        entries += cards.held(state, seat, _TURN)
    # No card can be played after a march, so ending the turn automatically then reveals nothing.
    secret = bool(entries) or not state.moved
    entries.append(None)

    def option(entry: int | Card | Option | None) -> Choice:
        if entry is None:
            return LazyChoice("end", turn_words.ending, state, play=partial(_end, state), passes=True)
        if isinstance(entry, int):
            return moving.option(state, entry)
        return entry() if callable(entry) else cards.option(state, seat, entry)

    return LazyMenu(Each(option, entries), turn_words.ask, state, secret=secret)


def _end(state: State, referee: Referee) -> None:
    state.phase, state.waiting, state.shots = _FIGHT, [], {}
    if not (state.moved or referee.silent):
        referee.tell(Message("{player} moves nobody.", player=who(state.turn)), routine=True)
