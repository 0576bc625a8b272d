"""The order of play, and the end (PMB-5 to PMB-8, PMB-30)."""

from functools import partial

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.messages import Message
from engines.core.results import Line, Result, places_by
from engines.games.playmobattle.phases import buying, customers, prices, turns
from engines.games.playmobattle.phases.wording import rounds as wording
from engines.games.playmobattle.state import BUYING, Customers, Phase, State

_OPENING, _LOCKED, _ACTIONS, _RECRUITMENT, _OVER = Phase  # looking up an enum's member is slow
_REPORTED = Customers.REPORTED
_BOXES, _HIT_POINTS, _MONEY = Message("Boxes"), Message("Hit points"), Message("Money")
_RANKING = Message("The most hit points left wins. Money breaks a tie.")


def proceed(state: State, referee: Referee) -> None:
    """Plays on until some seat is due or the game is over. A player who could only pass is passed over."""
    if turn := state.turn:
        if turns.goes_on(state, turn):
            return
        turns.end(state, turn, referee)
    while state.phase is not _OVER:
        seat = state.order[0]
        if state.passes == len(state.order):
            _next_phase(state, referee)
        elif _has_a_move(state, seat):
            state.waiting = [seat]
            if not referee.silent:
                wording.explain_what_has_come_up(state, seat, referee)
            return
        else:
            if seat not in state.excused:
                state.excused += (seat,)
                if not referee.silent:
                    wording.log_forced_pass(state, seat, referee)
            state.next_go(passed=True)


def _has_a_move(state: State, seat: int) -> bool:
    """A seat that has run out of boxes to activate gets no more in that phase, but one may get a new offer."""
    if state.phase in BUYING:
        return bool(prices.affordable(state, seat))
    return seat not in state.excused and state.has_ready(seat)


def _next_phase(state: State, referee: Referee) -> None:
    state.passes, state.excused = 0, ()
    if state.phase is _LOCKED:
        state.phase = _ACTIONS
    elif state.phase is _ACTIONS:
        state.phase, state.order = _RECRUITMENT, _led_by(state, richest=False)
        if not referee.silent:
            wording.open_recruitment(state, referee)
    elif state.phase is _RECRUITMENT and not _end_round(state, referee):
        state.phase = _OVER
    else:
        state.round += 1
        state.phase, state.order = _LOCKED, _led_by(state, richest=True)
        state.forget_old_marks()
        if not referee.silent:
            wording.open_round(state, referee)


def _led_by(state: State, *, richest: bool) -> tuple[int, ...]:
    """The seats still in the game, from the richest or the poorest on in alphabetical order, wrapping round."""
    out = dict(state.out)
    seats = [seat for seat in state.roll_call if seat not in out]
    first = seats.index((max if richest else min)(seats, key=state.money.__getitem__))
    return (*seats[first:], *seats[:first])


def _end_round(state: State, referee: Referee) -> bool:
    """Ends the round, and returns whether another follows."""
    state.units = [unit and unit.rested() for unit in state.units]
    owners = {unit.owner for unit in state.units if unit}
    gone = [seat for seat in state.order if seat not in owners]
    state.out += tuple([(seat, state.round) for seat in gone])
    goes_on = len(state.order) - len(gone) > 1 and state.round < state.last_round
    if not referee.silent:
        wording.close_round(state, gone, referee, last=not goes_on)
    if goes_on and state.customers is Customers.SIMULATED:
        customers.visit(state, referee)
    return goes_on


def menu(state: State, seat: int) -> Menu | None:
    reports = state.customers is _REPORTED and seat == state.host and any(state.units)
    if seat not in state.waiting:
        return customers.report(state) if reports and state.waiting else None
    asked = buying.menu(state, seat) if state.phase in BUYING else turns.menu(state, seat)
    if reports:
        asked.extras = (partial(customers.reporting, state),)
    return asked


def result(state: State) -> Result:
    seats, out = range(len(state.money)), dict(state.out)
    totals = tuple(map(state.score, seats))
    lines = (
        Line(_BOXES, tuple(len(state.owned(seat)) for seat in seats), "cardboard-box"),
        Line(_HIT_POINTS, totals, "laurels", strong=True),
        Line(_MONEY, tuple(state.money), "two-coins"),
    )
    merits = [(out.get(seat, state.last_round + 1), totals[seat], state.money[seat]) for seat in seats]
    return Result(totals, places_by(merits), lines, _RANKING)
