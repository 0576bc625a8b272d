"""Looks back over a finished game: how the chances moved, what luck did, and which decisions cost most."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.walking import Step
from engines.players.expert import ExpertPlayer
from engines.players.findings import Move, Review, Verdict
from engines.players.judge import Judge, describe, has_opponents, judge_of, wins

_SUSPECTS = 7  # of each seat's decisions, which get a full search
_OTHER_LUCKS, _TRIFLE = 8, 0.005
_GLANCE, _STUDY = ExpertPlayer(positions=0), ExpertPlayer(positions=1500, width=3)


def judge_for(game: AnyGame, state: Any) -> Judge | None:
    """None where there are no opponents to have a chance against."""
    return judge_of(game) if has_opponents(game.result(state)) else None


def chances(game: AnyGame, judge: Judge, state: Any) -> tuple[float, ...]:
    result = game.result(state)
    found = judge.chances(describe(game, [state], len(result.totals)))[0] if game.due(state) else wins(result)
    return tuple(found.tolist())


def survey(game: AnyGame, judge: Judge, moves: Sequence[Move]) -> Review:
    """With each seat's most suspect decisions as they look at a glance. `study` then judges those."""
    line = [chances(game, judge, state) for state in (moves[0].before, *(move.after for move in moves))]
    seats = range(len(line[0]))
    luck = [chance - 1 / len(seats) for chance in line[0]]
    for number, move in enumerate(moves):
        if move.by_chance:
            others = [
                chances(game, judge, _with_other_luck(game, move, f"{number} {n}"))
                for n in range(_OTHER_LUCKS)
            ]
            luck = [
                luck[s] + line[number + 1][s] - sum(each[s] for each in others) / len(others) for s in seats
            ]
    glances = [_verdict(game, judge, _GLANCE, moves, n) for n, move in enumerate(moves) if move.chosen]
    own = [
        sorted((each for each in glances if each.seat == seat), key=lambda each: -each.cost) for seat in seats
    ]
    return Review(
        tuple(line),
        tuple(luck),
        tuple(map(len, own)),
        tuple(sum(each.merit_lost < _TRIFLE for each in verdicts) for verdicts in own),
        tuple(each for verdicts in own for each in verdicts[:_SUSPECTS] if each.merit_lost >= _TRIFLE),
    )


def study(game: AnyGame, judge: Judge, moves: Sequence[Move], review: Review, seat: int) -> Review:
    studied = (
        _verdict(game, judge, _STUDY, moves, each.number) if each.seat == seat else each
        for each in review.verdicts
    )
    return replace(review, verdicts=tuple(each for each in studied if each.merit_lost >= _TRIFLE))


def _with_other_luck(game: AnyGame, move: Move, seed: str) -> Any:
    state = move.before.clone()
    game.play(
        state, Step(game.menu(state, move.seat)).follow(move.path), Referee(FastChance(seed), silent=True)
    )
    return state


def _verdict(
    game: AnyGame, judge: Judge, expert: ExpertPlayer, moves: Sequence[Move], number: int
) -> Verdict:
    """The expert gets the player's view, and dice of its own."""
    state, seat, path, *_ = moves[number]
    view = game.view(state, seat)
    merits = expert.scored(game, view, FastChance(f"review {number}"), also=[path])
    better, seats = next(iter(merits)), len(game.result(state).totals)
    described = describe(game, [game.imagine(view, FastChance(number))], seats)
    own, best = (judge.chance_from(merits[each], described) for each in (path, better))
    return Verdict(number, seat, path, better, own, best, merits[better] - merits[path])
