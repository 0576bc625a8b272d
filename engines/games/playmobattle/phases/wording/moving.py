"""Moves, pushes and the Lock in words."""

from dataclasses import replace
from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, Wordings, resolved
from engines.core.words import who
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import forecasts, targets
from engines.games.playmobattle.phases.question_subjects import Locking, Moving
from engines.games.playmobattle.phases.wording.attacks import cause, log_test
from engines.games.playmobattle.phases.wording.boxes import actor, by_space, whose
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit


def move(about: Moving) -> Description:
    detail = Message("swap with a box up to {spaces} away", spaces=words.spaces(about.points))
    return Description(
        words.MOVE, detail, words.unfinished(Wordings(Message("swap places"), Message("swap")))
    )


def no_move(unit: Unit) -> Description:
    if unit.locked:
        return Description(words.MOVE, reason=Message("it is Locked"))
    reason = Message("no space in reach fits") if unit.stat(Stat.AGILITY) else Message("its Agility is 0")
    return Description(words.MOVE, reason=reason)


def ask_destination(state: State, about: Moving) -> Question:
    if about.pushed_by is None:
        return Question(Message("Which box does it swap with?"), about)
    return Question(Message("Where do you push {box}?", box=state.shelf.names[about.at]), about)


def destination(state: State, about: Moving, end: int, otherwise: Text = "") -> Description:
    """Its outcome is a Strike that the box would gain there, or `otherwise`."""

    def prey() -> list[int]:
        return forecasts.on_arrival(state, about.at, end)[:1] if about.pushed_by is None else []

    def outcome() -> Text:
        if not (boxes := prey()):
            return otherwise
        return Wordings(Message("can Strike {box}", box=state.shelf.names[boxes[0]]), Message("can Strike"))

    def can_strike(after: State) -> bool:
        targets_left = targets.beaten(after, end, Stat.COMBAT) if after.turn and after.turn.attack else []
        return set(prey()) <= set(targets_left)

    return by_space(state, end, partial(whose, state, end), outcome=outcome, promise=can_strike)


def dead_end(state: State, about: Moving, end: int) -> Description:
    return replace(destination(state, about, end), outcome=words.unfinished(at_dead_end(state, about, end)))


def at_dead_end(state: State, about: Moving, end: int) -> Text:
    lock = Message("may destroy") if state[about.at].locked else Message("may Lock")
    return resolved(destination(state, about, end, lock).outcome)


def out_of_step(state: State, about: Moving, end: int) -> Description:
    return by_space(state, end, reason=Message("no path of exactly {n} ends there", n=about.points))


def ask_lock(state: State, at: int, end: int) -> Question:
    prompt = Message("Do you also Lock it at {space}?", space=state.shelf.names[end])
    return Question(prompt, Locking(at, end))


def lock(state: State, at: int, end: int) -> Description:
    unit, seat, warning = state[at], state.order[0], None
    if unit.locked:
        if unit.owner == seat:
            warning = Message(
                "That destroys your own {box}, and you lose its {n} HP.",
                box=state.label(at),
                n=unit.hit_points,
            )
        return Description(
            Message("Destroy it"),
            Message("a second Lock destroys it"),
            Message("stays neutral") if unit.owner is None else Message("turns neutral"),
            warning=warning or "",
            promise=lambda after: after[end].owner is None,
        )
    if unit.owner not in (None, seat):
        warning = Message("A Lock gives {box} a free Tactical action every round.", box=whose(state, at))
    return Description(
        Message("Lock it"),
        Message("while Locked it cannot Move or Evade, but takes a free Tactical action each round"),
        Message("it stays there") if unit.owner is None else Message("a free action a round"),
        warning=warning or "",
        promise=lambda after: after[end].locked,
    )


def no_lock(state: State, at: int, end: int) -> Description:
    locked = state[at].locked
    return Description(Message("No Lock"), tone=Tone.QUIET, promise=lambda after: after[end].locked == locked)


def staying() -> Description:
    return Description(
        Message("It stays"),
        outcome=Message("no effect"),
        warning=Message("It fits nowhere that far away, so that uses the Attack for nothing."),
    )


def tell_of_move(state: State, about: Moving, end: int, referee: Referee, *, lock: bool) -> None:
    told = [_move(state, about, end, lock=lock)]
    if state.units[end]:
        other = whose(state, end, state.order[0])
        told.append(Message("{box} goes to {space}.", box=other, space=state.shelf.names[about.at]))
    if about.pushed_by is not None:
        log_test(state, about.pushed_by, about.at, Stat.AGILITY, referee)
        told.append(cause(state, about.pushed_by, about.at, Stat.AGILITY))
    referee.tell(Joined(told), vital=lock and state[about.at].locked)


def _move(state: State, about: Moving, end: int, *, lock: bool) -> Text:
    unit, seat = state[about.at], state.order[0]
    player, box, space = who(seat), whose(state, about.at, seat), state.shelf.names[end]
    if about.pushed_by is None and lock:
        return Message("{player} moves {box} to {space} and Locks it.", player=player, box=box, space=space)
    if about.pushed_by is None:
        return Message("{player} moves {box} to {space}.", player=player, box=box, space=space)
    if not lock:
        return Message("{player} pushes {box} to {space}.", player=player, box=box, space=space)
    if not unit.locked or unit.owner is None:
        return Message("{player} pushes {box} to {space} and Locks it.", player=player, box=box, space=space)
    return Message(
        "{player} pushes {box} to {space} and destroys it: −{n} HP.",
        player=player,
        box=box,
        space=space,
        n=unit.hit_points,
    )


def tell_of_staying(state: State, at: int, target: int, referee: Referee) -> None:
    told = Message(
        "{box} pushes {target}, which fits nowhere.", box=actor(state, at), target=whose(state, target)
    )
    referee.tell(told, routine=True)
