"""Choosing a box and ending its go, in words."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim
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
    first, *others = state.ready(state.order[0])
    name = state.shelf.names[first]
    if state.phase is Phase.LOCKED:
        of_one, of_many = (
            Message("{box} has a free action.", box=name),
            Message("Which box takes its free action?"),
        )
    else:
        of_one, of_many = Message("Do you activate {box}?", box=name), Message("Which box do you activate?")
    return Question(of_many if others else of_one, Activating())


def box(state: State, at: int) -> Description:
    return by_space(state, at, partial(with_power, state, at), outcome=partial(_prospect, state, at))


def _prospect(state: State, at: int) -> Text:
    """What the box could do. Its button only opens its actions, so it must not read like a Strike."""
    actions = Message("actions")
    blow = None if state.phase is Phase.LOCKED else forecasts.chief_blow(state, at)
    return words.unfinished(Wordings(_threat(state, blow), actions) if blow else actions)


def _threat(state: State, blow: forecasts.Blow) -> Text:
    """A Strike that needs a Tactical action first takes more than one move."""
    target = state.shelf.names[blow.target]
    if blow.destroys and blow.at_once:
        return Message("can destroy {box}", box=target)
    if blow.destroys:
        return Message("can destroy {box} after {actions}", box=target, actions=preparation(blow))
    if blow.at_once:
        lost = measures.hit_points_lost(state, blow.target, blow.damage)
        return Message("can Strike {box} for {n}", box=target, n=lost)
    return Message("can Strike after {actions}", actions=preparation(blow))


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
    label: Text = Message("Collect ${n}", n=dollars)
    if len(state.ready(seat)) > 1:
        label = Wordings(Message("Collect ${n} with all", n=dollars), label)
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
    elif not turn.tactics and not contests.foes(state, turn.at, turn.far):
        prompt = Message("No enemy is near {box}. Does it push a neighbour away?", box=name)
    elif not turn.tactics:
        prompt = Message("Which Attack does {box} make?", box=state.label(turn.at))
    elif not turn.attack:
        prompt = Message("Which Tactical action does {box} take?", box=name)
    elif state.turn:
        prompt = Message("What does {box} do next?", box=name)
    else:
        prompt = Message("What does {box} do?", box=name)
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
