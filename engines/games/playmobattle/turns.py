"""Choosing a unit and spending its actions: the Locked units' free ones, then the activations (PMB-6, PMB-7)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.playmobattle import attacks, buying, describing, sharing, tactics
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.state import Phase, State, Turn


def ready(state: State, seat: int) -> list[int]:
    if state.phase is Phase.LOCKED:
        return [at for at, u in enumerate(state.units) if u and u.owner == seat and u.locked and not u.acted]
    return [at for at, unit in enumerate(state.units) if unit and unit.owner == seat and not unit.marked]


def has_ready(state: State, seat: int) -> bool:
    free = state.phase is Phase.LOCKED
    for unit in state.units:
        if unit and unit.owner == seat and (not unit.acted and unit.locked if free else not unit.marked):
            return True
    return False


def goes_on(state: State, seat: int) -> bool:
    """Whether the unit that is acting has anything left to do."""
    turn = state.turn
    if turn is None or (unit := state.units[turn.at]) is None or unit.owner != seat:
        return False
    if state.sharing or (turn.tactics and (tactics.takings(state, unit) or unit.stat(Stat.WILLPOWER))):
        return True
    return bool(turn.tactics or turn.attack) and any_open(_actions(state, seat, turn))


def menu(state: State, seat: int) -> Menu:
    if state.sharing:
        return sharing.goes_on(state, seat)
    if state.turn:
        return _unit_menu(state, seat, state.turn)
    free = state.phase is Phase.LOCKED

    def option(at: int) -> Choice:
        turn = Turn(at, 1 + (not free and state[at].box.kind is Kind.LARGE), attack=not free)
        return Choice(
            state.shelf.tokens[at],
            state.label(at),
            partial(describing.unit, state[at]),
            partial(_unit_menu, state, seat, turn),
        )

    options: list[Option] = [partial(option, at) for at in ready(state, seat)]
    if not free:
        return Menu(
            "Pick one of your boxes. It can do one thing for you, such as collect money, and attack once.",
            [*options, buying.passing(state, seat)],
            on_map=True,
        )
    return Menu(
        "Each of your Locked boxes can first do one thing for free, but not attack.",
        [*options, partial(_rest_collect, state, seat)],
        on_map=True,
    )


def _rest_collect(state: State, seat: int) -> Choice:
    dollars = sum(tactics.takings(state, state[at]) for at in ready(state, seat))

    def play(referee: Referee) -> None:
        for at in ready(state, seat):
            state.units[at] = state[at]._replace(acted=True)
        state.money[seat] += dollars
        state.waiting = []
        referee.tell(f"{who(seat)} collects ${dollars} with Locked units.")

    return Choice("collect", f"Collect ${dollars} with all", play=play, tone=Tone.QUIET)


def _unit_menu(state: State, seat: int, turn: Turn) -> Menu:
    def done(referee: Referee) -> None:
        if state.turn is None:
            _spending(state, seat, turn, "", turn.at, attack=False)(referee, lambda: "does nothing")
        state.turn = turn._replace(tactics=0, attack=False)

    def prompt() -> str:
        left = [f"take {count(turn.tactics, 'action')}"] * bool(turn.tactics) + ["attack once"] * turn.attack
        can = f"{state.label(turn.at)} can {' and '.join(left)}."
        if not turn.attack:
            return can
        if not attacks.foes(state, turn.at, turn.far):
            return f"{can} No enemy is next to it."
        return f"{can} An attack needs a higher statistic than its target’s."

    finish: Option = partial(
        Choice, "done", "Done" if state.turn else "Do nothing", play=done, tone=Tone.QUIET
    )
    return Menu(
        prompt,
        [*_actions(state, seat, turn), finish],
        always_ask=not state.turn,
    )


def _actions(state: State, seat: int, turn: Turn) -> list[Option]:
    spend = partial(_spending, state, seat, turn)
    found = tactics.options(state, turn, partial(spend, attack=False)) if turn.tactics else []
    return found + (
        attacks.options(state, turn.at, turn.far, partial(spend, attack=True)) if turn.attack else []
    )


def _spending(state: State, seat: int, turn: Turn, action: str, target: int, *, attack: bool) -> Spend:
    def spend(referee: Referee, words: Callable[[], str]) -> None:
        referee.tell(
            lambda: f"{who(seat)}’s {state.label(turn.at)} {words()}{f' ({action})' * bool(action)}."
        )
        state.units[turn.at] = state[turn.at].with_mark(free=state.phase is Phase.LOCKED)
        state.marks = (*(state.marks if state.turn else ()), (turn.at, target))
        state.turn = Turn(turn.at, turn.tactics - (not attack), turn.attack and not attack, turn.far)

    return spend
