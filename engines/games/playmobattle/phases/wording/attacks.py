"""The Attacks in words."""

from functools import partial

from engines.core.choices import Description, Presume, Question, Tone
from engines.core.claims import Estimate
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import contests, forecasts, targets
from engines.games.playmobattle.phases.question_subjects import Attacking, Toppling
from engines.games.playmobattle.phases.targets import Obstacle
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.boxes import actor, by_space, contest, whose
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Turn

_QUESTIONS = (
    Message("Which box do you Manipulate?"),
    Message("Which box do you Strike?"),
    Message("Which box do you push away?"),
    Message("Which box do you Intimidate?"),
)
_OBSTACLES = {
    Obstacle.OWN_LOCK: Message("a Locked box cannot Evade"),
    Obstacle.LARGE: Message("a Large box is never moved"),
    Obstacle.LOCK: Message("it is Locked"),
    Obstacle.HAD_ITS_GO: Message("it has had its go already"),
    Obstacle.NO_POINTS: Message("it has no points to lose"),
}


def attack(state: State, turn: Turn, stat: Stat, boxes: list[int]) -> Description:
    number = state[turn.at].stat(stat)
    detail = (
        Message("attack so that an enemy box loses its go this round"),
        Plural("attack an enemy box for {n} hit point", "attack an enemy box for {n} hit points", number),
        Message("attack to push a neighbour away, such as a threat, or a box that you do not want to buy"),
        Message("attack to lower an enemy’s statistics by {n} in all, for this round", n=number),
    )[stat]
    idle = stat is Stat.AGILITY and not targets.beaten(state, turn.at, stat, far=turn.far)
    return Description(
        words.ATTACKS[stat],
        detail,
        words.unfinished(_best_outcome(state, turn, stat, boxes)),
        tone=Tone.QUIET if idle else Tone.USUAL,
        presume=Presume.ONLY,
    )


def _best_outcome(state: State, turn: Turn, stat: Stat, boxes: list[int]) -> Text:
    at = turn.at
    if stat is Stat.INFLUENCE:
        return Wordings(Message("cancel a go"), Message("stop"))
    if stat is Stat.AGILITY:
        return Wordings(Message("push a box away"), Message("push"))
    if stat is Stat.COMBAT:
        blow = forecasts.plain_blow(state, at, far=turn.far)
        return _harm(state, at, blow.target) if blow else Message("no damage")
    frightened = (box for box in boxes if not targets.refusal(state, at, box, stat))
    return fright(state, at, max(frightened, key=lambda box: state[box].points))


def closed_attack(state: State, turn: Turn, stat: Stat, boxes: list[int]) -> Description:
    return Description(words.ATTACKS[stat], reason=partial(_why_closed, state, turn, stat, boxes))


def _why_closed(state: State, turn: Turn, stat: Stat, boxes: list[int]) -> Text:
    why = targets.refusal(state, turn.at, boxes[0], stat) if len(boxes) == 1 else None
    reasons = [_obstacle(state, turn.at, boxes[0], stat, why)] if why else []
    if stat is Stat.COMBAT and (blow := forecasts.best_blow(state, turn.at, turn)):
        box = state.shelf.names[blow.target]
        reasons.append(Message("it works on {box} after {actions}", box=box, actions=preparation(blow)))
    return Joined(reasons, "; ") or Message("it would work on no neighbour")


def preparation(blow: forecasts.Blow) -> Text:
    """The Tactical actions that a Strike needs first."""
    return words.REACH if blow.reaches else Plural("a Focus", "{n} Focuses", Estimate(blow.focuses))


def ask_target(at: int, stat: Stat) -> Question:
    return Question(_QUESTIONS[stat], Attacking(at, stat))


def closed_target(state: State, at: int, target: int, stat: Stat, why: Obstacle) -> Description:
    return by_space(state, target, reason=partial(_obstacle, state, at, target, stat, why))


def _obstacle(state: State, at: int, target: int, stat: Stat, why: Obstacle) -> Text:
    if why is Obstacle.LOST_TEST:
        return contest(state, at, target, stat)
    if why is Obstacle.NO_ROOM:
        return Message("it fits nowhere {n} away", n=contests.margin(state, at, target, stat))
    return _OBSTACLES[why]


def manipulate(state: State, at: int, target: int) -> Description:
    return by_space(
        state,
        target,
        partial(contest, state, at, target, Stat.INFLUENCE),
        outcome=Message("loses its go"),
        promise=lambda after: after[target].marked,
    )


