"""Ratings, for each server and game."""

from collections.abc import Mapping
from dataclasses import replace

from openskill.models import PlackettLuce

from engines.core.results import Result
from engines.store.records import Rating, Table

_MODEL = PlackettLuce()


def shown(rating: Rating) -> int:
    """A cautious estimate that starts at 1,000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


def after(table: Table, result: Result, before: Mapping[int, Rating]) -> list[Rating]:
    """The new ratings. Someone who resigned and was then forgotten counts as a newcomer, and gets none."""
    if result.together or any(seat.user_id is None and not seat.resigned for seat in table.seats):
        return []
    newcomer = Rating(table.guild_id, table.game, 0, _MODEL.mu, _MODEL.sigma, 0, 0)
    old = [
        newcomer
        if seat.user_id is None
        else before.get(seat.user_id, replace(newcomer, user_id=seat.user_id))
        for seat in table.seats
    ]
    new = _MODEL.rate([[_MODEL.rating(r.mu, r.sigma)] for r in old], ranks=[float(p) for p in result.places])
    return [
        Rating(r.guild_id, r.game, r.user_id, now.mu, now.sigma, r.games + 1, r.wins + (place == 1))
        for r, [now], place in zip(old, new, result.places, strict=True)
        if r is not newcomer
    ]
