"""Collect, Focus, Fortify and Reach in words."""

from engines.core.choices import Description, Presume, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Message, Plural, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import STATS, Colour
from engines.games.playmobattle.phases import contests, forecasts, targets
from engines.games.playmobattle.phases.question_subjects import Fortifying
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.boxes import actor, by_space
from engines.games.playmobattle.state import State


def collect(state: State, at: int, dollars: int) -> Description:
    if state[at].box.colour is Colour.PINK:
        detail = Message("gain ${n} for its Resources power", n=dollars)
    else:
        detail = Message("gain ${n} for its Influence", n=dollars)
    return Description(
        words.COLLECT, detail, Message("+${n}", n=measures.earned(state, state.order[0], dollars))
    )


def nothing_to_collect() -> Description:
    return Description(words.COLLECT, reason=Message("it would earn nothing"))


def tell_of_collect(state: State, at: int, dollars: int, referee: Referee) -> None:
    referee.tell(Message("{box} collects ${n}.", box=actor(state, at), n=dollars), routine=True)


def focus(state: State, at: int, points: int) -> Description:
    given = measures.points_given(state, at, points)
    gain = Plural("one statistic +{n}", "statistics +{n} in all", given)
    return Description(
        words.FOCUS,
        Message("raise statistics by {n} in all for this round, such as for an Attack", n=points),
        words.unfinished(Wordings(gain, Message("boost"))),
    )


def no_focus() -> Description:
    return Description(words.FOCUS, reason=Message("its Willpower is 0"))


def fortify(state: State, friends: list[int]) -> Description:
    return Description(
        words.FORTIFY,
        Message("Lock or unlock a friend; a Locked box cannot move, but has a free action each round"),
        words.unfinished(
            Message("unlock") if all(state[each].given_lock for each in friends) else Message("Lock")
        ),
        presume=Presume.ONLY,
    )


def nobody_to_fortify() -> Description:
    return Description(words.FORTIFY, reason=Message("it has no friend next to it to Lock"))


def ask_friend(at: int) -> Question:
    return Question(Message("Which box do you Lock or unlock?"), Fortifying(at))


def friend(state: State, at: int) -> Description:
    box = state.label(at)
    if not state[at].given_lock:
        return by_space(state, at, box, outcome=Message("Locks it"), promise=lambda after: after[at].locked)
    return by_space(
        state,
        at,
        box,
        outcome=Message("unlocks it"),
        warning=Message("Unlocked, {box} loses its free action each round.", box=box),
        promise=lambda after: not after[at].locked,
    )


def tell_of_fortify(state: State, at: int, other: int, referee: Referee) -> None:
    box, target = actor(state, at), state.label(other)
    if state[other].given_lock:
        referee.tell(Message("{box} unlocks {target}.", box=box, target=target))
    else:
        referee.tell(Message("{box} Locks {target}.", box=box, target=target))


def reach(state: State, at: int) -> Description:
    detail = Message("Attack two spaces away this turn")
    if not (gained := forecasts.newly_in_reach(state, at)):
        warning = Message(
            "Reach uses up the Tactical action, and no Attack would work on an enemy two spaces away."
        )
        return Description(words.REACH, detail, Message("no target"), warning=warning, tone=Tone.QUIET)

    def can_be_attacked(after: State) -> bool:
        near = contests.foes(after, at, bool(after.turn and after.turn.far))
        return gained[0] in near and not all(targets.refusal(after, at, gained[0], stat) for stat in STATS)

    outcome = Message("to {box}", box=state.shelf.names[gained[0]])
    return Description(words.REACH, detail, outcome, promise=can_be_attacked)


def tell_of_reach(state: State, at: int, referee: Referee) -> None:
    referee.tell(Message("{box} may now Attack two spaces away.", box=actor(state, at)), routine=True)
