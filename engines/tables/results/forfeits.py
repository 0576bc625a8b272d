"""Forfeits: who counts as last because they resigned, were removed or were absent."""

from collections.abc import Sequence

from engines.core.results import Forfeit, places_by
from engines.store.models.table import Seat, Table
from engines.tables import options

MOST_MISSED = 3  # decisions that others make for someone, of which the last forfeits


def of(seat: Seat) -> Forfeit | None:
    return seat.forfeit or (Forfeit.RESIGNED if seat.resigned else None)


def at_the_end(seat: Seat) -> Forfeit | None:
    """The seat's forfeit if the game ends now. Whoever has missed decisions and made none was absent."""
    return of(seat) or (Forfeit.ABSENT if seat.missed and not seat.moved else None)


def give(seat: Seat, forfeit: Forfeit) -> None:
    """Gives the seat a forfeit. The first reason stays."""
    seat.forfeit = of(seat) or forfeit


def places_with(gone: Sequence[object], merits: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place by its merits. Those who are gone come after the others, and never first.

    >>> places_with([False, True, False], [(3,), (9,), (5,)]), places_with([True, True], [(9,), (5,)])
    ((2, 3, 1), (2, 2))
    """
    places = places_by([(not out, *merit) for out, merit in zip(gone, merits, strict=True)])
    return tuple(max(2, place) if out else place for out, place in zip(gone, places, strict=True))


def matter(table: Table) -> bool:
    """Whether the table was set up as rated, or for a league. Voiding it does not change how it is played."""
    return not options.is_casual(table) or table.league is not None


def away(table: Table) -> list[int]:
    """The seats whose person has something at stake, and is not there to be asked."""
    return [
        number
        for number, seat in enumerate(table.seats)
        if matter(table) and not of(seat) and not (seat.person and seat.user_id == seat.starter_id)
    ]
