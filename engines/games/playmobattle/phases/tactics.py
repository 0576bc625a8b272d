"""The Tactical actions (PMB-10 to PMB-13, PMB-23, PMB-24, PMB-27)."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from engines.core.choices import Choice, Each, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.core.words import count
from engines.games.playmobattle.pack import STATS, Colour, Kind
from engines.games.playmobattle.phases import (
    attacks,
    box_choices,
    contests,
    descriptions,
    forecasts,
    moving,
    point_sharing,
)
from engines.games.playmobattle.phases.question_subjects import Fortifying, Guarding, Moving
from engines.games.playmobattle.state import Change, Mark, State, Turn, Unit

# Looking up an enum's member is slow.
_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS
_PINK = Colour.PINK


class Act(Protocol):
    """Pays for the action, and tells of it with these words."""

    def __call__(self, referee: Referee, words: Callable[[], str], /, *, routine: bool = False) -> None: ...


def takings(state: State, unit: Unit) -> int:
    return state.pack.numbers.resources if unit.box.colour is _PINK else unit.stat(_INFLUENCE)


def options(state: State, turn: Turn, spend: Act) -> list[Option]:
    box = state[turn.at].box
    kinds = _kinds(box.kind, box.colour, turn.attack and not turn.far)
    return [partial(kind, state, turn, spend) for kind in kinds]


@cache
def _kinds(kind: Kind, colour: Colour, may_reach: bool) -> list[Callable[[State, Turn, Act], Choice]]:
    moves, fortifies = kind is not Kind.SPECIAL, colour is Colour.ORANGE
    reaches = colour is Colour.YELLOW and may_reach
    return [
        _collect,
        _guard,
        _focus,
        *([_move] if moves else []),
        *([_fortify] if fortifies else []),
        *([_reach] if reaches else []),
    ]


def _collect(state: State, turn: Turn, spend: Act) -> Choice:
    unit = state[turn.at]
    if not (dollars := takings(state, unit)):
        return Choice("collect", "Collect", blocked="its Influence is 0")
    why = "for its Resources power" if unit.box.colour is _PINK else "for its Influence"

    def play(referee: Referee) -> None:
        assert unit.owner is not None
        spend(referee, lambda: f"collects ${dollars} {why}", routine=True)
        state.money[unit.owner] += dollars
        state.marks.append(Mark(turn.at, turn.at, Change.COLLECTED, dollars))

    return Choice("collect", "Collect", lambda: f"gain ${dollars} {why}", play=play, outcome=f"+${dollars}")


def guarding(state: State, at: int, ward: int) -> tuple[int, int]:
    """The Combat that the ward resists with now, and would under this box's Guard."""
    unit = state[ward]
    guarded = unit.under_guard(state[at].stat(_COMBAT))
    return contests.defence(state, unit), contests.defence(state, guarded)


def guard_is_idle(state: State, at: int, ward: int) -> str:
    """Why that Guard would change nothing, if so."""
    if state[ward].owner is None or state[ward].box.kind is Kind.SPECIAL:
        return (
            "nobody can Strike a neutral box"
            if state[ward].owner is None
            else "a Special falls to any Attack"
        )
    now, then = guarding(state, at, ward)
    return f"it resists with {now} already" if now == then else ""


def guard_helps(state: State, at: int, ward: int) -> bool:
    """Whether it shields a friend or exposes an enemy."""
    unit = state[ward]
    if unit.owner is None or ward < len(state.shelf.rack):
        return False
    now, then = guarding(state, at, ward)
    return then > now if unit.owner == state[at].owner else then < now


def _guard(state: State, turn: Turn, spend: Act) -> Choice:
    at = turn.at
    combat, wards = state[at].stat(_COMBAT), state.adjacent(at)
    if state.edition.guard_only_raises:
        wards = [o for o in wards if (u := state[o]).owner is not None and u.guard < combat > u.stat(_COMBAT)]
    if not wards:
        return Choice("guard", "Guard", blocked="it has no neighbour that it could Guard")

    def which() -> Menu:
        each = Each(partial(_ward, state, at, spend), wards)
        prompt = f"Which box resists Strikes with Combat {combat} this round?"
        return Menu(prompt, each, always_ask=True, about=Guarding(at))

    helped = next((other for other in wards if guard_helps(state, at, other)), None)

    def outcome() -> str:
        if helped is None:
            return "no use"
        return (
            f"{'protect' if state[helped].owner == state[at].owner else 'weaken'} {state.shelf.names[helped]}"
        )

    return Choice(
        "guard",
        "Guard",
        lambda: (
            f"this round, a neighbour resists with Combat {combat}: protect a weak friend, or weaken a strong enemy"
        ),
        which,
        tone=Tone.QUIET if helped is None else Tone.USUAL,
        outcome=outcome,
    )


