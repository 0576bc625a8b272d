"""Looks back over a finished game: how the chances moved, what luck did, and which decisions cost most."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import Any

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.walking import Step
from engines.players.expert import ExpertPlayer
from engines.players.findings import Move, Review, Verdict
from engines.players.judge import Judge, describe, has_opponents, judge_of, wins

_SUSPECTS, _FALLS = 5, 3  # of each seat's decisions get a full search: by how they look, and by what followed
_OTHER_LUCKS, _TRIFLE = 8, 0.005
_GLANCE, _STUDY_POSITIONS = ExpertPlayer(positions=0), 6000  # shared by the seats


def judge_for(game: AnyGame, state: Any) -> Judge | None:
    """The game's judge, or None if it has none or there are no opponents to have a chance against."""
    return judge_of(game) if has_opponents(game.result(state)) else None


def chances(game: AnyGame, judge: Judge, state: Any) -> tuple[float, ...]:
    result = game.result(state)
    found = judge.chances(describe(game, [state], len(result.totals)))[0] if game.due(state) else wins(result)
    return tuple(found.tolist())


def steadied(line: Sequence[tuple[float, ...]]) -> tuple[tuple[float, ...], ...]:
    """The chances without swings that last for one move: there, the judge has misread a step that is half done.

    >>> [first for first, _ in steadied([(0.75, 0.25), (0.75, 0.25), (0.5, 0.5), (0.75, 0.25), (0, 1), (0, 1)])]
    [0.75, 0.75, 0.75, 0.5, 0.0, 0]
    """
    middles = (list(map(median, zip(*line[n - 1 : n + 2], strict=True))) for n in range(1, len(line) - 1))
    return line[0], *(tuple(share / (sum(each) or 1) for share in each) for each in middles), line[-1]


def survey(game: AnyGame, judge: Judge, moves: Sequence[Move]) -> Review:
    """The game's review, with each seat's most suspect decisions as they look at a glance.

    `study` then judges those.
    """
    line = [chances(game, judge, state) for state in (moves[0].before, *(move.after for move in moves))]
    seats = range(len(line[0]))
    lucks = {0: [chance - 1 / len(seats) for chance in line[0]]}  # by the number of moves made
    for number, move in enumerate(moves):
        if move.by_chance:
            others = [
                chances(game, judge, _with_other_luck(game, move, f"{number} {n}"))
                for n in range(_OTHER_LUCKS)
            ]
            lucks[number + 1] = [line[number + 1][s] - fmean(each[s] for each in others) for s in seats]
    luckiest = [
        max(((n, each[s]) for n, each in lucks.items()), key=lambda pair: abs(pair[1])) for s in seats
    ]
    glances = [_verdict(game, judge, _GLANCE, moves, n) for n, move in enumerate(moves) if move.chosen]
    own = [[each for each in glances if each.seat == seat] for seat in seats]
    return Review(
        steadied(line),
        tuple(sum(each[s] for each in lucks.values()) for s in seats),
        tuple(map(len, own)),
        tuple(sum(each.merit_lost < _TRIFLE for each in verdicts) for verdicts in own),
        tuple(each for verdicts in own for each in _suspects(verdicts, line)),
        tuple(luckiest),
    )


def _suspects(glances: Sequence[Verdict], line: Sequence[tuple[float, ...]]) -> list[Verdict]:
    """One seat's most suspect decisions.

    A fall in its chance, up to its next decision, may show what a glance does not.
    """
    ends = [*(each.number for each in glances[1:]), len(line) - 1]
    falls = {g: line[g.number][g.seat] - line[end][g.seat] for g, end in zip(glances, ends, strict=False)}
    doubted = sorted((each for each in glances if each.merit_lost >= _TRIFLE), key=lambda each: -each.cost)
    others = [each for each in glances if each not in doubted[:_SUSPECTS]]
    return [*doubted[:_SUSPECTS], *sorted(others, key=lambda each: -falls[each])[:_FALLS]]


def study(game: AnyGame, judge: Judge, moves: Sequence[Move], review: Review, seat: int) -> Review:
    """Keeps those of the seat's suspects that a full search finds fault with."""
    expert = ExpertPlayer(_STUDY_POSITIONS // len(review.luck), width=4)
    suspects = [each for each in review.verdicts if each.seat == seat]
    studied = (_verdict(game, judge, expert, moves, each.number) for each in suspects)
    faults, agreed = [each for each in studied if each.merit_lost >= _TRIFLE], list(review.agreed)
    agreed[seat] += sum(each.merit_lost >= _TRIFLE for each in suspects) - len(faults)
    others = (each for each in review.verdicts if each.seat != seat)
    return replace(review, agreed=tuple(agreed), verdicts=(*others, *faults))


def _with_other_luck(game: AnyGame, move: Move, seed: str) -> Any:
    state = move.before.clone()
    game.play(
        state, Step(game.menu(state, move.seat)).follow(move.path), Referee(FastChance(seed), silent=True)
    )
    return state


def _verdict(
    game: AnyGame, judge: Judge, expert: ExpertPlayer, moves: Sequence[Move], number: int
) -> Verdict:
    """The expert's verdict on that move. The expert gets the player's view, and dice of its own.

    The judge's chance is taken to be that of the better move, so that the figures go with the chart's.
    """
    state, seat, path, *_ = moves[number]
    view = game.view(state, seat)
    merits = expert.scored(game, view, FastChance(f"review {number}"), also=[path])
    better, seats = next(iter(merits)), len(game.result(state).totals)
    described = describe(game, [game.imagine(view, FastChance(number))], seats)
    gap = judge.chance_from(merits[better], described) - judge.chance_from(merits[path], described)
    best = float(judge.chances(described)[0, seat])
    return Verdict(number, seat, path, better, max(0.0, best - gap), best, merits[better] - merits[path])
