"""What someone's finished games add up to. Each function takes them with the latest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engines.core.results import Forfeit
from engines.store.models.results import Outcome, Placing
from engines.tables.results import rating

RELIABILITY_GAMES = 20


class Reliability(NamedTuple):
    finished: int
    games: int


@dataclass(slots=True)
class Rivalry:
    """How often someone has finished ahead of an opponent, behind them, and level."""

    user_id: int
    name: str
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties


def _contests(games: Sequence[Outcome], user_id: int) -> list[tuple[Outcome, Placing]]:
    return [(game, own) for game in games if game.contest and (own := game.placing_of(user_id))]


def reliability(games: Sequence[Outcome], user_id: int) -> Reliability:
    """How many of their latest games against people the person has finished.

    To resign a game that one has really played is to finish it. Anyone may be shown this, so no private game counts.
    """
    latest = [own for game, own in _contests(games, user_id) if not game.private][:RELIABILITY_GAMES]
    finished = sum(not own.forfeit or (own.forfeit is Forfeit.RESIGNED and own.played) for own in latest)
    return Reliability(finished, len(latest))


def rivalries(games: Sequence[Outcome], user_id: int) -> list[Rivalry]:
    """The person's record against each opponent, the most frequent first."""
    found: dict[int, Rivalry] = {}
    for game, own in _contests(games, user_id):
        for other in game.placings:
            if other.user_id is not None and other.user_id != user_id:
                rivalry = found.setdefault(other.user_id, Rivalry(other.user_id, other.name))
                if own.place < other.place:
                    rivalry.wins += 1
                elif own.place > other.place:
                    rivalry.losses += 1
                else:
                    rivalry.ties += 1
    return sorted(found.values(), key=lambda rivalry: -rivalry.games)


def rating_lines(games: Sequence[Outcome], user_id: int) -> dict[str, list[int]]:
    """For each game, the rating before the first recorded change, and after each."""
    lines: dict[str, list[int]] = {}
    for game, own in reversed(_contests(games, user_id)):
        if own.before and own.after:
            lines.setdefault(game.game, [rating.shown(own.before)]).append(rating.shown(own.after))
    return lines