def strike(state: State, at: int, target: int) -> Description:
    destroys = state[at].stat(Stat.COMBAT) >= state[target].hit_points
    return by_space(
        state,
        target,
        partial(contest, state, at, target, Stat.COMBAT),
        outcome=partial(_harm, state, at, target),
        promise=lambda after: (after[target].owner is None) == destroys,
    )


def _harm(state: State, at: int, target: int) -> Text:
    damage, has = state[at].stat(Stat.COMBAT), state[target].hit_points
    lost = measures.hit_points_lost(state, target, min(damage, has))
    in_short = Message("−{n} HP", n=lost)
    if damage >= has:
        return Wordings(Message("destroys {n} HP", n=lost), in_short)
    return Wordings(Message("{n} damage", n=lost), in_short)


def evade(state: State, at: int, target: int) -> Description:
    owner, far = state[target].owner, words.spaces(Estimate(contests.margin(state, at, target, Stat.AGILITY)))
    if owner is None:
        push = Message("push it {spaces}", spaces=far)
    elif owner == state[at].owner:
        push = Message("push your box {spaces}", spaces=far)
    else:
        push = Message("push the enemy {spaces}", spaces=far)
    outcome = words.unfinished(Wordings(push, Message("push")))
    return by_space(state, target, partial(contest, state, at, target, Stat.AGILITY), outcome=outcome)


def intimidate(state: State, at: int, target: int) -> Description:
    test = partial(contest, state, at, target, Stat.WILLPOWER)
    return by_space(state, target, test, outcome=words.unfinished(fright(state, at, target)))


def fright(state: State, at: int, target: int) -> Text:
    taken = measures.points_taken(state, target, min(state[at].stat(Stat.WILLPOWER), state[target].points))
    return Wordings(Plural("one statistic −{n}", "statistics −{n} in all", taken), Message("weaken"))


def toppling(state: State, specials: list[int]) -> Description:
    falls = Message("{box} falls", box=state.shelf.names[specials[0]])
    outcome = falls if len(specials) == 1 else words.unfinished(Message("a Special"))
    return Description(
        words.TOPPLE,
        Message("attack to destroy an enemy’s Special, which always works"),
        outcome,
        promise=lambda after: after[specials[0]].owner is None,
    )


def ask_special(at: int) -> Question:
    return Question(Message("Which Special do you Topple?"), Toppling(at))


def topple(state: State, target: int) -> Description:
    lost = measures.hit_points_lost(state, target, state[target].hit_points)
    return by_space(
        state, target, outcome=Wordings(Message("destroys {n} HP", n=lost), Message("−{n} HP", n=lost))
    )


def log_test(state: State, at: int, target: int, stat: Stat, referee: Referee) -> None:
    """Notes a Test that the news will not give as a `cause`."""
    if cause(state, at, target, stat):
        return
    names, test = state.shelf.names, contest(state, at, target, stat)
    referee.log(Message("{box} against {target}: {test}.", box=names[at], target=names[target], test=test))


def cause(state: State, at: int, target: int, stat: Stat) -> Text:
    """Why an Attack works, where the boxes' printed statistics and their places do not show that."""
    unit, far = state[at], target not in state.shelf.adjacent[at]
    tested = contests.force(state, unit, stat), contests.basis(state, target, stat)
    if not (far or unit.changes[stat]) and tested == (unit.box.stats[stat], state[target].box.stats[stat]):
        return ""
    test = contest(state, at, target, stat)
    return Message("With Reach, {test}.", test=test) if far else Message("{test}.", test=test)


def tell_of_manipulate(state: State, at: int, target: int, referee: Referee) -> None:
    log_test(state, at, target, Stat.INFLUENCE, referee)
    told = Message("{box} cancels the go of {target}.", box=actor(state, at), target=whose(state, target))
    referee.tell(Joined([told, cause(state, at, target, Stat.INFLUENCE)]))


def tell_of_strike(state: State, at: int, target: int, referee: Referee) -> None:
    log_test(state, at, target, Stat.COMBAT, referee)
    damage, has = state[at].stat(Stat.COMBAT), state[target].hit_points
    box, victim = actor(state, at), whose(state, target)
    if damage < has:
        told = Message("{box} strikes {target}: −{n} HP.", box=box, target=victim, n=damage)
    else:
        told = Message("{box} destroys {target}: −{n} HP.", box=box, target=victim, n=has)
    referee.tell(Joined([told, cause(state, at, target, Stat.COMBAT)]), vital=True)


def tell_of_topple(state: State, at: int, target: int, referee: Referee) -> None:
    box, victim, has = actor(state, at), whose(state, target), state[target].hit_points
    referee.tell(Message("{box} topples {target}: −{n} HP.", box=box, target=victim, n=has), vital=True)