def _ward(state: State, at: int, spend: Act, ward: int) -> Choice:
    unit, owner = state[ward], state[at].owner

    def words() -> str:
        now, then = guarding(state, at, ward)
        box = descriptions.whose(state, ward, owner)
        if guard_is_idle(state, at, ward):
            return f"guards {box}, to no effect"
        return f"guards {box}, which now resists Strikes with Combat {then} instead of {now}"

    def play(referee: Referee) -> None:
        spend(referee, words, routine=unit.owner == owner or bool(guard_is_idle(state, at, ward)))
        state.units[ward] = state[ward].under_guard(state[at].stat(_COMBAT))
        state.marks.append(Mark(at, ward))

    def outcome() -> str:
        now, then = guarding(state, at, ward)
        if guard_is_idle(state, at, ward):
            return "no effect"
        does = "protects" if then > now else "weakens"
        return f"{now} → {then}, {does} {'yours' if unit.owner == owner else 'enemy'}"

    def warning() -> str:
        now, then = guarding(state, at, ward)
        if why := guard_is_idle(state, at, ward):
            return f"Guarding {state.label(ward)} uses the action for nothing: {why}."
        if guard_helps(state, at, ward):
            return ""
        box = (
            f"your own {state.label(ward)} easier"
            if then < now
            else f"{descriptions.whose(state, ward)} harder"
        )
        return f"That makes {box} to Strike: it would resist with Combat {then} instead of {now}."

    return box_choices.by_space(
        state, ward, partial(descriptions.whose, state, ward), play=play, outcome=outcome, warning=warning
    )


def _move(state: State, turn: Turn, spend: Act) -> Choice:
    if state[turn.at].locked:
        return Choice("move", "Move", blocked="it is Locked")
    points = state[turn.at].stat(_AGILITY)
    about = Moving(turn.at, points, None)

    def gain(end: int) -> str:
        prey = forecasts.on_arrival(state, turn.at, end)
        return f"can Strike {state.shelf.names[prey[0]]}" if prey else ""

    if not (ends := moving.destinations(state, about, spend, gain)):
        return Choice("move", "Move", blocked="no space in reach fits" if points else "its Agility is 0")
    return Choice(
        "move",
        "Move",
        lambda: f"swap with a box up to {count(points, 'space')} away",
        lambda: Menu("Which box does it swap with?", ends, always_ask=True, about=about),
        outcome="swap",
    )


def _focus(state: State, turn: Turn, spend: Act) -> Choice:
    points = state[turn.at].stat(_WILLPOWER)
    if not points:
        return Choice("focus", "Focus", blocked="its Willpower is 0")

    def focusing(referee: Referee, words: Callable[[], str]) -> None:
        spend(referee, lambda: f"focuses, so {words()}", routine=True)

    return Choice(
        "focus",
        "Focus",
        lambda: f"raise statistics by {points} in all for this round, such as for an Attack",
        partial(
            point_sharing.focus, state, turn.at, points, focusing, last=turn.tactics == 1 and not turn.attack
        ),
        outcome=f"+{points}",
    )


def _fortify(state: State, turn: Turn, spend: Act) -> Choice:
    at = turn.at

    def option(other: int) -> Choice:
        locked = state[other].given_lock

        def play(referee: Referee) -> None:
            fate = "is no longer Locked" if locked else "is now Locked"
            spend(referee, lambda: f"uses Fortify on {state.label(other)}, which {fate}")
            state.units[other] = state[other]._replace(given_lock=not locked)
            state.marks.append(Mark(at, other))

        def warning() -> str:
            return f"Unlocked, {state.label(other)} loses its free action each round." if locked else ""

        outcome = "unlocks it" if locked else "Locks it"
        return box_choices.by_space(
            state, other, state.label(other), play=play, outcome=outcome, warning=warning
        )

    friends = [
        o for o in state.adjacent(at) if state[o].owner == state[at].owner and not state[o].box.always_locked
    ]
    if not friends:
        return Choice("fortify", "Fortify", blocked="it has no friend next to it to Lock")
    each = Each(option, friends)
    return Choice(
        "fortify",
        "Fortify",
        "Lock or unlock a friend; a Locked box cannot move, but has a free action each round",
        lambda: Menu("Which box do you Lock or unlock?", each, always_ask=True, about=Fortifying(at)),
        presume=Presume.ONLY,
        outcome="Lock",
    )


def newly_in_reach(state: State, at: int) -> list[int]:
    """The enemies two spaces away that an Attack would work on."""
    beaten = {target for targets in attacks.wins(state, at, far=True).values() for target in targets}
    return sorted(beaten - set(state.shelf.adjacent[at]))


def _reach(state: State, turn: Turn, spend: Act) -> Choice:
    def play(referee: Referee) -> None:
        spend(referee, lambda: "uses Reach, and may now Attack two spaces away", routine=True)
        state.turn = state.turn and state.turn._replace(far=True)
        state.marks.append(Mark(turn.at, turn.at))

    detail = "Attack two spaces away this turn"
    if gained := newly_in_reach(state, turn.at):
        return Choice("reach", "Reach", detail, play=play, outcome=f"to {state.shelf.names[gained[0]]}")
    warning = "Reach uses up the Tactical action, and no Attack would work on an enemy two spaces away."
    return Choice("reach", "Reach", detail, play=play, tone=Tone.QUIET, outcome="no target", warning=warning)
