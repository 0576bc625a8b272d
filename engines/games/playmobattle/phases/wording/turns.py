"""Choosing a box and ending its go, in words."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim, Estimate
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings
from engines.core.words import who
from engines.games.playmobattle import words
from engines.games.playmobattle.phases import contests, forecasts, targets
from engines.games.playmobattle.phases.question_subjects import Acting, Activating
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.attacks import preparation
from engines.games.playmobattle.phases.wording.boxes import actor, by_space, with_power
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Turn


def ask_box(state: State) -> Question:
    if state.phase is Phase.LOCKED:
        return Question(Message("Which box takes its free action?"), Activating())
    return Question(Message("Which box do you activate?"), Activating())


def box(state: State, at: int) -> Description:
    outcome = "" if state.phase is Phase.LOCKED else partial(_threat, state, at)
    return by_space(state, at, partial(with_power, state, at), outcome=outcome)


def _threat(state: State, at: int) -> Text:
    """What the box's Strike would do. One that needs a Tactical action first takes more than one move."""
    if not (blow := forecasts.chief_blow(state, at)):
        return ""
    target = state.shelf.names[blow.target]
    if blow.at_once and blow.destroys:
        lost = measures.hit_points_lost(state, blow.target, blow.damage)
        return Wordings(
            Message("destroy {box}, with {n} HP", box=target, n=lost), Message("destroy {box}", box=target)
        )
    if blow.at_once:
        lost = measures.hit_points_lost(state, blow.target, blow.damage)
        return Wordings(Message("Strike {box} for {n}", box=target, n=lost), Message("{n} damage", n=lost))
    first = preparation(blow)
    if blow.destroys:
        return Wordings(
            Message("destroy {box} after {actions}", box=target, actions=first), Message("can destroy")
        )
    return Wordings(
        Message("Strike for {n} after {actions}", n=Estimate(blow.damage), actions=first),
        Message("can Strike"),
    )


def passing(state: State, seat: int) -> Description:
    unused = Claim(len(state.ready(seat)), lambda after: len(after.ready(seat)))
    outcome = Wordings(Plural("{n} box unused", "{n} boxes unused", unused), Message("{n} unused", n=unused))
    warning = partial(_risk_of_passing, state, seat)
    return Description(Message("Pass"), outcome=outcome, warning=warning, tone=Tone.QUIET)


def _risk_of_passing(state: State, seat: int) -> Text:
    ready, to_come = state.ready(seat), state.order[1 : len(state.order) - state.passes]
    boxes = words.boxes(len(ready))
    if any(map(state.has_ready, to_come)):
        ends = Message(
            "If the others pass too, that ends this round’s actions, with {boxes} unused.", boxes=boxes
        )
    else:
        ends = Message("Passing now ends this round’s actions, with {boxes} unused.", boxes=boxes)
    dollars = sum(state.takings(at) * state.whole_turn(at).tactics for at in ready)
    return Joined([ends, Message("That leaves ${n} uncollected.", n=dollars)]) if dollars else ends


def collecting_with_all(state: State, seat: int) -> Description:
    dollars = measures.earned(state, seat, sum(map(state.takings, state.ready(seat))))
    label = Wordings(Message("Collect ${n} with all", n=dollars), Message("Collect ${n}", n=dollars))
    return Description(label, tone=Tone.QUIET)


def tell_of_collecting_with_all(state: State, seat: int, referee: Referee) -> None:
    ready = state.ready(seat)
    told = Plural(
        "{player} collects ${dollars} with {n} Locked box.",
        "{player} collects ${dollars} with {n} Locked boxes.",
        len(ready),
        player=who(seat),
        dollars=sum(map(state.takings, ready)),
    )
    referee.tell(told, routine=True)


def ask_action(state: State, turn: Turn) -> Question:
    name = state.shelf.names[turn.at]
    if state.phase is Phase.LOCKED:
        prompt = Message("What is {box}’s free action?", box=name)
    elif state.turn:
        prompt = Message("What does {box} do next?", box=name)
    else:
        prompt = Message("What does {box} do first?", box=name)
    return Question(prompt, Acting(turn), otherwise=Message("Targets…"))


def finishing(state: State, turn: Turn) -> Description:
    label = Message("Done") if state.turn else Message("Do nothing")
    return Description(label, warning=partial(_risk_of_stopping, state, turn), tone=Tone.QUIET)


def _risk_of_stopping(state: State, turn: Turn) -> Text:
    names, missed = state.shelf.names, []
    if dollars := state.takings(turn.at) * turn.tactics:
        missed.append(words.dollars(dollars))
    if turn.attack and (prey := forecasts.strikes(state, turn.at, turn.far)):
        missed.append(Message("a Strike on {box}", box=names[prey[0]]))
    elif turn.attack and (specials := targets.specials(state, turn)):
        missed.append(Message("a Topple of {box}", box=names[specials[0]]))
    if missed:
        return Message("Stopping now gives up {gains}.", gains=Listing(missed))
    return "" if state.turn else Message("That uses up {box} for nothing.", box=state.label(turn.at))


def tell_of_doing_nothing(state: State, at: int, referee: Referee) -> None:
    referee.tell(Message("{box} does nothing.", box=actor(state, at)), routine=True)


def log_unused_attack(state: State, turn: Turn, referee: Referee) -> None:
    """Notes why a go has ended although an enemy is in reach."""
    unit = state.units[turn.at]
    if turn.attack and unit and unit.owner == state.order[0] and contests.foes(state, turn.at, turn.far):
        referee.log(Message("{box} has no Attack that would work.", box=actor(state, turn.at)))
