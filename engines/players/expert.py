"""The strongest player. It plays its most promising moves on, and a learned judge says where they have led."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from engines.core.chance import Chance, FastChance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.walking import Step
from engines.players.greedy import USUAL_MOVES, best, candidates, rated, tried
from engines.players.search import SearchPlayer

if TYPE_CHECKING:
    from engines.players.judge import Judge

_MOST_MOVES = 200  # that are rated at the root


@dataclass
class ExpertPlayer:
    """The budget is in positions looked at, so a search is repeatable. A table also caps its time."""

    positions: int = 900
    shortlisted: int = 10  # by the game's own evaluation, and as many other ideas
    width: int = 5  # that are played on
    trust: float = 1.0  # how many playouts the judge's first opinion of a move is worth
    lean: float = 1.0  # of that opinion, towards the game's own evaluation
    replies: int = 12  # moves that each side looks at within a playout, once the turn is over
    depth: int = 16  # moves in a playout, at most
    seconds: float | None = None
    one_per_idea: bool = False  # for hints
    judge: "Judge | None" = None  # in place of the one that is shipped

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        return Step(menu).follow(self.ranking(game, look(), chance)[0])

    def ranking(self, game: AnyGame, view: View[Any], chance: Chance) -> list[Path]:
        return list(self.scored(game, view, chance))

    def scored(
        self, game: AnyGame, view: View[Any], chance: Chance, also: Sequence[Path] = ()
    ) -> dict[Path, float]:
        """The moves that it likes, best first, each with its merit from 0 to 1. `also` are among them.

        Without a judge, as in a game alone or together, it is a longer search by the game's own evaluation.
        """
        from engines.players.judge import describe, judge_of  # only a process that thinks needs NumPy

        seat, world = view.seat, game.imagine(view, chance)
        assert seat is not None
        standing, judge = game.result(world), self.judge or judge_of(game)
        if judge is None or standing.together or len(standing.totals) < 2:
            ranking = SearchPlayer(
                2 * self.positions, seconds=self.seconds, one_per_idea=self.one_per_idea
            ).ranking(game, view, chance)
            return {path: 1 / place for place, path in enumerate(ranking, 1)}
        deadline, seats = self.seconds and time.monotonic() + self.seconds, len(standing.totals)
        paths = list(dict.fromkeys([*self._shortlist(game, world, seat, chance), *also]))
        if len(paths) == 1:
            return {paths[0]: 0.5}
        luck = chance.below(2**30)
        after = [tried(game, world, seat, path, Referee(FastChance(luck), silent=True)) for path in paths]
        first = dict(
            zip(paths, judge.opinions(describe(game, after, seats), seat, self.lean).tolist(), strict=True)
        )
        ranked = sorted(first, key=first.__getitem__, reverse=True)
        if self.one_per_idea:
            ranked = sorted(
                {game.idea(world, path): path for path in reversed(ranked)}.values(), key=ranked.index
            )
        if not self.positions:
            return {path: first[path] for path in ranked}
        usual = [paths[0]] if paths[0] in ranked else []
        totals = {path: self.trust * first[path] for path in (*ranked[: self.width], *usual, *also)}
        racing, weight, spent, behind = list(totals), self.trust, 0, dict[Path, float]()
        while spent < self.positions and len(racing) > 1:
            # Every move meets the same world and the same luck.
            world, luck, ends = game.imagine(view, chance), chance.below(2**30), []
            for path in racing:
                if deadline and time.monotonic() > deadline:
                    break
                state, looked = self._play_on(game, world, seat, path, luck)
                ends.append(state)
                spent += looked
            if len(ends) < len(racing):
                break
            for path, state in zip(racing, ends, strict=True):
                merits = (
                    judge.merits(describe(game, [state], seats))[0]
                    if game.due(state)
                    else judge.merit(game.result(state))
                )
                totals[path] += float(merits[seat])
            weight += 1
            racing.sort(key=totals.__getitem__, reverse=True)
            # The weakest drop out as the budget goes, each keeping its distance from the leader.
            keep = max(2, round(len(totals) * (1 - spent / self.positions)))
            behind |= {p: (totals[racing[0]] - totals[p]) / weight for p in racing[keep:] if p not in also}
            racing = [path for path in racing if path not in behind]
        merit = {path: totals[path] / weight for path in racing}
        merit |= {path: max(merit.values()) - gap - 1e-6 for path, gap in behind.items()}
        return dict(sorted(merit.items(), key=lambda pair: -pair[1]))

    def _shortlist(self, game: AnyGame, world: Any, seat: int, chance: Chance) -> list[Path]:
        """The best first. A turn of several moves can begin with one that looks poor, so each idea has a place."""
        # Moves that are rated exactly alike nearly always are alike, and only one is kept.
        worths = dict(
            rated(
                game,
                world,
                seat,
                candidates(game, world, seat, _MOST_MOVES if self.positions else USUAL_MOVES, chance),
                chance,
            )
        )
        ranked, ideas = [worths[worth] for worth in sorted(worths, reverse=True)], dict[object, Path]()
        for path in ranked:
            ideas.setdefault(game.idea(world, path), path)
        return [*ranked[: self.shortlisted], *list(ideas.values())[: self.shortlisted]]

    def _play_on(self, game: AnyGame, world: Any, seat: int, path: Path, luck: int) -> tuple[Any, int]:
        """The rest of the turn with care, and then on to the end of the round if that is in reach."""
        referee, whims, looked = Referee(FastChance(luck), silent=True), FastChance(luck + 1), 10
        state, own_turn, moves = tried(game, world, seat, path, referee), True, 0
        game.proceed(state, referee)
        while (due := game.due(state)) and state.round <= max(1, world.round):
            own_turn = own_turn and due[0] == seat
            if (moves := moves + 1) > self.depth * (1 + own_turn):
                break
            paths = candidates(game, state, due[0], USUAL_MOVES if own_turn else self.replies, whims)
            looked += len(paths)
            game.play(
                state, Step(game.menu(state, due[0])).follow(best(game, state, due[0], paths, whims)), referee
            )
        return state, looked
