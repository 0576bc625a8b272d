"""Scoring a round, and whether that ends the game (WRO-22 to WRO-26)."""

from engines.core.events import Referee
from engines.core.results import Line, Result, places_by
from engines.core.words import count, listing, who
from engines.games.wroth.pack import HUNT_STEP, Hold, Race
from engines.games.wroth.phases import control
from engines.games.wroth.state import REGIONS, Phase, State

_SOURCES = (
    ("Regions", "castle"),
    ("Domination", "crown"),
    ("Elite stars", "sparkles"),
    ("Feats and elites", "all-seeing-eye"),
)


def score_round(state: State, referee: Referee) -> None:
    takings: list[list[tuple[int, control.Pay]]] = [[] for _ in state.armies]
    for region in REGIONS:
        if (seat := control.controller(state, region)) is not None:
            army, pay = state.armies[seat], control.pay(state, seat, region)
            tokens, domination, stars, other = army.earned
            army.earned = (tokens + pay.token, domination + pay.domination, stars + pay.stars, other)
            takings[seat].append((region, pay))
    if state.scenario and isinstance(goal := state.scenario.goal, Hold):
        state.progress += all(control.controller(state, r) not in (None, state.players) for r in goal.hold)
    if not referee.silent:
        referee.explain("scoring")
        for seat, taken in enumerate(takings):
            _tell_takings(state, seat, taken, referee)
        if state.scenario:
            done, needed = task(state)
            referee.tell(f"The goal is to {task_in_words(state)}: that stands at {done} of {needed}.")


def _tell_takings(state: State, seat: int, taken: list[tuple[int, control.Pay]], referee: Referee) -> None:
    points, total = state.armies[seat].points, sum(sum(pay) for _, pay in taken)
    if not taken:
        referee.tell(f"{state.name(seat)} holds no region, and stays at {points}.")
        return
    referee.tell(f"{state.name(seat)} scores {total}, and has {points}.")
    referee.tell(f"{'; '.join(f'{state.place(region)} pays {pay}' for region, pay in taken)}.", routine=True)


def allied_points(state: State) -> int:
    return sum(army.points for army in state.armies[: state.players])


def task(state: State) -> tuple[int, int]:
    """How far the allies have come with the scenario's goal, and how far they must."""
    assert state.scenario
    goal = state.scenario.goal
    if isinstance(goal, Race):
        return allied_points(state), goal.race
    return state.progress, goal.scorings if isinstance(goal, Hold) else goal.hunt + HUNT_STEP * (
        state.players - 1
    )


def task_in_words(state: State) -> str:
    assert state.scenario
    goal, needed = state.scenario.goal, task(state)[1]
    if isinstance(goal, Race):
        return f"score {needed}{' together' if state.players > 1 else ''} and lead"
    if isinstance(goal, Hold):
        return f"hold {listing(map(state.place, goal.hold))} at {count(needed, 'scoring')}"
    return f"defeat {count(needed, 'elite')}"


def check_end(state: State, referee: Referee) -> bool:
    """Asked after each scoring."""
    numbers = state.pack.numbers
    last = state.round >= numbers.last_round
    if state.scenario:
        (done, needed), foe = task(state), state.armies[-1].points
        won = done >= needed and (not isinstance(state.scenario.goal, Race) or done > foe)
        if won or last or foe >= state.scenario.deadline:
            state.phase, state.contenders = Phase.OVER, tuple(range(state.players)) if won else ()
    elif last or max(army.points for army in state.armies) >= numbers.goal:
        state.contenders = tuple(seat for seat, place in enumerate(places_by(_merits(state))) if place == 1)
        state.phase = Phase.OVER
        if len(state.contenders) > 1:
            state.phase, state.waiting = Phase.VOTE, list(state.contenders)
            referee.announce(f"{listing(map(who, state.contenders))} are tied")
    return state.phase is not Phase.ACTIONS


def _merits(state: State) -> list[tuple[int, ...]]:
    return [
        (army.points, len(control.held(state, seat)), seat in state.contenders)
        for seat, army in enumerate(state.armies)
    ]


def result(state: State) -> Result:
    armies = state.armies[: state.players]
    totals = tuple(army.points for army in armies)
    lines = tuple(
        Line(label, tuple(army.earned[source] for army in armies), icon)
        for source, (label, icon) in enumerate(_SOURCES)
        if source < 3 or any(army.earned[source] for army in armies)
    )
    if state.scenario:
        (done, needed), won = task(state), bool(state.contenders)
        note = (
            f"{state.scenario.aim} You reached {done} of {needed}, and it scored {state.armies[-1].points}."
        )
        verdict = f"{state.scenario.name}: {'victory!' if won else 'the automaton wins.'}"
        return Result(totals, (1 if won else 2,) * len(armies), lines, note, verdict, together=True)
    tied = totals.count(max(totals)) > 1
    note = "A tie goes to most regions controlled, then to agreement or rock-paper-scissors." if tied else ""
    return Result(totals, places_by(_merits(state)), lines, note)
