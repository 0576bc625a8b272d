"""The strongest player. It plays its most promising moves on, by the rules or in the game's sketch."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.game import AnyGame, View
from engines.core.walking import Step
from engines.players.greedy import USUAL_MOVES
from engines.players.rehearsal import Rehearsal
from engines.players.search import SearchPlayer, best_of_each_idea

if TYPE_CHECKING:
    from engines.players.foresight import Foresight
    from engines.players.judge import Judge

_MOST_MOVES = 200  # that are rated at the root


@dataclass
class ExpertPlayer:
    """Plays on from its likeliest moves, with the game's judge or its sketch, and takes the best.

    The budget is in positions looked at, so a search is repeatable. A table also caps its time.
    """

    positions: int = 900
    shortlisted: int = 10  # by the game's own evaluation, and as many other ideas
    width: int = 5  # that are played on
    trust: float = 1.0  # how many playouts the first opinion of a move is worth
    lean: float = 1.0  # of the judge's first opinion, towards the game's own evaluation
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

        With neither a judge nor a sketch, or in a game alone or together, it is a longer `hard`.
        """
        seat, world = view.seat, game.imagine(view, chance)
        assert seat is not None
        deadline = time.monotonic() + self.seconds if self.seconds else float("inf")
        if (foresight := self._foresight(game, world, seat)) is None:
            hard = SearchPlayer(2 * self.positions, seconds=self.seconds, one_per_idea=self.one_per_idea)
            return {path: 1 / place for place, path in enumerate(hard.ranking(game, view, chance), 1)}
        rehearsal = Rehearsal(game, world, seat)
        shortlist = self._shortlist(game, world, rehearsal, chance)
        paths = list(dict.fromkeys([*also, *shortlist]))
        if len(paths) == 1:
            return {paths[0]: 0.5}
        first = foresight.opinions(rehearsal, paths, chance.below(2**30), deadline)
        ranked = sorted(first, key=first.__getitem__, reverse=True)
        if self.one_per_idea:
            ranked = best_of_each_idea(game, world, ranked)
        if not self.positions:
            return {path: first[path] for path in ranked}
        usual = [path for path in shortlist[:1] if path in ranked]
        # A playout of whole turns tells far more than the first look does.
        racer = replace(self, width=self.width + 1, trust=self.trust / 2) if game.turns_ahead else self
        field = {path: first[path] for path in (*ranked[: racer.width], *usual, *also) if path in first}
        return racer._race(game, view, foresight, field, also, chance, deadline)

    def _foresight(self, game: AnyGame, world: Any, seat: int) -> "Foresight | None":
        # Imported here, so that only worker processes load NumPy.
        from engines.players.foresight import Playouts, Sketches
        from engines.players.judge import has_opponents, judge_of

        if not has_opponents(result := game.result(world)):
            return None
        if game.sketch:
            return Sketches(game, seat)
        if (judge := self.judge or judge_of(game)) is None:
            return None
        return Playouts(game, seat, len(result.totals), judge, self.lean, self.replies, self.depth)

    def _shortlist(self, game: AnyGame, world: Any, rehearsal: Rehearsal, chance: Chance) -> list[Path]:
        """The moves worth a closer look, the best first.

        A turn of several moves can begin with one that looks poor, so each idea has a place.
        """
        most = _MOST_MOVES if self.positions or game.sketch else USUAL_MOVES
        worths = rehearsal.rated(rehearsal.candidates(most, chance, widely=True), chance)
        # Moves with equal worth are nearly always equivalent, unless `game.idea` tells them apart.
        unlike = {(worth, game.idea(world, path) if game.sketch else None): path for worth, path in worths}
        ranked = [unlike[key] for key in sorted(unlike, key=lambda key: -key[0])]
        return [*ranked[: self.shortlisted], *best_of_each_idea(game, world, ranked)[: self.shortlisted]]

    def _race(
        self,
        game: AnyGame,
        view: View[Any],
        foresight: "Foresight",
        first: dict[Path, float],
        kept: Sequence[Path],
        chance: Chance,
        deadline: float,
    ) -> dict[Path, float]:
        """The moves' merits after playing on from them, the best first.

        The weakest drop out as the budget goes, each keeping its distance from the leader.
        """
        totals = {path: self.trust * merit for path, merit in first.items()}
        racing, weight, spent, behind = list(totals), self.trust, 0, dict[Path, float]()
        while spent < self.positions and len(racing) > 1:
            # Every move is tried with the same guessed secrets and the same random outcomes.
            rehearsal, luck = Rehearsal(game, game.imagine(view, chance), foresight.seat), chance.below(2**30)
            lap = [foresight.play_on(rehearsal, path, luck) for path in racing if time.monotonic() < deadline]
            if len(lap) < len(racing):
                break
            for path, (merit, looked) in zip(racing, lap, strict=True):
                totals[path] += merit
                spent += looked
            weight += 1
            racing.sort(key=totals.__getitem__, reverse=True)
            keep = max(2, round(len(totals) * (1 - spent / self.positions)))
            behind |= {p: (totals[racing[0]] - totals[p]) / weight for p in racing[keep:] if p not in kept}
            racing = [path for path in racing if path not in behind]
        merits = {path: totals[path] / weight for path in racing}
        merits |= {path: max(merits.values()) - gap - 1e-6 for path, gap in behind.items()}
        return dict(sorted(merits.items(), key=lambda pair: -pair[1]))
