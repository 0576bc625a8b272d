"""Customers, simulated or real (PMB-21)."""

from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.playmobattle.pack import Kind
from engines.games.playmobattle.phases.wording import customers as wording
from engines.games.playmobattle.shelf import Shelf
from engines.games.playmobattle.state import Change, Mark, State


def visit(state: State, referee: Referee) -> None:
    """Plays the simulated customers. Each picks up any box, and buys it or puts it back next door."""
    chance = referee.chance
    referee.explain("customers")
    for _ in range(state.pack.numbers.customers):
        if not (boxes := [at for at, unit in enumerate(state.units) if unit]):
            return
        at = chance.pick(boxes)
        ends = [] if state[at].locked else [*state.fitting(at, state.shelf.near[at])]
        roll = chance.below(6) + 1
        if not referee.silent:
            wording.log_visit(state, at, roll, referee)
        if roll <= state.pack.numbers.buyers_in_six:
            _buy(state, at, referee)
        elif ends:
            _move(state, at, chance.pick(ends), referee)


def _buy(state: State, at: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_sale(state, at, referee)
    state.sold, state.units[at] = (*state.sold, state[at].box), None
    state.marks.append(Mark(at, at, Change.SOLD))
    if at in state.shelf.large:
        state.shelf = Shelf(state.shelf.spaces, tuple(top for top in state.shelf.large if top != at))
    if state.sharing and state.sharing.target == at:
        state.sharing = None


def _move(state: State, at: int, end: int, referee: Referee) -> None:
    if not referee.silent:
        wording.tell_of_move(state, at, end, referee)
    state.swap(at, end)


def reporting(state: State) -> Choice:
    return LazyChoice("customer", wording.reporting, then=partial(report, state))


def report(state: State) -> Menu:
    """The menu that reports what a real customer did. They mind no Lock and no distance."""
    boxes = [at for at, unit in enumerate(state.units) if unit]
    return LazyMenu(Each(partial(_box, state), boxes), wording.ask_box)


def _box(state: State, at: int) -> Choice:
    return LazyChoice(state.shelf.tokens[at], wording.box, state, at, then=partial(_deed_menu, state, at))


def _deed_menu(state: State, at: int) -> Menu:
    options = [partial(_bought, state, at), partial(_moved, state, at)]
    return LazyMenu(options, wording.ask_deed, state, at, always_ask=True)


def _bought(state: State, at: int) -> Choice:
    return LazyChoice("bought", wording.bought, state, at, play=partial(_buy, state, at))


def _moved(state: State, at: int) -> Choice:
    others = [end for end in range(len(state.units)) if end != at and _is_movable(state, end)]
    if not (_is_movable(state, at) and (ends := [*state.fitting(at, others, past_locks=True)])):
        return LazyChoice("moved", wording.not_moved, blocked=True)
    where = partial(LazyMenu, Each(partial(_place, state, at), ends), wording.ask_place, at, always_ask=True)
    return LazyChoice("moved", wording.moved, then=where)


def _is_movable(state: State, at: int) -> bool:
    unit = state.units[at]
    return at >= len(state.shelf.rack) and not (unit and unit.box.kind is Kind.LARGE)


def _place(state: State, at: int, end: int) -> Choice:
    return LazyChoice(state.shelf.tokens[end], wording.place, state, end, play=partial(_move, state, at, end))
