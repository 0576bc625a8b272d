"""Ratings, for each server and game. A game counts as a duel between each two of its players."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from openskill.models import BradleyTerryFull

from engines.core.results import Result
from engines.store.records import Rating, Table
from engines.store.results import Outcome, Placing

_MODEL = BradleyTerryFull()
NEWCOMER = 1000
# Someone who is so many wins ahead of an opponent, within so many days, gains nothing from more.
LONGEST_LEAD, LEAD_DAYS = 3, 30


def shown(rating: Rating) -> int:
    """A cautious estimate that starts at 1,000."""
    return round(NEWCOMER + 40 * (rating.mu - 3 * rating.sigma))


def rate(outcome: Outcome, present: Mapping[int, Rating], recent: Sequence[Outcome] = ()) -> Outcome:
    """The outcome with each changed rating. Someone who was forgotten counts as a newcomer, and gets none.

    `recent` holds the players' games of the last `LEAD_DAYS`.
    """
    newcomer = Rating(outcome.guild_id, outcome.game, 0, _MODEL.mu, _MODEL.sigma, 0, 0)
    old = [
        newcomer if p.user_id is None else present.get(p.user_id, replace(newcomer, user_id=p.user_id))
        for p in outcome.placings
    ]
    seats, placings = list(zip(outcome.placings, old, strict=True)), []
    for own, before in seats:
        duels = [
            (other, theirs) for other, theirs in seats if other is not own and _counts(own, other, recent)
        ]
        if own.user_id is None or not duels:
            placings.append(own)
            continue
        field = [(own, before), *duels]
        [[new], *_] = _MODEL.rate(
            [[_MODEL.rating(rating.mu, rating.sigma)] for _, rating in field],
            ranks=[float(placing.place) for placing, _ in field],
        )
        wins = before.wins + (own.place == 1)
        now = replace(before, mu=new.mu, sigma=new.sigma, games=before.games + 1, wins=wins)
        placings.append(replace(own, before=before, after=now))
    return replace(outcome, placings=tuple(placings), rated=any(placing.after for placing in placings))


def _counts(own: Placing, other: Placing, recent: Sequence[Outcome]) -> bool:
    """Whether their duel changes the first one's rating. A forfeit always costs, but does not always pay."""
    if own.forfeit:
        return not other.forfeit
    if not (own.played and other.played):
        return False
    ahead, behind = sorted((own, other), key=lambda placing: placing.place)
    return own.place == other.place or _lead(ahead.user_id, behind.user_id, recent) < LONGEST_LEAD


def _lead(one: int | None, other: int | None, games: Sequence[Outcome]) -> int:
    """The first person's wins over the other less their losses, in the games that changed both ratings."""
    if one is None or other is None:
        return 0
    pairs = ((game.placing_of(one), game.placing_of(other)) for game in games)
    return sum((a.place < b.place) - (a.place > b.place) for a, b in pairs if a and b and a.after and b.after)


def taken_back(outcome: Outcome, present: Mapping[int, Rating]) -> tuple[Outcome, list[Rating]]:
    """The game as unrated, and the present ratings less what it added. Later games are not worked out again."""
    ratings = [
        replace(
            now,
            mu=now.mu - (p.after.mu - p.before.mu),
            sigma=min(_MODEL.sigma, now.sigma * p.before.sigma / p.after.sigma),
            games=now.games - 1,
            wins=now.wins - (p.after.wins - p.before.wins),
        )
        for p in outcome.placings
        if p.before and p.after and (now := present.get(p.after.user_id))
    ]
    placings = tuple(replace(placing, before=None, after=None) for placing in outcome.placings)
    return replace(outcome, placings=placings, rated=False), ratings


def after(table: Table, result: Result, before: Mapping[int, Rating]) -> list[Rating]:
    """Deprecated: use `rate`. This knows nothing of forfeits, or of earlier games."""
    if result.together or any(seat.user_id is None and not seat.resigned for seat in table.seats):
        return []
    placings = tuple(
        Placing(s.user_id, s.name, p, 0) for s, p in zip(table.seats, result.places, strict=True)
    )
    outcome = Outcome(
        table.id, table.guild_id, table.channel_id, table.game, None, placings, True, False, True
    )
    return [placing.after for placing in rate(outcome, before).placings if placing.after]
