"""Choosing a unit and spending its actions: the Locked units' free ones, then the activations (PMB-6, PMB-7)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Each, Menu, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import (
    attacks,
    box_choices,
    buying,
    contests,
    descriptions,
    forecasts,
    point_sharing,
    tactics,
)
from engines.games.playmobattle.phases.question_subjects import Acting, Activating
from engines.games.playmobattle.state import Change, Mark, Phase, State, Turn

# Looking up an enum's member is slow.
_LOCKED, _ACTIONS, _LARGE, _QUIET = Phase.LOCKED, Phase.ACTIONS, Kind.LARGE, Tone.QUIET
_ACTIVATING = Activating()
_MOST_LONG_BUTTONS = 6  # more would turn into a list, which takes another tap


def ready(state: State, seat: int) -> list[int]:
    units = enumerate(state.units)
    if state.phase is _LOCKED:
        return [at for at, u in units if u is not None and u.owner == seat and not u.acted and u.locked]
    return [at for at, u in units if u is not None and u.owner == seat and not u.marked]


def has_ready(state: State, seat: int) -> bool:
    free = state.phase is _LOCKED
    for unit in state.units:
        if (
            unit is not None
            and unit.owner == seat
            and (not unit.acted and unit.locked if free else not unit.marked)
        ):
            return True
    return False


def goes_on(state: State, seat: int) -> bool:
    """Whether the unit that is acting has anything left to do."""
    turn = state.turn
    if turn is None or (unit := state.units[turn.at]) is None or unit.owner != seat:
        return False
    if state.sharing or (turn.tactics and (tactics.takings(state, unit) or unit.stat(Stat.WILLPOWER))):
        return True
    if turn.tactics and any_open(tactics.options(state, turn, partial(_spend, state, seat, turn, False))):
        return True
    return turn.attack and attacks.can_attack(state, turn)


def end(state: State, referee: Referee) -> None:
    """Closes the go of a unit that has nothing left to do."""
    seat, turn = state.order[0], state.turn
    if not referee.silent and turn and turn.attack and _faces_a_foe(state, seat, turn):
        referee.tell(f"{descriptions.whose(state, turn.at)} has no Attack that would work.", routine=True)
    state.turn = state.sharing = None
    state.has_moved(seat)
    if state.phase is _ACTIONS:
        state.next_go()


def _faces_a_foe(state: State, seat: int, turn: Turn) -> bool:
    unit = state.units[turn.at]
    return bool(unit and unit.owner == seat and contests.foes(state, turn.at, turn.far))


def menu(state: State, seat: int) -> Menu:
    if state.sharing:
        return point_sharing.goes_on(state, seat)
    if state.turn:
        return _unit_menu(state, seat, state.turn)
    free, boxes = state.phase is _LOCKED, ready(state, seat)

    def outcome(at: int) -> str:
        blow = None if free else forecasts.best_blow(state, at)
        if not (blow and blow.destroys):
            return ""
        target = state.shelf.names[blow.target]
        if len(boxes) >= _MOST_LONG_BUTTONS:
            return "" if blow.when else f"destroy {target}"
        return f"can destroy {target}{blow.when}"

    def option(at: int | None) -> Choice:
        if at is None:
            return _rest_collect(state, seat, boxes) if free else _passing(state, seat)
        turn = Turn(at, 1 + (not free and state[at].box.kind is _LARGE), not free)
        return box_choices.by_space(
            state,
            at,
            partial(descriptions.with_power, state, at),
            then=partial(_unit_menu, state, seat, turn),
            outcome=partial(outcome, at),
        )

    prompt = "Which Locked box takes its free action?" if free else "Which box do you activate?"
    return Menu(prompt, Each(option, [*boxes, None]), about=_ACTIVATING)


def _passing(state: State, seat: int) -> Choice:
    def unused() -> str:
        return f"{count(len(ready(state, seat)), 'box', 'boxes')} unused"

    def warning() -> str:
        to_come = state.order[1 : len(state.order) - state.passes]
        when = "If the others pass too, that" if any(has_ready(state, s) for s in to_come) else "Passing now"
        dollars = _takings(state, seat)
        lost = f" and ${dollars} uncollected" if dollars else ""
        return f"{when} ends this round’s actions, with {unused()}{lost}."

    return buying.passing(state, seat, unused, warning)


def _takings(state: State, seat: int) -> int:
    """What the boxes that are ready could still collect in this phase."""
    twice = state.phase is _ACTIONS
    units = (state[at] for at in ready(state, seat))
    return sum(tactics.takings(state, u) * (1 + (twice and u.box.kind is _LARGE)) for u in units)


def _rest_collect(state: State, seat: int, boxes: list[int]) -> Choice:
    sums = {at: tactics.takings(state, state[at]) for at in boxes}

    def play(referee: Referee) -> None:
        for at, dollars in sums.items():
            state.units[at] = state[at].with_mark(free=True)
            state.marks.append(Mark(at, at, Change.COLLECTED, dollars))
        state.money[seat] += sum(sums.values())
        state.waiting = []
        state.has_moved(seat)
        referee.tell(lambda: _collected(state, seat, sums), routine=True)

    return Choice("collect", f"Collect ${sum(sums.values())} with all", play=play, tone=_QUIET, passes=True)


def _collected(state: State, seat: int, sums: dict[int, int]) -> str:
    total, names = sum(sums.values()), state.shelf.names
    if len(sums) == 1:
        return f"{descriptions.whose(state, *sums)} collects ${total} as its free action."
    parts = f" ({' + '.join(f'${n} by {names[at]}' for at, n in sums.items())})" if len(sums) < 5 else ""
    return f"{who(seat)} collects ${total} with {len(sums)} Locked boxes{parts}."


def _unit_menu(state: State, seat: int, turn: Turn) -> Menu:
    def prompt() -> str:
        left = [count(turn.tactics, "Tactical action")] if turn.tactics else []
        if turn.attack:
            left.append("1 Attack")
        return f"What does {state.shelf.names[turn.at]} do? It has {listing(left)}{' left' if state.turn else ''}."

    options = tactics.options(state, turn, partial(_spend, state, seat, turn, False)) if turn.tactics else []
    if turn.attack:
        options += attacks.options(state, turn, partial(_spend, state, seat, turn, True))
    options.append(partial(_finishing, state, seat, turn))
    return Menu(prompt, options, always_ask=not state.turn, otherwise="Targets…", about=Acting(turn))


def _finishing(state: State, seat: int, turn: Turn) -> Choice:
    def done(referee: Referee) -> None:
        if state.turn is None:
            _spend(state, seat, turn, False, referee, lambda: "does nothing", routine=True)
        state.turn = Turn(turn.at, 0, False, turn.far)

    def warning() -> str:
        dollars = tactics.takings(state, state[turn.at]) * turn.tactics
        wins = attacks.wins(state, turn.at, turn.far) if turn.attack else {}
        missed = ([f"collect ${dollars}"] if dollars else []) + [
            f"{name} {state.shelf.names[wins[name][0]]}" for name in attacks.HARMFUL if name in wins
        ]
        if not missed:
            return "" if state.turn else f"That uses up {state.label(turn.at)} for nothing."
        return f"{state.label(turn.at)} could still {listing(missed, 'or')}. Stopping now gives that up."

    return Choice(
        "done",
        "Done" if state.turn else "Do nothing",
        play=done,
        tone=_QUIET,
        passes=True,
        warning=warning,
    )


def _spend(
    state: State,
    seat: int,
    turn: Turn,
    attack: bool,
    referee: Referee,
    words: Callable[[], str],
    *,
    routine: bool = False,
) -> None:
    if not referee.silent:
        referee.tell(f"{who(seat)}’s {state.label(turn.at)} {words()}.", routine=routine)
    state.units[turn.at] = state[turn.at].with_mark(free=state.phase is _LOCKED)
    state.turn = Turn(turn.at, turn.tactics - (not attack), turn.attack and not attack, turn.far)
