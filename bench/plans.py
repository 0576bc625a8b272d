"""What plans save and what they cost: `python -m bench.plans days|duel [GAMES] [GAME…]`.

Every seat chooses as the `normal` computer does. Plans are made and played by the code that serves real tables.
"""

import random
import sys
from functools import partial
from math import inf
from statistics import mean

from engines.core.chance import FastChance
from engines.core.walking import Step
from engines.games import GAMES
from engines.players import AGENTS
from engines.players.greedy import USUAL_MOVES, candidates, rated
from engines.players.simulation import interval
from engines.store.models.table import Seat, Table
from engines.tables.plans import playing
from engines.tables.plans.comparing import is_bid
from engines.tables.plans.editing import MOST_STEPS, PlanEditor
from engines.tables.plans.following import Decision
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game

_IDEAS = 3  # a move and its fallbacks
# How far a player plans: so many of their own turns for each seat at the table. Playmobattle's turns are tiny.
_TURNS_PER_SEAT, _TURNS_PER_SEAT_IN = 1, {"playmobattle": 4}
# How much worse a fallback may be, by the game's evaluation. At a larger table any will do, as a stop costs more time.
_WORSE_AT_TWO, _WORSE_AT_TWO_IN = 0.25, {"playmobattle": inf}
_FIRST_SEED = 3000  # those below served to choose the numbers above


class _Game:
    def __init__(self, key: str, players: int, number: int) -> None:
        number += _FIRST_SEED
        seats = [Seat(f"P{n}", n + 1) for n in range(players)]
        table = Table(number, key, 1, 1, players, "", f"{key} {players} {number}".encode(), seats=seats)
        self.sitting = start_game(table, GAMES[key], GAMES[key].house_pack)
        self.chance, self.by_hand, self.planned = FastChance(number), [0] * players, [0] * players

    def move(self, seat: int) -> bool:
        """Makes the seat's decisions for as long as it is awaited. False if it had none."""
        sitting, before = self.sitting, self.by_hand[seat]
        while seat in sitting.awaited:
            look = partial(sitting.view, seat)
            play_move(
                sitting,
                seat,
                AGENTS["normal"].choose(sitting.game, sitting.question(seat), look, self.chance),
            )
            self.by_hand[seat] += 1
            while due := playing.due(sitting.table):
                revision = sitting.table.revision
                playing.play_next(sitting, due[0])
                self.planned[due[0]] += sitting.table.revision > revision
        return self.by_hand[seat] > before

    def plan(self, seat: int) -> None:
        """Afresh, for a few turns, and never past the round of the next decision."""
        if self.sitting.over:
            return
        editor = PlanEditor(self.sitting, seat)
        turns = _TURNS_PER_SEAT_IN.get(self.sitting.game.key, _TURNS_PER_SEAT) * len(self.planned)
        editor.drop()
        round_ = (copy := editor.copy()).state.round
        while copy.decision and copy.at is None and copy.state.round == round_:
            if (turns := turns - copy.waited) < 0 or len(editor.steps) == MOST_STEPS:
                break
            editor.add_move(*self._ideas(copy.decision), up_to=True)
        editor.save()

    def _ideas(self, decision: Decision) -> list[Step]:
        """The best, and those close to it or behind a bid. A bid goes as high as it stays better than the next idea."""
        game, state, seat = decision.game, decision.state, decision.seat
        first = Step(decision.menu)
        paths = [p for p in candidates(game, state, seat, USUAL_MOVES, self.chance) if first.find(p[0])]
        worse = _WORSE_AT_TWO_IN.get(game.key, _WORSE_AT_TWO) if len(self.planned) == 2 else inf
        best: dict[object, Step] = {}
        ranked = sorted(rated(game, state, seat, paths, self.chance), key=lambda each: -each[0])
        for worth, path in ranked:
            idea, move = game.idea(state, path), first.follow(path)
            poor = worth < ranked[0][0] - worse and not any(map(is_bid, best.values()))
            if poor or (idea not in best and len(best) == _IDEAS):
                break
            if idea not in best or (is_bid(move) and idea == list(best)[-1]):
                best[idea] = move
        return list(best.values())


def days(key: str, players: int, number: int, *, plans: bool) -> tuple[int, int]:
    """With everyone coming once a day, each at their own hour: the days, and the decisions made by hand."""
    game, passed = _Game(key, players, number), 0
    by_hour = random.Random(number).sample(range(players), players)
    while not game.sitting.over:
        passed += 1
        for seat in by_hour:
            game.move(seat)
            if plans:
                game.plan(seat)
    return passed, sum(game.by_hand)


def duel(key: str, number: int) -> tuple[float, int, int]:
    """The planner's share of the win, their planned moves and all their moves.

    The other moves only once the planner has left, and the planner comes back only when the game waits for them.
    """
    game, planner = _Game(key, 2, number), number % 2
    while not game.sitting.over:
        game.move(planner)
        game.plan(planner)
        game.move(1 - planner)
    winners, planned = game.sitting.result().winners, game.planned[planner]
    return (planner in winners) / max(1, len(winners)), planned, planned + game.by_hand[planner]


def _days_row(key: str, games: int) -> list[str]:
    cells = []
    for players in (2, 4):
        without = [days(key, players, n, plans=False) for n in range(max(1, games // 5))]
        took = [days(key, players, n, plans=True)[0] for n in range(games)]
        cells += [f"{mean(each):.0f}" for each in zip(*without, strict=True)]
        cells.append(f"{mean(took):.1f} (longest {max(took)})")
    return cells


def _duel_row(key: str, games: int) -> list[str]:
    wins, planned, moves = map(sum, zip(*(duel(key, n) for n in range(games)), strict=True))
    low, high = interval(round(wins), games)
    return [f"{wins / games:.0%} ({100 * low:.0f}–{100 * high:.0f})", f"{planned / moves:.0%}"]


def main(what: str, games: int, keys: list[str]) -> None:
    for key in keys:
        cells = {"days": _days_row, "duel": _duel_row}[what](key, games)
        print(f"| {GAMES[key].title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 200, sys.argv[3:] or list(GAMES))
