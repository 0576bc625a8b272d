"""The moves that the expert looks at: those of more boxes than the hardest hitters, and of every useful kind."""

from collections.abc import Iterator
from itertools import islice

from engines.core.choices import Choice, Path
from engines.core.walking import Step, first_move
from engines.games.playmobattle.computer import evaluation
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import forecasts, turns
from engines.games.playmobattle.phases.question_subjects import STAT_TOKENS
from engines.games.playmobattle.state import Phase, State

_BOXES, _TARGETS, _SPACES = 6, 8, 24  # at most: boxes, and the targets or spaces of each action
_COMBAT = STAT_TOKENS[Stat.COMBAT]
_RAISED = (STAT_TOKENS[Stat.INFLUENCE], _COMBAT)


def longlist(state: State, seat: int) -> list[Path] | None:
    if state.phase in (Phase.OPENING, Phase.RECRUITMENT):
        return _purchases(state, seat)
    if state.sharing:
        return None
    answers, places = list(turns.menu(state, seat).answers()), state.shelf.places
    if state.turn:
        return [path for action in answers for path in _ways(state, state.turn.at, action)]

    def promise(box: Choice) -> float:
        at = places[box.token]
        blow = forecasts.best_blow(state, at)
        return state[at].stat(Stat.COMBAT) / 2 + (blow.damage * (1 + blow.destroys) if blow else 0)

    paths = [
        (box.token, *path)
        for box in sorted(answers[:-1], key=promise, reverse=True)[:_BOXES]
        if box.then
        for action in box.then().answers()
        if not action.passes
        for path in _ways(state, places[box.token], action)
    ]
    return [*paths, (answers[-1].token,)]


def _purchases(state: State, seat: int) -> list[Path]:
    """The purchases worth trying. A bid is the least, or one that no rival can top."""
    usual, money = evaluation.shortlist(state, seat) or [], state.money[seat]
    safe = max(state.money[:seat] + state.money[seat + 1 :]) - state.pack.numbers.outbid + 1
    bids = ((path[0], int(path[1])) for path in usual if len(path) > 1)
    higher = [
        (at, str(safe)) for at, least in bids if safe in range(least, money + 1)[1 : state.edition.most_bids]
    ]
    return [*higher, *usual]


def _ways(state: State, at: int, action: Choice) -> Iterator[Path]:
    """The useful ways to take an action.

    Points go to Combat, or are taken from it, unless the answer says otherwise.
    """
    if action.then is None:
        yield (action.token,)
        return
    menu = action.then()
    for answer in islice(menu.answers(), _SPACES if action.token == "move" else _TARGETS):
        place = state.shelf.places.get(answer.token)
        if _is_useful(state, at, action.token, answer, place):
            step = Step(menu).take(answer)
            if action.token == "evade" and place is not None:
                chosen = _push(state, at, place, step)
            else:
                chosen = step.take(combat) if (combat := step.find(_COMBAT)) else step
            if chosen:
                yield (action.token, *first_move(chosen).path)


def _is_useful(state: State, at: int, action: str, answer: Choice, place: int | None) -> bool:
    if place is None:
        return answer.token in _RAISED
    if action == "move":
        return bool(answer.then or forecasts.on_arrival(state, at, place))
    if action == "guard":
        return forecasts.guard_helps(state, at, place)
    return state[place].owner == state[at].owner if action == "focus" else state[place].owner is not None


def _push(state: State, at: int, target: int, step: Step) -> Step | None:
    """The Evade to try, if any: into a dead end, if that Locks a friend or destroys an enemy.

    Else a friend stays, and an enemy goes anywhere.
    """
    friend, open_ends = state[target].owner == state[at].owner, step.menu.answers() if step.menu else ()
    if friend != state[target].locked and (dead_end := next((e for e in open_ends if e.then), None)):
        return step.take(dead_end)
    return None if friend else step
