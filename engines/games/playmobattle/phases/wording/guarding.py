"""The Guard in words."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim
from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import contests, forecasts
from engines.games.playmobattle.phases.question_subjects import Guarding
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.boxes import actor, by_space, whose
from engines.games.playmobattle.state import State


def guard(state: State, at: int, wards: list[int]) -> Description:
    detail = Message(
        "this round, a neighbour defends with Combat {n}, not its own: protect a friend, or weaken an enemy",
        n=state[at].stat(Stat.COMBAT),
    )
    helped = next((other for other in wards if forecasts.guard_helps(state, at, other)), None)
    if helped is None:
        return Description(words.GUARD, detail, words.unfinished(Message("no use")), tone=Tone.QUIET)
    box, (now, then) = state.shelf.names[helped], forecasts.under_guard(state, at, helped)
    defends = Message(
        "{box} defends with {then}, not {now}",
        box=box,
        then=Claim(then, partial(_resistance, helped)),
        now=Claim(now, lambda _: now),
    )
    return Description(words.GUARD, detail, words.unfinished(Wordings(defends, box)))


def _resistance(at: int, state: State) -> int:
    return contests.resistance(state, at, Stat.COMBAT)


def nobody_to_guard() -> Description:
    return Description(words.GUARD, reason=Message("it has no neighbour that it could Guard"))


def ask_ward(at: int) -> Question:
    return Question(Message("Which box do you Guard?"), Guarding(at))


def ward(state: State, at: int, other: int) -> Description:
    outcome, warning = partial(_outcome, state, at, other), partial(_warning, state, at, other)
    return by_space(state, other, partial(whose, state, other), outcome=outcome, warning=warning)


def _outcome(state: State, at: int, other: int) -> Text:
    if not forecasts.guard_matters(state, at, other):
        return Message("no effect")
    now, then = forecasts.under_guard(state, at, other)
    shift = measures.shift(state, partial(_resistance, other), then)
    if state[other].owner == state[at].owner:
        does = Message("protects yours") if then > now else Message("weakens yours")
    else:
        does = Message("protects an enemy") if then > now else Message("weakens an enemy")
    return Wordings(Listing([shift, does], "commas"), shift)


def _warning(state: State, at: int, other: int) -> Text:
    unit, (now, then) = state[other], forecasts.under_guard(state, at, other)
    if forecasts.guard_helps(state, at, other):
        return ""
    if unit.owner is None:
        return Message("That uses the action for nothing: nobody can Strike a neutral box.")
    if unit.box.kind is Kind.SPECIAL:
        return Message("That uses the action for nothing: a Special falls to any Attack.")
    if then == now:
        return Message("That uses the action for nothing: it defends with {n} already.", n=now)
    if then < now:
        return Message(
            "That makes your own {box} easier to Strike: it would defend with {then} instead of {now}.",
            box=state.label(other),
            then=then,
            now=now,
        )
    return Message(
        "That makes {box} harder to Strike: it would defend with {then} instead of {now}.",
        box=whose(state, other),
        then=then,
        now=now,
    )


def tell_of_guard(state: State, at: int, other: int, referee: Referee) -> None:
    """It is an outcome only if it changes something for a rival."""
    owner, (now, then) = state[at].owner, forecasts.under_guard(state, at, other)
    box, target = actor(state, at), whose(state, other, owner)
    if forecasts.guard_matters(state, at, other):
        told = Message(
            "{box} guards {target}: it defends with {then}, not {now}.",
            box=box,
            target=target,
            then=then,
            now=now,
        )
        referee.tell(told, routine=state[other].owner == owner)
    else:
        referee.tell(Message("{box} guards {target}, to no effect.", box=box, target=target), routine=True)
