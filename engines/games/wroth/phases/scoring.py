"""Scoring a round, and whether that ends the game (WRO-22 to WRO-26)."""

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.results import Line, Result, places_by
from engines.core.words import who
from engines.games.wroth.phases import control
from engines.games.wroth.scenarios import Hold, Race
from engines.games.wroth.state import REGIONS, Phase, State

_SOURCES = (
    (Message("Regions"), "castle"),
    (Message("Domination"), "crown"),
    (Message("Elite stars"), "sparkles"),
    (Message("Feats and elites"), "all-seeing-eye"),
)
_TIE_BREAK = Message("A tie goes to most regions controlled, then to agreement or rock-paper-scissors.")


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
        _tell_scores(state, takings, referee)


def _tell_scores(state: State, takings: list[list[tuple[int, control.Pay]]], referee: Referee) -> None:
    """Tells everyone's points in one line, the leader's first. What each region paid is for the log."""
    for seat, taken in enumerate(takings):
        pays = [
            Message("{region} pays {sum}", region=state.place(region), sum=pay.text) for region, pay in taken
        ]
        if pays:
            referee.log(Message("For {player}: {pays}.", player=state.called(seat), pays=Joined(pays, "; ")))
    now = [army.points for army in state.armies]
    gains = [sum(sum(pay) for _, pay in taken) for taken in takings]
    standings = [
        Message("{player} {gain:+} (now {n})", player=state.called(seat), n=now[seat], gain=gains[seat])
        for seat in sorted(range(len(now)), key=lambda seat: -now[seat])
    ]
    referee.tell(Message("Points scored: {standings}.", standings=Listing(standings, "commas")), vital=True)
    if state.scenario:
        done, needed = task(state)
        goal = state.scenario.task(state.players)
        referee.tell(
            Message("{goal}: {done} of {needed} so far.", goal=goal, done=done, needed=needed), vital=True
        )


def allied_points(state: State) -> int:
    return sum(army.points for army in state.armies[: state.players])


def task(state: State) -> tuple[int, int]:
    """How far the allies have come with the scenario's goal, and how far they must."""
    assert state.scenario
    done = allied_points(state) if isinstance(state.scenario.goal, Race) else state.progress
    return done, state.scenario.needed(state.players)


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
            if not referee.silent:
                referee.announce(Message("{players} are tied", players=Listing(map(who, state.contenders))))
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
        reached = Message(
            "You reached {done} of {needed}, and it scored {n}.",
            done=done,
            needed=needed,
            n=state.armies[-1].points,
        )
        note: Text = Joined([state.scenario.aim(state.players), reached])
        if won:
            verdict = Message("{scenario}: victory!", scenario=state.scenario)
        else:
            verdict = Message("{scenario}: the automaton wins.", scenario=state.scenario)
        return Result(totals, (1 if won else 2,) * len(armies), lines, note, verdict, together=True)
    tied = totals.count(max(totals)) > 1
    note = _TIE_BREAK if tied else ""
    return Result(totals, places_by(_merits(state)), lines, note)
