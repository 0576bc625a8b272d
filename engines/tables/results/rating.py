"""Ratings, for each server and game. They follow from the results alone, as `recalculate` defines."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from engines.store.models.results import Outcome, Placing, Rating

_MODEL = BradleyTerryFull()
NEWCOMER = 1000
# Someone who is LONGEST_LEAD wins ahead of an opponent within LEAD_DAYS gains nothing from further wins.
LONGEST_LEAD, LEAD_DAYS = 3, 30
LEAD_SECONDS = LEAD_DAYS * 86400
ESTABLISHED_GAMES = 5  # more than LONGEST_LEAD, so beating one opponent is not enough


def shown(rating: Rating) -> int:
    """A cautious estimate that starts at 1,000."""
    return round(NEWCOMER + 40 * (rating.mu - 3 * rating.sigma))


def is_provisional(rating: Rating) -> bool:
    return rating.games < ESTABLISHED_GAMES


class Ranked(NamedTuple):
    rank: int | None  # a provisional rating has none
    rating: Rating


def ranked(ratings: Iterable[Rating]) -> list[Ranked]:
    """The established ratings, best first, and then the provisional ones. Those that read the same share a rank."""
    ranks: dict[int, int] = {}
    in_order = sorted(ratings, key=lambda rating: (is_provisional(rating), -shown(rating)))
    return [
        Ranked(None if is_provisional(rating) else ranks.setdefault(shown(rating), position), rating)
        for position, rating in enumerate(in_order, start=1)
    ]


class Recalculation(NamedTuple):
    outcomes: list[Outcome]  # in the order in which they count, each with its changes
    ratings: dict[int, Rating]  # by a person's id, or by an alias


def recalculate(outcomes: Iterable[Outcome], starting: Iterable[Rating] = ()) -> Recalculation:
    """Works out the ratings of one game in one server. What is stored always equals this.

    Everyone begins with their starting rating, or as a newcomer. The rated games that have a date then count in the
    order of their ends, and of their tables' numbers. Each is a duel between every two of its players.

    A forgotten person stays the same opponent under their alias, so forgetting changes nobody else's rating.
    If they come back, their own rating starts anew, while the others are still rated against the alias.
    Whoever has neither id nor alias is a newcomer each time, and all of those are one opponent for `LONGEST_LEAD`.
    """
    ladder = Ladder(starting)
    return Recalculation([ladder.add(outcome) for outcome in sorted(outcomes, key=order)], ladder.ratings)


def order(outcome: Outcome) -> tuple[float, int]:
    return outcome.ended_at or 0, outcome.table_id


def counts(outcome: Outcome) -> bool:
    """Whether the game takes part in the ratings. One without a date is in the starting ratings already."""
    return outcome.rated and outcome.ended_at is not None


def ratings_before(outcomes: Iterable[Outcome], present: Iterable[Rating]) -> list[Rating]:
    """The ratings as they were before these outcomes, which are the latest ones, in their order."""
    earliest: dict[int, Rating] = {}
    for outcome in outcomes:
        for placing in outcome.placings:
            for rating in filter(None, (placing.before, placing.alias_before)):
                earliest.setdefault(rating.user_id, rating)
    return [rating for rating in ({r.user_id: r for r in present} | earliest).values() if rating.games]


class Ladder:
    """The ratings of one game in one server, to which results are added in their `order`."""

    def __init__(self, ratings: Iterable[Rating] = ()) -> None:
        self.ratings = {rating.user_id: rating for rating in ratings}
        # When one player finished ahead of another, in the games that changed both ratings.
        self._wins: defaultdict[tuple[int | None, int | None], deque[float]] = defaultdict(deque)

    def add(self, outcome: Outcome) -> Outcome:
        """Rates the game, and returns it with its changes in place of any that it had."""
        changed: dict[int, Rating] = {}
        placings = []
        for own in outcome.placings:
            opponents = self._opponents(outcome, own) if counts(outcome) else []
            before = after = alias_before = None
            if opponents and own.alias is not None:
                alias_before = self._rating(outcome, own.alias)
                changed[own.alias] = self._after(outcome, own, alias_before, opponents)
            if opponents and own.user_id is not None:
                before = self._rating(outcome, own.user_id)
                changed[own.user_id] = after = self._after(outcome, own, before, opponents)
            placings.append(
                replace(own, counted=bool(opponents), before=before, after=after, alias_before=alias_before)
            )
        self.ratings |= changed
        rated = replace(outcome, placings=tuple(placings))
        self.remember(rated)
        return rated

    def remember(self, outcome: Outcome) -> None:
        """Notes who beat whom in a game that the ratings include already."""
        for one, other in permutations(outcome.placings, 2):
            if one.counted and other.counted and one.place < other.place:
                self._wins[one.player, other.player].append(outcome.ended_at or 0)

    def _rating(self, outcome: Outcome, player: int | None) -> Rating:
        if player is not None and player in self.ratings:
            return self.ratings[player]
        return Rating(outcome.guild_id, outcome.game, player or 0, _MODEL.mu, _MODEL.sigma, 0, 0)

    def _after(self, outcome: Outcome, own: Placing, before: Rating, opponents: Sequence[Placing]) -> Rating:
        field = [before, *(self._rating(outcome, other.player) for other in opponents)]
        [[new], *_] = _MODEL.rate(
            [[_MODEL.rating(rating.mu, rating.sigma)] for rating in field],
            ranks=[float(placing.place) for placing in (own, *opponents)],
        )
        wins = before.wins + 1 if own.place == 1 else before.wins
        return Rating(before.guild_id, before.game, before.user_id, new.mu, new.sigma, before.games + 1, wins)

    def _opponents(self, outcome: Outcome, own: Placing) -> list[Placing]:
        """Those against whom the game counts for this player."""
        since = (outcome.ended_at or 0) - LEAD_SECONDS
        return [o for o in outcome.placings if o is not own and self._duel_counts(own, o, since)]

    def _duel_counts(self, own: Placing, other: Placing, since: float) -> bool:
        """Whether their duel changes the first one's rating. Beating a forfeit counts only if both had played."""
        if own.forfeit:
            return not other.forfeit
        if not (own.played and other.played):
            return False
        ahead, behind = (own, other) if own.place < other.place else (other, own)
        lead = self._wins_since(ahead, behind, since) - self._wins_since(behind, ahead, since)
        return own.place == other.place or lead < LONGEST_LEAD

    def _wins_since(self, winner: Placing, loser: Placing, since: float) -> int:
        times = self._wins.get((winner.player, loser.player))
        while times and times[0] < since:
            times.popleft()
        return len(times or ())
