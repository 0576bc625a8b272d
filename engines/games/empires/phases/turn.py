"""One side's part of the action phase: bombard, move, fight."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.forms import Shortcut
from engines.core.words import count, listing, who
from engines.games.empires.effects import Timing
from engines.games.empires.phases import cards, neutral
from engines.games.empires.phases.combat import bombarding
from engines.games.empires.phases.marching import forecasts, march_shortcuts, moving
from engines.games.empires.phases.marching.routes import Marches
from engines.games.empires.phases.question_subjects import Scene
from engines.games.empires.state import Phase, State

# Rows of buttons that are left for the armies, the cards and the quick marches, and how many share a row.
_ROWS, _ARMIES_IN_A_ROW, _CARDS_IN_A_ROW = 4, 4, 2
_VERBS = {1: "Move from ", 2: "From "}
_ROWS_IN_ALL, _ALWAYS_THERE = 6, 3  # End turn, Standing orders and Explain
_MOST_BESIDE_SHOTS = 7  # buttons for armies, shots and cards that fit two to a row
_TURN, _SCENE = Timing.TURN, Scene.TURN  # looking up an enum's member is slow


def begin(state: State, seat: int) -> None:
    state.phase, state.turn, state.moved = Phase.MOVE, seat, {}
    state.used = state.silenced = ()
    state.trace(seat)
    if seat == state.players:
        neutral.load(state)
    else:
        bombarding.load(state, seat)


def menu(state: State, seat: int) -> Menu:
    marches = Marches(state)
    sources = marches.sources()
    entries: list[int | Option] = [*sources]
    if not state.moved:
        if any(state.shots.values()):
            entries.append(partial(bombarding.option, state))
        entries += cards.offer(state, seat, _TURN)

    def option(entry: int | Option) -> Choice:
        return _army(marches, entry, len(sources)) if isinstance(entry, int) else entry()

    # No card can be played after a march, so ending the turn automatically then reveals nothing.
    return Menu(
        lambda: _prompt(marches),
        Each(option, [*entries, partial(_ending, marches)]),
        bool(entries) or not state.moved,
        about=_SCENE,
        shortcuts=lambda: _shortcuts(marches),
        form=lambda: march_shortcuts.form(state),
    )


def _openings(state: State) -> tuple[bool, int]:
    """What a march would give up: whether there are shots, and how many cards."""
    if state.moved:
        return False, 0
    return bool(bombarding.sources(state)), len(cards.held(state, state.turn, _TURN))


def _army(marches: Marches, source: int, armies: int) -> Choice:
    """The choice that moves an army.

    The more `armies` there are, the shorter their buttons. Beside shots, a bare name would look like a target.
    """
    verb = "Move " if _beside_shots(marches.state, armies) else _VERBS.get(armies, "")
    return moving.option(marches, source, verb)


def _beside_shots(state: State, armies: int) -> int:
    """How many buttons stand two to a row under the shots: none if there are no shots, or too many for that."""
    if state.moved or not any(state.shots.values()):
        return 0
    shots, held = _openings(state)
    buttons = armies + shots + held
    return buttons if shots and buttons <= _MOST_BESIDE_SHOTS else 0


def _prompt(marches: Marches) -> str:
    state = marches.state
    if not marches.sources():
        return "You have no units left to march. What do you do?"
    offered = [] if state.moved else [option() for option in cards.offer(state, state.turn, _TURN)]
    playable = [choice.label for choice in offered if not choice.blocked]
    first = [f"play {playable[0] if len(playable) == 1 else 'cards'}"] if playable else []
    if _openings(state)[0]:
        lost = listing(["shoot", *first], "or")
        return (
            f"{bombarding.shots_left(state)}. Do you shoot, or move an army? After a move you cannot {lost}."
        )
    remarks = [f"That ends your chance to {deed}." for deed in first]
    if list(marches.sources()) == [state.ground.homes[state.turn]] and not forecasts.raiders(state):
        remarks.append("No enemy is in reach of your home this round.")
    return " ".join(["Which army marches?", *remarks])


def _shortcuts(marches: Marches) -> list[Shortcut]:
    if buttons := _beside_shots(marches.state, len(marches.sources())):
        return march_shortcuts.buttons(marches.state, _ROWS_IN_ALL - (buttons + _ALWAYS_THERE + 1) // 2)
    taken = -(-len(marches.sources()) // _ARMIES_IN_A_ROW) - (
        -sum(_openings(marches.state)) // _CARDS_IN_A_ROW
    )
    return march_shortcuts.buttons(marches.state, max(1, _ROWS - taken))


def _ending(marches: Marches) -> Choice:
    state = marches.state

    def end(referee: Referee) -> None:
        state.phase, state.waiting, state.shots = Phase.FIGHT, [], {}
        if not state.moved:
            referee.tell(lambda: f"{who(state.turn)} moves nobody.")

    def warning() -> str:
        idle = not state.moved and any(map(marches.can_leave, marches.sources()))
        return "You have not marched at all in this turn." if idle else ""

    battles = sum([any(state.active[place]) for place in state.invaders])
    label = f"Fight {count(battles, 'battle')}" if battles else "End turn"
    return Choice("end", label, play=end, tone=Tone.QUIET, passes=True, warning=warning)
