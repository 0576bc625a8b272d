"""The order of play, and the end (PMB-5 to PMB-8, PMB-30)."""

from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.results import Line, Result, places_by
from engines.core.words import listing, who
from engines.games.playmobattle.phases import buying, customers, turns
from engines.games.playmobattle.state import Customers, Phase, State

_BUYING = (Phase.OPENING, Phase.RECRUITMENT)
_OVER, _REPORTED = Phase.OVER, Customers.REPORTED  # looking up an enum's member is slow


def proceed(state: State, referee: Referee) -> None:
    """Plays on until some seat is due or the game is over. A player who could only pass is passed over."""
    if state.turn:
        if turns.goes_on(state, state.order[0]):
            return
        turns.end(state, referee)
    state.waiting = []
    told = len(state.excused)
    while state.phase is not _OVER:
        seat = state.order[0]
        if state.passes == len(state.order):
            if state.phase in _BUYING:
                _tell_who_must_pass(state, told, referee)
            _next_phase(state, referee)
            told = 0
        elif (buying.can_buy if state.phase in _BUYING else turns.has_ready)(state, seat):
            state.waiting = [seat]
            if len(state.excused) > told:
                _tell_who_must_pass(state, told, referee)
            return
        else:
            if seat not in state.excused:
                state.excused += (seat,)
            state.next_go(passed=True)


def _tell_who_must_pass(state: State, told: int, referee: Referee) -> None:
    """Tells who must pass, once in a phase for each seat. To have no Locked box is usual, and is not told."""
    if referee.silent or state.phase is Phase.LOCKED or not (seats := state.excused[told:]):
        return
    why = "no affordable box on offer" if state.phase in _BUYING else "no box left to activate"
    referee.tell(f"{listing(map(who, seats))} must pass, with {why}.", routine=True)


def _next_phase(state: State, referee: Referee) -> None:
    state.passes, state.excused = 0, ()
    if state.phase is Phase.LOCKED:
        state.phase = Phase.ACTIONS
    elif state.phase is Phase.ACTIONS:
        state.phase, state.order = Phase.RECRUITMENT, _led_by(state, richest=False)
        if not referee.silent:
            _open_recruitment(state, referee)
    else:
        if state.phase is Phase.RECRUITMENT and not _end_round(state, referee):
            state.phase = Phase.OVER
            return
        state.round += 1
        state.phase, state.order = Phase.LOCKED, _led_by(state, richest=True)
        state.forget_old_marks()
        if not referee.silent:
            _open_round(state, referee)


def _open_round(state: State, referee: Referee) -> None:
    referee.announce(f"Round {state.round} of {state.last_round}")
    if state.round == state.last_round:
        referee.explain("closing")
    referee.tell(_who_leads(state, "goes", "most"), routine=True)


def _open_recruitment(state: State, referee: Referee) -> None:
    referee.explain(Phase.RECRUITMENT)
    referee.tell(f"The actions are over. {_who_leads(state, 'recruits', 'least')}", routine=True)


def _who_leads(state: State, verb: str, extreme: str) -> str:
    first, *others = state.order
    money = state.money[first]
    if any(state.money[seat] == money for seat in others):
        return f"{who(first)} {verb} first: money is level at ${money}, so surnames decide, A to Z."
    return f"{who(first)} {verb} first, with the {extreme} money (${money})."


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
    if gone := [seat for seat in state.order if seat not in owners]:
        state.out += tuple((seat, state.round) for seat in gone)
        referee.tell(f"{listing(map(who, gone))} {'is' if len(gone) == 1 else 'are'} out, with no box left.")
    if len(state.order) - len(gone) < 2:
        referee.tell("The game ends, since fewer than two players are left.")
        return False
    if state.round >= state.last_round:
        referee.tell("The shop closes. The most hit points wins.")
        return False
    if state.customers is Customers.SIMULATED:
        customers.visit(state, referee)
    return True


def menu(state: State, seat: int) -> Menu | None:
    reports = state.customers is _REPORTED and seat == state.host and any(state.units)
    if seat not in state.waiting:
        return customers.report(state) if reports and state.waiting else None
    asked = buying.menu(state, seat) if state.phase in _BUYING else turns.menu(state, seat)
    if reports:
        asked.extras = (customers.extra(state),)
    return asked


def status(state: State) -> str:
    doing = {Phase.LOCKED: "Locked boxes", Phase.ACTIONS: "Actions", Phase.RECRUITMENT: "Recruitment"}
    if state.phase in doing:
        return f"Round {state.round} of {state.last_round} · {doing[state.phase]}"
    return "First purchases" if state.phase is Phase.OPENING else "Game over"


def hit_points(state: State, seat: int) -> int:
    return sum(state[at].hit_points for at in state.owned(seat))


def result(state: State) -> Result:
    seats, out = range(len(state.money)), dict(state.out)
    totals = tuple(hit_points(state, seat) for seat in seats)
    lines = (
        Line("Boxes", tuple(len(state.owned(seat)) for seat in seats), "cardboard-box"),
        Line("Hit points", totals, "laurels", strong=True),
        Line("Money", tuple(state.money), "two-coins"),
    )
    merits = [(out.get(seat, state.last_round + 1), totals[seat], state.money[seat]) for seat in seats]
    return Result(totals, places_by(merits), lines, "The most hit points left wins. Money breaks a tie.")
