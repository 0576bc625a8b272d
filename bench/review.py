"""How far a review can be trusted: `python -m bench.review calibration|blunders [GAMES] [GAME…]`."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from bench.balance import begun
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games import GAMES
from engines.players import review
from engines.players.findings import Move
from engines.players.greedy import candidates, rated
from engines.players.judge import judge_of, wins
from engines.players.training import QUICK_EXPERT

_POSITIONS = 30  # of each game


def played(game: AnyGame, seed: str, blunder_after: int | None = None) -> tuple[list[Move], int | None]:
    """A game for two, and the number of its blunder.

    That is the worst move, by the game's own evaluation, at the first decision after so many where it is clearly bad.
    """
    referee, whims = Referee(FastChance(f"review {seed}"), silent=True), FastChance(f"players {seed}")
    state, moves, planted = game.start(game.house_pack, Setup(2), referee), list[Move](), None
    judge = judge_of(game)
    assert judge is not None
    while due := game.due(state):
        before, seat, menu = state.clone(), due[0], game.menu(state, due[0])
        assert menu is not None
        path = QUICK_EXPERT.choose(game, menu, partial(game.view, state, seat), whims).path
        if planted is None and blunder_after is not None and len(moves) >= blunder_after:
            worths = rated(game, state, seat, candidates(game, state, seat, 160, whims), whims)
            if max(worths)[0] - min(worths)[0] >= judge.deviation[1] / 3:
                path, planted = min(worths)[1], len(moves)
        game.play(state, Step(menu).follow(path), referee)
        moves.append(Move(before, seat, path, state.clone(), chosen=True, by_chance=True))
    return moves, planted


def _forecasts(key: str, number: int) -> list[tuple[float, float]]:
    """Each seat's chance in some positions, and its share of the win."""
    game, judge = GAMES[key], judge_of(GAMES[key])
    assert judge is not None
    match, seen = begun(game, "quick", 2, number), []
    while not match.over:
        seen.append(match.state.clone())
        match.play(1)
    won = wins(game.result(match.state)).tolist()
    line = review.steadied([review.chances(game, judge, state) for state in (*seen, match.state)])
    shown = [line[len(seen) * n // _POSITIONS] for n in range(_POSITIONS)]
    return [pair for each in shown for pair in zip(each, won, strict=True)]


def _found(key: str, number: int) -> tuple[bool, float] | None:
    """Whether the blunder is among the three, and the seconds that the whole review took."""
    game, judge = GAMES[key], judge_of(GAMES[key])
    assert judge is not None
    moves, planted = played(game, str(number), blunder_after=3 * (number % 10))
    if planted is None:
        return None
    began, found = time.process_time(), review.survey(game, judge, moves)
    for seat in range(2):
        found = review.study(game, judge, moves, found, seat)
    return any(
        each.number == planted for each in found.costliest(moves[planted].seat)
    ), time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("calibration", "blunders"))
    parser.add_argument("games", type=int, nargs="?", default=1000)
    parser.add_argument("keys", nargs="*", default=list(GAMES), metavar="GAME")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for key in options.keys:
            if options.what == "calibration":
                pairs = [
                    pair for game in pool.map(partial(_forecasts, key), range(options.games)) for pair in game
                ]
                tenths = [[pair for pair in pairs if min(9, int(10 * pair[0])) == n] for n in range(5, 10)]
                cells = [
                    f"{fmean(c for c, _ in each):.0%}: {fmean(w for _, w in each):.0%}"
                    for each in tenths
                    if each
                ]
            else:
                tried = list(filter(None, pool.map(partial(_found, key), range(options.games))))
                cells = [
                    f"{sum(found for found, _ in tried)} of {len(tried)}",
                    f"{max(took for _, took in tried):.0f} s",
                ]
            print(f"| {GAMES[key].title} | {options.games} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
